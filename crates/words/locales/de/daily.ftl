daily-deal = Tagesspiel
daily-state =
    { $state ->
        [started] Das heutige Spiel ist begonnen
        [won] Das heutige Spiel ist gewonnen
       *[new] Das heutige Spiel ist neu
    }
daily-offer = Das heutige Spiel liegt bereit: { $game }.
daily-offer-streak = Tage in Folge: { $days }.
game-will-wait = Diese Partie wartet.
not-today = Heute nicht
play-todays-deal = Heutiges Spiel legen
continue-todays-deal = Heutiges Spiel fortsetzen
see-todays-win = Heutigen Sieg ansehen
back-to-your-game = Zu deiner Partie

day-streak = Tage in Folge
the-week = Die Woche
previous-month = Voriger Monat
next-month = Nächster Monat
day-won = { $date }, gewonnen
day-started = { $date }, begonnen
day-today = { $date }, heute
about-daily = Alle bekommen dasselbe Spiel, und jedes ist lösbar. Von Montag bis Sonntag wird es schwerer.
short-weekday =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

trophies = Pokale
month-won = { $month }: alles gewonnen
month-so-far = { $won } von { $days }
trophy-won = Pokal für { $month }
trophy-to-come = Pokal für { $month }, noch offen: { $won } von { $days } Tagen gewonnen
about-trophies = Gewinne jedes Spiel eines Monats, und du bekommst seinen Pokal. Verpasste Tage kannst du nachholen.

coach-is-playing = Der Trainer spielt dieses Spiel…
coach-won-in = Der Trainer gewann ohne Spicken: { move-count }
coach-lost-with = Der Trainer verlor ohne Spicken, mit { $count } von 52 Karten oben
stuck-briefly = Du steckst fest.
coach-won-this = Der Trainer hat hier gewonnen.
coach-lost-too = Auch der Trainer hat hier verloren.
shortest-known = Kürzester bekannter Sieg: { move-count }.
