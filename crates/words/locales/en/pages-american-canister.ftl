### The rules, strategy and odds of American Canister. See pages.ftl for the use of HTML.

page-american-canister-title = American Canister Solitaire
page-american-canister-blurb = An open patience in which runs move together, and the first empty column decides the game.
page-american-canister-in-brief = Build down in alternating colours; runs move together; any card fills a space; foundation cards may come back.
page-american-canister-intro = American Canister is the roomier cousin of <a href="../british-canister/">British Canister</a>, a patience from the 1890s. It keeps the open table, with all 52 cards face up, and relaxes two rules: runs move together, and any card may fill an empty column. The game turns on winning that first empty column, and on spending it well.

## Layout

page-american-canister-layout = One pack makes eight face-up <strong>columns</strong>, four of seven cards and four of six. Above them is room for four <strong>foundations</strong>, one for each suit. Nothing is left over, so there is no stock. A column's <em>top</em> card is the uncovered one, nearest to you.

## Rules

page-american-canister-rule-goal = To win, build all four foundations up in suit from Ace to King, one card at a time.
page-american-canister-rule-building = Build columns down in alternating colours: a red 5 goes on a black 6. Nothing goes on an Ace.
page-american-canister-rule-runs = Cards built this way at the top of a column are a <em>run</em>. You may move the whole run, or any number of cards from its top, as one.
page-american-canister-rule-spaces = Any card or run may enter an empty column.
page-american-canister-rule-returns = The top card of a foundation may come back to any column that accepts it.

## Strategy

page-american-canister-tip-space = <strong>Go for an empty column.</strong> Before your first move, find the column whose cards all have somewhere to go.
page-american-canister-tip-lend = <strong>Lend a space rather than spend it.</strong> The best card to put there is one that will soon move on, or one whose leaving empties another column.
page-american-canister-tip-high-card = <strong>If a space must go, give it to a high card.</strong> A King or Queen can carry a long run; a 3 carries next to nothing.
page-american-canister-tip-build = <strong>Build freely on cards that can still move,</strong> as the run will travel with them. Think twice about one that has nowhere to go and a low card beneath it.
page-american-canister-tip-level = <strong>Keep the foundations level.</strong> A red 5 sent up early is one place fewer for the black 4s.
page-american-canister-figure-space-shows = A column of just 9, 8 and 7, between a black 10 and a Queen that covers a 3 and an Ace
page-american-canister-figure-space-caption = The whole run goes onto the 10 and leaves a space. The Queen is a good tenant: she can carry a long run, and was covering low cards.

## The true odds

page-american-canister-odds = Taking cards back from the foundations seldom saves a game.

## How it differs from the other Canisters

page-american-canister-differences = The layout is the same in all three. American Canister sits in the middle: far kinder than the British game, and much tighter than Canister, where colour does not matter.

## Common questions

page-american-canister-answer-winnable = Every easy, medium, hard and daily deal is a true shuffle that the solver has won. “Any deal” is a shuffle that nobody has checked, and most of those are lost from the start.
page-american-canister-question-run-length = How long a run can I move?
page-american-canister-answer-run-length = Any length. Unlike in FreeCell, you need no spare room to move one.
page-american-canister-question-split = Can I split a run?
page-american-canister-answer-split = Yes. Pick up any card in it, and the cards on top of that one come too.
page-american-canister-question-grades = What makes a deal easy or hard?
page-american-canister-answer-grades = How forgiving it is. An easy deal comes out for most sensible ways of playing. In a hard one the natural moves nearly always lose, and you have to plan ahead.
