thinking = Ich überlege…
still-thinking = Ich überlege… bisher { $thousands } Tsd. Stellungen.
hint-again = Noch einmal Tipp drücken zeigt den Zug.
hint-peeked = Dieser Tipp hat gespickt.
offer-the-stock = Talon zeigen
draw-to-it = Bis dorthin
solver-sees-hidden-cards = Der Löser sieht die verdeckten Karten.
solver-is-down = Der Löser ließ sich nicht starten. Tipp versucht es erneut.
no-way-seen = Der Trainer sieht keinen Weg, noch eine Karte aufzudecken.
deal-is-lost = Dieses Spiel ist nicht zu gewinnen.
game-is-lost = Diese Partie ist nicht mehr zu gewinnen.
to-play-on = Zum Weiterspielen: { $instruction }
only-a-suggestion =
    { $is_down ->
        [yes] Nur ein Vorschlag: Der Löser ließ sich nicht starten.
       *[no] Nur ein Vorschlag: Der Löser weiß es nicht.
    }
no-suggestion =
    { $is_down ->
        [yes] Kein Zug bringt etwas, und der Löser ließ sich nicht starten.
       *[no] Kein Zug bringt etwas, und der Löser weiß es nicht.
    }

outlook-winnable = Noch lösbar
outlook-unwinnable = Nicht mehr lösbar
outlook-never-winnable = Von Anfang an unlösbar
outlook-unknown = Unklar
sees-hidden-cards = sieht verdeckte Karten

chance-none = Keine Chance in Sicht
chance-slight = Chance unter 1 von 20
chance-in-tenths = Chance etwa { $tenths } von 10
chance-almost-sure = Chance über 19 von 20
chance-sure = Sicherer Sieg
