page-app-name = { -brand }
page-app-description = Die Patiencen Canfield und British Canister, mit nachweislich lösbaren Spielen.
page-share-picture = Ein Fächer Spielkarten auf grünem Tuch

page-front-title = { -brand }: die Patiencen Canfield und British Canister, kostenlos online
page-front-description = Lege die Patiencen Canfield und British Canister mit nachweislich lösbaren Spielen. Kostenlos, ohne Anmeldung und Werbung, auch offline.
page-front-heading = Patiencen, die sicher aufgehen können
page-front-intro = Der Löser von { -brand } hat jedes eingestufte Spiel und jedes Tagesspiel gewonnen, bevor du es siehst. Er gibt dir Tipps oder findet den Zug, an dem eine Partie kippte. Nach einem Besuch läuft alles auch offline.

page-loading = Es wird gemischt…
page-failed = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
page-too-old = Dieser Browser ist zu alt für das Spiel, oder WebAssembly ist abgeschaltet. { -brand } braucht mindestens Chrome oder Edge 108, Safari 16.4 oder Firefox 121. Die Regeln kannst du trotzdem lesen.
page-no-script = Zum Spielen ist JavaScript nötig, für die Regeln nicht.

page-footer-games = Patiencen
page-footer-languages = Sprachen
page-footer-free = <a href="{ $root }">{ -brand }</a> ist freie Software, ohne Anmeldung, Werbung und Cookies.
page-footer-feedback = Rückmeldung geben

page-game-title = { $title }: kostenlos online spielen, mit Regeln und Strategie · { -brand }
page-game-description = { $blurb } Spiele nachweislich lösbare Partien, ohne Werbung.
page-how-to-play = { $title }: So wird gespielt
page-back-to-table = Zurück zum Tisch
page-rules-title = { $title }: Regeln, Strategie und Chancen · { -brand }
page-rules-description = So legt man die Patience { $game }. { $brief }
page-play = { $game } spielen
page-demonstration = Eine kurze Vorführung ansehen
page-layout = Auslage
page-rules = Regeln
page-strategy = Strategie
page-odds = Die wahren Chancen
page-other-canisters = Der Unterschied zu den anderen Canisters
page-questions = Häufige Fragen
page-all-winnable = Ist hier jedes Spiel lösbar?
page-canister-layout-shows = Die Auslage bei Canister, wie unten beschrieben

page-odds-perfect = Bei perfektem Spiel und mit Kenntnis aller Karten gewinnt man etwa <strong>{ $about }</strong>. Nach der Erhebung unseres Lösers liegt der Anteil zwischen { $interval }.
page-odds-about = { $won } von { $among } Mischungen
page-interval-percent = { $low } % und { $high } %
page-interval-million = { $low } und { $high } pro Million
page-number =
    { $number ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $number }
    }

page-canisters = Die drei Canisters
page-canisters-game = Patience
page-canisters-build = Absteigend anlegen
page-canisters-moves = Was zieht
page-canisters-spaces = In Lücken
page-canisters-alternating = Rot und Schwarz im Wechsel
page-canisters-any-suit = Beliebige Farbe
page-canisters-one-card = Eine Karte
page-canisters-any-run = Jede Folge
page-canisters-kings = Nur Könige
page-canisters-anything = Jede Karte oder Folge

page-diagram-column = Spalte
page-diagram-columns = Spalten
page-diagram-foundations = Zielstapel
page-diagram-this-pass = Dieser Durchgang
page-diagram-next-pass = Der nächste, wenn du die Dame spielst
