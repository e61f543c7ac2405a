### The piles, moving cards, and what a screen reader hears of both.

table = Table
card-in-pile = { $card }, { $pile }
pile-caption = { $pile } { $count }
pile-and-size =
    { $count ->
        [0] { $pile }, empty
        [one] { $pile }, 1 card
       *[other] { $pile }, { $count } cards
    }
foundation-not-started = { $pile }, empty, starts with { $base }
empty-column = Empty column { $column }
empty-foundation = Empty { $suit } foundation
empty-reserve = Empty reserve
empty-stock = Empty stock
empty-waste = Empty waste
draw-from-stock = Draw from the stock
turn-waste-over = Turn the waste over
redeals-left =
    { $count ->
        [0] No redeal
        [one] 1 redeal
       *[other] { $count } redeals
    }

## Strips of face-down cards

face-down-cards = The cards that are face down
seen-stock = The stock, as far as you have seen it
next-pass = Next pass
about-strips = Next on the left. A draw stops on a white card.
reached-card = { $card }, which a draw reaches
unseen-chip = ?
unseen-card = An unseen card

## Moves as instructions

do-draw = Draw from the stock.
do-turn-over = Turn the waste over.
do-send-up = { $card } to its foundation.
do-move = { $card } to column { $column }.
do-bring-back = { $card } back from its foundation to column { $column }.

## Spoken

card-selected = { $card } selected.
selection-cleared = Selection cleared.
drew = Drew.
turned-over = Turned the waste over.
pile-shows = { $pile } shows the { $card }.
pile-is-empty = { $pile } is empty.
pile-read-out = { $label }.
pile-read-out-with-cards = { $label }. From the top: { $cards }.
redone = Redone: { $report }
undone =
    { $count ->
        [one] Undone: { $instruction }
       *[other] Went back { $count } moves, to before: { $instruction }
    }

## Refusals

refuse-wrong-suit = Only { $suit } go on that foundation.
refuse-takes-no-cards =
    { $pile ->
        [reserve] No card can be put on the reserve.
        [stock] No card can be put on the stock.
       *[waste] No card can be put on the waste.
    }
refuse-none-safe = No card is sure to be safe to send up.
refuse-nothing-chosen = Choose a card first.

## Moving by menu

move-by-menu = Move by menu
piles = Piles
from-menu = From
to-menu = To
make-move = Move
choose-a-card = Choose…
stock-draw = Stock: draw
any-foundation = Foundation
