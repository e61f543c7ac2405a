### The rules, strategy and odds of Superior Canfield. What it shares with Canfield is in pages-canfield.ftl.

page-superior-canfield-title = Superior Canfield Solitaire
page-superior-canfield-blurb = Canfield with no luck in the reserve: all 13 cards lie face up, and the spaces are yours to fill.
page-superior-canfield-in-brief = Build down in alternating colours; a top card or a whole column moves; any card fills a space; foundation cards never come back.
page-superior-canfield-intro = Superior Canfield turns <a href="../canfield/">Canfield</a> from a gamble into a puzzle. The reserve lies face up, and an empty column waits for whichever card you choose. Once you have been through the stock, you have seen every card.

## Layout and rules

page-superior-canfield-layout-shows = The layout of Superior Canfield, described below
page-superior-canfield-pile-reserve = The <strong>reserve</strong> holds 13 cards, all face up. Its top card is the uncovered one.
page-superior-canfield-rule-spaces = An empty column stays empty until you fill it. It takes the top card of the reserve, the waste or another column.

## Strategy

page-superior-canfield-tip-ahead = <strong>Read the reserve first.</strong> Find the cards that will be hardest to place, and keep a parent or a space for each.
page-superior-canfield-tip-lend = <strong>Lend a space rather than spend it.</strong> The best card to put there is one that will soon go up, or that another column can join.
page-superior-canfield-tip-stock = <strong>Use a space to stir the stock.</strong> It takes any card from the waste, and that regroups the threes.
page-superior-canfield-tip-wait = <strong>Look before you send a card up.</strong> It cannot return, and you can see whether the reserve will need it.

## The true odds and common questions

page-superior-canfield-odds = Going through the stock costs nothing, so a careful player needs no luck to win them.
page-superior-canfield-answer-winnable = Every easy, medium, hard and daily deal is a true shuffle that the solver has won. “Any deal” is a plain shuffle, and may be lost from the start.
page-superior-canfield-question-easier = Is it easier than Canfield?
page-superior-canfield-answer-easier = Yes. A deal number gives the same cards in both, and every win in Canfield is a win here too: just fill each space from the reserve.
page-superior-canfield-question-open = Can I see the reserve and keep Canfield's other rules?
page-superior-canfield-answer-open = Yes. Pick Canfield, and set its reserve to “Face up”.
