welcome-canister =
    { $alternates ->
        [yes] Baue jede Farbe vom Ass auf. Spalten steigen rot-schwarz ab. Schiebe eine Karte, oder tippe sie und ihr Ziel an.
       *[no] Baue jede Farbe vom Ass auf. Spalten steigen in jeder Farbe ab. Schiebe eine Karte, oder tippe sie und ihr Ziel an.
    }
welcome-canfield =
    { $alternates ->
        [yes] Baue jede Farbe ab dem Grundwert auf. Spalten steigen rot-schwarz ab. Schiebe Karten, oder tippe Karte und Ziel an.
       *[no] Baue jede Farbe ab dem Grundwert auf. Spalten steigen in jeder Farbe ab. Schiebe Karten, oder tippe Karte und Ziel an.
    }
use-one-tap = Ein Tippen
first-lesson = Lektion 1
got-it = Alles klar

auto-complete = Zu Ende legen
stuck = Du steckst fest: Kein Zug bringt dich weiter.
stuck-at-the-deal = Du steckst fest: Kein Zug bringt dich weiter. Versuche ein neues Spiel.
score-and-bankroll = Punkte { $score } · Konto { $bankroll }
pause-the-clock = Uhr anhalten
paused = Pause
clock-stopped = Die Uhr steht bei { $time }.

way-back = Zur letzten lösbaren Stellung
still-winnable = Diese Partie ist noch zu gewinnen.
went-back =
    { $is_exact ->
        [yes] Zurück in der letzten lösbaren Stellung, vor Zug { $before }.
       *[no] Zurück in der letzten sicher lösbaren Stellung, vor Zug { $before }.
    }
never-winnable = Dieses Spiel war nie zu gewinnen.
cannot-tell-where = Der Löser weiß nicht, wo diese Partie noch zu gewinnen war.
no-solution = Von dort gibt es keine Lösung.
cannot-tell-solution = Der Löser fand keine Lösung und weiß nicht, ob es eine gibt.

result = Ergebnis
you-won = Gewonnen!
shared-win = Eine beendete Partie
won-how =
    { $aided ->
        [yes] { $deal }, mit Hilfe gewonnen.
       *[no] { $deal }, ohne Hilfe gewonnen.
    }
moves = Züge
time = Zeit
first-win = Dein erster Sieg auf dieser Stufe
best-time-yet = Deine neue Bestzeit
fewest-moves-yet = So wenige Züge wie noch nie
first-win-stands = Du hattest dieses Spiel schon gewonnen, und jenes Ergebnis gilt
shortest-win = Der kürzeste bekannte Sieg: { move-count }
no-shorter-win = Kein kürzerer Sieg ist bekannt
try-grade =
    { $grade ->
        [medium] Ein mittleres Spiel wagen
       *[hard] Ein schweres Spiel wagen
    }
next-deal = Nächstes Spiel
