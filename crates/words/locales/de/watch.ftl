watching = Zuschauen
refuse-while-watching = Du schaust zu. Wähle Ab hier spielen oder Schließen, um zu spielen.
move-in-line = Zug { $number } von { $total }: { $what }
end-of-line =
    { $total ->
        [one] Ende, nach 1 Zug.
       *[other] Ende, nach { $total } Zügen.
    }
playing-it-out = So geht es weiter.

playback = Wiedergabe
timeline = Zeitleiste
after-move = Nach Zug { $count }
chance-graph = Deine Siegchance, Zug für Zug
step-back = Schritt zurück
step-forward = Schritt vor
pause = Pause
play-from-here = Ab hier spielen

review-subtitle = Rückblick
review-asks-first = Ein voller Rückblick sieht Karten, die du nicht kennst. Er kann sie verraten und sagt, ob du noch gewinnen kannst.
review-without-peeking = Ohne Spicken
review-with-peeking = Spicken
reviewing = Auswertung… { $percent } %
review-chance = Chance { $chance } %
accuracy = Präzision { $percent } %
better-than = Besser als Zug { $number }: { $what }
show-me = Zeigen
try-it-again = Neuer Versuch
better-move = Besserer Zug
next-point = Weiter
back-to-verdict = Urteil
back-to-review = Zum Rückblick

move-list = Züge
entry-start = Anfang
entry-up = { $number }. { $card } hoch
entry-on = { $number }. { $card } auf { $parent }
entry-to-space = { $number }. { $card } in Lücke
entry-draws =
    { $count ->
        [one] { $number }. Talon
       *[other] { $number }. Talon × { $count }
    }
entry-lost = verlor die Partie
entry-mistake = ein Fehler
entry-luck = Zufall
entry-turning = ein Wendepunkt
