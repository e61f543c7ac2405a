### The rules, strategy and odds of British Canister. See pages.ftl for the use of HTML.

page-british-canister-title = British Canister Solitaire
page-british-canister-blurb = Every card is face up and every move counts: a Victorian patience that plays like a puzzle.
page-british-canister-in-brief = Build down in alternating colours; one card moves at a time; only a King fills a space; foundation cards may come back.
page-british-canister-intro = British Canister is a patience for one pack with nothing hidden: all 52 cards lie face up from the start, so every game is a puzzle that you can think your way through. It dates from the 1890s, and some books and sites call it plain Canister. Its rules are so strict that a shuffled pack almost never comes out, which is why { -brand } gives you deals that are proven winnable.

## Layout

page-british-canister-layout = The whole pack is dealt into eight <strong>columns</strong>: seven cards in each of the first four, and six in each of the others. The four <strong>foundations</strong>, one for each suit, start empty. There is no stock. A column's <em>top</em> card is the uncovered one, nearest to you.

## Rules

page-british-canister-rule-goal = Build each foundation up in suit, from Ace to King. When all four are complete, you have won.
page-british-canister-rule-moving = Move one card at a time, from the top of a column.
page-british-canister-rule-building = Build columns down in alternating colours: a black 7 goes on a red 8. Nothing goes on an Ace.
page-british-canister-rule-spaces = Only a King may enter an empty column.
page-british-canister-rule-returns = The top card of a foundation may come back to any column that accepts it.

## Strategy

page-british-canister-tip-aces = <strong>Find the Aces and 2s first.</strong> For each card that covers one, work out where it could go.
page-british-canister-tip-cost = <strong>Count the cost of a build.</strong> Cards never move together, so a card that you build on is pinned until its guest leaves. If it has a move of its own, make that first.
page-british-canister-tip-tidy = <strong>Build on tidy columns.</strong> A column that already runs from high to low has nothing left to dig out.
page-british-canister-tip-kings = <strong>Plan for the Kings.</strong> A King that covers a low card of its own suit can leave only for an empty column, so you will have to clear one.
page-british-canister-tip-twins = <strong>Use twins.</strong> A black 7 can hop from one red 8 to the other, which frees the first.
page-british-canister-tip-returns = <strong>Look at the foundations when you are stuck.</strong> A card brought back down may be just the perch you need.
page-british-canister-figure-order-shows = A black 8 that covers an Ace, between a red 9 and a red 7
page-british-canister-figure-order-caption = The 7 fits the 8 now, but would pin it over the Ace. Move the 8 to the 9 first, and then let the 7 follow it.
page-british-canister-figure-twins-shows = A black 7 on a red 8 that covers an Ace, between a black 9 and the other red 8
page-british-canister-figure-twins-caption = The 7 hops to the other red 8. Its first host is then free to go to the 9, and the Ace is out.

## The true odds

page-british-canister-odds = Nearly half of the winners need a card to come back from a foundation. If you have played with real cards and never won, it was not your fault.

## How it differs from the other Canisters

page-british-canister-differences = All three share one layout and one goal. British Canister is by far the strictest.
page-british-canister-relatives = If you know FreeCell, think of this as the same table with no free cells, and with empty columns kept for Kings. For a game with a stock and some luck in it, try <a href="../canfield/">Canfield</a>.

## Common questions

page-british-canister-answer-winnable = Every easy, medium, hard and daily deal can: the solver has played each one to the end. “Any deal” is a plain shuffle, and is almost certain to be lost.
page-british-canister-question-shuffled = Are the deals really shuffled?
page-british-canister-answer-shuffled = The hard ones are: they are the rare winners among hundreds of millions of shuffles. Those are too fierce to learn on, so easy, medium and daily deals are composed. Each begins as a shuffle of its own, and has cards exchanged until it plays at the right level.
page-british-canister-question-runs = Why can't I move a run?
page-british-canister-answer-runs = That is the rule that gives the game its bite. If you would like runs to move together, play <a href="../american-canister/">American Canister</a>.
page-british-canister-question-aces = Must I play an Ace up at once?
page-british-canister-answer-aces = No, but it never hurts, since nothing can be built on an Ace.
page-british-canister-question-stuck = I still have moves. Why am I stuck?
page-british-canister-answer-stuck = Most lost games end with a card or two that can shuttle back and forth for ever. The table tells you when no series of moves gets you any further. Undo as far as you like, or go straight back to the last winnable position.
page-british-canister-question-scottish = What about Scottish Canister?
page-british-canister-answer-scottish = We know of one mention of the name, and of no rules for it.
