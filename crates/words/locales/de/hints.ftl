plan-free = Plan: { $card } befreien ({ $step }/{ $steps }).
plan-send-up = Plan: { $card } nach oben ({ $step }/{ $steps }).
plan-play-reserve = Plan: { $card } spielen ({ $step }/{ $steps }).
plan-space-for = Plan: Lücke für { $card } ({ $step }/{ $steps }).
plan-see-stock = Plan: Talon ansehen ({ $step }/{ $steps }).

hint-draw = Ziehe vom Talon.
hint-turn-over = Wende die Ablage.
hint-draw-to = Ziehe bis { $card }.
hint-draw-to-next-pass = Ziehe bis { $card }, im nächsten Durchgang.
hint-send-up = { $card } nach oben.
hint-park = Parke { $card } auf dem Zielstapel.
hint-build = { $card } auf { $parent }.
hint-build-run = { $card } samt Folge auf { $parent }.
hint-build-across = { $card } hinüber auf { $parent }.
hint-build-back = { $card } zurück, auf { $parent }.
hint-fill = { $card } in die Lücke.
hint-fill-run = { $card } samt Folge in die Lücke.
hint-fill-back = { $card } zurück, in die Lücke.

why-frees = Das befreit { $card }.
why-frees-next-back = Die Karte darunter wird gebraucht.
why-opens = Das legt { $parent } für { $child } frei.
why-parents = Darauf passt dann { $child }.
why-makes-space = Das schafft eine Lücke für { $card }.
why-lets-up = Das macht den Weg frei für { $card }.
why-brings-round = Dann kommt { $card } zum Vorschein.
why-shifts = Das verschiebt die Dreier hin zu { $card }.
why-prepares = Das sorgt für eine unbekannte Karte vor.
why-turns-reserve = Die Reserve zeigt eine neue Karte.
why-clears-reserve = Das leert die Reserve.
why-refills = { $card } füllt die Lücke.
why-fetches-up = Die Karte geht nach oben.
why-fetches-on = Die Karte passt auf { $parent }.
why-fetches-to-space = Die Karte kommt in die Lücke.
why-fetches-unseen = Es kommt eine spielbare Karte.
why-looks-free = Ein Durchgang kostet nichts.
why-looks = Das zeigt mehr vom Talon.
why-finishes = Ab hier geht alles nach oben.
why-uncovers = Das legt { $card } frei.
why-empties = Das schafft eine Lücke.
why-regroups = Dann zeigen sich neue Karten.

not-needed-as-parent = { $card } nicht nach oben: { $child } soll darauf.
not-parent-needed = Nicht { $card } auf { $parent }: { $rival } braucht den Platz.
not-space-needed = Nicht { $card } in die Lücke: { $rival } braucht sie.
not-buries = Nicht { $card } auf { $parent }: Erst muss { $parent } weg.
not-loses-draw = Lass { $card } liegen, sonst kommt { $wanted } nicht.
not-costs-draws = Lass { $card } liegen: Das spart Züge.
not-wanted-up = Lass { $card } liegen: geht später direkt nach oben.
not-wanted-on = Lass { $card } liegen: kommt später auf { $parent }.
not-wanted-in-space = Lass { $card } liegen: füllt später eine Lücke.
not-loses-up = { $card } nicht nach oben: Das verliert.
not-loses-on = Nicht { $card } auf { $parent }: Das verliert.
not-loses-in-space = Nicht { $card } in die Lücke: Das verliert.
not-look-first = Sieh erst nach: { $card } läuft nicht weg.
not-look-first-waste = Sieh erst nach: { $card } kommt wieder.
not-may-be-parent = Halte { $card } zurück, vielleicht für { $child }.
not-regroups = Lass { $card } liegen, sonst ändern sich die Dreier.
not-covers = Lass { $card } liegen, sonst ist { $parent } bedeckt.
not-needed = Dieser Plan braucht { $card } nicht.
not-too-soon = { $card } kommt später dran.

technique-count-parents = Lektion: Unterlagen zählen
technique-covering = Lektion: Karten bedecken
technique-make-space = Lektion: Lücke schaffen
technique-change-parents = Lektion: Unterlage wechseln
technique-move-column = Lektion: Spalte umlegen
technique-hold-back = Lektion: Zurückhalten
technique-park = Lektion: Parken
technique-take-back = Lektion: Zurückholen
technique-regroup = Lektion: Dreier verschieben
technique-leave = Lektion: Liegen lassen

idea-free = Versuche, { $card } zu befreien.
idea-find-parent = Suche eine Unterlage für { $card }.
idea-make-space = Versuche, eine Spalte zu leeren.
idea-bring-round = Versuche, { $card } zum Vorschein zu bringen.
idea-reserve = Die Karte der Reserve ist spielbar.
idea-fetch = Eine Karte im Talon ist spielbar.
idea-look = Sieh dir mehr vom Talon an.
idea-stock = Achte auf den Talon.
idea-finish = Das Schwerste ist geschafft: Alles kann nach oben.
idea-up = Eine Karte kann nach oben.
idea-back = Eine Karte kann vom Zielstapel zurück.
idea-build = Suche eine Karte zum Anlegen.

rough-chance-unmeasured = für diese Regeln nicht gemessen
rough-chance-none = keine
rough-chance-sure = ein sicherer Sieg
rough-chance-slight = weniger als 1 von 20
rough-chance-almost-sure = mehr als 19 von 20
rough-chance-tenths = etwa { $tenths } von 10

purpose-look-free = Sieh den Talon durch, bevor du spielst: Ein weiterer Durchgang kostet nichts.
purpose-look = Das zieht weiter, zu Karten, die du noch nicht kennst.
purpose-uncover = Das spielt { $card }, um zu sehen, was darunter liegt.
purpose-reserve-up = { $card } geht aus der Reserve auf den Zielstapel.
purpose-reserve-on = { $card } kommt aus der Reserve auf { $parent }.
purpose-reserve-to-space = { $card } kommt aus der Reserve in die Lücke.
purpose-refill = Das leert Spalte { $column } für { $card } aus der Reserve.
purpose-prospect =
    { $playable ->
        [0] Keine der { $unseen } Karten, die als Nächstes kommen können, wäre sofort spielbar.
        [one] Eine der { $unseen } Karten, die als Nächstes kommen können, wäre sofort spielbar.
       *[other] { $playable } der { $unseen } Karten, die als Nächstes kommen können, wären sofort spielbar.
    }
purpose-won = Die Partie ist gewonnen.
purpose-win = Der Platz jeder Karte ist bekannt, und dieser Weg führt zum Sieg.
purpose-lost = Der Platz jeder Karte ist bekannt, und kein Weg gewinnt.
purpose-undecided = Der Platz jeder Karte ist bekannt, doch die Suche fand in ihrer Zeit weder einen Sieg noch den Beweis, dass es keinen gibt.
purpose-stuck = Der Trainer fand keinen Weg, noch eine Karte aufzudecken.
purpose-blocked = Keine Spielweise deckt noch eine Karte auf. Die Partie ist verloren.
purpose-salvage = Es können noch Karten nach oben.
purpose-cards = Kein Sieg ist in Sicht, aber so kommen mehr Karten nach oben.
purpose-no-more-cards = Der Trainer sieht keinen Weg, noch eine Karte nach oben zu bringen.
