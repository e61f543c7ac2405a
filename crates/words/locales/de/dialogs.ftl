show-more = Mehr zeigen
keep = Behalten
action-on-row = { $action }: { $row }
attempt-unfinished = Nicht beendet
attempt-won = Gewonnen
attempt-shared = Sieg von jemand anderem

games = Patiencen
difficulty = Schwierigkeit
any-deal = Beliebig
cards-turned = Karten je Zug
draw-three = Drei ziehen
promise-graded = Leichte, mittlere und schwere Spiele sind alle nachweislich lösbar.
promise-searched = Mit Hausregeln haben Spiele keine Stufe. Der Löser mischt, bis eines nachweislich lösbar ist.
promise-odds = Beliebig heißt einfach gemischt. Bei { $game } gewinnt man davon bestenfalls etwa { $won } von { $shuffles }.
promise-nothing = Beliebig heißt einfach gemischt, und vielleicht unlösbar.
deal-game = { $game } legen
deal-game-number = { $game } Nr. { $number } legen
custom-game = Eigenes Spiel: Hausregeln oder Spielnummer
deal-number = Spielnummer (wenn du willst)
numbered-is-plain = Ein Spiel mit Nummer ist einfach gemischt, und vielleicht unlösbar.
deal-custom = Eigenes Spiel legen
standard-rules = Übliche Regeln
unfinished-games = Offene Partien
no-unfinished-games = Verlässt du eine Partie für eine andere, wartet sie hier.
discard = Verwerfen
really-discard = Wirklich verwerfen

lessons = Lektionen
numbered-lesson = { $number }. { $title }
finished-lesson = Abgeschlossen
puzzles = Aufgaben
solve-a-puzzle = Aufgabe lösen
about-analysis = Lege eine beliebige Stellung, ziehe frei und sieh, welche Züge den Sieg halten.
watch-demonstration = Vorführung ansehen

review-this-game = Rückblick auf diese Partie
solution-from-here = Lösung ab hier zeigen
solution-from-the-deal = Lösung von Anfang an zeigen
analyse-this-position = Diese Stellung analysieren
about-help = Ein Sieg mit Hilfe des Trainers wird getrennt von Siegen ohne Hilfe gezählt.
solutions-peek = Rückweg und Lösungen stammen von einem Löser, der die verdeckten Karten sieht.

all-grades = Alle
other-grade = Rest
played = Gespielt
won = Gewonnen
won-unaided = Siege ohne Hilfe
won-with-help = Siege mit Hilfe
streak = Serie
best-streak = Beste Serie
best-time = Bestzeit
fewest-moves = Wenigste Züge
bankroll = Konto
statistics-by-grade = Statistik nach Stufe
about-chart = Diagramm: Anteil gewonnener Partien je Stufe. Die Zahlen stehen in der Tabelle.
about-statistics = Ein Spiel zählt einmal, ab deinem ersten Zug, und der erste Sieg gilt. Als Hilfe zählen Tipp, Aussicht, Trainer, Zurück und Anfang. Eine Serie endet, wenn du eine Partie offen lässt und in einer anderen derselben Art ziehst. Bestzeit und wenigste Züge stammen nur aus Partien, die du von Anfang an gespielt hast. Der Rest sind einfach gemischte und eigene Spiele.
about-bankroll = Das Konto zahlt 52 für jedes Spiel und erhält 5 für jede Karte, die du nach oben bringst.
recent-games = Letzte Partien
no-recent-games = Hier erscheinen die Partien, die du spielst.
replay = Nachspielen
remove-a-result = Ergebnis entfernen
really-remove = Wirklich entfernen
some-graded-deal =
    { $grade ->
        [easy] Leichtes Spiel
        [medium] Mittleres Spiel
       *[hard] Schweres Spiel
    }
result-title = { $deal }, { $date } um { $time }
result-won =
    { $aided ->
        [yes] Mit Hilfe gewonnen in { $time }, { move-count }
       *[no] Ohne Hilfe gewonnen in { $time }, { move-count }
    }
result-not-won = Nicht gewonnen

deck = Kartenbild
deck-name =
    { $deck ->
        [large-print] Großdruck
       *[classic] Klassisch
    }
card-back = Rückseite
back-name =
    { $back ->
        [fan] Fächer
        [tartan] Tartan
        [star] Stern
       *[lattice] Gitter
    }
cloth = Tuch
cloth-name =
    { $cloth ->
        [blue] Blau
        [wine] Weinrot
        [slate] Schiefer
       *[green] Grün
    }
theme = Darstellung
theme-name =
    { $theme ->
        [dark] Dunkel
        [high-contrast] Hoher Kontrast
       *[light] Hell
    }
animation = Animation
speed-name =
    { $speed ->
        [slow] Langsam
        [fast] Schnell
        [instant] Sofort
       *[normal] Normal
    }
four-colours = Vierfarbiges Blatt
about-four-colours = Rot und Orange wechseln mit Schwarz und Blau.
playing = Spielen
one-tap = Ziehen mit einem Tippen
about-one-tap = Antippen legt eine Karte an ihren besten Platz.
auto-play = Sichere Karten nach oben
about-auto-play = Legt Karten nach oben, die nachweislich nicht mehr gebraucht werden.
no-peeking = Nicht spicken
about-no-peeking = Bei Canfield nutzen Tipps und Aussicht nur Karten, die du gesehen hast.
show-stock = Talon zeigen
about-show-stock = Zeigt bei Canfield die schon gesehenen Karten des Talons, in ihren Dreiern.
two-step-hints = Tipps in zwei Schritten
about-two-step-hints = Erst die Idee, dann der Zug.
show-outlook = Aussicht zeigen
about-outlook = Sagt nach jedem Zug, ob du noch gewinnen kannst. Das zählt als Hilfe.
left-handed = Für Linkshänder
about-left-handed = Vertauscht die Seiten des Tischs.
timer = Uhr
about-timer = Sie läuft nur, solange der Tisch zu sehen ist, und lässt sich anhalten.
sounds = Töne
about-sounds = Leise Töne bei Zügen und Siegen.
casino-score = Kasino-Wertung
about-casino-score = Zeigt bei Canfield während des Spiels Punkte und Konto.
shortcuts = Kürzel mit einer Taste
about-shortcuts = Etwa U für Zurück und H für einen Tipp.
language = Sprache
about-language = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.
your-data = Deine Daten
about-data = Partien, Statistik und Optionen bleiben in diesem Browser. Ein Import ergänzt, was schon da ist.

games-and-unfinished = Patiencen und offene Partien
send-feedback = Rückmeldung geben
about-site = { -brand } kommt ohne Anmeldung, Werbung und Cookies aus und läuft nach einem Besuch auch offline.

keyboard-shortcuts = Tastenkürzel
keys-space-enter = Leertaste oder Eingabe
keys-digits = 1 bis 8
keys-escape = Esc
keys-undo = U oder Strg+Z
keys-redo = R oder Strg+Y
key-piles = Von Stapel zu Stapel gehen
key-cards = Von Karte zu Karte gehen
key-pick-up = Karte aufnehmen oder absetzen; zweimal legt sie auf ihren Zielstapel
key-column = Aus dieser Spalte aufnehmen oder dort anlegen
key-send-up = Gewählte Karte auf ihren Zielstapel legen
key-send-up-safe = Alle sicheren Karten nach oben legen; das geht auch per Rechtsklick oder langem Druck auf den Tisch
key-let-go = Auswahl und Tipp aufheben
key-read-out = Stapel vorlesen, für Screenreader
key-draw = Vom Talon ziehen
key-list = Diese Liste

copy = Kopieren
copied =
    { $is_done ->
        [yes] Kopiert.
       *[no] Der Browser hat nicht kopiert. Markiere den Text und kopiere ihn selbst.
    }
share-message = Nachricht
copy-share-message = Nachricht kopieren
share-by-device = Senden…
not-shared = Dieses Gerät hat nicht gesendet. Kopiere die Nachricht stattdessen.
share-cards-up = { $count } von 52 Karten oben
share-streak =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
more-to-share = Nur das Spiel, oder mit seinen Zügen
deal-link = Link zum Spiel
copy-deal-link = Link zum Spiel kopieren
game-link = Link zur bisherigen Partie
copy-game-link = Link zur bisherigen Partie kopieren
too-long-to-share = Diese Partie ist zu lang für einen Link. Exportiere deine Daten, um sie zu behalten.
task-link = Link zu dieser Übung
copy-task-link = Link zu dieser Übung kopieren
position-link = Link zur Stellung
copy-position-link = Link zur Stellung kopieren
position-text = Stellung als Text
copy-position-text = Stellung als Text kopieren
