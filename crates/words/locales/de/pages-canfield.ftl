page-canfield-title = Canfield-Patience
page-canfield-blurb = Die Kasino-Patience, die in England Demon heißt. Ziehe drei Karten oder eine, und baue die Reserve ab.
page-canfield-in-brief = Absteigend anlegen, Rot und Schwarz im Wechsel; es zieht die oberste Karte oder die ganze Spalte; erst die Reserve, dann die Ablage füllt eine Lücke; von den Zielstapeln kommt nichts zurück.
page-canfield-intro = Canfield ist eine schnelle, neckische Patience mit 52 Karten, in England als Demon bekannt. Ihren amerikanischen Namen hat sie von Richard Canfield, der um 1900 in Saratoga Springs im Staat New York ein Kasino führte. Es heißt, er habe den Gästen ein Kartenspiel für etwa einen Dollar je Karte verkauft und fünf Dollar für jede Karte gezahlt, die sie auf die Zielstapel brachten. Das Haus verdiente gut daran.

page-canfield-layout-shows = Die Auslage bei Canfield, wie unten beschrieben
page-canfield-pile-reserve = Die <strong>Reserve</strong> hat 13 Karten, von denen nur die oberste zu sehen ist.
page-canfield-pile-foundations = Eine Karte eröffnet den ersten von vier <strong>Zielstapeln</strong>. Ihr Wert ist der <em>Grundwert</em>, mit dem auch die drei anderen beginnen.
page-canfield-pile-columns = Vier offene Karten eröffnen die vier <strong>Spalten</strong>.
page-canfield-pile-stock = Die übrigen 34 Karten bilden den <strong>Talon</strong>, den du auf die <strong>Ablage</strong> umdrehst.

page-canfield-rule-goal = Baue jeden Zielstapel vom Grundwert an in seiner Farbe auf, vom König weiter zum Ass, bis er 13 Karten hat. Sind alle vier voll, hast du gewonnen. Was oben liegt, kommt nie zurück.
page-canfield-rule-building = Lege in den Spalten absteigend an, Rot und Schwarz im Wechsel. Auch das geht um die Ecke: Ein roter König passt auf ein schwarzes Ass.
page-canfield-rule-moving = Aus einer Spalte zieht entweder die oberste (freie) Karte oder die ganze Spalte. Ein Teil davon darf nicht ziehen.
page-canfield-rule-sources = Die obersten Karten von Reserve und Ablage dürfen auf einen Zielstapel oder in eine Spalte.
page-canfield-rule-spaces = Eine leere Spalte bekommt sofort die oberste Karte der Reserve. Ist die Reserve leer, darf nur die oberste Karte der Ablage in eine Lücke, und du darfst die Lücke offen lassen.
page-canfield-rule-drawing = Ziehe je drei Karten vom Talon, oder so viele, wie übrig sind. Ist er leer, wende die Ablage, ohne zu mischen, und geh ihn so oft durch, wie du willst.

page-canfield-tip-reserve = <strong>Die Reserve geht vor.</strong> Hast du die Wahl, spiele ihre Karte. Zwei Spalten zu vereinen ist ebenso gut, denn die Lücke holt eine Karte aus ihr.
page-canfield-tip-read = <strong>Lies den Talon, bevor du ihn plünderst.</strong> Ein Durchgang kostet nichts und zeigt dir, was zu haben ist.
page-canfield-tip-threes = <strong>Achte auf die Dreier.</strong> Nimmst du eine Karte von der Ablage, kommen beim nächsten Mal andere der späteren Karten zum Vorschein. Nimmst du eine kurz vor dem Ende, bleiben die früheren, wie sie waren.
page-canfield-tip-purpose = <strong>Spiele mit Absicht von der Ablage:</strong> um der Reservekarte einen Platz zu schaffen, zwei Spalten zu vereinen oder einen Talon aufzurühren, der nichts mehr hergibt.
page-canfield-tip-wait = <strong>Lege nicht zu eilig nach oben.</strong> Die Karten können nicht zurück, und die nächste Reservekarte braucht vielleicht eine Unterlage.
page-canfield-tip-space = <strong>Hüte eine späte Lücke.</strong> Ist die Reserve leer, nimmt eine leere Spalte die Karte der Ablage auf, die dir am meisten im Weg ist.
page-canfield-figure-reserve-first-shows = Die Karo-8 auf der Reserve und die Herz-8 auf der Ablage, dazwischen eine schwarze 9
page-canfield-figure-reserve-first-caption = Beide roten Achten passen auf die 9. Nimm die der Reserve: Das deckt eine Karte auf, und die andere 8 kommt wieder.
page-canfield-figure-threes-shows = Neun Karten des Talons in Dreiern, obenauf eine 7, eine Dame und ein Ass, und dann ohne die Dame, obenauf die 7, eine 5 und das Ass
page-canfield-figure-threes-caption = Spielst du die Dame, rücken im nächsten Durchgang die Karten dahinter auf: Die 5 liegt oben. Der Dreier davor bleibt gleich.

page-canfield-odds = Blind zu spielen ist etwas anderes, denn du musst wählen, bevor du die Reserve siehst.
page-canfield-odds-blind = Der Trainer von { -brand } gewinnt ohne Spicken und ohne Zurücknehmen etwa { $about }: zwischen { $interval }.
page-canfield-odds-draw-one = Zieht man die Karten einzeln, gewinnt man bestenfalls etwa { $about }.

page-canfield-edge = War das Haus im Vorteil?
page-canfield-edge-intro = Ja, soweit wir wissen, außer wenn jemand die verdeckten Karten sah. Ein Spiel kostete 52, jede Karte oben brachte 5. Die Regeln sind verschieden überliefert, daher haben wir die zwei üblichen Fassungen erprobt. Die Tabelle nennt den Anteil der Einsätze, den das Haus behält; ein Minus heißt, dass es verliert.
page-canfield-edge-table = Der Hausvorteil
page-canfield-edge-against = Gegen
page-canfield-edge-one-pass = Ein Durchgang, einzeln
page-canfield-edge-three-passes = Drei Durchgänge, je drei
page-canfield-edge-thumb = Eine Faustregel
page-canfield-edge-coach = Unseren Trainer
page-canfield-edge-all-seeing = Jemanden, der jede Karte sieht
page-canfield-edge-percent = { $percent } %
page-canfield-edge-interval = { $low } % bis { $high } %
page-canfield-edge-deals =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
page-canfield-edge-method = Die Faustregel spielt, was gerade geht, ohne an später zu denken. Der Trainer plant mit den Karten, die er gesehen hat. Unter jeder Zahl steht der Bereich, in dem der wahre Vorteil mit 95 % Sicherheit liegt.
page-canfield-edge-play = Das Kasino-Spiel spielen

page-canfield-klondike = Der Unterschied zu Klondike
page-canfield-differences = Klondike ist das Spiel, das die meisten mit „Solitär“ meinen. Ältere englische Bücher nennen es Canfield, daher werden die beiden leicht verwechselt.
page-canfield-table = Canfield und Klondike
page-canfield-table-rule = Regel
page-canfield-table-canfield = Canfield
page-canfield-table-klondike = Klondike
page-canfield-table-columns = Spalten
page-canfield-table-columns-canfield = Vier, ganz offen
page-canfield-table-columns-klondike = Sieben, meist verdeckt
page-canfield-table-reserve = Reserve
page-canfield-table-reserve-canfield = 13 Karten
page-canfield-table-reserve-klondike = Keine
page-canfield-table-base = Zielstapel beginnen mit
page-canfield-table-base-canfield = Einem ausgelosten Wert
page-canfield-table-base-klondike = Dem Ass
page-canfield-table-wrap = König auf Ass
page-canfield-table-wrap-canfield = Ja
page-canfield-table-wrap-klondike = Nein
page-canfield-table-spaces = In Lücken
page-canfield-table-spaces-canfield = Erst Reserve, dann Ablage
page-canfield-table-spaces-klondike = Nur Könige
page-canfield-relatives = Willst du planen statt raten, so lege bei der Wahl der Patience die Reserve offen, oder spiele <a href="../superior-canfield/">Superior Canfield</a>. Ganz ohne verdeckte Karten sind <a href="../canister/">Canister</a> und <a href="../british-canister/">British Canister</a>.

page-canfield-answer-winnable = Jedes leichte, mittlere und schwere Spiel und jedes Tagesspiel ist echt gemischt und vom Löser gewonnen. Er sieht die verdeckten Karten und du nicht, daher kann ein schweres Spiel mehrere Versuche brauchen. Leichte gehen bei fast jeder vernünftigen Spielweise auf.
page-canfield-question-ace = Warum geht mein Ass nicht nach oben?
page-canfield-answer-ace = Zielstapel beginnen mit dem Grundwert, und der wechselt von Spiel zu Spiel. Beim Grundwert 7 kommt das Ass nach dem König und die 6 zuletzt.
page-canfield-question-base = Darf ich auf eine Grundkarte anlegen?
page-canfield-answer-base = Ja, und manchmal lohnt es sich, dafür eine in der Spalte zu lassen.
page-canfield-question-stock = Warum zeigt der Talon immer dieselben Karten?
page-canfield-answer-stock = Er wird nie neu gemischt. Die Dreier ändern sich also nur, wenn du eine Karte von der Ablage spielst.
page-canfield-question-draw-one = Kann ich die Karten einzeln ziehen?
page-canfield-answer-draw-one = Ja. Wähle bei der Patience, ob du eine oder drei Karten ziehst. Beides hat eigene eingestufte, lösbare Spiele und eine eigene Statistik. Einzeln ist es leichter, weil jede Karte des Talons einmal oben liegt.
page-canfield-question-house-rules = Ich kenne andere Regeln. Kann ich danach spielen?
page-canfield-answer-house-rules = Sehr wahrscheinlich. Hausregeln können die Durchgänge auf drei, zwei oder einen begrenzen, Teile einer Spalte ziehen lassen oder jede Karte in eine Lücke lassen.
page-canfield-question-casino = Wie funktioniert die Kasino-Wertung?
page-canfield-answer-casino = Du zahlst 52 für das Spiel und erhältst 5 für jede Karte auf den Zielstapeln. Mit der elften Karte bist du also im Plus. Schalte die Wertung in den Optionen ein, und dein Konto läuft von Partie zu Partie weiter. Um Geld geht es nicht.
