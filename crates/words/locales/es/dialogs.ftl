show-more = Ver más
keep = Conservar
action-on-row = { $action }: { $row }
attempt-unfinished = Sin terminar
attempt-won = Ganada
attempt-shared = Victoria de otra persona

games = Solitarios
difficulty = Dificultad
any-deal = Al azar
cards-turned = Cartas que se roban
draw-three = De tres en tres
promise-graded = Está demostrado que todos los repartos fáciles, medios y difíciles tienen solución.
promise-searched = Con reglas caseras los repartos no tienen nivel. El solucionador baraja hasta demostrar que uno tiene solución.
promise-odds = Al azar es barajar sin más, y así en { $game } tienen solución cerca de { $won } de cada { $shuffles }.
promise-nothing = Al azar es barajar sin más, y puede no tener solución.
deal-game = Repartir { $game }
deal-game-number = Repartir { $game } n.º { $number }
custom-game = A medida: reglas caseras o número de reparto
deal-number = Número de reparto (opcional)
numbered-is-plain = Un reparto numerado se baraja sin más, y puede no tener solución.
deal-custom = Repartir a medida
standard-rules = Reglas normales
unfinished-games = Partidas sin terminar
no-unfinished-games = La partida que dejes por otra te espera aquí.
discard = Eliminar
really-discard = Sí, eliminar

lessons = Lecciones
numbered-lesson = { $number }. { $title }
finished-lesson = Terminada
puzzles = Problemas
solve-a-puzzle = Resolver un problema
about-analysis = Monta cualquier posición, mueve sus cartas libremente y mira qué jugadas mantienen la victoria.
watch-demonstration = Ver una demostración

review-this-game = Repasar esta partida
solution-from-here = Ver una solución desde aquí
solution-from-the-deal = Ver una solución desde el reparto
analyse-this-position = Analizar esta posición
about-help = Una victoria con ayuda del tutor se cuenta aparte de las victorias sin ayuda.
solutions-peek = La vuelta atrás y las soluciones vienen de un solucionador que ve las cartas ocultas.

all-grades = Todo
other-grade = Otros
played = Partidas
won = Ganadas
won-unaided = Ganadas sin ayuda
won-with-help = Ganadas con ayuda
streak = Racha
best-streak = Mejor racha
best-time = Mejor tiempo
fewest-moves = Menos jugadas
bankroll = Saldo
statistics-by-grade = Estadísticas por nivel
about-chart = Gráfico de la proporción de partidas ganadas en cada nivel. La tabla tiene las cifras.
about-statistics = Un reparto cuenta una vez, desde tu primera jugada, y vale su primera victoria. Son ayuda una pista, el pronóstico, el tutor, Deshacer e Inicio. Una racha termina si dejas una partida a medias y mueves en otra del mismo tipo. Los récords de tiempo y de jugadas solo salen de partidas jugadas desde el reparto. Otros son los repartos al azar y a medida.
about-bankroll = El saldo paga 52 por cada reparto, y gana 5 por cada carta que subes.
recent-games = Partidas recientes
no-recent-games = Aquí aparecerán las partidas que juegues.
replay = Volver a ver
remove-a-result = Quitar un resultado
really-remove = Sí, quitar
some-graded-deal =
    { $grade ->
        [easy] Reparto fácil
        [medium] Reparto medio
       *[hard] Reparto difícil
    }
result-title = { $deal }, { $date }, { $time }
result-won =
    { $aided ->
        [yes] Ganada con ayuda en { $time }, { move-count }
       *[no] Ganada sin ayuda en { $time }, { move-count }
    }
result-not-won = No ganada

deck = Baraja
deck-name =
    { $deck ->
        [large-print] Letra grande
       *[classic] Clásica
    }
card-back = Dorso
back-name =
    { $back ->
        [fan] Abanico
        [tartan] Tartán
        [star] Estrella
       *[lattice] Celosía
    }
cloth = Tapete
cloth-name =
    { $cloth ->
        [blue] Azul
        [wine] Granate
        [slate] Pizarra
       *[green] Verde
    }
theme = Tema
theme-name =
    { $theme ->
        [dark] Oscuro
        [high-contrast] Alto contraste
       *[light] Claro
    }
animation = Animación
speed-name =
    { $speed ->
        [slow] Lenta
        [fast] Rápida
        [instant] Ninguna
       *[normal] Normal
    }
four-colours = Baraja de cuatro colores
about-four-colours = El rojo y el naranja alternan con el negro y el azul.
playing = Al jugar
one-tap = Mover con un toque
about-one-tap = Un toque lleva la carta a su mejor sitio.
auto-play = Subir solas las cartas seguras
about-auto-play = Sube las cartas que, con certeza, ya no harán falta.
no-peeking = Sin mirar
about-no-peeking = En Canfield, las pistas y el pronóstico solo usan las cartas que has visto.
show-stock = Ver el mazo
about-show-stock = En Canfield, extiende las cartas del mazo que has visto, en grupos de tres.
two-step-hints = Pistas en dos pasos
about-two-step-hints = Primero la idea, luego la jugada.
show-outlook = Ver el pronóstico
about-outlook = Dice tras cada jugada si aún puedes ganar. Cuenta como ayuda.
left-handed = Disposición para zurdos
about-left-handed = Intercambia los lados de la mesa.
timer = Reloj
about-timer = Solo corre mientras la mesa está a la vista, y puedes pararlo.
sounds = Sonidos
about-sounds = Tonos suaves para jugadas y victorias.
casino-score = Puntuación de casino
about-casino-score = En Canfield, muestra los puntos y tu saldo mientras juegas.
shortcuts = Atajos de una tecla
about-shortcuts = Como U para deshacer y H para una pista.
language = Idioma
about-language = Las traducciones las ha hecho un modelo de lenguaje, y no las han revisado hablantes nativos.
your-data = Tus datos
about-data = Las partidas, las estadísticas y los ajustes se quedan en este navegador. Importar añade a lo que ya hay.

games-and-unfinished = Solitarios y partidas sin terminar
send-feedback = Enviar comentarios
about-site = { -brand } no tiene cuentas, anuncios ni cookies, y funciona sin conexión tras una visita.

keyboard-shortcuts = Atajos de teclado
keys-space-enter = Espacio o Intro
keys-digits = 1 a 8
keys-escape = Esc
keys-undo = U o Ctrl+Z
keys-redo = R o Ctrl+Y
key-piles = Ir de montón en montón
key-cards = Ir de carta en carta
key-pick-up = Tomar una carta o soltarla; dos veces la sube a su fundación
key-column = Tomar de esa columna, o soltar en ella
key-send-up = Subir la carta elegida a su fundación
key-send-up-safe = Subir todas las cartas seguras; también con un clic derecho o una pulsación larga en la mesa
key-let-go = Soltar la selección y la pista
key-read-out = Leer el montón, para lectores de pantalla
key-draw = Robar
key-list = Esta lista

copy = Copiar
copied =
    { $is_done ->
        [yes] Copiado.
       *[no] El navegador no ha querido copiarlo. Selecciona el texto y cópialo a mano.
    }
share-message = Mensaje
copy-share-message = Copiar el mensaje
share-by-device = Enviar…
not-shared = Este dispositivo no ha querido enviarlo. Cópialo.
share-cards-up = { $count } de 52 cartas subidas
share-streak =
    { $days ->
        [one] 1 día seguido
       *[other] { $days } días seguidos
    }
more-to-share = Solo el reparto, o con sus jugadas
deal-link = Enlace al reparto
copy-deal-link = Copiar el enlace al reparto
game-link = Enlace a la partida hasta ahora
copy-game-link = Copiar el enlace a la partida hasta ahora
too-long-to-share = Esta partida es demasiado larga para un enlace. Exporta tus datos para conservarla.
task-link = Enlace a este ejercicio
copy-task-link = Copiar el enlace a este ejercicio
position-link = Enlace a la posición
copy-position-link = Copiar el enlace a la posición
position-text = Posición en texto
copy-position-text = Copiar la posición en texto
