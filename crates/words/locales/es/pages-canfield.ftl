page-canfield-title = Solitario Canfield
page-canfield-blurb = El solitario de casino que los británicos llaman Demon. Roba tres cartas o una, y agota la reserva.
page-canfield-in-brief = Se baja alternando colores; se mueve la carta superior o la columna entera; la reserva, y luego el descarte, llena un hueco; las cartas subidas nunca vuelven.
page-canfield-intro = Canfield es un solitario rápido y burlón, de una sola baraja, conocido en Gran Bretaña como Demon. Debe su nombre americano a Richard Canfield, que dirigía un casino en Saratoga Springs, Nueva York, hacia 1900. Cuentan que vendía la baraja a los jugadores a cosa de un dólar por carta, y pagaba cinco dólares por cada una que subieran a las fundaciones. A la casa le salía a cuenta.

page-canfield-layout-shows = La disposición de Canfield, descrita más abajo
page-canfield-pile-reserve = La <strong>reserva</strong> tiene 13 cartas, y solo se ve la de arriba.
page-canfield-pile-foundations = Una carta empieza la primera de las cuatro <strong>fundaciones</strong>. Su valor es la <em>base</em>, por la que empiezan también las otras tres.
page-canfield-pile-columns = Cuatro cartas boca arriba empiezan las cuatro <strong>columnas</strong>.
page-canfield-pile-stock = Las otras 34 cartas son el <strong>mazo</strong>, que se va volviendo sobre el <strong>descarte</strong>.

page-canfield-rule-goal = Sube cada fundación por palo desde la base, pasando del Rey al As, hasta que tenga 13 cartas. Completa las cuatro para ganar. Una carta que ha subido nunca vuelve.
page-canfield-rule-building = Las columnas bajan alternando colores. También dan la vuelta: un Rey rojo va sobre un As negro.
page-canfield-rule-moving = De una columna se mueve la carta superior (la que está libre) o la columna entera. No se puede mover una parte.
page-canfield-rule-sources = Las cartas superiores de la reserva y del descarte pueden ir a una fundación o a una columna.
page-canfield-rule-spaces = Una columna vacía recibe al instante la carta superior de la reserva. Agotada la reserva, solo la carta superior del descarte puede llenar un hueco, y puedes dejarlo abierto.
page-canfield-rule-drawing = Roba del mazo de tres en tres, o las que queden. Cuando se acabe, da la vuelta al descarte, sin barajar, y recórrelo otra vez cuantas veces quieras.

page-canfield-tip-reserve = <strong>La reserva es lo primero.</strong> Si puedes elegir, juega su carta. Unir dos columnas vale lo mismo, porque el hueco le quita una carta.
page-canfield-tip-read = <strong>Lee el mazo antes de saquearlo.</strong> Recorrerlo no cuesta nada, y te enseña lo que ofrece.
page-canfield-tip-threes = <strong>Vigila los grupos de tres.</strong> Tomar una carta del descarte cambia cuáles de las siguientes salen en la próxima vuelta. Toma una cerca del final, y las anteriores quedan como estaban.
page-canfield-tip-purpose = <strong>Juega del descarte con un propósito:</strong> hacer sitio a la carta de la reserva, unir dos columnas o remover un mazo que ya no da nada.
page-canfield-tip-wait = <strong>No subas cartas con prisa.</strong> No pueden volver, y la próxima carta de la reserva quizá necesite un apoyo.
page-canfield-tip-space = <strong>Cuida un hueco tardío.</strong> Agotada la reserva, una columna vacía puede recibir la carta del descarte que más te estorbe.
page-canfield-figure-reserve-first-shows = El 8 de diamantes en la reserva y el 8 de corazones en el descarte, con un 9 negro entre ambos
page-canfield-figure-reserve-first-caption = Los dos 8 rojos caben sobre el 9. Toma el de la reserva: destapa una carta, y el otro 8 volverá a salir.
page-canfield-figure-threes-shows = Nueve cartas del mazo en grupos de tres, con un 7, una Reina y un As encima, y luego sin la Reina, con el 7, un 5 y el As encima
page-canfield-figure-threes-caption = Juega la Reina, y en la próxima vuelta las cartas siguientes se corren: el 5 queda encima. El grupo anterior no cambia.

page-canfield-odds = Jugar a ciegas es otra cosa, porque hay que elegir antes de ver la reserva.
page-canfield-odds-blind = El tutor de { -brand }, sin mirar ni deshacer, gana cerca de { $about }: entre { $interval }.
page-canfield-odds-draw-one = Robando de una en una, se puede ganar cerca de { $about }.

page-canfield-edge = ¿Tenía ventaja la casa?
page-canfield-edge-intro = Sí, por lo que sabemos, salvo que el jugador viera las cartas ocultas. Un reparto costaba 52, y cada carta subida pagaba 5. Los relatos difieren en las reglas, así que probamos las dos versiones habituales. La tabla da la parte de lo apostado que se queda la casa; un signo menos significa que pierde.
page-canfield-edge-table = La ventaja de la casa
page-canfield-edge-against = Contra
page-canfield-edge-one-pass = Una vuelta, de una en una
page-canfield-edge-three-passes = Tres vueltas, de tres en tres
page-canfield-edge-thumb = Una regla práctica
page-canfield-edge-coach = Nuestro tutor
page-canfield-edge-all-seeing = Quien ve todas las cartas
page-canfield-edge-percent = { $percent } %
page-canfield-edge-interval = del { $low } % al { $high } %
page-canfield-edge-deals =
    { $count ->
        [one] 1 reparto
       *[other] { $count } repartos
    }
page-canfield-edge-method = La regla práctica juega lo que puede, sin pensar en lo que viene. El tutor planea con las cartas que ha visto. Bajo cada cifra está el intervalo en que se halla la ventaja real, con un 95 % de confianza.
page-canfield-edge-play = Jugar al juego de casino

page-canfield-klondike = En qué se distingue del Klondike
page-canfield-differences = El Klondike es el juego al que casi todo el mundo llama «el solitario». Los libros británicos antiguos lo llaman Canfield, y por eso se confunden.
page-canfield-table = Canfield y Klondike
page-canfield-table-rule = Regla
page-canfield-table-canfield = Canfield
page-canfield-table-klondike = Klondike
page-canfield-table-columns = Columnas
page-canfield-table-columns-canfield = Cuatro, boca arriba
page-canfield-table-columns-klondike = Siete, casi todo boca abajo
page-canfield-table-reserve = Reserva
page-canfield-table-reserve-canfield = 13 cartas
page-canfield-table-reserve-klondike = No hay
page-canfield-table-base = Las fundaciones empiezan por
page-canfield-table-base-canfield = Un valor que fija el reparto
page-canfield-table-base-klondike = El As
page-canfield-table-wrap = Rey sobre As
page-canfield-table-wrap-canfield = Sí
page-canfield-table-wrap-klondike = No
page-canfield-table-spaces = Un hueco recibe
page-canfield-table-spaces-canfield = La reserva, luego el descarte
page-canfield-table-spaces-klondike = Solo Reyes
page-canfield-relatives = Para planear en vez de adivinar, pon la reserva boca arriba al elegir el solitario, o juega a <a href="../superior-canfield/">Superior Canfield</a>. Para uno sin cartas ocultas, prueba <a href="../canister/">Canister</a> o <a href="../british-canister/">British Canister</a>.

page-canfield-answer-winnable = Todo reparto fácil, medio, difícil o del día está barajado de verdad, y el solucionador lo ha ganado. Él ve las cartas ocultas y tú no, así que uno difícil puede llevar varios intentos. Los fáciles salen con casi cualquier juego sensato.
page-canfield-question-ace = ¿Por qué no sube mi As?
page-canfield-answer-ace = Las fundaciones empiezan por el valor base, que cambia de un reparto a otro. Con el 7 como base, el As va tras el Rey, y el 6 es el último.
page-canfield-question-base = ¿Puedo colocar cartas sobre una del valor base?
page-canfield-answer-base = Sí, y a veces conviene dejar una en una columna para eso.
page-canfield-question-stock = ¿Por qué el mazo enseña siempre las mismas cartas?
page-canfield-answer-stock = Nunca se vuelve a barajar, así que los grupos de tres solo cambian cuando juegas una carta del descarte.
page-canfield-question-draw-one = ¿Puedo robar de una en una?
page-canfield-answer-draw-one = Sí. Elige de una en una o de tres en tres al escoger el solitario. Cada modo tiene sus repartos con nivel y solución, y sus estadísticas. De una en una es más fácil, porque todas las cartas del mazo quedan encima alguna vez.
page-canfield-question-house-rules = Aprendí otras reglas. ¿Puedo jugar con ellas?
page-canfield-answer-house-rules = Casi seguro. Las reglas caseras pueden limitar las pasadas del mazo a tres, dos o una, dejar mover parte de una columna, o dejar que cualquier carta llene un hueco.
page-canfield-question-casino = ¿Cómo funciona la puntuación de casino?
page-canfield-answer-casino = Pagas 52 por el reparto y ganas 5 por cada carta en las fundaciones, así que con la undécima ya ganas. Actívala en los ajustes, y tu saldo pasa de una partida a otra. No hay dinero de por medio.
