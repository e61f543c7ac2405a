### The rules, strategy and odds of Canister. See pages.ftl for the use of HTML.

page-canister-title = Canister Solitaire
page-canister-blurb = The gentlest of the Canister patiences: build down in any suit, with every card in view.
page-canister-in-brief = Build down in any suit; runs move together; any card fills a space; foundation cards may come back.
page-canister-intro = Canister is the most generous of the three patiences that share its name. All 52 cards lie face up, you build down without a thought for suit or colour, and runs move together, so it is a good place to learn the family. The name is also used for the much stricter <a href="../british-canister/">British Canister</a>, which dates from the 1890s. If you remember alternating colours, and spaces kept for Kings, that is the game you want.

## Layout

page-canister-layout = Deal one pack face up into eight <strong>columns</strong>, with seven cards in the four on the left and six in the four on the right. The four <strong>foundations</strong> begin empty, and there is no stock. A column's <em>top</em> card is the uncovered one, nearest to you.

## Rules

page-canister-rule-goal = Each foundation takes one suit, card by card from Ace to King. Fill all four to win.
page-canister-rule-building = Build columns down in any suit: any 9 goes on any 10. Nothing goes on an Ace.
page-canister-rule-runs = Cards in descending order at the top of a column are a <em>run</em>, whatever their suits. Move all of it, or any number of cards from its top, as one.
page-canister-rule-spaces = Any card or run may enter an empty column.
page-canister-rule-returns = The top card of a foundation may come back to any column that accepts it.

## Strategy

page-canister-tip-parent = <strong>Choose your parent.</strong> A card often has two or three places to go. Take the one with the least buried beneath it.
page-canister-tip-dig = <strong>Dig in one place.</strong> One column cleared is worth more than a card taken from each of six.
page-canister-tip-kings = <strong>Move Kings into spaces early.</strong> They can go nowhere else until the very end, and each can carry twelve cards.
page-canister-tip-high-to-low = <strong>Build from high to low.</strong> Put the 9 on the 10 before you look for a home for the 8, and you will often uncover a better one.
page-canister-tip-tails = <strong>Swap the tails of runs.</strong> When the card that a foundation needs is inside a run, shift what lies on it to another card of the same rank.
page-canister-figure-parent-shows = A 9 between two 10s, one covering an Ace and a 2, and the other a King and a Queen
page-canister-figure-parent-caption = Either 10 takes the 9. Choose the one on the right, which covers nothing that you need soon.

## The true odds

page-canister-odds = Planning pays here: rules of thumb alone lose most of those deals.

## How it differs from the other Canisters

page-canister-differences = Only three rules set the family apart. Ignoring colour gives each card four possible parents instead of two, and that changes everything.

## Common questions

page-canister-question-suits = Do suits matter at all?
page-canister-answer-suits = Only on the foundations. In the columns, rank is all that counts.
page-canister-answer-winnable = Yes, if it is an easy, medium, hard or daily deal: each is a true shuffle that the solver has won. “Any deal” is an unchecked shuffle, with the odds above.
page-canister-question-wrap = Can a King go on an Ace?
page-canister-answer-wrap = No. Columns wrap round in <a href="../canfield/">Canfield</a>, but not in any Canister.
page-canister-question-next = What should I try next?
page-canister-answer-next = <a href="../american-canister/">American Canister</a>. It adds just one rule, alternating colours, and asks for a good deal more planning.
