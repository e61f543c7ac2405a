between-thousands = .
decimal-number = { $whole },{ $fraction }

card-name = { $suit }-{ $rank }
card-mention = { $card }
list-with-and = { $others } und { $last }

rank-name =
    { $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
rank-mark =
    { $rank ->
        [1] A
        [11] B
        [12] D
        [13] K
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }

pile-column = Spalte { $column }
pile-foundation =
    { $suit ->
        [clubs] Kreuz-Zielstapel
        [diamonds] Karo-Zielstapel
        [hearts] Herz-Zielstapel
       *[spades] Pik-Zielstapel
    }
pile-reserve = Reserve
pile-stock = Talon
pile-waste = Ablage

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
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }

month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-and-year = { month-name } { $year }
full-date = { $day }. { month-name } { $year }
short-month-name =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
short-month-and-year = { short-month-name } { $year }
short-date = { $day }. { short-month-name } { $year }
weekday-name =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-and-date = { weekday-name }, { $day }. { month-name }
