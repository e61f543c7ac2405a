page-superior-canfield-title = Superior-Canfield-Patience
page-superior-canfield-blurb = Canfield ohne Zufall in der Reserve: Alle 13 Karten liegen offen, und die Lücken füllst du selbst.
page-superior-canfield-in-brief = Absteigend anlegen, Rot und Schwarz im Wechsel; es zieht die oberste Karte oder die ganze Spalte; jede Karte füllt eine Lücke; von den Zielstapeln kommt nichts zurück.
page-superior-canfield-intro = Superior Canfield macht aus dem Glücksspiel <a href="../canfield/">Canfield</a> ein Rätsel. Die Reserve liegt offen, und eine leere Spalte wartet auf die Karte deiner Wahl. Nach einem Durchgang durch den Talon hast du jede Karte gesehen.

page-superior-canfield-layout-shows = Die Auslage bei Superior Canfield, wie unten beschrieben
page-superior-canfield-pile-reserve = Die <strong>Reserve</strong> hat 13 Karten, alle offen. Ihre oberste Karte ist die freie.
page-superior-canfield-rule-spaces = Eine leere Spalte bleibt leer, bis du sie füllst. Sie nimmt die oberste Karte der Reserve, der Ablage oder einer anderen Spalte.

page-superior-canfield-tip-ahead = <strong>Lies zuerst die Reserve.</strong> Finde die Karten, die am schwersten unterzubringen sind, und halte für jede eine Unterlage oder Lücke bereit.
page-superior-canfield-tip-lend = <strong>Verleihe eine Lücke, statt sie auszugeben.</strong> Am besten kommt eine Karte hinein, die bald nach oben geht oder eine andere Spalte aufnehmen kann.
page-superior-canfield-tip-stock = <strong>Rühre mit einer Lücke den Talon auf.</strong> Sie nimmt jede Karte der Ablage, und das verschiebt die Dreier.
page-superior-canfield-tip-wait = <strong>Schau, bevor du eine Karte nach oben legst.</strong> Sie kann nicht zurück, und du siehst ja, ob die Reserve sie brauchen wird.

page-superior-canfield-odds = Ein Durchgang durch den Talon kostet nichts. Wer sorgfältig spielt, braucht für diese Spiele also kein Glück.
page-superior-canfield-answer-winnable = Jedes leichte, mittlere und schwere Spiel und jedes Tagesspiel ist echt gemischt und vom Löser gewonnen. „Beliebig“ ist einfach gemischt und vielleicht von Anfang an verloren.
page-superior-canfield-question-easier = Ist es leichter als Canfield?
page-superior-canfield-answer-easier = Ja. Eine Spielnummer ergibt bei beiden dieselben Karten, und jeder Sieg bei Canfield ist auch hier einer: Fülle einfach jede Lücke aus der Reserve.
page-superior-canfield-question-open = Kann ich die Reserve sehen und sonst nach Canfield-Regeln spielen?
page-superior-canfield-answer-open = Ja. Wähle Canfield, und stelle die Reserve auf „Offen“.
