page-american-canister-title = American-Canister-Patience
page-american-canister-blurb = Eine offene Patience, in der Folgen gemeinsam ziehen und die erste leere Spalte entscheidet.
page-american-canister-in-brief = Absteigend anlegen, Rot und Schwarz im Wechsel; Folgen ziehen gemeinsam; jede Karte füllt eine Lücke; Karten dürfen von den Zielstapeln zurück.
page-american-canister-intro = American Canister ist der großzügigere Vetter von <a href="../british-canister/">British Canister</a>, einer Patience aus den 1890er-Jahren. Auch hier liegen alle 52 Karten offen, doch zwei Regeln sind gelockert: Folgen ziehen gemeinsam, und jede Karte darf in eine Lücke. Alles hängt daran, die erste leere Spalte zu gewinnen und gut zu nutzen.

page-american-canister-layout = 52 Karten ergeben acht offene <strong>Spalten</strong>, vier mit sieben und vier mit sechs Karten. Darüber ist Platz für vier <strong>Zielstapel</strong>, einen je Farbe. Nichts bleibt übrig, es gibt also keinen Talon. Die <em>oberste</em> Karte einer Spalte ist die freie, die dir am nächsten liegt.

page-american-canister-rule-goal = Zum Sieg baust du alle vier Zielstapel in ihrer Farbe vom Ass bis zum König auf, Karte für Karte.
page-american-canister-rule-building = Lege in den Spalten absteigend an, Rot und Schwarz im Wechsel: Eine rote 5 passt auf eine schwarze 6. Auf ein Ass passt nichts.
page-american-canister-rule-runs = So angelegte Karten am freien Ende einer Spalte sind eine <em>Folge</em>. Du darfst die ganze Folge oder beliebig viele ihrer obersten Karten auf einmal umlegen.
page-american-canister-rule-spaces = Jede Karte oder Folge darf in eine leere Spalte.
page-american-canister-rule-returns = Die oberste Karte eines Zielstapels darf zurück in jede Spalte, in die sie passt.

page-american-canister-tip-space = <strong>Spiele auf eine leere Spalte.</strong> Suche vor dem ersten Zug die Spalte, deren Karten alle irgendwo unterkommen.
page-american-canister-tip-lend = <strong>Verleihe eine Lücke, statt sie auszugeben.</strong> Am besten kommt eine Karte hinein, die bald weiterzieht oder deren Weggang eine andere Spalte leert.
page-american-canister-tip-high-card = <strong>Musst du eine Lücke hergeben, dann für eine hohe Karte.</strong> König oder Dame tragen eine lange Folge, eine 3 fast nichts.
page-american-canister-tip-build = <strong>Lege ruhig auf Karten an, die noch ziehen können,</strong> denn die Folge wandert mit. Überlege es dir zweimal bei einer, die nirgends hinkann und auf einer niedrigen Karte liegt.
page-american-canister-tip-level = <strong>Halte die Zielstapel gleichauf.</strong> Eine früh nach oben gelegte rote 5 ist ein Platz weniger für die schwarzen Vieren.
page-american-canister-figure-space-shows = Eine Spalte nur aus 9, 8 und 7, zwischen einer schwarzen 10 und einer Dame, die eine 3 und ein Ass bedeckt
page-american-canister-figure-space-caption = Die ganze Folge kommt auf die 10 und hinterlässt eine Lücke. Die Dame ist eine gute Mieterin: Sie trägt eine lange Folge und lag auf niedrigen Karten.

page-american-canister-odds = Karten von den Zielstapeln zurückzuholen rettet nur selten eine Partie.

page-american-canister-differences = Die Auslage ist bei allen dreien gleich. American Canister liegt in der Mitte: weit gnädiger als das britische Spiel und viel enger als Canister, wo die Farbe keine Rolle spielt.

page-american-canister-answer-winnable = Jedes leichte, mittlere und schwere Spiel und jedes Tagesspiel ist echt gemischt und vom Löser gewonnen. „Beliebig“ ist eine ungeprüfte Mischung, und die meisten davon sind von Anfang an verloren.
page-american-canister-question-run-length = Wie lang darf eine Folge sein, die ich umlege?
page-american-canister-answer-run-length = Beliebig lang. Anders als bei FreeCell brauchst du dafür keinen freien Platz.
page-american-canister-question-split = Darf ich eine Folge teilen?
page-american-canister-answer-split = Ja. Nimm irgendeine ihrer Karten, und die Karten darauf kommen mit.
page-american-canister-question-grades = Was macht ein Spiel leicht oder schwer?
page-american-canister-answer-grades = Wie viel es verzeiht. Ein leichtes Spiel geht bei fast jeder vernünftigen Spielweise auf. In einem schweren verlieren die naheliegenden Züge fast immer, und du musst vorausplanen.
