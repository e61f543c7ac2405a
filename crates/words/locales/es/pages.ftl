page-app-name = { -brand }
page-app-description = Los solitarios Canfield y British Canister, con repartos de solución demostrada.
page-share-picture = Un abanico de naipes sobre un tapete verde

page-front-title = { -brand }: solitarios Canfield y British Canister, gratis en línea
page-front-description = Juega a los solitarios Canfield y British Canister con repartos de solución demostrada. Gratis, sin cuenta ni anuncios, y también sin conexión.
page-front-heading = Solitarios que sabes que se pueden ganar
page-front-intro = El solucionador de { -brand } ha ganado cada reparto con nivel y cada reparto del día antes de que lo veas. Puede darte una pista, o encontrar la jugada en la que se torció una partida. Tras una visita, todo funciona sin conexión.

page-loading = Barajando…
page-failed = No se ha podido cargar el juego. Revisa tu conexión y recarga la página.
page-too-old = Este navegador es demasiado antiguo para el juego, o tiene WebAssembly desactivado. { -brand } necesita como mínimo Chrome o Edge 108, Safari 16.4 o Firefox 121. Aun así puedes leer las reglas.
page-no-script = Para jugar hace falta JavaScript. Para leer las reglas, no.

page-footer-games = Solitarios
page-footer-languages = Idiomas
page-footer-free = <a href="{ $root }">{ -brand }</a> es software libre, sin cuentas, anuncios ni cookies.
page-footer-feedback = Enviar comentarios

page-game-title = { $title }: juega gratis en línea, con reglas y estrategia · { -brand }
page-game-description = { $blurb } Juega repartos de solución demostrada, sin anuncios.
page-how-to-play = { $title }: cómo se juega
page-back-to-table = Volver a la mesa
page-rules-title = { $title }: reglas, estrategia y probabilidades · { -brand }
page-rules-description = Cómo se juega al solitario { $game }. { $brief }
page-play = Jugar a { $game }
page-demonstration = Ver una breve demostración
page-layout = Disposición
page-rules = Reglas
page-strategy = Estrategia
page-odds = Las probabilidades reales
page-other-canisters = En qué se distingue de los otros Canister
page-questions = Preguntas frecuentes
page-all-winnable = ¿Se pueden ganar aquí todos los repartos?
page-canister-layout-shows = La disposición de un Canister, descrita más abajo

page-odds-perfect = Con juego perfecto y conociendo todas las cartas se puede ganar cerca de <strong>{ $about }</strong>. El estudio de nuestro solucionador sitúa la proporción entre { $interval }.
page-odds-about =
    { $count ->
        [one] { $won } partida de cada { $among }
       *[other] { $won } partidas de cada { $among }
    }
page-interval-percent = el { $low } % y el { $high } %
page-interval-million = { $low } y { $high } por millón
page-number =
    { $number ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $number }
    }

page-canisters = Los tres Canister
page-canisters-game = Solitario
page-canisters-build = Se baja con
page-canisters-moves = Qué se mueve
page-canisters-spaces = Huecos
page-canisters-alternating = Colores alternos
page-canisters-any-suit = Cualquier palo
page-canisters-one-card = Una carta
page-canisters-any-run = Cualquier escalera
page-canisters-kings = Solo Reyes
page-canisters-anything = Cualquier carta o escalera

page-diagram-column = Columna
page-diagram-columns = Columnas
page-diagram-foundations = Fundaciones
page-diagram-this-pass = Esta vuelta
page-diagram-next-pass = La siguiente, si juegas la Reina
