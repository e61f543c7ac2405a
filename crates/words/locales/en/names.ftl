### What cards, piles, games, grades and dates are called, and how numbers are written.

between-thousands = ,
decimal-number = { $whole }.{ $fraction }

card-name = { $rank } of { $suit }
card-mention = { $card }
list-with-and = { $others } and { $last }

# $rank runs from 1 for an Ace to 13 for a King.
rank-name =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
# What a card shows in its corner. The decks can draw A, B, D, J, K, Q, R and V.
rank-mark =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }

pile-column = Column { $column }
pile-foundation =
    { $suit ->
        [clubs] Clubs foundation
        [diamonds] Diamonds foundation
        [hearts] Hearts foundation
       *[spades] Spades foundation
    }
pile-reserve = Reserve
pile-stock = Stock
pile-waste = Waste

game-name =
    { $game ->
        [british-canister] British Canister
        [american-canister] American Canister
        [canister] Canister
        [superior-canfield] Superior Canfield
       *[canfield] Canfield
    }
grade-name =
    { $grade ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }

month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-and-year = { month-name } { $year }
full-date = { $day } { month-name } { $year }
short-month-name =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
short-month-and-year = { short-month-name } { $year }
short-date = { $day } { short-month-name } { $year }
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-and-date = { weekday-name } { $day } { month-name }
