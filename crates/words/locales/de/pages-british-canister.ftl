page-british-canister-title = British-Canister-Patience
page-british-canister-blurb = Jede Karte liegt offen, jeder Zug zählt: eine viktorianische Patience, die sich wie ein Rätsel spielt.
page-british-canister-in-brief = Absteigend anlegen, Rot und Schwarz im Wechsel; es zieht immer nur eine Karte; nur ein König füllt eine Lücke; Karten dürfen von den Zielstapeln zurück.
page-british-canister-intro = British Canister ist eine Patience ohne Geheimnisse: Alle 52 Karten liegen von Anfang an offen, und so ist jede Partie ein Rätsel, das sich durchdenken lässt. Sie stammt aus den 1890er-Jahren, und manche Bücher und Seiten nennen sie einfach Canister. Ihre Regeln sind so streng, dass ein gemischtes Spiel fast nie aufgeht. Darum gibt dir { -brand } nachweislich lösbare Spiele.

page-british-canister-layout = Alle Karten werden in acht <strong>Spalten</strong> ausgelegt: je sieben in die ersten vier, je sechs in die übrigen. Die vier <strong>Zielstapel</strong>, einer je Farbe, sind anfangs leer. Einen Talon gibt es nicht. Die <em>oberste</em> Karte einer Spalte ist die freie, die dir am nächsten liegt.

page-british-canister-rule-goal = Baue jeden Zielstapel in seiner Farbe auf, vom Ass bis zum König. Sind alle vier voll, hast du gewonnen.
page-british-canister-rule-moving = Bewege immer nur eine Karte, die oberste einer Spalte.
page-british-canister-rule-building = Lege in den Spalten absteigend an, Rot und Schwarz im Wechsel: Eine schwarze 7 passt auf eine rote 8. Auf ein Ass passt nichts.
page-british-canister-rule-spaces = In eine leere Spalte darf nur ein König.
page-british-canister-rule-returns = Die oberste Karte eines Zielstapels darf zurück in jede Spalte, in die sie passt.

page-british-canister-tip-aces = <strong>Suche zuerst die Asse und Zweien.</strong> Überlege für jede Karte darauf, wohin sie könnte.
page-british-canister-tip-cost = <strong>Rechne nach, was das Anlegen kostet.</strong> Karten ziehen nie gemeinsam. Eine Karte, auf die du anlegst, sitzt also fest, bis ihr Gast geht. Hat sie selbst einen Zug, mache ihn zuerst.
page-british-canister-tip-tidy = <strong>Lege an geordnete Spalten an.</strong> In einer Spalte, die schon von hoch nach niedrig läuft, ist nichts mehr auszugraben.
page-british-canister-tip-kings = <strong>Plane für die Könige.</strong> Ein König über einer niedrigen Karte seiner Farbe kann nur in eine leere Spalte. Du musst also eine räumen.
page-british-canister-tip-twins = <strong>Nutze Zwillinge.</strong> Eine schwarze 7 kann von einer roten 8 zur anderen springen und so die erste befreien.
page-british-canister-tip-returns = <strong>Sieh auf die Zielstapel, wenn du feststeckst.</strong> Eine zurückgeholte Karte ist vielleicht genau der Platz, den du brauchst.
page-british-canister-figure-order-shows = Eine schwarze 8, die ein Ass bedeckt, zwischen einer roten 9 und einer roten 7
page-british-canister-figure-order-caption = Die 7 passt schon auf die 8, würde sie aber über dem Ass festhalten. Lege erst die 8 auf die 9, und lass dann die 7 folgen.
page-british-canister-figure-twins-shows = Eine schwarze 7 auf einer roten 8, die ein Ass bedeckt, zwischen einer schwarzen 9 und der anderen roten 8
page-british-canister-figure-twins-caption = Die 7 springt zur anderen roten 8. Ihre erste Unterlage kann dann auf die 9, und das Ass ist frei.

page-british-canister-odds = Fast die Hälfte der lösbaren Spiele braucht eine Karte, die vom Zielstapel zurückkommt. Wenn du mit echten Karten nie gewonnen hast, lag es nicht an dir.

page-british-canister-differences = Alle drei haben dieselbe Auslage und dasselbe Ziel. British Canister ist bei Weitem am strengsten.
page-british-canister-relatives = Wenn du FreeCell kennst: Dies ist derselbe Tisch ohne freie Felder, und leere Spalten bleiben den Königen vorbehalten. Eine Patience mit Talon und etwas Glück ist <a href="../canfield/">Canfield</a>.

page-british-canister-answer-winnable = Jedes leichte, mittlere und schwere Spiel und jedes Tagesspiel ist es: Der Löser hat jedes zu Ende gespielt. „Beliebig“ ist einfach gemischt und so gut wie sicher verloren.
page-british-canister-question-shuffled = Sind die Spiele wirklich gemischt?
page-british-canister-answer-shuffled = Die schweren schon: Sie sind die seltenen Treffer unter Hunderten Millionen Mischungen. Zum Lernen sind sie zu hart, daher sind leichte und mittlere Spiele und die Tagesspiele komponiert. Jedes beginnt als eigene Mischung, in der Karten getauscht werden, bis die Stufe stimmt.
page-british-canister-question-runs = Warum darf ich keine Folge umlegen?
page-british-canister-answer-runs = Diese Regel gibt dem Spiel seinen Biss. Sollen Folgen gemeinsam ziehen, spiele <a href="../american-canister/">American Canister</a>.
page-british-canister-question-aces = Muss ich ein Ass sofort nach oben legen?
page-british-canister-answer-aces = Nein, aber es schadet nie, denn auf ein Ass passt nichts.
page-british-canister-question-stuck = Ich habe noch Züge. Warum stecke ich fest?
page-british-canister-answer-stuck = Die meisten verlorenen Partien enden mit ein, zwei Karten, die ewig hin und her wandern können. Der Tisch sagt dir, wenn keine Zugfolge mehr weiterführt. Nimm zurück, so weit du willst, oder spring gleich zur letzten lösbaren Stellung.
page-british-canister-question-scottish = Und Scottish Canister?
page-british-canister-answer-scottish = Wir kennen eine einzige Erwähnung des Namens, aber keine Regeln dazu.
