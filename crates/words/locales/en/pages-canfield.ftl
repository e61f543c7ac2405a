### The rules, strategy and odds of Canfield. See pages.ftl for the use of HTML.

page-canfield-title = Canfield Solitaire
page-canfield-blurb = The casino patience that Britain calls Demon. Draw three cards or one, and clear the reserve.
page-canfield-in-brief = Build down in alternating colours; a top card or a whole column moves; the reserve, then the waste, fills a space; foundation cards never come back.
page-canfield-intro = Canfield is a quick, teasing patience for one pack, known in Britain as Demon. It takes its American name from Richard Canfield, who ran a casino at Saratoga Springs, New York, around 1900. The story goes that he sold players a pack for about a dollar a card, and paid five dollars for each card that they got onto the foundations. The house did well out of it.

## Layout

page-canfield-layout-shows = The layout of Canfield, described below
page-canfield-pile-reserve = The <strong>reserve</strong> holds 13 cards, with only its top one showing.
page-canfield-pile-foundations = One card starts the first of four <strong>foundations</strong>. Its rank is the <em>base</em>, from which the other three start too.
page-canfield-pile-columns = Four face-up cards start the four <strong>columns</strong>.
page-canfield-pile-stock = The other 34 cards are the <strong>stock</strong>, which you turn onto the <strong>waste</strong>.

## Rules

page-canfield-rule-goal = Build each foundation up in suit from the base, going round from King to Ace, until it holds 13 cards. Complete all four to win. A card that has gone up never comes back.
page-canfield-rule-building = Build columns down in alternating colours. They go round too: a red King goes on a black Ace.
page-canfield-rule-moving = From a column, move either the top card (the uncovered one) or the whole column. You may not move part of it.
page-canfield-rule-sources = The top cards of the reserve and the waste may go to a foundation or a column.
page-canfield-rule-spaces = An empty column takes the reserve's top card at once. When the reserve is gone, only the waste's top card may fill a space, and you may leave it open.
page-canfield-rule-drawing = Draw three cards at a time from the stock, or as many as are left. When it is empty, turn the waste over, unshuffled, and go through it again as often as you like.

## Strategy

page-canfield-tip-reserve = <strong>The reserve comes first.</strong> Given a choice, play its card. Joining two columns is just as good, since the space takes a card from it.
page-canfield-tip-read = <strong>Read the stock before you raid it.</strong> Going through it costs nothing, and shows you what is on offer.
page-canfield-tip-threes = <strong>Mind the threes.</strong> Taking a card from the waste changes which of the later cards turn up next time round. Take one near the end and the earlier ones stay as they were.
page-canfield-tip-purpose = <strong>Play from the waste with a purpose:</strong> to make a place for the reserve's card, to join two columns, or to stir a stock that has stopped giving.
page-canfield-tip-wait = <strong>Do not rush cards up.</strong> They cannot return, and the reserve's next card may need one to sit on.
page-canfield-tip-space = <strong>Treasure a late space.</strong> Once the reserve is gone, an empty column can take whichever waste card is most in your way.
page-canfield-figure-reserve-first-shows = The 8 of diamonds on the reserve and the 8 of hearts on the waste, with a black 9 between them
page-canfield-figure-reserve-first-caption = Both red 8s fit the 9. Take the reserve's: that uncovers a card, and the other 8 will come round again.
page-canfield-figure-threes-shows = Nine stock cards in threes, topped by a 7, a Queen and an Ace, and then without the Queen, topped by the 7, a 5 and the Ace
page-canfield-figure-threes-caption = Play the Queen, and on the next pass the cards after it close up: the 5 comes to the top. The three before it are unchanged.

## The true odds

page-canfield-odds = Playing blind is another matter, since you must choose before you see the reserve.
page-canfield-odds-blind = { -brand }'s coach, with no peeking and no undo, wins about { $about }: between { $interval }.
page-canfield-odds-draw-one = Drawing one card at a time, about { $about } can be won.

## The house's edge. A percentage may be negative.

page-canfield-edge = Did the house have the edge?
page-canfield-edge-intro = Yes, as far as we can tell, unless a player could see the hidden cards. A deal cost 52, and each card up paid 5. Accounts of the rules differ, so we tried the two usual versions. The table gives the share of the stakes that the house keeps; a minus sign means that it loses.
page-canfield-edge-table = The house's edge
page-canfield-edge-against = Against
page-canfield-edge-one-pass = One pass, by ones
page-canfield-edge-three-passes = Three passes, by threes
page-canfield-edge-thumb = A rule of thumb
page-canfield-edge-coach = Our coach
page-canfield-edge-all-seeing = A player who sees every card
page-canfield-edge-percent = { $percent }%
page-canfield-edge-interval = { $low }% to { $high }%
page-canfield-edge-deals = { $count ->
    [one] 1 deal
   *[other] { $count } deals
}
page-canfield-edge-method = The rule of thumb plays whatever it can, with no thought for what comes next. The coach plans ahead from the cards that it has seen. Under each figure is the range in which the true edge lies, with 95% confidence.
page-canfield-edge-play = Play the casino game

## How it differs from Klondike

page-canfield-klondike = How it differs from Klondike
page-canfield-differences = Klondike is the game that most people mean by “solitaire”. Older British books call that one Canfield, so the two are easily confused.
page-canfield-table = Canfield and Klondike
page-canfield-table-rule = Rule
page-canfield-table-canfield = Canfield
page-canfield-table-klondike = Klondike
page-canfield-table-columns = Columns
page-canfield-table-columns-canfield = Four, all face up
page-canfield-table-columns-klondike = Seven, mostly face down
page-canfield-table-reserve = Reserve
page-canfield-table-reserve-canfield = 13 cards
page-canfield-table-reserve-klondike = None
page-canfield-table-base = Foundations start from
page-canfield-table-base-canfield = A rank set by the deal
page-canfield-table-base-klondike = The Ace
page-canfield-table-wrap = King on Ace
page-canfield-table-wrap-canfield = Yes
page-canfield-table-wrap-klondike = No
page-canfield-table-spaces = Empty columns take
page-canfield-table-spaces-canfield = The reserve, then the waste
page-canfield-table-spaces-klondike = Kings only
page-canfield-relatives = To plan rather than guess, lay the reserve face up when you pick the game, or play <a href="../superior-canfield/">Superior Canfield</a>. For a game with no hidden cards, try <a href="../canister/">Canister</a> or <a href="../british-canister/">British Canister</a>.

## Common questions

page-canfield-answer-winnable = Every easy, medium, hard and daily deal is a true shuffle that the solver has won. The solver can see the hidden cards and you cannot, so a hard deal may take several tries. Easy ones come out for most sensible play.
page-canfield-question-ace = Why won't my Ace go up?
page-canfield-answer-ace = Foundations start from the base rank, which changes from deal to deal. With a base of 7, the Ace comes after the King, and the 6 is last.
page-canfield-question-base = Can I build on a card of the base rank?
page-canfield-answer-base = Yes, and it is sometimes worth keeping one in a column for that reason.
page-canfield-question-stock = Why does the stock keep showing the same cards?
page-canfield-answer-stock = It is never reshuffled, so the threes change only when you play a card from the waste.
page-canfield-question-draw-one = Can I draw one card at a time?
page-canfield-answer-draw-one = Yes. Choose draw one or draw three when you pick the game. Each has its own graded, winnable deals and its own statistics. Draw one is easier, as every stock card comes to the top.
page-canfield-question-house-rules = I learnt different rules. Can I play those?
page-canfield-answer-house-rules = Very likely. House rules can limit the redeals to two, one or none, let part of a column move, or let any card fill a space.
page-canfield-question-casino = How does the casino score work?
page-canfield-answer-casino = You pay 52 for the deal and win 5 for each card on the foundations, so the eleventh card puts you in profit. Turn it on in the settings, and your bankroll carries over from game to game. No money is involved.
