daily-deal = Reparto del día
daily-state =
    { $state ->
        [started] El reparto de hoy está empezado
        [won] El reparto de hoy está ganado
       *[new] El reparto de hoy es nuevo
    }
daily-offer = El reparto de hoy está listo: { $game }.
daily-offer-streak = Días seguidos: { $days }.
game-will-wait = Esta partida esperará.
not-today = Hoy no
play-todays-deal = Jugar el reparto de hoy
continue-todays-deal = Seguir el reparto de hoy
see-todays-win = Ver la victoria de hoy
back-to-your-game = Volver a tu partida

day-streak = Días seguidos
the-week = La semana
previous-month = Mes anterior
next-month = Mes siguiente
day-won = { $date }, ganado
day-started = { $date }, empezado
day-today = { $date }, hoy
about-daily = Todo el mundo recibe el mismo reparto, y todos tienen solución. La dificultad sube de lunes a domingo.
short-weekday =
    { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }

trophies = Trofeos
month-won = { $month }: todo ganado
month-so-far = { $won } de { $days }
trophy-won = Trofeo de { $month }
trophy-to-come = Trofeo de { $month }, aún por ganar: { $won } de { $days } días ganados
about-trophies = Gana todos los repartos de un mes para conseguir su trofeo. Un día que te saltes se puede jugar después.

coach-is-playing = El tutor está jugando este reparto…
coach-won-in = El tutor, sin mirar, ganó en { move-count }
coach-lost-with = El tutor, sin mirar, perdió con { $count } de 52 cartas subidas
stuck-briefly = No hay salida.
coach-won-this = El tutor ganó este.
coach-lost-too = El tutor también perdió este.
shortest-known = Victoria más corta conocida: { move-count }.
