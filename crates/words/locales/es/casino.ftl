casino-game = Juego de casino
casino-blurb = Canfield a una vuelta. Paga 52, y gana 5 por carta.
casino-deal = Reparto de casino { $number }
link-no-casino = Solo Canfield tiene juego de casino.
attempt-ended = Terminada

casino-terms = Una vuelta. La primera jugada cuesta 52, y cada carta subida da 5, salvo tras una pista o deshacer.
casino-second-try = Puedes jugar este reparto, pero sus cartas ya no cuentan.
cash-out = Cobrar
casino-score-and-bankroll =
    { $is_final ->
        [yes] Puntos finales { $score } · Saldo { $bankroll }
       *[no] { score-and-bankroll }
    }
casino-no-score = No cuenta · Saldo { $bankroll }
casino-coach-sees-no-more = El tutor no ve forma de subir otra carta.
casino-best-from-here = Ver la mejor línea desde aquí
casino-best-from-the-deal = Ver la mejor línea desde el reparto
casino-about-help = Las pistas buscan subir cartas, y solo usan las que has visto. La mejor línea viene de un solucionador que las ve todas. Tras cualquiera de las dos, no cuentan más cartas para tu saldo.
casino-end-of-line =
    { $count ->
        [one] Fin, con 1 carta subida.
       *[other] Fin, con { $count } cartas subidas.
    }
casino-no-more-cards =
    { $is_proven ->
        [yes] Desde ahí no pueden subir más cartas.
       *[no] El solucionador no ha hallado cómo subir más cartas, y no sabe si se puede.
    }

casino-all-up = ¡Han subido todas!
casino-spent = No suben más
casino-cashed-out = Has cobrado
casino-cards-up = Cartas
casino-money = Dinero
casino-you = Tú
casino-coach = El tutor
casino-coach-how = sin mirar
casino-most = El máximo
casino-most-how = viéndolo todo
casino-at-least = { $figure } o más
casino-counted =
    { $count ->
        [one] Este reparto cuenta como { $score }: tenías 1 carta subida antes de toda ayuda o segundo intento.
       *[other] Este reparto cuenta como { $score }: tenías { $count } cartas subidas antes de toda ayuda o segundo intento.
    }
casino-got-the-most = Nadie lo habría hecho mejor
casino-beat-the-coach = Has superado al tutor
casino-not-counted = Este reparto no cuenta.
casino-bankroll-is = Tu saldo es { $bankroll }.
casino-show-best = Ver la mejor línea

casino-beside-the-coach =
    { $count ->
        [one] En el único reparto terminado por ambos
       *[other] En los { $count } repartos terminados por ambos
    }
casino-in-profit = Repartos con ganancia
casino-average-up = Media de cartas subidas
casino-best = Récord de cartas subidas
casino-about-statistics = Un reparto cuesta 52 en tu primera jugada, aunque luego lo dejes, y cada carta subida da 5. Tras una pista, deshacer u otra ayuda, o en un segundo intento, no cuentan más cartas. El dinero no es real.
casino-played-at = { $date }, { $time }
casino-card-count =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
casino-coach-count = Tutor { $count }
casino-open = Abrir
