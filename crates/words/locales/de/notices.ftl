dismiss = Ausblenden
not-opened = Das ließ sich nicht öffnen.
damaged-save = Ein beschädigter Spielstand wurde beiseitegelegt. Er bleibt erhalten und wird mit exportiert.
newer-save = Manche Daten stammen aus einer neueren Version von { -brand }. Sie bleiben unverändert.
not-saving = Deine Partie wird nicht gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll.
not-being-saved = Nicht gespeichert
may-be-cleared = Browser können Spielstände löschen, Safari nach einer Woche Pause. Exportiere zur Sicherheit eine Kopie.
keep-data = Um Erhalt bitten
storage-promise =
    { $is_kept ->
        [yes] Dieser Browser wird deine Partien behalten.
       *[no] Der Browser hat nichts zugesagt. Auf dem iPhone: Lege { -brand } auf den Home-Bildschirm und importiere dort einen Export, denn die App beginnt leer.
    }
update-waiting = Eine neue Version ist bereit. Deine Partie bleibt erhalten.
update-now = Aktualisieren
language-missing = Diese Sprache ließ sich nicht laden. Versuche es wieder, wenn du online bist.
deck-missing = Dieses Kartenbild ließ sich nicht laden, daher springt ein anderes ein.
plain-shuffle = Einfach mischen

no-graded-deal =
    { $grade ->
        [easy] { $game } hat kein leichtes Spiel { $place }.
        [medium] { $game } hat kein mittleres Spiel { $place }.
       *[hard] { $game } hat kein schweres Spiel { $place }.
    }
no-daily-deal = { $game } hat kein Tagesspiel für den { $date }.
no-such-task = Diese Lektion oder Aufgabe gibt es nicht.
no-longer-kept = Diese Partie ist nicht mehr gespeichert.
no-position-in-link = Dieser Link führt zu keinem Spiel und keiner Stellung.
not-fetched = Eine nötige Datei kam nicht vollständig an. Prüfe deine Verbindung und versuche es noch einmal.
no-solver = Der Löser ließ sich nicht starten. Prüfe deine Verbindung und versuche es noch einmal.
too-rare = Mit diesen Regeln sind lösbare Spiele zu selten, um in wenigen Sekunden eines zu finden.
illegal-move-in-line = Zug { $number }, { $notation }, ist nicht erlaubt.
fault-at-line = { $line }: { $cause }
unreadable-line = Die Karten oder Züge sind nicht lesbar.

link-too-long = Der Link ist länger als { $limit } Zeichen.
link-not-utf8 = Der Link ist kein prozentkodiertes UTF-8.
link-has-no-deal = Der Link enthält Züge, aber kein Spiel.
link-bad-game = Diese Patience gibt es nicht.
link-bad-place = In einem Link ist der Platz in der Sammlung eine ganze Zahl ab 1.
link-bad-lesson = In einem Link ist die Lektion eine kleine ganze Zahl.
link-bad-rules = Mit den Regeln im Link gibt es dieses Spiel nicht.
link-bad-move = Eintrag { $number } in der Zugliste des Links ist kein Zug.

file-too-large = Die Datei ist größer als { $kilobytes } kB.
file-unreadable = Die Datei ließ sich nicht lesen.

export = Exportieren
import = Importieren
exported = { $name } wurde exportiert.
imported =
    { $count ->
        [one] Deine Optionen und 1 Partie wurden importiert.
       *[other] Deine Optionen und { $count } Partien wurden importiert.
    }
not-imported = Die Datei wurde nicht importiert, und nichts hat sich geändert.
export-is-newer = Sie stammt aus einer neueren Version von { -brand }.
not-an-export = Sie ist kein Export von { -brand }.
export-cut-short = Sie bricht vor dem Ende ab. Exportiere sie neu, oder kopiere sie vollständig.
export-damaged = Sie ist ein Export von { -brand }, aber ein Teil wurde verändert oder beschädigt.
export-long-game = Die Züge ihrer Partie { $number } sind länger als { $limit } Zeichen.
export-bad-game = Ihre Partie { $number } ist beschädigt.
export-has-no-room = Der Speicher dieses Browsers ist voll oder gesperrt.

make-room = Platz schaffen
about-making-room = Das hier kann weg, damit deine Partien wieder gespeichert werden. Deine Statistik bleibt, wie sie ist.
export-first = Erst eine Kopie exportieren
nothing-to-spare = Hier kann nichts weg. Vielleicht sperrt der Browser den Speicher, oder eine andere Seite unter dieser Adresse hat ihn gefüllt.
spare-wins =
    { $count ->
        [one] Die Züge deines ältesten Siegs
       *[other] Die Züge deiner { $count } ältesten Siege
    }
spare-unfinished =
    { $count ->
        [one] Deine älteste offene Partie
       *[other] Deine { $count } ältesten offenen Partien
    }
spare-board-steps =
    { $count ->
        [one] 1 früherer Schritt am Analysetisch
       *[other] { $count } frühere Schritte am Analysetisch
    }
spare-set-aside =
    { $count ->
        [one] 1 beiseitegelegter, beschädigter Spielstand
       *[other] { $count } beiseitegelegte, beschädigte Spielstände
    }
frees-kilobytes = Gibt { $kilobytes } kB frei
room-made =
    { $is_saving ->
        [yes] Es ist wieder Platz, und deine Partie wird gespeichert.
       *[no] Das hat nicht gereicht: Deine Partie wird noch immer nicht gespeichert.
    }
