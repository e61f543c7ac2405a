between-thousands = {"\u202F"}
decimal-number = { $whole },{ $fraction }

card-name = { $rank } de { $suit }
card-mention = { $card }
list-with-and = { $others } et { $last }

rank-name =
    { $rank ->
        [1] As
        [11] Valet
        [12] Dame
        [13] Roi
       *[other] { $rank }
    }
rank-mark =
    { $rank ->
        [1] A
        [11] V
        [12] D
        [13] R
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }

pile-column = Colonne { $column }
pile-foundation =
    { $suit ->
        [clubs] Fondation de trèfle
        [diamonds] Fondation de carreau
        [hearts] Fondation de cœur
       *[spades] Fondation de pique
    }
pile-reserve = Réserve
pile-stock = Pioche
pile-waste = Défausse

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
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }

month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-and-year = { month-name } { $year }
full-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { month-name } { $year }
short-month-name =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
short-month-and-year = { short-month-name } { $year }
short-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { short-month-name } { $year }
weekday-name =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-and-date =
    { weekday-name } { $day ->
        [1] 1er
       *[other] { $day }
    } { month-name }
