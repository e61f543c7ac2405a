analysis-board = Analysetisch
analyse = Analysieren
paste = Einfügen
board-replaced = Mit Zurück kommt die vorige Stellung wieder.
board-cleared = Der Tisch ist leer. Mit Zurück kommen die Karten wieder.

place-cards = Karten legen
place-pile = { $pile }, die freie Karte zuletzt. Tippe einen anderen Stapel an, um ihn zu füllen.
place-stock = Talon, die nächste Karte zuletzt. Tippe einen anderen Stapel an, um ihn zu füllen.
place-tops = Zielstapel: jeweils die oberste Karte. Tippe einen anderen Stapel an, um ihn zu füllen.
place-base = Zielstapel: zuerst die Grundkarte.
place-more-tops = Zielstapel: die oberste Karte jedes weiteren begonnenen Stapels, dann Weiter.
cards-to-go =
    { $count ->
        [one] Noch 1 Karte.
       *[other] Noch { $count } Karten.
    }
all-placed = Alle 52 Karten liegen. Tippe eine an, um sie zu ändern.
replace-card = Wähle eine Karte anstelle von { $card }, oder drücke Entfernen.
replace-unseen-card = Wähle eine Karte anstelle dieser unbekannten, oder drücke Entfernen.

unused-cards = Übrige Karten
placed-cards = { $pile }, von unten
change-card = { $card } ändern
change-unseen = Unbekannte Karte { $place } ändern
unseen-mark = ??
fill-unseen = Alle ??
fill-unseen-name = Alle ?? in diesem Stapel
next-pile = Weiter
clear = Leeren

misplaced-also-up = Unter { $top } liegt auf dem Zielstapel auch { $card }. Entferne diese Karte erst hier: { $pile }.
misplaced-too-many = Das wären mehr als 52 Karten. Entferne erst eine, oder tippe eine an, um sie zu ersetzen.
misplaced-not-a-run = { $card } kann nicht auf { $parent } liegen: Bei Canfield steigt eine Spalte lückenlos ab.
misplaced-space = { $pile } bliebe leer, doch die Reserve füllt eine Lücke sofort. Lege erst eine Karte hinein.
misplaced-unseen-top =
    { $pile ->
        [reserve] Die oberste Karte der Reserve liegt offen und muss benannt werden.
       *[waste] Die oberste Karte der Ablage liegt offen und muss benannt werden.
    }
misplaced-unseen-face-up = Unbekannte Karten gibt es nur in Reserve, Talon und Ablage.

paste-a-position = Stellung einfügen
about-pasting = Füge eine Stellung oder ihren Link ein, mit ?? für jede Karte, die du nicht gesehen hast. Auch Stellungen aus Freecell Solver, PySolFC und Solvitaire werden gelesen.
open-a-file = Datei öffnen
position-is-read = Bereit zur Analyse: { $game }.

position-won = Gewonnen.
position-winnable = Lösbar, Dauer: { move-count }. Ein Haken zeigt jede Karte mit einem Zug, der den Sieg hält.
position-lost = Nicht lösbar.
position-undecided = Unklar: Der Löser ist an seine Grenze gestoßen.
move-worth =
    { $outlook ->
        [winnable] Das hält den Sieg.
        [unwinnable] Das verliert.
       *[other] Das ist offen.
    }
name-turned-card =
    { $turned ->
        [one] Welche Karte wurde aufgedeckt?
       *[other] Welche Karten wurden aufgedeckt? Nenne der Reihe nach Karte { $number } von { $turned }.
    }
refuse-name-first = Nenne erst die aufgedeckte Karte, oder drücke Zurück.
solution = Lösung
play-this-position = Diese Stellung spielen
