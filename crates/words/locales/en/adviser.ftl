### The outlook, and what goes around a hint.

thinking = Thinking…
still-thinking = Thinking… { $thousands } thousand positions so far.
hint-again = Press Hint again for the move.
hint-peeked = This hint peeked.
offer-the-stock = Show the stock
draw-to-it = Draw to it
solver-sees-hidden-cards = The solver sees the hidden cards.
solver-is-down = The solver could not be started. Hint tries it again.
no-way-seen = The coach sees no way to turn another card.
deal-is-lost = This deal cannot be won.
game-is-lost = This game can no longer be won.
to-play-on = To play on: { $instruction }
only-a-suggestion =
    { $is_down ->
        [yes] Only a suggestion: the solver could not be started.
       *[no] Only a suggestion: the solver can't tell.
    }
no-suggestion =
    { $is_down ->
        [yes] No move makes progress, and the solver could not be started.
       *[no] No move makes progress, and the solver can't tell.
    }

outlook-winnable = Still winnable
outlook-unwinnable = No longer winnable
outlook-never-winnable = Not winnable from the deal
outlook-unknown = Can't tell
sees-hidden-cards = sees hidden cards

chance-none = No chance seen
chance-slight = Chance under 1 in 20
chance-in-tenths = Chance about { $tenths } in 10
chance-almost-sure = Chance over 19 in 20
chance-sure = Sure to win
