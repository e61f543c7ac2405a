### What surrounds the table in every mode, and labels that several places share.

site-name = { -brand }
choose-a-game = { $game }, choose a game
main-games = The two main games
game = Game
game-blurb =
    { $game ->
        [british-canister] Every card on show. Pure thought.
        [american-canister] Runs move together, and any card fills a space.
        [canister] Build down in any suit; runs move together; any card fills a space.
        [superior-canfield] The reserve face up, and any card fills a space.
       *[canfield] Also called Demon. Beat the reserve.
    }

site-menu = Site
rules = Rules
daily = Daily
learn = Learn
statistics = Statistics
settings = Settings
more = More

undo = Undo
redo = Redo
hint = Hint
coach = Coach
reset = Reset
new-game = New game

close = Close
cancel = Cancel
contents = Contents
loading = Loading…
looking-for-a-deal = Looking for a deal that can be won: { $tried } tried…
try-again = Try again
remove = Remove
resume = Resume
review = Review
share = Share
play = Play

## Deals

draw-one = Draw one
draw-one-variant = { $game }, draw one
open-reserve = Open reserve
house-rules = House rules
custom-deal = Custom deal
numbered-deal = Deal { $number }
graded-deal =
    { $grade ->
        [easy] Easy deal { $place }
        [medium] Medium deal { $place }
       *[hard] Hard deal { $place }
    }
daily-deal-of = Daily, { $date }
dealt = { $game }, { $deal }.

## Figures

plain-number = { $number }
percentage = { $percent }%
no-figure = –
money-won = +{ $amount }
money-lost = −{ $amount }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
base-rank = Base { $rank }
