site-name = { -brand }
choose-a-game = { $game }, Patience wählen
main-games = Die zwei wichtigsten Patiencen
game = Patience
game-blurb =
    { $game ->
        [british-canister] Alles liegt offen. Reine Kopfsache.
        [american-canister] Folgen ziehen gemeinsam, jede Karte füllt eine Lücke.
        [canister] Absteigend in beliebiger Farbe; Folgen ziehen gemeinsam; jede Karte füllt eine Lücke.
        [superior-canfield] Die Reserve liegt offen, jede Karte füllt eine Lücke.
       *[canfield] Auch Demon genannt. Bezwinge die Reserve.
    }

site-menu = Menü
rules = Regeln
daily = Heute
learn = Lernen
statistics = Statistik
settings = Optionen
more = Mehr

undo = Zurück
redo = Vor
hint = Tipp
coach = Trainer
reset = Anfang
new-game = Neu

close = Schließen
cancel = Abbrechen
contents = Inhalt
loading = Wird geladen…
looking-for-a-deal = Suche ein lösbares Spiel: { $tried } geprüft…
try-again = Noch einmal
remove = Entfernen
resume = Fortsetzen
review = Rückblick
share = Teilen
play = Spielen

draw-one = Einzeln ziehen
draw-one-variant = { $game }, einzeln
open-reserve = Offene Reserve
house-rules = Hausregeln
custom-deal = Eigenes Spiel
numbered-deal = Spiel { $number }
graded-deal =
    { $grade ->
        [easy] Leicht, Nr. { $place }
        [medium] Mittel, Nr. { $place }
       *[hard] Schwer, Nr. { $place }
    }
daily-deal-of = Spiel vom { $date }
dealt = { $game }, { $deal }.

plain-number = { $number }
percentage = { $percent } %
no-figure = –
money-won = +{ $amount }
money-lost = −{ $amount }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
base-rank = Grundwert { $rank }
