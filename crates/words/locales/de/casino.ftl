casino-game = Kasino-Spiel
casino-blurb = Canfield in einem Durchgang. Zahle 52, gewinne 5 je Karte.
casino-deal = Kasino-Spiel { $number }
link-no-casino = Nur Canfield hat ein Kasino-Spiel.
attempt-ended = Beendet

casino-terms = Ein Durchgang. Der erste Zug kostet 52, jede Karte oben bringt 5. Nach Tipp oder Zurück zählt keine mehr.
casino-second-try = Du kannst dieses Spiel spielen, aber weitere Karten zählen nicht.
cash-out = Auszahlen
casino-score-and-bankroll =
    { $is_final ->
        [yes] Endstand { $score } · Konto { $bankroll }
       *[no] { score-and-bankroll }
    }
casino-no-score = Zählt nicht · Konto { $bankroll }
casino-coach-sees-no-more = Der Trainer sieht keinen Weg, noch eine Karte nach oben zu bringen.
casino-best-from-here = Besten Weg ab hier zeigen
casino-best-from-the-deal = Besten Weg von Anfang an zeigen
casino-about-help = Tipps zielen auf möglichst viele Karten oben und nutzen nur Karten, die du gesehen hast. Der beste Weg stammt von einem Löser, der alle sieht. Nach beidem zählen keine weiteren Karten für dein Konto.
casino-end-of-line =
    { $count ->
        [one] Ende, mit 1 Karte oben.
       *[other] Ende, mit { $count } Karten oben.
    }
casino-no-more-cards =
    { $is_proven ->
        [yes] Von dort geht keine Karte mehr nach oben.
       *[no] Der Löser fand keinen Weg zu mehr Karten und weiß nicht, ob es einen gibt.
    }

casino-all-up = Alle Karten sind oben!
casino-spent = Mehr geht nicht
casino-cashed-out = Ausgezahlt
casino-cards-up = Karten
casino-money = Geld
casino-you = Du
casino-coach = Der Trainer
casino-coach-how = ohne Spicken
casino-most = Bestenfalls
casino-most-how = mit allen Karten offen
casino-at-least = { $figure } oder mehr
casino-counted =
    { $count ->
        [one] Dieses Spiel zählt { $score }: Vor jeder Hilfe und jedem zweiten Versuch war 1 Karte oben.
       *[other] Dieses Spiel zählt { $score }: Vor jeder Hilfe und jedem zweiten Versuch waren { $count } Karten oben.
    }
casino-got-the-most = Besser ging es nicht
casino-beat-the-coach = Du hast den Trainer geschlagen
casino-not-counted = Dieses Spiel zählt nicht.
casino-bankroll-is = Dein Konto steht bei { $bankroll }.
casino-show-best = Besten Weg zeigen

casino-beside-the-coach =
    { $count ->
        [one] Im einen Spiel, das ihr beide beendet habt
       *[other] In den { $count } Spielen, die ihr beide beendet habt
    }
casino-in-profit = Spiele im Plus
casino-average-up = Karten oben im Schnitt
casino-best = Meiste Karten oben
casino-about-statistics = Ein Spiel kostet 52 beim ersten Zug, auch wenn du es dann verlässt, und jede Karte oben bringt 5. Nach einem Tipp, einem Zurück oder anderer Hilfe und im zweiten Versuch zählt keine Karte mehr. Das Geld ist nicht echt.
casino-played-at = { $date }, { $time }
casino-card-count =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
casino-coach-count = Trainer { $count }
casino-open = Öffnen
