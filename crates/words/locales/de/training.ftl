next-step = Nächster Schritt
step-lesson = Lektion { $number }: { $title }
step-again =
    { $count ->
        [one] 1 Aufgabe wiederholen
       *[other] { $count } Aufgaben wiederholen
    }
step-again-reason = Was du verfehlt hast, ist bereit für einen neuen Blick.
step-practise = „{ $title }“ üben
step-weakest-reason = Dieses Thema fällt dir am schwersten.
step-daily = Die Tagesaufgabe versuchen
step-daily-reason = Alle haben dieselbe. Von Montag bis Sonntag wird es schwerer.
step-new = Weiter zu einer neuen Aufgabe
step-new-reason = Du bist auf dem Laufenden.

about-any-puzzle = Auf deinem Niveau
todays-puzzle = Tagesaufgabe
daily-puzzle-is-new = Neu
daily-puzzle-result =
    { $is_solved ->
        [yes] Gelöst
       *[no] Versucht
    }
themes = Themen
choose-a-theme = Thema wählen
about-themes = Eines üben
to-try-again = Wiederholen
queue-ready = { $count } bereit
queue-for-later =
    { $count ->
        [0] Nichts wartet
       *[other] { $count } für später
    }
your-progress = Dein Fortschritt
no-rating-yet = Noch keine Wertung
back = Zurück

your-rating = Wertung { $points }
your-rating-and-change =
    { $is_gain ->
        [yes] Wertung { $points } (+{ $change })
       *[no] Wertung { $points } (−{ $change })
    }
rating-is-now = Deine Wertung ist jetzt { $points }.
puzzle-of-date = Aufgabe vom { $date }
another-try = Neuer Versuch, ohne Wertung
a-losing-move = Aus einem Rückblick
will-come-back =
    { $days ->
        [one] Diese kommt morgen wieder.
       *[other] Diese kommt in { $days } Tagen wieder.
    }
is-put-right = Damit ist sie von deiner Liste.

about-queue = Eine verfehlte Aufgabe kommt nach drei Tagen wieder, ebenso ein Verlustzug, den ein Rückblick findet. Gewertet wird nur der erste Versuch.
queue-is-empty = Nichts wartet.
ready-now = Jetzt bereit
for-later = Für später
put-right = Erledigt
back-in =
    { $days ->
        [one] Morgen wieder
       *[other] In { $days } Tagen wieder
    }
try-it = Versuchen

rating-in =
    { $is_provisional ->
        [yes] Vorläufige Wertung bei { $game }
       *[no] Aufgaben-Wertung bei { $game }
    }
how-to-get-a-rating = Deine erste Aufgabe gibt dir eine Wertung, und nach etwa einem Dutzend steht sie fest.
solved-at-first-try = { $solved } von { $tried } im ersten Versuch gelöst.
about-rating-graph = In { $count } Aufgaben ging deine Wertung von { $first } auf { $last }. Der Tiefstand war { $lowest }, der Höchststand { $highest }.
about-rating = Ein Tipp oder ein Verlustzug zählt als verfehlt. Aufgaben sind danach bewertet, wie Programme abschnitten, nicht Menschen.

strengths-and-weaknesses = Stärken und Schwächen
some-themes-stand-out = Aus deinen letzten Aufgaben und Rückblicken. Wähle ein Thema, um es zu üben.
no-theme-stands-out = Kein Thema sticht heraus. Wähle eines, um es zu üben.
too-few-puzzles = Dafür gibt es noch zu wenig Daten. Versuche { $count } Aufgaben je Thema, und sieh dir einige Rückblicke an.
strength = Stärke
weakness = Schwäche
solved-in-theme =
    { $tried ->
        [0] Noch keine Aufgaben
       *[other] { $solved } von { $tried } gelöst
    }
losing-moves =
    { $count ->
        [one] 1 Verlustzug
       *[other] { $count } Verlustzüge
    }

games-of = Deine Partien: { $variant }
deals-won = Gewonnene Spiele
accuracy-in-reviews = Präzision in Rückblicken
too-few-games =
    { $is_of_reviews ->
        [yes] Erscheint nach { $count } Rückblicken.
       *[no] Erscheint nach { $count } Spielen.
    }
in-latest-games = In deinen letzten { $count }.
in-latest-games-and-before = In deinen letzten { $count }, nach { $before } % in den { $count } davor.
about-trend = Der Wert ging von { $first } % auf { $last } %.

start-again = Neu anfangen
about-reset = Löscht deine Lektionen, Aufgaben und Wertung bei { $game }. Partien und Statistik bleiben.
reset-progress = Fortschritt löschen
really-reset = Wirklich löschen
progress-was-reset = Dein Fortschritt wurde gelöscht.
