page-british-canister-title = Solitario British Canister
page-british-canister-blurb = Todas las cartas a la vista, y cada jugada cuenta: un solitario victoriano que se juega como un rompecabezas.
page-british-canister-in-brief = Se baja alternando colores; se mueve una carta cada vez; solo un Rey llena un hueco; las cartas subidas pueden volver.
page-british-canister-intro = British Canister es un solitario de una baraja sin nada oculto: las 52 cartas están boca arriba desde el principio, y cada partida es un rompecabezas que se puede razonar hasta el final. Data de la década de 1890, y algunos libros y sitios lo llaman Canister a secas. Sus reglas son tan estrictas que una baraja mezclada casi nunca sale, y por eso { -brand } te da repartos de solución demostrada.

page-british-canister-layout = Toda la baraja se reparte en ocho <strong>columnas</strong>: siete cartas en las cuatro primeras y seis en las demás. Las cuatro <strong>fundaciones</strong>, una por palo, empiezan vacías. No hay mazo. La carta <em>superior</em> de una columna es la que está libre, la más cercana a ti.

page-british-canister-rule-goal = Sube cada fundación por palo, del As al Rey. Cuando las cuatro estén completas, has ganado.
page-british-canister-rule-moving = Mueve una carta cada vez, la superior de una columna.
page-british-canister-rule-building = Las columnas bajan alternando colores: un 7 negro va sobre un 8 rojo. Nada va sobre un As.
page-british-canister-rule-spaces = En una columna vacía solo entra un Rey.
page-british-canister-rule-returns = La carta superior de una fundación puede volver a cualquier columna que la admita.

page-british-canister-tip-aces = <strong>Localiza primero los Ases y los 2.</strong> Para cada carta que tape uno, piensa adónde podría ir.
page-british-canister-tip-cost = <strong>Calcula lo que cuesta colocar una carta.</strong> Nunca se mueven juntas, así que la que tapas queda clavada hasta que se vaya su huésped. Si tiene jugada propia, hazla antes.
page-british-canister-tip-tidy = <strong>Coloca sobre columnas ordenadas.</strong> En una columna que ya va de mayor a menor no queda nada que desenterrar.
page-british-canister-tip-kings = <strong>Cuenta con los Reyes.</strong> Un Rey que tapa una carta baja de su palo solo puede irse a una columna vacía, así que tendrás que despejar una.
page-british-canister-tip-twins = <strong>Usa las gemelas.</strong> Un 7 negro puede saltar de un 8 rojo al otro, y así libera el primero.
page-british-canister-tip-returns = <strong>Mira las fundaciones cuando no veas salida.</strong> Una carta que vuelve puede ser justo el apoyo que te falta.
page-british-canister-figure-order-shows = Un 8 negro que tapa un As, entre un 9 rojo y un 7 rojo
page-british-canister-figure-order-caption = El 7 ya cabe sobre el 8, pero lo clavaría encima del As. Lleva antes el 8 al 9, y deja que el 7 lo siga.
page-british-canister-figure-twins-shows = Un 7 negro sobre un 8 rojo que tapa un As, entre un 9 negro y el otro 8 rojo
page-british-canister-figure-twins-caption = El 7 salta al otro 8 rojo. Su primer apoyo ya puede ir al 9, y el As queda libre.

page-british-canister-odds = Casi la mitad de los repartos con solución necesitan que una carta vuelva de su fundación. Si has jugado con cartas de verdad y nunca has ganado, no era culpa tuya.

page-british-canister-differences = Los tres comparten disposición y objetivo. British Canister es, con mucho, el más estricto.
page-british-canister-relatives = Si conoces FreeCell, imagina la misma mesa sin celdas libres, y con las columnas vacías reservadas a los Reyes. Para un solitario con mazo y algo de suerte, prueba <a href="../canfield/">Canfield</a>.

page-british-canister-answer-winnable = Todos los fáciles, medios, difíciles y del día, sí: el solucionador ha jugado cada uno hasta el final. «Al azar» es barajar sin más, y casi seguro está perdido.
page-british-canister-question-shuffled = ¿Los repartos están barajados de verdad?
page-british-canister-answer-shuffled = Los difíciles, sí: son los pocos ganadores entre cientos de millones de mezclas. Son demasiado duros para aprender, así que los fáciles, los medios y los del día están compuestos. Cada uno parte de su propia mezcla, en la que se cambian cartas hasta dar con el nivel justo.
page-british-canister-question-runs = ¿Por qué no puedo mover una escalera?
page-british-canister-answer-runs = Esa es la regla que da su gracia al juego. Si prefieres que las escaleras se muevan juntas, juega a <a href="../american-canister/">American Canister</a>.
page-british-canister-question-aces = ¿Tengo que subir un As enseguida?
page-british-canister-answer-aces = No, pero nunca perjudica, porque nada va sobre un As.
page-british-canister-question-stuck = Aún tengo jugadas. ¿Por qué no hay salida?
page-british-canister-answer-stuck = Casi todas las partidas perdidas acaban con una o dos cartas que van y vienen sin fin. La mesa te avisa cuando ninguna serie de jugadas te lleva más lejos. Deshaz cuanto quieras, o vuelve directamente a la última posición con solución.
page-british-canister-question-scottish = ¿Y Scottish Canister?
page-british-canister-answer-scottish = Conocemos una sola mención del nombre, y ninguna regla.
