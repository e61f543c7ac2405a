### The analysis board.

analysis-board = Analysis board
analyse = Analyse
paste = Paste
board-replaced = Undo brings back what was on the board.
board-cleared = The board is cleared. Undo brings the cards back.

## Placing cards

place-cards = Place cards
place-pile = { $pile }, ending with its exposed card. Tap another pile to fill that.
place-stock = Stock, ending with the next card to turn. Tap another pile to fill that.
place-tops = Foundations: the top card of each. Tap another pile to fill that.
place-base = Foundations: the base card first.
place-more-tops = Foundations: the top card of any other that is started, then Next pile.
cards-to-go =
    { $count ->
        [one] 1 card to go.
       *[other] { $count } cards to go.
    }
all-placed = All 52 cards are placed. Tap a card to change it.
replace-card = Choose a card to take the place of the { $card }, or press Remove.
replace-unseen-card = Choose a card to take the place of this unseen one, or press Remove.

unused-cards = Unused cards
placed-cards = { $pile }, from the bottom
change-card = Change the { $card }
change-unseen = Change unseen card { $place }
unseen-mark = ??
fill-unseen = All ??
fill-unseen-name = All ?? in this pile
next-pile = Next pile
clear = Clear

misplaced-also-up = A foundation with the { $top } on top holds the { $card } too, and that is in { $pile }. Remove it there first.
misplaced-too-many = That would make more than 52 cards. Remove one first, or tap a card to replace it.
misplaced-not-a-run = The { $card } cannot lie on the { $parent }: a Canfield column is built down, card on card.
misplaced-space = { $pile } would be left empty, and the reserve fills an empty column at once. Give it a card first.
misplaced-unseen-top =
    { $pile ->
        [reserve] The reserve's top card is face up, so it must be named.
       *[waste] The waste's top card is face up, so it must be named.
    }
misplaced-unseen-face-up = Only the reserve, the stock and the waste can hold unseen cards.

## Pasting

paste-a-position = Paste a position
about-pasting = Paste a position or a link to one, with ?? for each card that you have not seen. Boards from Freecell Solver, PySolFC and Solvitaire are read too.
open-a-file = Open a file
position-is-read = Ready to analyse: { $game }.

## Exploring

position-won = Won.
position-winnable = Winnable, in { move-count }. A tick marks each card with a move that keeps the win.
position-lost = Not winnable.
position-undecided = Can't tell: the solver reached its limit.
move-worth =
    { $outlook ->
        [winnable] That keeps the win.
        [unwinnable] That loses.
       *[other] That is undecided.
    }
name-turned-card =
    { $turned ->
        [one] Which card turned up?
       *[other] Which cards turned up? Name card { $number } of { $turned }, in the order turned.
    }
refuse-name-first = First say which card turned up, or press Undo.
solution = Solution
play-this-position = Play this position
