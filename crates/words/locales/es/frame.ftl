site-name = { -brand }
choose-a-game = { $game }, elegir un solitario
main-games = Los dos solitarios principales
game = Solitario
game-blurb =
    { $game ->
        [british-canister] Todo a la vista. Puro cálculo.
        [american-canister] Las escaleras se mueven juntas, y cualquier carta llena un hueco.
        [canister] El palo no importa; las escaleras se mueven juntas; cualquier carta llena un hueco.
        [superior-canfield] La reserva a la vista, y cualquier carta llena un hueco.
       *[canfield] O Demon. Vence a la reserva.
    }

site-menu = Menú
rules = Reglas
daily = Hoy
learn = Aprende
statistics = Estadísticas
settings = Ajustes
more = Más

undo = Deshacer
redo = Rehacer
hint = Pista
coach = Tutor
reset = Inicio
new-game = Nueva

close = Cerrar
cancel = Cancelar
contents = Contenido
loading = Cargando…
looking-for-a-deal = Buscando un reparto con solución. Intentos: { $tried }…
try-again = Reintentar
remove = Quitar
resume = Continuar
review = Repaso
share = Compartir
play = Jugar

draw-one = De una en una
draw-one-variant = { $game }, de una en una
open-reserve = Reserva abierta
house-rules = Reglas caseras
custom-deal = Reparto a medida
numbered-deal = Reparto { $number }
graded-deal =
    { $grade ->
        [easy] Reparto fácil { $place }
        [medium] Reparto medio { $place }
       *[hard] Reparto difícil { $place }
    }
daily-deal-of = Reparto del { $date }
dealt = { $game }, { $deal }.

plain-number = { $number }
percentage = { $percent } %
no-figure = –
money-won = +{ $amount }
money-lost = −{ $amount }
move-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
base-rank = Base { $rank }
