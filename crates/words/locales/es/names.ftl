between-thousands = .
decimal-number = { $whole },{ $fraction }

card-name = { $rank } de { $suit }
card-mention = { $card }
list-with-and = { $others } y { $last }

rank-name =
    { $rank ->
        [1] As
        [11] Jota
        [12] Reina
        [13] Rey
       *[other] { $rank }
    }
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
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }

pile-column = Columna { $column }
pile-foundation =
    { $suit ->
        [clubs] Fundación de tréboles
        [diamonds] Fundación de diamantes
        [hearts] Fundación de corazones
       *[spades] Fundación de picas
    }
pile-reserve = Reserva
pile-stock = Mazo
pile-waste = Descarte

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
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }

month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-and-year = { month-name } de { $year }
full-date = { $day } de { month-name } de { $year }
short-month-name =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
short-month-and-year = { short-month-name } { $year }
short-date = { $day } { short-month-name } { $year }
weekday-name =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-and-date = { weekday-name }, { $day } de { month-name }
