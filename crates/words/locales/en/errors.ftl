### Why a move, a table or some text is refused. $text is what was typed.

## A move that the rules forbid

illegal-no-stock = This game has no stock to draw from.
illegal-nothing-to-draw = The stock and the waste are both empty.
illegal-no-redeals = There are no redeals left.
illegal-no-such-column = This game has only { $count } columns.
illegal-already-there = The { $card } is already there.
illegal-covered = The { $card } is covered.
illegal-in-stock = The { $card } is still in the stock.
illegal-no-returns = Cards never come back from the foundations.
illegal-not-a-run = The cards on the { $card } are not a run.
illegal-only-one-card = Only one card moves at a time.
illegal-only-whole-column = Only a whole column can move.
illegal-only-top-or-column = Only a column's top card or the whole column can move.
illegal-foundation-needs = That foundation needs the { $card } next.
illegal-only-kings = Only a King can fill an empty column.
illegal-only-waste = Only the waste's top card can fill an empty column.
illegal-on-base = Nothing can go on the base rank, { $rank }.
illegal-on-ace = Nothing can go on an Ace.
illegal-needs-red = Only a red { $rank } can go on the { $card }.
illegal-needs-black = Only a black { $rank } can go on the { $card }.
# $number is the rank's, from 1 for an Ace.
illegal-needs-rank =
    { $number ->
        [1] Only an Ace can go on the { $card }.
        [8] Only an 8 can go on the { $card }.
       *[other] Only a { $rank } can go on the { $card }.
    }
illegal-other = The rules do not allow that move.

## Cards that cannot lie so

impossible-column-count = { $game } has { $wanted } columns, not { $given }.
impossible-base-not-ace = The foundations of { $game } start at the Ace.
impossible-no-such-pile = { $game } has no reserve, stock or waste.
impossible-redeals = The redeals used, { $used }, are over the limit of { $limit }.
impossible-two-foundations = There are two foundations for { $suit }.
# $cards are a few of them, and $count tells how many there are in all.
impossible-repeated =
    { $count ->
        [one] The { $cards } appears more than once.
       *[other] The { $cards } appear more than once.
    }
impossible-many-repeated = { $count } cards appear more than once, among them the { $cards }.
impossible-missing =
    { $count ->
        [one] The { $cards } is missing.
       *[other] The { $cards } are missing.
    }
impossible-many-missing = { $count } cards are missing, among them the { $cards }.
impossible-space = Column { $column } cannot be empty while the reserve has cards.
impossible-not-a-run = In column { $column }, the { $over } cannot lie on the { $under }.
impossible-base = The cards do not fit a base rank of { $given }. Did you mean { $likely }?
impossible-other = The cards cannot lie like that.

## A name or a number that is wrong

bad-game = There is no game called “{ $text }”.
bad-rule = “{ $text }” is not a rule. Write it like draw=1.
bad-rule-key = There is no rule called “{ $text }”.
bad-rule-value = The rule { $key } cannot be “{ $text }”.
bad-rule-twice = The rule { $key } is given two different values.
bad-rule-no-reserve = { $text } means nothing in a game with no reserve.
bad-rule-layout = { $text } means nothing in a game with no stock, waste or base rank.
bad-suggestion = Did you mean { $name }?
bad-choices = Choose from { $names }.
bad-move = “{ $text }” is not a move. Write draw, 7H-F or 7H-3.
bad-deal-number = A deal number is a whole number from 1 to { $most }.
bad-date = That is not a date in the calendar. Write it like 2026-12-25.
bad-grade = That is not a difficulty. Choose easy, medium or hard.

## Text that gives no position

read-line = Line { $line }
read-not-text = This is not plain text. Save it as UTF-8.
read-line-too-long = A line can be at most { $limit } KiB long.
read-too-long = A position can be at most { $limit } KiB long.
read-no-position = There is no position here.
read-no-cards = This position has no cards.
read-rules-alone = These rules belong to no position. Put them just under Game:.
read-second-position = The position above is complete, and only one can be read here.
read-bad-json = This is not valid JSON.
read-not-one-position = "position" must hold the text of one position.
read-no-such-key = “{ $text }” is not a key of a deal.
read-not-piles = “{ $text }” must be a list of lists of cards.
read-not-a-string = “{ $text }” must be a string.
read-card-not-a-string = A card must be a string, like "7H".
read-free-cells = This game has no free cells.
read-repeated-label = This label is on line { $line } already.
read-no-such-label = There is no label called “{ $text }”.
read-not-a-pile = “{ $text }” is not a pile.
read-comment = Start a comment with #.
read-no-such-column = { $game } has no column { $column }.
read-unlabelled = These cards need a label, like 3:.
read-not-a-card = “{ $text }” is not a card.
read-lost-suit = To keep its suit symbols, save the file as UTF-8.
read-not-a-rank = The base “{ $text }” is not a rank.
read-not-a-count = “{ $text }” is not a count of redeals.
read-line-for-each-column = Give each a line, with a bare : if it is empty.
read-number-the-columns = If the columns run down the page, line them up under their numbers.
read-cards-over-columns = These cards stand over the columns. Give them a label, like Foundations:.
read-unclear-columns = It is not clear which cards are in which column.
read-two-games = This could be { $one } or { $other }. Add a Game: line.
read-no-base = The base rank is missing. Add a line like Base: 7.
read-assumed-base = Add a Base: line if the base rank is not { $rank }.
read-shared-rule = The rule on line { $line } may be meant for more than one position. Give each a Rules: line.
read-stray-rule = “{ $text }” looks like a rule or a count. Write it like Rules: draw=1 or Redeals used: 1.
read-contradicted-rule = “{ $text }” disagrees with the rest of this position.
read-no-stock = This game has no stock to redeal.
read-no-redeal-limit = Redeals count only under a limit, like Rules: redeals=2.
read-unseen-refused = ?? is an unseen card. Here every card must be named.
read-unseen-face-up = Only the reserve, the stock and the waste can hold ??.
read-unseen-in-open-reserve = An open reserve lies face up. Name each of its cards.
read-unseen-on-top = The last card of this pile is its top, which is face up. Name it.
read-unseen-count = Each card that is not named needs one ??. That makes { $unnamed }, not { $marks }.
read-other = This cannot be read as a position.
