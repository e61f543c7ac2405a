page-american-canister-title = Solitario American Canister
page-american-canister-blurb = Un solitario a la vista en el que las escaleras se mueven juntas, y la primera columna vacía decide la partida.
page-american-canister-in-brief = Se baja alternando colores; las escaleras se mueven juntas; cualquier carta llena un hueco; las cartas subidas pueden volver.
page-american-canister-intro = American Canister es el primo más holgado de <a href="../british-canister/">British Canister</a>, un solitario de la década de 1890. Mantiene las 52 cartas boca arriba y relaja dos reglas: las escaleras se mueven juntas, y cualquier carta puede llenar una columna vacía. Todo depende de conseguir esa primera columna vacía, y de gastarla bien.

page-american-canister-layout = Una baraja forma ocho <strong>columnas</strong> boca arriba, cuatro de siete cartas y cuatro de seis. Encima hay sitio para cuatro <strong>fundaciones</strong>, una por palo. No sobra nada, así que no hay mazo. La carta <em>superior</em> de una columna es la que está libre, la más cercana a ti.

page-american-canister-rule-goal = Para ganar, sube las cuatro fundaciones por palo, del As al Rey, carta a carta.
page-american-canister-rule-building = Las columnas bajan alternando colores: un 5 rojo va sobre un 6 negro. Nada va sobre un As.
page-american-canister-rule-runs = Las cartas así colocadas al final de una columna son una <em>escalera</em>. Puedes mover de una vez toda la escalera, o las cartas superiores que quieras.
page-american-canister-rule-spaces = Cualquier carta o escalera puede entrar en una columna vacía.
page-american-canister-rule-returns = La carta superior de una fundación puede volver a cualquier columna que la admita.

page-american-canister-tip-space = <strong>Busca una columna vacía.</strong> Antes de la primera jugada, encuentra la columna cuyas cartas tienen todas adónde ir.
page-american-canister-tip-lend = <strong>Presta un hueco en vez de gastarlo.</strong> La mejor carta para él es una que pronto se irá, o cuya marcha vacía otra columna.
page-american-canister-tip-high-card = <strong>Si hay que gastar un hueco, dáselo a una carta alta.</strong> Un Rey o una Reina sostiene una escalera larga; un 3, casi nada.
page-american-canister-tip-build = <strong>Coloca sin miedo sobre cartas que aún pueden moverse,</strong> porque la escalera viaja con ellas. Piénsalo dos veces con la que no tiene adónde ir y tapa una carta baja.
page-american-canister-tip-level = <strong>Mantén parejas las fundaciones.</strong> Un 5 rojo que sube pronto es un sitio menos para los 4 negros.
page-american-canister-figure-space-shows = Una columna con solo un 9, un 8 y un 7, entre un 10 negro y una Reina que tapa un 3 y un As
page-american-canister-figure-space-caption = Toda la escalera va sobre el 10 y deja un hueco. La Reina es buena inquilina: sostiene una escalera larga, y tapaba cartas bajas.

page-american-canister-odds = Bajar cartas de las fundaciones rara vez salva una partida.

page-american-canister-differences = La disposición es la misma en los tres. American Canister queda en medio: mucho más amable que el británico, y mucho más estrecho que Canister, donde el color no importa.

page-american-canister-answer-winnable = Todo reparto fácil, medio, difícil o del día está barajado de verdad, y el solucionador lo ha ganado. «Al azar» es un reparto que nadie ha comprobado, y la mayoría están perdidos desde el principio.
page-american-canister-question-run-length = ¿Qué longitud puede tener la escalera que muevo?
page-american-canister-answer-run-length = Cualquiera. A diferencia de FreeCell, no necesitas sitio libre para moverla.
page-american-canister-question-split = ¿Puedo partir una escalera?
page-american-canister-answer-split = Sí. Toma cualquiera de sus cartas, y las que tiene encima van con ella.
page-american-canister-question-grades = ¿Qué hace fácil o difícil un reparto?
page-american-canister-answer-grades = Cuánto perdona. Uno fácil sale con casi cualquier forma sensata de jugar. En uno difícil las jugadas naturales casi siempre pierden, y hay que planear.
