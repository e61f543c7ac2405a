task-title-lesson = Lektion { $number }: { $title }, { $stage } von { $stages }
task-title-puzzle = Aufgabe mit Wertung { $rating }
task-title-retry = Zweiter Versuch

goal-up = Bring { $card } auf den Zielstapel.
goal-off-column = Hol { $card } aus Spalte { $column }.
goal-off-reserve = Hol { $card } aus der Reserve.
goal-into-play = Bring { $card } ins Spiel.
puzzle-has-trap = Ein verlockender Zug verliert.
puzzle-names-no-card = Ein verlockender Zug sperrt eine Karte für immer ein. Finde die gefährdete Karte, und bring sie auf ihren Zielstapel.
hint-card-in-danger = In Gefahr ist { $card }.

retry-drawing-lost = Hier hat das Ziehen vom Talon die Partie verloren.
retry-sending-up-lost = Hier hat { $card } nach oben die Partie verloren.
retry-moving-lost = Hier hat { $card } in Spalte { $column } die Partie verloren.
retry-find-better = Finde einen besseren Weg.
retry-lesson = Die Lektion dazu heißt „{ $title }“.

task-keeps-win = Das hält den Sieg.
task-keeps-win-in-danger = Das hält den Sieg. Spiel weiter, bis die gefährdete Karte oben ist.
task-undecided = Der Löser weiß nicht, ob das noch gewinnt. Spiel weiter, oder geh zurück.
task-move-loses = Dieser Zug verliert.
task-never-up = Jetzt kommt { $card } nie nach oben.
task-never-off = Jetzt kommt { $card } nie heraus.
task-lost-by-now = Danach ist die Partie verloren, vielleicht auch schon davor. Geh weiter zurück.

solved-parent = Gelöst. Du hast { $parent } für { $card } frei gehalten.
solved-uncovered = Gelöst. Du hast { $card } bewegt, bevor { $cover } darauf lag.
solved-space = Gelöst. Du hast eine Lücke für { $card } gefunden.
solved-swap = Gelöst. Du hast { $card } umgelegt und so { $parent } befreit.
solved-hold-back = Gelöst. Du hast { $parent } als Unterlage für { $card } zurückgehalten.
solved-take-back = Gelöst. Du hast { $card } vom Zielstapel zurückgeholt.
solved-regroup = Gelöst. Du hast die Dreier so verschoben, dass { $wanted } zum Vorschein kam.
solved-keep-in-step = Gelöst. Du hast die Dreier im Takt gehalten, und { $wanted } kam zum Vorschein.
solved-before-drawing = Gelöst. Du hast { $card } vor dem Ziehen gespielt.
solved-leave = Gelöst. Du hast { $card } in der Ablage gelassen, und { $wanted } kam zum Vorschein.
solved-own-way = Gelöst, auf deine Art. Unsere war „{ $title }“.
solved-plain = Gelöst. Die Partie ist noch zu gewinnen.
solved-card-in-danger = In Gefahr war { $card }.
