illegal-no-stock = Diese Patience hat keinen Talon.
illegal-nothing-to-draw = Talon und Ablage sind beide leer.
illegal-no-redeals = Es ist kein Durchgang mehr übrig.
illegal-no-such-column = Diese Patience hat nur { $count } Spalten.
illegal-already-there = { $card } liegt schon dort.
illegal-covered = { $card } ist bedeckt.
illegal-in-stock = { $card } liegt noch im Talon.
illegal-no-returns = Von den Zielstapeln kommt keine Karte zurück.
illegal-not-a-run = Die Karten auf { $card } sind keine Folge.
illegal-only-one-card = Es zieht immer nur eine Karte.
illegal-only-whole-column = Nur eine ganze Spalte darf ziehen.
illegal-only-top-or-column = Nur die oberste Karte oder die ganze Spalte darf ziehen.
illegal-foundation-needs = Dieser Zielstapel braucht als Nächstes { $card }.
illegal-only-kings = In eine Lücke darf nur ein König.
illegal-only-waste = In eine Lücke darf nur die oberste Karte der Ablage.
illegal-on-base = Auf den Grundwert ({ $rank }) darf nichts gelegt werden.
illegal-on-ace = Auf ein Ass passt nichts.
illegal-needs-red = Auf { $card } passt nur { $rank } in Rot.
illegal-needs-black = Auf { $card } passt nur { $rank } in Schwarz.
illegal-needs-rank = Auf { $card } passt nur der Wert { $rank }.
illegal-other = Die Regeln erlauben diesen Zug nicht.

impossible-column-count = { $game } hat { $wanted } Spalten, nicht { $given }.
impossible-base-not-ace = Bei { $game } beginnen die Zielstapel mit dem Ass.
impossible-no-such-pile = { $game } hat weder Reserve noch Talon oder Ablage.
impossible-redeals = Der Talon wurde { $used }-mal gewendet, erlaubt ist das { $limit }-mal.
impossible-two-foundations = Für { $suit } gibt es zwei Zielstapel.
impossible-repeated =
    { $count ->
        [one] { $cards } kommt mehrfach vor.
       *[other] { $cards } kommen mehrfach vor.
    }
impossible-many-repeated = { $count } Karten kommen mehrfach vor, darunter { $cards }.
impossible-missing =
    { $count ->
        [one] { $cards } fehlt.
       *[other] { $cards } fehlen.
    }
impossible-many-missing = { $count } Karten fehlen, darunter { $cards }.
impossible-space = Spalte { $column } kann nicht leer sein, solange die Reserve Karten hat.
impossible-not-a-run = In Spalte { $column } kann { $over } nicht auf { $under } liegen.
impossible-base = Die Karten passen nicht zum Grundwert { $given }. Meintest du { $likely }?
impossible-other = So können die Karten nicht liegen.

bad-game = Es gibt keine Patience namens „{ $text }“.
bad-rule = „{ $text }“ ist keine Regel. Schreibe sie wie draw=1.
bad-rule-key = Es gibt keine Regel namens „{ $text }“.
bad-rule-value = Die Regel { $key } kann nicht „{ $text }“ sein.
bad-rule-twice = Die Regel { $key } hat zwei verschiedene Werte.
bad-rule-no-reserve = { $text } bedeutet nichts in einer Patience ohne Reserve.
bad-rule-layout = { $text } bedeutet nichts in einer Patience ohne Talon, Ablage und Grundwert.
bad-suggestion = Meintest du { $name }?
bad-choices = Zur Wahl stehen { $names }.
bad-move = „{ $text }“ ist kein Zug. Schreibe draw, 7H-F oder 7H-3.
bad-deal-number = Eine Spielnummer ist eine ganze Zahl von 1 bis { $most }.
bad-date = Dieses Datum gibt es nicht. Schreibe es wie 2026-12-25.
bad-grade = Das ist keine Schwierigkeit. Wähle easy, medium oder hard.

read-line = Zeile { $line }
read-not-text = Das ist kein reiner Text. Speichere ihn als UTF-8.
read-line-too-long = Eine Zeile darf höchstens { $limit } KiB lang sein.
read-too-long = Eine Stellung darf höchstens { $limit } KiB lang sein.
read-no-position = Hier steht keine Stellung.
read-no-cards = Diese Stellung hat keine Karten.
read-rules-alone = Diese Regeln gehören zu keiner Stellung. Setze sie direkt unter Game:.
read-second-position = Die Stellung darüber ist vollständig, und hier wird nur eine gelesen.
read-bad-json = Das ist kein gültiges JSON.
read-not-one-position = "position" muss den Text genau einer Stellung enthalten.
read-no-such-key = „{ $text }“ ist kein Schlüssel eines Spiels.
read-not-piles = „{ $text }“ muss eine Liste von Kartenlisten sein.
read-not-a-string = „{ $text }“ muss eine Zeichenkette sein.
read-card-not-a-string = Eine Karte muss eine Zeichenkette sein, etwa "7H".
read-free-cells = Diese Patience hat keine freien Felder.
read-repeated-label = Diese Bezeichnung steht schon in Zeile { $line }.
read-no-such-label = Es gibt keine Bezeichnung „{ $text }“.
read-not-a-pile = „{ $text }“ ist kein Stapel.
read-comment = Beginne einen Kommentar mit #.
read-no-such-column = { $game } hat keine Spalte { $column }.
read-unlabelled = Diese Karten brauchen eine Bezeichnung, etwa 3:.
read-not-a-card = „{ $text }“ ist keine Karte.
read-lost-suit = Speichere die Datei als UTF-8, damit die Farbsymbole erhalten bleiben.
read-not-a-rank = Der Grundwert „{ $text }“ ist kein Kartenwert.
read-not-a-count = „{ $text }“ ist keine Zahl von Durchgängen.
read-line-for-each-column = Gib jeder eine Zeile, einer leeren nur einen Doppelpunkt.
read-number-the-columns = Laufen die Spalten von oben nach unten, richte sie unter ihren Nummern aus.
read-cards-over-columns = Diese Karten stehen über den Spalten. Gib ihnen eine Bezeichnung, etwa Foundations:.
read-unclear-columns = Es ist unklar, welche Karten zu welcher Spalte gehören.
read-two-games = Das könnte { $one } oder { $other } sein. Ergänze eine Zeile Game:.
read-no-base = Der Grundwert fehlt. Ergänze eine Zeile wie Base: 7.
read-assumed-base = Ergänze eine Zeile Base:, wenn der Grundwert nicht { $rank } ist.
read-shared-rule = Die Regel in Zeile { $line } gilt vielleicht für mehrere Stellungen. Gib jeder eine Zeile Rules:.
read-stray-rule = „{ $text }“ sieht aus wie eine Regel oder Anzahl. Schreibe etwa Rules: draw=1 oder Redeals used: 1.
read-contradicted-rule = „{ $text }“ widerspricht dem Rest dieser Stellung.
read-no-stock = Diese Patience hat keinen Talon zum Wenden.
read-no-redeal-limit = Durchgänge zählen nur, wenn sie begrenzt sind, etwa mit Rules: redeals=2.
read-unseen-refused = ?? ist eine unbekannte Karte. Hier muss jede Karte benannt sein.
read-unseen-face-up = ?? darf nur in Reserve, Talon und Ablage stehen.
read-unseen-in-open-reserve = Eine offene Reserve liegt aufgedeckt. Benenne jede ihrer Karten.
read-unseen-on-top = Die letzte Karte dieses Stapels liegt oben und offen. Benenne sie.
read-unseen-count = Jede nicht benannte Karte braucht ein ??. Das macht { $unnamed }, nicht { $marks }.
read-other = Das lässt sich nicht als Stellung lesen.
