### Playing a game, and winning it.

welcome-canister =
    { $alternates ->
        [yes] Build each suit up from its Ace. Columns go down in alternating colours. Drag a card, or tap it and then its place.
       *[no] Build each suit up from its Ace. Columns go down in any suit. Drag a card, or tap it and then its place.
    }
welcome-canfield =
    { $alternates ->
        [yes] Build each suit up from the base. Columns go down in alternating colours. Drag a card, or tap it and then its place.
       *[no] Build each suit up from the base. Columns go down in any suit. Drag a card, or tap it and then its place.
    }
use-one-tap = Use one-tap moves
first-lesson = First lesson
got-it = Got it

auto-complete = Auto-complete
stuck = You are stuck: no move makes progress.
stuck-at-the-deal = You are stuck: no move makes progress. Try a new game.
score-and-bankroll = Score { $score } · Bankroll { $bankroll }
pause-the-clock = Pause the clock
paused = Paused
clock-stopped = The clock is stopped at { $time }.

## The way back, and solutions

way-back = Back to the last winnable position
still-winnable = This game can still be won.
went-back =
    { $is_exact ->
        [yes] Back at the last position that can be won, before move { $before }.
       *[no] Back at the last position that is known to be winnable, before move { $before }.
    }
never-winnable = This deal could never be won.
cannot-tell-where = The solver can't tell where this game could be won.
no-solution = There is no solution from there.
cannot-tell-solution = The solver could not find a solution, and can't tell if there is one.

## Winning

result = Result
you-won = You won!
shared-win = A finished game
won-how =
    { $aided ->
        [yes] { $deal }, won with help.
       *[no] { $deal }, won unaided.
    }
moves = Moves
time = Time
first-win = Your first win at this grade
best-time-yet = Your best time yet
fewest-moves-yet = Your fewest moves yet
first-win-stands = You had won this deal before, and that result stands
shortest-win = The shortest win known takes { move-count }
no-shorter-win = No shorter win is known
try-grade =
    { $grade ->
        [medium] Try a medium deal
       *[hard] Try a hard deal
    }
next-deal = Next deal
