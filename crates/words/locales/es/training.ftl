next-step = Siguiente paso
step-lesson = Lección { $number }: { $title }
step-again =
    { $count ->
        [one] Repetir 1 problema
       *[other] Repetir { $count } problemas
    }
step-again-reason = Lo que fallaste está listo para otra mirada.
step-practise = Practicar «{ $title }»
step-weakest-reason = Es el tema que más te cuesta.
step-daily = Probar el problema de hoy
step-daily-reason = Es el mismo para todos. La dificultad sube de lunes a domingo.
step-new = Pasar a un problema nuevo
step-new-reason = Estás al día.

about-any-puzzle = A tu nivel
todays-puzzle = Problema de hoy
daily-puzzle-is-new = Nuevo
daily-puzzle-result =
    { $is_solved ->
        [yes] Resuelto
       *[no] Intentado
    }
themes = Temas
choose-a-theme = Elegir un tema
about-themes = Practica uno
to-try-again = Para repetir
queue-ready =
    { $count ->
        [one] 1 listo
       *[other] { $count } listos
    }
queue-for-later =
    { $count ->
        [0] Nada pendiente
       *[other] { $count } para luego
    }
your-progress = Tu progreso
no-rating-yet = Aún sin puntuación
back = Atrás

your-rating = Puntos { $points }
your-rating-and-change =
    { $is_gain ->
        [yes] Puntos { $points } (+{ $change })
       *[no] Puntos { $points } (−{ $change })
    }
rating-is-now = Tu puntuación es ahora { $points }.
puzzle-of-date = Problema del { $date }
another-try = Otro intento, sin puntuar
a-losing-move = De una partida repasada
will-come-back =
    { $days ->
        [one] Este volverá mañana.
       *[other] Este volverá dentro de { $days } días.
    }
is-put-right = Con eso sale de tu lista.

about-queue = Un problema que fallas vuelve a los tres días, igual que una jugada perdedora hallada en un repaso. Solo puntúan los primeros intentos.
queue-is-empty = No hay nada pendiente.
ready-now = Ya listos
for-later = Para luego
put-right = Corregidos
back-in =
    { $days ->
        [one] Vuelve mañana
       *[other] Vuelve en { $days } días
    }
try-it = Probar

rating-in =
    { $is_provisional ->
        [yes] Puntuación provisional en { $game }
       *[no] Puntuación en problemas de { $game }
    }
how-to-get-a-rating = Tu primer problema te da una puntuación, y una docena la asientan.
solved-at-first-try = Resueltos al primer intento: { $solved } de { $tried }.
about-rating-graph = En { $count } problemas tu puntuación pasó de { $first } a { $last }. La mínima fue { $lowest }, y la máxima, { $highest }.
about-rating = Una pista o una jugada perdedora cuenta como fallo. Los problemas se puntúan por cómo les fue a programas, no a personas.

strengths-and-weaknesses = Puntos fuertes y débiles
some-themes-stand-out = Según tus últimos problemas y repasos. Elige un tema para practicarlo.
no-theme-stands-out = Ningún tema destaca sobre los demás. Elige uno para practicarlo.
too-few-puzzles = Aún hay muy pocos datos. Prueba { $count } problemas de cada tema, y repasa algunas partidas.
strength = Fuerte
weakness = Débil
solved-in-theme =
    { $tried ->
        [0] Aún sin problemas
       *[other] Resueltos: { $solved } de { $tried }
    }
losing-moves =
    { $count ->
        [one] 1 jugada perdedora
       *[other] { $count } jugadas perdedoras
    }

games-of = Tus partidas: { $variant }
deals-won = Repartos ganados
accuracy-in-reviews = Precisión en los repasos
too-few-games =
    { $is_of_reviews ->
        [yes] Aparece tras repasar { $count } partidas.
       *[no] Aparece tras jugar { $count } repartos.
    }
in-latest-games = En tus últimas { $count } partidas.
in-latest-games-and-before = En tus últimas { $count } partidas, tras un { $before } % en las { $count } anteriores.
about-trend = Ha pasado del { $first } % al { $last } %.

start-again = Empezar de nuevo
about-reset = Borra tus lecciones, problemas y puntuación en { $game }. Tus partidas y estadísticas se quedan.
reset-progress = Borrar el progreso
really-reset = Sí, borrar
progress-was-reset = Tu progreso se ha borrado.
