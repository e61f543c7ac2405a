### The review of a game. $number is a move's number, and chances are in percent.

## The verdict.

review-won-plainly = You won, and the coach finds no mistake.
review-won =
    { $count ->
        [0] You won.
        [one] You won. The game had a turning point, and you chose well.
       *[other] You won. Here are { $count } turning points, at which you chose well.
    }
review-risks =
    { $mistakes ->
        [one] By the cards you had seen, one move was a needless risk.
       *[other] By the cards you had seen, { $mistakes } moves were needless risks.
    }
review-still-winnable = This game can still be won.
review-never-winnable = This deal could never be won.
review-bad-luck =
    { $mistakes ->
        [0] It was bad luck, and you played this well. Move { $number } lost the game, but it was sound by the cards you had seen.
       *[other] It was bad luck. Move { $number } lost the game, but it was sound by the cards you had seen. You could have done better elsewhere.
    }
review-lost-between = One of moves { $first } to { $last } lost the game. The solver cannot tell which.
review-lost-by = The game was lost by move { $last }. The solver cannot tell whether it could ever be won.
review-undecided = The solver cannot tell whether this game can still be won.
review-not-peeked =
    { $mistakes ->
        [0] By the cards you have seen, the coach finds no mistake.
        [one] By the cards you have seen, the coach finds one mistake.
       *[other] By the cards you have seen, the coach finds { $mistakes } mistakes.
    }

## Its points.

point-lost = Move { $number } lost the game.
point-lost-unluckily = With hindsight, move { $number } lost.
point-mistake =
    { $came_off ->
        [yes] Move { $number } was a risk: it cut your chance from { $before }% to { $after }%.
       *[no] By the cards you had seen, move { $number } cut your chance from { $before }% to { $after }%.
    }
point-mistake-unmeasured =
    { $came_off ->
        [yes] Move { $number } was a risk: it cut your chance.
       *[no] By the cards you had seen, move { $number } cut your chance.
    }
point-reserve-luck =
    { $is_good ->
        [yes] Good luck: move { $number } turned up the { $card }, which raised your chance from { $before }% to { $after }%.
       *[no] Bad luck: move { $number } turned up the { $card }, which cut your chance from { $before }% to { $after }%.
    }
point-stock-luck =
    { $is_good ->
        [yes] Good luck: what the stock had shown by move { $number } raised your chance from { $before }% to { $after }%.
       *[no] Bad luck: what the stock had shown by move { $number } cut your chance from { $before }% to { $after }%.
    }
point-escape =
    { $is_only_move ->
        [yes] Only move { $number } kept the win, and you found it.
       *[no] Move { $number } avoided a trap.
    }

## A trap that was avoided: a tempting move of $card.

trap-takes-parent = The { $card } on the { $parent } would lose: the { $rival } needs that parent.
trap-takes-parent-from-hidden = The { $card } on the { $parent } would lose: a hidden card needs that parent.
trap-sends-up-parent-of-hidden = Sending the { $card } up would lose: a hidden card needs it as a parent.
trap-takes-space = The { $card } in the space would lose: the { $rival } needs that space.
trap-covers = The { $card } on the { $covered } would lose: the { $covered } has to be played first.
trap-sends-up-parent = Sending the { $card } up would lose: the { $child } needs it as a parent.
trap-joins = The { $card } on the { $parent } would lose: it could not move again with cards on it.
trap-regroups = Taking the { $card } would lose: the { $wanted } would not come round in time.
trap-on = The { $card } on the { $parent } would lose.
trap-in-space = The { $card } in the space would lose.
trap-up = Sending the { $card } up would lose.

## What the figure for accuracy means.

accuracy-meaning =
    Accuracy { $percent }%: { $mistakes ->
        [0] no mistake
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } made with a win in reach, sound draws aside. A mistake throws away the game, or much of your chance.
