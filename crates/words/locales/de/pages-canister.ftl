page-canister-title = Canister-Patience
page-canister-blurb = Die sanfteste der Canister-Patiencen: absteigend anlegen in beliebiger Farbe, und alle Karten liegen offen.
page-canister-in-brief = Absteigend anlegen, in beliebiger Farbe; Folgen ziehen gemeinsam; jede Karte füllt eine Lücke; Karten dürfen von den Zielstapeln zurück.
page-canister-intro = Canister ist die großzügigste der drei Patiencen dieses Namens. Alle 52 Karten liegen offen, du legst ohne Rücksicht auf die Farbe an, und Folgen ziehen gemeinsam: ein guter Einstieg in die Familie. So heißt manchmal auch das viel strengere <a href="../british-canister/">British Canister</a> aus den 1890er-Jahren. Wenn du dich an Rot und Schwarz im Wechsel erinnerst und an Lücken nur für Könige, dann suchst du jenes Spiel.

page-canister-layout = Lege 52 Karten offen in acht <strong>Spalten</strong>, je sieben in die vier linken und je sechs in die vier rechten. Die vier <strong>Zielstapel</strong> sind anfangs leer, und einen Talon gibt es nicht. Die <em>oberste</em> Karte einer Spalte ist die freie, die dir am nächsten liegt.

page-canister-rule-goal = Jeder Zielstapel nimmt eine Farbe auf, Karte für Karte vom Ass bis zum König. Fülle alle vier, um zu gewinnen.
page-canister-rule-building = Lege in den Spalten absteigend an, in beliebiger Farbe: Jede 9 passt auf jede 10. Auf ein Ass passt nichts.
page-canister-rule-runs = Absteigende Karten am freien Ende einer Spalte sind eine <em>Folge</em>, gleich welcher Farbe. Lege sie ganz oder beliebig viele ihrer obersten Karten auf einmal um.
page-canister-rule-spaces = Jede Karte oder Folge darf in eine leere Spalte.
page-canister-rule-returns = Die oberste Karte eines Zielstapels darf zurück in jede Spalte, in die sie passt.

page-canister-tip-parent = <strong>Wähle deine Unterlage.</strong> Eine Karte hat oft zwei oder drei Plätze. Nimm den, unter dem am wenigsten begraben ist.
page-canister-tip-dig = <strong>Grabe an einer Stelle.</strong> Eine geräumte Spalte ist mehr wert als je eine Karte aus sechs Spalten.
page-canister-tip-kings = <strong>Lege Könige früh in Lücken.</strong> Bis ganz zum Schluss können sie nirgends sonst hin, und jeder trägt zwölf Karten.
page-canister-tip-high-to-low = <strong>Lege von hoch nach niedrig an.</strong> Lege die 9 auf die 10, bevor du einen Platz für die 8 suchst. Oft deckst du so einen besseren auf.
page-canister-tip-tails = <strong>Tausche die Enden von Folgen.</strong> Steckt die Karte für den Zielstapel in einer Folge, so lege, was auf ihr liegt, auf eine andere Karte desselben Werts.
page-canister-figure-parent-shows = Eine 9 zwischen zwei Zehnen, von denen eine ein Ass und eine 2 bedeckt, die andere einen König und eine Dame
page-canister-figure-parent-caption = Beide Zehnen nehmen die 9. Wähle die rechte: Sie bedeckt nichts, was du bald brauchst.

page-canister-odds = Hier lohnt sich Planung: Faustregeln allein verlieren die meisten dieser Spiele.

page-canister-differences = Nur drei Regeln unterscheiden die Familie. Ohne Rücksicht auf die Farbe hat jede Karte vier mögliche Unterlagen statt zwei, und das ändert alles.

page-canister-question-suits = Spielen die Farben überhaupt eine Rolle?
page-canister-answer-suits = Nur auf den Zielstapeln. In den Spalten zählt allein der Wert.
page-canister-answer-winnable = Ja, wenn es ein leichtes, mittleres oder schweres Spiel oder ein Tagesspiel ist: Jedes ist echt gemischt und vom Löser gewonnen. „Beliebig“ ist eine ungeprüfte Mischung, mit den Chancen von oben.
page-canister-question-wrap = Darf ein König auf ein Ass?
page-canister-answer-wrap = Nein. Bei <a href="../canfield/">Canfield</a> gehen Spalten um die Ecke, aber bei keinem Canister.
page-canister-question-next = Was soll ich als Nächstes versuchen?
page-canister-answer-next = <a href="../american-canister/">American Canister</a>. Es kommt nur eine Regel hinzu, Rot und Schwarz im Wechsel, und es verlangt deutlich mehr Planung.
