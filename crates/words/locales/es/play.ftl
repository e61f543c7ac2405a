welcome-canister =
    { $alternates ->
        [yes] Sube cada palo desde el As. Las columnas bajan alternando colores. Arrastra una carta, o tócala y luego su destino.
       *[no] Sube cada palo desde el As. Las columnas bajan sin mirar el palo. Arrastra una carta, o tócala y luego su destino.
    }
welcome-canfield =
    { $alternates ->
        [yes] Sube cada palo desde la base. Las columnas bajan alternando colores. Arrastra una carta, o tócala y luego su destino.
       *[no] Sube cada palo desde la base. Las columnas bajan sin mirar el palo. Arrastra una carta, o tócala y luego su destino.
    }
use-one-tap = Un toque
first-lesson = Lección 1
got-it = Entendido

auto-complete = Completar
stuck = No hay salida: ninguna jugada avanza.
stuck-at-the-deal = No hay salida: ninguna jugada avanza. Prueba una partida nueva.
score-and-bankroll = Puntos { $score } · Saldo { $bankroll }
pause-the-clock = Parar el reloj
paused = En pausa
clock-stopped = El reloj está parado en { $time }.

way-back = A la última posición con solución
still-winnable = Esta partida aún se puede ganar.
went-back =
    { $is_exact ->
        [yes] De vuelta en la última posición con solución, antes de la jugada { $before }.
       *[no] De vuelta en la última posición con solución conocida, antes de la jugada { $before }.
    }
never-winnable = Este reparto nunca tuvo solución.
cannot-tell-where = El solucionador no sabe dónde se podía ganar esta partida.
no-solution = Desde ahí no hay solución.
cannot-tell-solution = El solucionador no ha hallado solución, y no sabe si la hay.

result = Resultado
you-won = ¡Has ganado!
shared-win = Una partida terminada
won-how =
    { $aided ->
        [yes] { $deal }, ganado con ayuda.
       *[no] { $deal }, ganado sin ayuda.
    }
moves = Jugadas
time = Tiempo
first-win = Tu primera victoria en este nivel
best-time-yet = Tu mejor tiempo
fewest-moves-yet = Tu menor número de jugadas
first-win-stands = Ya habías ganado este reparto, y vale aquel resultado
shortest-win = La victoria más corta que se conoce lleva { move-count }
no-shorter-win = No se conoce una victoria más corta
try-grade =
    { $grade ->
        [medium] Probar un reparto medio
       *[hard] Probar un reparto difícil
    }
next-deal = Siguiente reparto
