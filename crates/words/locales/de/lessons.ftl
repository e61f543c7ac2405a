lesson-british-canister-1-title = Erste Züge
lesson-british-canister-1-summary = Karten nach oben legen, absteigend anlegen, eine Lücke füllen.

lesson-british-canister-1-1 = Zum Sieg muss jede Farbe auf ihren Zielstapel, vom Ass bis zum König. Tippe { CARD("AH") } zweimal an, oder schiebe die Karte dorthin. Dann folgen Herz-2 und Herz-3.
lesson-british-canister-1-1-after = Gut. Als Nächstes kommt { CARD("2H") }.
lesson-british-canister-1-1-after-2 = Und jetzt { CARD("3H") }.
lesson-british-canister-1-1-done = Nur die oberste, freie Karte einer Spalte darf ziehen. Es geht darum, die nötige Karte auszugraben.

lesson-british-canister-1-2 = Eine Karte passt auf den nächsthöheren Wert, Rot auf Schwarz oder umgekehrt. Tippe { CARD("7C") } an, dann { CARD("8D") }, und lege { CARD("AH") } nach oben.
lesson-british-canister-1-2-after = Lege jetzt { CARD("AH") } nach oben.
lesson-british-canister-1-2-done = Das heißt Anlegen. Karten ziehen einzeln, nie als Gruppe.

lesson-british-canister-1-3 = In eine leere Spalte darf nur ein König. Räume { CARD("KH") } aus dem Weg, und lege { CARD("TS") } nach oben.
lesson-british-canister-1-3-done = Das sind die Grundzüge. Die anderen Lektionen zeigen, wie du zwischen ihnen wählst.

lesson-british-canister-2-title = Zähle die Unterlagen
lesson-british-canister-2-summary = Zwei Karten wollen jeden Platz. Gib ihn der, die ihn braucht.

lesson-british-canister-2-1 = Die Unterlagen einer Karte sind die zwei Karten, auf die sie passt. Beide roten Zehnen wollen auf { CARD("JC") }, die einzige freie. Bring { CARD("8D") } nach oben.
lesson-british-canister-2-1-trap = Die andere Unterlage, { CARD("JS") }, liegt unter einem König. Also kann { CARD("TD") } nie ziehen, und { CARD("8D") } ist eingesperrt.
lesson-british-canister-2-1-done = Suche vor dem Anlegen den Zwilling der Karte: gleicher Wert, ebenfalls rot oder schwarz. Wer braucht den Platz nötiger?

lesson-british-canister-2-2 = Bring { CARD("8C") } nach oben. { CARD("JS") } braucht eine rote Dame, und noch ist keine frei. Welche schwarze 10 soll auf { CARD("JH") }?
lesson-british-canister-2-2-after = Damit liegt { CARD("QH") } frei. Befreie jetzt { CARD("8C") }.
lesson-british-canister-2-2-trap = So bleibt { CARD("TS") } ohne Unterlage auf { CARD("QH") } liegen, und { CARD("8C") } kommt nie heraus.
lesson-british-canister-2-2-done = Denke rückwärts: Was liegt auf der Karte, wohin kann es, und was liegt auf diesem Platz?

lesson-british-canister-2-3 = Bring { CARD("9C") } nach oben. Zähle vor dem Anlegen die Unterlagen.
lesson-british-canister-2-3-trap = Das leert eine Spalte, besetzt aber den einzigen freien roten König. { CARD("QC") } bleibt auf { CARD("JS") }, also kann { CARD("TH") } nie ziehen.
lesson-british-canister-2-3-done = { CARD("QC") } musste auf { CARD("KH") }, denn die Dame lag auf der Unterlage, die du brauchtest.

lesson-british-canister-3-title = Erst schauen, dann bedecken
lesson-british-canister-3-summary = Eine Karte, auf die du anlegst, zieht vielleicht nie wieder.

lesson-british-canister-3-1 = Anlegen bedeckt eine Karte, und die obere muss auch wieder wegkommen. Bring { CARD("8C") } nach oben, danach { CARD("9C") }.
lesson-british-canister-3-1-trap = { CARD("8H") } kommt nicht mehr weg: { CARD("9S") } und { CARD("7H") } sind beide begraben. { CARD("9C") } kommt nie nach oben.
lesson-british-canister-3-1-done = Lass eine Karte frei, wenn sie bald nach oben geht.

lesson-british-canister-3-2 = Bring { CARD("9S") } nach oben. { CARD("TD") } braucht einen schwarzen Buben, und { CARD("JS") } liegt unter { CARD("QC") }.
lesson-british-canister-3-2-after = { CARD("JS") } ist frei. Lege jetzt { CARD("9S") } frei.
lesson-british-canister-3-2-trap = Erst musste { CARD("QC") } ziehen. Mit einer Karte auf der Dame erreicht { CARD("TD") } nie eine Unterlage.
lesson-british-canister-3-2-done = Liegt eine Karte auf etwas, das du brauchst, so bewege sie, bevor du auf sie anlegst.

lesson-british-canister-3-3 = Bring { CARD("TS") } nach oben. Finde heraus, was ziehen muss, bevor du etwas bedeckst.
lesson-british-canister-3-3-trap = Das hält { CARD("TD") } auf { CARD("KD") } fest, und diesen König braucht { CARD("QC") }. { CARD("TS") } kommt nie nach oben.
lesson-british-canister-3-3-done = { CARD("TD") } musste weg, bevor etwas darauf angelegt wurde.

lesson-british-canister-4-title = Eine Lücke für den König
lesson-british-canister-4-summary = Ein König hat keine Unterlage. Leere eine Spalte und wähle, wer sie bekommt.

lesson-british-canister-4-1 = Ein König hat keine Unterlage, also braucht { CARD("KS") } eine leere Spalte. Schaffe eine, und bring { CARD("7H") } nach oben.
lesson-british-canister-4-1-after = Da ist deine Lücke. Lege { CARD("KS") } hinein.
lesson-british-canister-4-1-trap = Jetzt liegt auch auf { CARD("KS") } eine Karte, und { CARD("7H") } kommt nie heraus.
lesson-british-canister-4-1-done = Ist ein König im Weg, so suche die kürzeste Spalte.

lesson-british-canister-4-2 = Es gibt eine Lücke, und beide schwarzen Könige wollen sie. Bring { CARD("9D") } nach oben.
lesson-british-canister-4-2-trap = Das legt nur einen weiteren König frei und lässt { CARD("KS") } auf { CARD("8D") }. Jetzt kommt { CARD("9D") } nie nach oben.
lesson-british-canister-4-2-done = Ein König bleibt bis zum Schluss in seiner Lücke. Gib sie dem, der am meisten befreit.

lesson-british-canister-4-3 = Bring { CARD("9C") } nach oben. Darauf liegen eine Dame und ein König, und beide brauchen einen Platz.
lesson-british-canister-4-3-trap = { CARD("QD") } brauchte diesen König. Jetzt kommt die Dame nie von { CARD("KS") } weg.
lesson-british-canister-4-3-done = Eine Unterlage für die Dame, eine Lücke für den König: Finde beides, bevor du anfängst.

lesson-british-canister-5-title = Wechsle die Unterlage
lesson-british-canister-5-summary = Eine angelegte Karte kann hinüberwechseln und die darunter befreien.

lesson-british-canister-5-1 = { CARD("TH") } liegt passend, aber auf einer Karte, die gebraucht wird. Lege die 10 auf ihre andere Unterlage, und bring { CARD("JC") } nach oben.
lesson-british-canister-5-1-after = { CARD("JC") } ist frei. Zuerst geht { CARD("TC") } nach oben.
lesson-british-canister-5-1-trap = Das besetzt { CARD("JS") }, also kommt { CARD("TH") } nie von { CARD("JC") } weg.
lesson-british-canister-5-1-done = Eine freie Unterlage ist ein Ausweg für die Karte auf ihrem Zwilling. Besetze sie nicht unbedacht.

lesson-british-canister-5-2 = Bring { CARD("9D") } nach oben. { CARD("9S") } muss die Unterlage wechseln, und dann braucht { CARD("TD") } eine.
lesson-british-canister-5-2-after = Lege jetzt einen schwarzen Buben für { CARD("TD") } frei.
lesson-british-canister-5-2-trap = Das hält { CARD("JH") } auf { CARD("JS") } fest, und { CARD("9D") } kommt nie nach oben.
lesson-british-canister-5-2-done = Ein Wechsel ändert, welcher Zwilling frei ist, und das kann schon genügen.

lesson-british-canister-6-title = Halte eine Karte zurück
lesson-british-canister-6-summary = Eine Karte, die nach oben kann, nützt als Unterlage vielleicht mehr.

lesson-british-canister-6-1 = { CARD("9H") } könnte nach oben, doch eine schwarze 8 ist noch im Spiel. Nutze erst die 9, und bring { CARD("QS") } nach oben.
lesson-british-canister-6-1-after = Damit liegt { CARD("QC") } frei, eine Unterlage für { CARD("JH") }.
lesson-british-canister-6-1-trap = { CARD("8C") } brauchte diese 9, um von { CARD("QC") } wegzukommen. Jetzt kann { CARD("JH") } nie ziehen.
lesson-british-canister-6-1-done = Bevor du eine Karte nach oben legst, suche die zwei Karten, die auf sie passen.

lesson-british-canister-6-2 = Bring { CARD("9D") } nach oben. Darf { CARD("QS") } schon gehen?
lesson-british-canister-6-2-trap = { CARD("JD") } brauchte diese Dame. Der Bube bleibt auf { CARD("KC") }, und { CARD("9D") } kommt nie heraus.
lesson-british-canister-6-2-done = Eilt eine schwarze Farbe weit voraus, fehlen den roten Karten die Unterlagen, und umgekehrt.

lesson-british-canister-6-3 = Bring { CARD("9H") } nach oben. Lege nur nach oben, was niemand mehr braucht.
lesson-british-canister-6-3-trap = { CARD("TS") } brauchte diesen Buben. Jetzt kommt { CARD("9H") } nie nach oben.
lesson-british-canister-6-3-done = Du hast { CARD("JD") } für { CARD("TS") } unten gelassen.

lesson-british-canister-7-title = Hol eine Karte zurück
lesson-british-canister-7-summary = Ist in den Spalten keine Unterlage mehr, hol eine vom Zielstapel.

lesson-british-canister-7-1 = Die oberste Karte eines Zielstapels darf zurück. Lege { CARD("JD") } auf eine schwarze Dame, als Unterlage für { CARD("TS") }, und bring { CARD("JC") } nach oben.
lesson-british-canister-7-1-after = Jetzt hat { CARD("TS") } einen Platz.
lesson-british-canister-7-1-trap = Diese Karte bedeckt { CARD("JD") } und hat keinen König, auf den sie zurückkönnte. { CARD("TS") } kann nie ziehen.
lesson-british-canister-7-1-done = Ohne diesen Schritt zurück wäre die Partie nicht zu gewinnen.

lesson-british-canister-7-2 = Bring { CARD("8H") } nach oben. { CARD("QC") } braucht einen roten König, und es gibt eine Lücke.
lesson-british-canister-7-2-trap = Das war die einzige Lücke, und { CARD("KD") } brauchte sie. { CARD("QC") } kann nie ziehen.
lesson-british-canister-7-2-done = Selbst eine fertige Farbe kann ihren König verleihen.

lesson-british-canister-7-3 = Bring { CARD("8C") } nach oben. { CARD("7H") } braucht eine schwarze 8, und diesmal liegt sie zwei Karten tief.
lesson-british-canister-7-3-after = Jetzt liegt { CARD("8S") } oben auf dem Zielstapel.
lesson-british-canister-7-3-trap = { CARD("9S") } brauchte diesen Platz, um von { CARD("8S") } wegzukommen. Jetzt kann { CARD("7H") } nie ziehen.
lesson-british-canister-7-3-done = Wenn du festzustecken scheinst, zähle die Zielstapel zu deinen Unterlagen.

lesson-british-canister-8-title = Lies ein Spiel
lesson-british-canister-8-summary = Suche vor dem ersten Zug die Asse, die Könige und die freien Unterlagen.

lesson-british-canister-8-1 = Lies ein Spiel in drei Schritten. Zuerst die Asse: Was liegt auf ihnen, und wohin könnten diese Karten? Bring { CARD("AC") } nach oben.
lesson-british-canister-8-1-after = Damit liegt { CARD("4D") } frei, eine Unterlage für { CARD("3C") }. Grabe jetzt { CARD("AC") } aus.
lesson-british-canister-8-1-trap = Erst musste { CARD("7H") } ziehen. Die 7 liegt auf { CARD("4D") }, und die braucht { CARD("3C") }. Jetzt kommt { CARD("AC") } nie nach oben.
lesson-british-canister-8-1-done = Beginne bei einer Karte, die du brauchst, und denke rückwärts. Andere Züge können warten.

lesson-british-canister-8-2 = Dann die Könige. { CARD("KS") } liegt auf { CARD("AC") } und braucht also eine Lücke. Welche Spalte kannst du leeren? Bring das Ass nach oben.
lesson-british-canister-8-2-after = In dieser Spalte sind noch zwei Karten, und jede hat eine freie Unterlage.
lesson-british-canister-8-2-trap = { CARD("QD") } kommt nicht mehr weg, denn { CARD("KC") } ist begraben. { CARD("AC") } kommt nie nach oben.
lesson-british-canister-8-2-done = Ein König auf einer niedrigen Karte prägt die ganze Partie. Wähle vor dem ersten Zug die Spalte, die du leeren willst.

lesson-british-canister-8-3 = Zuletzt die freien Unterlagen. Finde die Zwillinge, die dieselbe wollen, und sieh, was unter jedem liegt. Bring dann eine 2 nach oben.
lesson-british-canister-8-3-trap = { CARD("8S") } brauchte diese 9, denn { CARD("9D") } ist begraben. Jetzt kommt { CARD("2S") } nie nach oben.
lesson-british-canister-8-3-done = Asse, Könige, freie Unterlagen: Lies jedes Spiel so. Übe es mit den Aufgaben, die keine Karte nennen.

lesson-canfield-1-title = Erste Züge
lesson-canfield-1-summary = Aus der Reserve, den Spalten und dem Talon spielen.

lesson-canfield-1-1 = Zum Sieg muss jede Karte auf den Zielstapel ihrer Farbe. Beginne mit der Reserve: Tippe { CARD("9H") } zweimal an, oder schiebe die Karte dorthin. Dann folgt die darunter.
lesson-canfield-1-1-after = Gut. Als Nächstes kommt { CARD("TH") }.
lesson-canfield-1-1-done = Nur die oberste Karte der Reserve darf ziehen. Diesen Stapel abzubauen ist der größte Teil des Spiels.

lesson-canfield-1-2 = Eine Karte passt auf den nächsthöheren Wert, Rot auf Schwarz oder umgekehrt. Tippe { CARD("QD") } an, dann { CARD("KS") }, und achte auf die Reserve.
lesson-canfield-1-2-done = Das heißt Anlegen. Eine leere Spalte bekommt sofort die oberste Karte der Reserve.

lesson-canfield-1-3 = Tippe auf den Talon, und drei Karten kommen auf die Ablage. Spielbar ist nur die oberste. Ziehe, bis das { CARD("9S") } ist, und lege die Karte nach oben.
lesson-canfield-1-3-done = Ist der Talon leer, tippe ihn an, um die Ablage zu wenden. Das darfst du beliebig oft.

lesson-canfield-2-title = Grundwert und Ecke
lesson-canfield-2-summary = Zielstapel beginnen mit einem ausgelosten Wert, und die Werte laufen im Kreis.

lesson-canfield-2-1 = Jedes Spiel hat einen Grundwert, mit dem alle vier Zielstapel beginnen. Hier ist es die 9. Eröffne Pik mit { CARD("9S") }, und lege { CARD("TS") } darauf.
lesson-canfield-2-1-done = Mit der 9 als Grundwert gehen die Achten zuletzt nach oben.

lesson-canfield-2-2 = Ein Zielstapel endet nicht beim König: Er geht um die Ecke zum Ass. Bring { CARD("2S") } nach oben.
lesson-canfield-2-2-after = { CARD("AS") } folgt auf den König.
lesson-canfield-2-2-done = Dame, König, Ass, 2: Ein Zielstapel wächst, bis er dreizehn Karten hat.

lesson-canfield-2-3 = Auch Spalten gehen um die Ecke: Ein schwarzer König passt auf ein rotes Ass. Bewege { CARD("KC") }, und bring { CARD("QC") } von darunter nach oben.
lesson-canfield-2-3-done = Bei Canfield hat jede Karte zwei Unterlagen, also Karten, auf die sie passt. Die eines Königs sind Asse.

lesson-canfield-3-title = Begrabe nie die Grundkarte
lesson-canfield-3-summary = Halte die Karten frei, auf die die Zielstapel warten.

lesson-canfield-3-1 = Der Grundwert ist 9. { CARD("8H") } passt auf { CARD("9S") }, aber bedenke, was du damit bedeckst. Bring { CARD("TS") } nach oben.
lesson-canfield-3-1-trap = { CARD("8H") } geht als letztes Herz nach oben und hat keine andere Unterlage. Pik kann nie beginnen.
lesson-canfield-3-1-done = Was auf eine Grundkarte passt, ist die letzte Karte seiner Farbe. Lege lieber die Grundkarte nach oben.

lesson-canfield-3-2 = Das gilt für jede Karte, die bald an der Reihe ist. Sieh, was der Talon bringt, und bring { CARD("QS") } nach oben.
lesson-canfield-3-2-trap = { CARD("JH") } kommt dort nicht wieder weg, also kommt { CARD("QS") } nie nach oben.
lesson-canfield-3-2-done = Frage dich vor dem Anlegen, wie die obere Karte wieder wegkommt.

lesson-canfield-3-3 = Bring { CARD("TD") } nach oben. Eine leere Spalte ist keine begrabene Karte wert.
lesson-canfield-3-3-trap = { CARD("9S") } wartet auf { CARD("8S") }, ganz unten in der Ablage. { CARD("TD") } kommt nie nach oben.
lesson-canfield-3-3-done = Die Karos waren startbereit, also hast du sie frei gelassen.

lesson-canfield-4-title = Ganze Spalte oder oberste Karte
lesson-canfield-4-summary = Eine Spalte zieht als Ganzes, oder nur ihre oberste Karte zieht.

lesson-canfield-4-1 = Eine ganze Spalte darf ziehen, wenn ihre tiefste Karte passt. Bewege { CARD("JC") } samt den Karten darauf, um { CARD("KD") } aus der Reserve zu holen.
lesson-canfield-4-1-done = Zwei vereinte Spalten machen Platz für eine Reservekarte, die sonst nirgends passt.

lesson-canfield-4-2 = Die oberste, freie Karte einer Spalte darf auch allein ziehen. Nimm { CARD("TS") } von { CARD("JD") }, und bring { CARD("QD") } nach oben.
lesson-canfield-4-2-after = { CARD("JD") } ist frei, und { CARD("QD") } folgt.
lesson-canfield-4-2-trap = Das bedeckt { CARD("QD") }, und die Dame kommt nie nach oben.
lesson-canfield-4-2-done = Die oberste Karte oder die ganze Spalte: Nichts dazwischen darf ziehen.

lesson-canfield-4-3 = Bring { CARD("JC") } nach oben. Bewege zuerst die richtige Karte.
lesson-canfield-4-3-trap = Jetzt liegen zwei Karten auf { CARD("JC") }, und zwei dürfen nicht gemeinsam ziehen. Der Bube kommt nie nach oben.
lesson-canfield-4-3-done = Eine Karte kann ausweichen. Sobald du auf sie anlegst, kann sie es nicht mehr.

lesson-canfield-5-title = Halte eine Karte zurück
lesson-canfield-5-summary = Vom Zielstapel kommt nichts zurück. Nutze eine Unterlage, bevor sie geht.

lesson-canfield-5-1 = { CARD("TD") } könnte nach oben, doch { CARD("9S") } darunter braucht eine Unterlage. Lege die 10 lieber an, und bring { CARD("TC") } nach oben.
lesson-canfield-5-1-after = Jetzt hat { CARD("9S") } einen Platz.
lesson-canfield-5-1-trap = Beide roten Zehnen sind für immer oben. { CARD("9S") } kann nie ziehen, und { CARD("TC") } liegt darunter.
lesson-canfield-5-1-done = Bevor du eine Karte nach oben legst, suche die zwei Karten, die auf sie passen.

lesson-canfield-5-2 = { CARD("TS") } und { CARD("TH") } können beide nach oben, aber nur eine sollte es. Bring { CARD("TD") } nach oben.
lesson-canfield-5-2-after = Das war sicher, denn beide roten Neunen sind oben. Jetzt braucht { CARD("9C") } eine Unterlage.
lesson-canfield-5-2-trap = { CARD("9C") } brauchte diese 10. Jetzt kommt { CARD("TD") } nie heraus.
lesson-canfield-5-2-done = Als Unterlage hat eine Karte ausgedient, wenn beide Karten, die auf sie passen, oben sind.

lesson-canfield-5-3 = Bring { CARD("QD") } nach oben. Wohin kann { CARD("JC") }?
lesson-canfield-5-3-trap = Das war die andere Unterlage für { CARD("JC") }. Jetzt kommt { CARD("QD") } nie nach oben.
lesson-canfield-5-3-done = Du hast { CARD("QH") } im Spiel gelassen, damit { CARD("JC") } hinüberwechseln konnte.

lesson-canfield-6-title = Verschiebe die Dreier
lesson-canfield-6-summary = Nimm eine Karte von der Ablage, und andere Karten kommen zum Vorschein.

lesson-canfield-6-1 = { CARD("9S") } ist nicht die letzte Karte ihres Dreiers und liegt daher nie oben. Spiele { CARD("TH") }, geh den Talon noch einmal durch, und bring die 9 nach oben.
lesson-canfield-6-1-after = Jede spätere Karte ist einen Platz vorgerückt. Ziehe weiter, wende die Ablage und ziehe erneut.
lesson-canfield-6-1-done = Jede Karte, die du nimmst, rückt alle späteren für den nächsten Durchgang vor.

lesson-canfield-6-2 = Jetzt ist { CARD("9S") } die fünfte Karte und muss die dritte werden. Bring sie nach oben.
lesson-canfield-6-2-after = Zwei Karten sind fort, also ist { CARD("9S") } die dritte. Geh den Talon noch einmal durch.
lesson-canfield-6-2-trap = Fehlt nur eine Karte, ist { CARD("9S") } die vierte, und auch { CARD("TH") } ist unerreichbar. Keine der beiden lässt sich je spielen.
lesson-canfield-6-2-done = Zähle die Karten vor der gewünschten, und nimm so viele, dass sie dritte, sechste oder neunte wird.

lesson-canfield-6-3 = Bring { CARD("9S") } noch einmal nach oben. Zähle erst: Wie viele Karten solltest du nehmen?
lesson-canfield-6-3-trap = Das war eine zu viel. { CARD("9S") } ist jetzt die zweite Karte, unter einem König, und lässt sich nie spielen.
lesson-canfield-6-3-done = Eine Karte genügte. { CARD("TH") } musste bleiben, damit die Zählung stimmt.

lesson-canfield-7-title = Lass sie in der Ablage
lesson-canfield-7-summary = Eine Karte, die jetzt spielbar ist, nützt im nächsten Durchgang vielleicht mehr.

lesson-canfield-7-1 = Bring { CARD("9C") } nach oben. { CARD("QD") } würde die 9 freilegen, doch { CARD("8C") } ist noch nicht da. Lass die Dame liegen, und ziehe.
lesson-canfield-7-1-after = Geh jetzt den Talon durch. { CARD("QD") } liegt dann wieder oben, mit { CARD("9C") } darunter.
lesson-canfield-7-1-trap = { CARD("9C") } zeigt sich zu früh. Im nächsten Durchgang liegt die 9 unter { CARD("KC") } und lässt sich nie spielen.
lesson-canfield-7-1-done = Eine spielbare Karte ist die Tür zu der darunter. Öffne sie, wenn auch diese spielbar ist.

lesson-canfield-7-2 = Ist die Reserve leer, darf die oberste Karte der Ablage in eine Lücke, wann immer du willst. Bring { CARD("JD") } nach oben.
lesson-canfield-7-2-trap = Zu früh: { CARD("JD") } muss auf { CARD("TD") } warten. Jetzt lässt sich der Bube nie spielen.
lesson-canfield-7-2-done = Die Lücke konnte warten, bis die Karte unter dem König gebraucht wurde.

lesson-canfield-7-3 = Bring { CARD("9D") } nach oben. Sieh erst, wie die Dreier im nächsten Durchgang fallen, bevor du etwas spielst.
lesson-canfield-7-3-trap = Nur durch { CARD("TS") } war { CARD("9D") } die dritte Karte. Ohne die 10 kommt die 9 nie zum Vorschein.
lesson-canfield-7-3-done = Bringt der nächste Durchgang schon die gewünschte Karte, so nimm davor nichts weg.

lesson-canfield-8-title = Lies ein Spiel
lesson-canfield-8-summary = Sieh dir vor dem ersten Zug Grundwert, Reserve und Talon an.

lesson-canfield-8-1 = Lies ein Spiel in drei Schritten. Zuerst der Grundwert. Er ist 4: Welche Karten in den Spalten gehen früh nach oben? Bring { CARD("6S") } nach oben.
lesson-canfield-8-1-trap = { CARD("5H") } wartet auf { CARD("4H") }, tief in der Reserve. Also kommt { CARD("6S") } nie nach oben.
lesson-canfield-8-1-done = Karten knapp über dem Grundwert gehen bald nach oben, und jede geleerte Spalte lässt die Reserve herein. Halte sie frei.

lesson-canfield-8-2 = Dann die Reserve. { CARD("QD") } passt nirgends, also schaffe eine Lücke. Welchen zwei Spalten fehlt nur eine Karte zur Vereinigung?
lesson-canfield-8-2-after = Auch { CARD("8S") } kann nach oben. Würde das { CARD("QD") } helfen?
lesson-canfield-8-2-trap = Diese 8 war das Bindeglied zwischen { CARD("9H") } und { CARD("7D") }. Jetzt kann { CARD("QD") } die Reserve nie verlassen.
lesson-canfield-8-2-done = Finde die Karte, die zwei Spalten verbinden würde, und halte im Talon nach ihr Ausschau.

lesson-canfield-8-3 = Zuletzt der Talon. { CARD("6C") } braucht eine rote 7, und die eine schwarze 8. Sieh, wann jede kommt, und hol die 6 aus der Reserve.
lesson-canfield-8-3-after = { CARD("8S") } kam nach { CARD("7D") }, also ist die 7 noch immer die sechste Karte. Geh den Talon noch einmal durch.
lesson-canfield-8-3-trap = { CARD("2H") } half nicht, und ohne die 2 ist { CARD("7D") } im nächsten Durchgang die fünfte Karte. { CARD("6C") } kann die Reserve nie verlassen.
lesson-canfield-8-3-done = In einer Partie ist der Talon verdeckt. Geh ihn einmal zum Lesen durch, und nimm dann die Karten, die der Reserve helfen.
