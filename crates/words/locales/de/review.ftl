review-won-plainly = Du hast gewonnen, und der Trainer findet keinen Fehler.
review-won =
    { $count ->
        [0] Du hast gewonnen.
        [one] Du hast gewonnen. Die Partie hatte einen Wendepunkt, und du hast gut gewählt.
       *[other] Du hast gewonnen. Hier sind { $count } Wendepunkte, an denen du gut gewählt hast.
    }
review-risks =
    { $mistakes ->
        [one] Nach den Karten, die du kanntest, war ein Zug unnötig riskant.
       *[other] Nach den Karten, die du kanntest, waren { $mistakes } Züge unnötig riskant.
    }
review-still-winnable = Diese Partie ist noch zu gewinnen.
review-never-winnable = Dieses Spiel war nie zu gewinnen.
review-bad-luck =
    { $mistakes ->
        [0] Das war Pech, du hast gut gespielt. Zug { $number } verlor, war aber nach den bekannten Karten richtig.
       *[other] Das war Pech. Zug { $number } verlor, war aber nach den bekannten Karten richtig. Anderswo ging es besser.
    }
review-lost-between = Einer der Züge { $first } bis { $last } hat die Partie verloren. Der Löser weiß nicht, welcher.
review-lost-by = Spätestens nach Zug { $last } war die Partie verloren. Der Löser weiß nicht, ob sie je zu gewinnen war.
review-undecided = Der Löser weiß nicht, ob diese Partie noch zu gewinnen ist.
review-not-peeked =
    { $mistakes ->
        [0] Nach den Karten, die du kennst, findet der Trainer keinen Fehler.
        [one] Nach den Karten, die du kennst, findet der Trainer einen Fehler.
       *[other] Nach den Karten, die du kennst, findet der Trainer { $mistakes } Fehler.
    }

point-lost = Zug { $number } hat die Partie verloren.
point-lost-unluckily = Im Nachhinein hat Zug { $number } verloren.
point-mistake =
    { $came_off ->
        [yes] Zug { $number } war riskant: Deine Chance sank von { $before } % auf { $after } %.
       *[no] Nach den bekannten Karten senkte Zug { $number } deine Chance von { $before } % auf { $after } %.
    }
point-mistake-unmeasured =
    { $came_off ->
        [yes] Zug { $number } war riskant: Er senkte deine Chance.
       *[no] Nach den bekannten Karten senkte Zug { $number } deine Chance.
    }
point-reserve-luck =
    { $is_good ->
        [yes] Glück: Zug { $number } deckte { $card } auf, und deine Chance stieg von { $before } % auf { $after } %.
       *[no] Pech: Zug { $number } deckte { $card } auf, und deine Chance sank von { $before } % auf { $after } %.
    }
point-stock-luck =
    { $is_good ->
        [yes] Glück: Was der Talon bis Zug { $number } zeigte, hob deine Chance von { $before } % auf { $after } %.
       *[no] Pech: Was der Talon bis Zug { $number } zeigte, senkte deine Chance von { $before } % auf { $after } %.
    }
point-escape =
    { $is_only_move ->
        [yes] Nur Zug { $number } hielt den Sieg, und du hast ihn gefunden.
       *[no] Zug { $number } wich einer Falle aus.
    }

trap-takes-parent = { $card } auf { $parent } würde verlieren: { $rival } braucht diese Unterlage.
trap-takes-parent-from-hidden = { $card } auf { $parent } würde verlieren: Eine verdeckte Karte braucht diese Unterlage.
trap-sends-up-parent-of-hidden = { $card } nach oben würde verlieren: Eine verdeckte Karte braucht diese Unterlage.
trap-takes-space = { $card } in die Lücke würde verlieren: { $rival } braucht sie.
trap-covers = { $card } auf { $covered } würde verlieren: Erst muss { $covered } gespielt werden.
trap-sends-up-parent = { $card } nach oben würde verlieren: { $child } braucht diese Unterlage.
trap-joins = { $card } auf { $parent } würde verlieren: Mit Karten darauf käme die Karte nicht mehr weg.
trap-regroups = { $card } zu nehmen würde verlieren: { $wanted } käme nicht rechtzeitig zum Vorschein.
trap-on = { $card } auf { $parent } würde verlieren.
trap-in-space = { $card } in die Lücke würde verlieren.
trap-up = { $card } nach oben würde verlieren.

accuracy-meaning =
    Präzision { $percent } %: { $mistakes ->
        [0] kein Fehler
       *[other] { $mistakes } Fehler
    } in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    } mit Sieg in Reichweite, richtiges Ziehen vom Talon nicht gezählt. Ein Fehler verschenkt die Partie oder viel von deiner Chance.
