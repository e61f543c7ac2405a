page-canister-title = Solitario Canister
page-canister-blurb = El más amable de los solitarios Canister: se baja sin mirar el palo, con todas las cartas a la vista.
page-canister-in-brief = Se baja sin mirar el palo; las escaleras se mueven juntas; cualquier carta llena un hueco; las cartas subidas pueden volver.
page-canister-intro = Canister es el más generoso de los tres solitarios que llevan su nombre. Las 52 cartas están boca arriba, se baja sin pensar en palo ni color, y las escaleras se mueven juntas, así que es un buen sitio para conocer la familia. El nombre se usa también para el mucho más estricto <a href="../british-canister/">British Canister</a>, de la década de 1890. Si recuerdas colores alternos y huecos reservados a los Reyes, ese es el que buscas.

page-canister-layout = Reparte una baraja boca arriba en ocho <strong>columnas</strong>, con siete cartas en las cuatro de la izquierda y seis en las cuatro de la derecha. Las cuatro <strong>fundaciones</strong> empiezan vacías, y no hay mazo. La carta <em>superior</em> de una columna es la que está libre, la más cercana a ti.

page-canister-rule-goal = Cada fundación recibe un palo, carta a carta, del As al Rey. Llena las cuatro para ganar.
page-canister-rule-building = Las columnas bajan sin mirar el palo: cualquier 9 va sobre cualquier 10. Nada va sobre un As.
page-canister-rule-runs = Las cartas en orden descendente al final de una columna son una <em>escalera</em>, sean cuales sean sus palos. Muévela entera de una vez, o las cartas superiores que quieras.
page-canister-rule-spaces = Cualquier carta o escalera puede entrar en una columna vacía.
page-canister-rule-returns = La carta superior de una fundación puede volver a cualquier columna que la admita.

page-canister-tip-parent = <strong>Elige el apoyo.</strong> Una carta suele tener dos o tres sitios. Toma el que tenga menos enterrado debajo.
page-canister-tip-dig = <strong>Cava en un solo sitio.</strong> Una columna despejada vale más que una carta menos en seis.
page-canister-tip-kings = <strong>Lleva pronto los Reyes a los huecos.</strong> No pueden ir a otro sitio hasta el final, y cada uno sostiene doce cartas.
page-canister-tip-high-to-low = <strong>Coloca de mayor a menor.</strong> Pon el 9 sobre el 10 antes de buscar sitio al 8, y a menudo destaparás uno mejor.
page-canister-tip-tails = <strong>Cambia las colas de las escaleras.</strong> Si la carta que pide una fundación está dentro de una escalera, pasa lo que tiene encima a otra del mismo valor.
page-canister-figure-parent-shows = Un 9 entre dos 10, uno que tapa un As y un 2, y otro que tapa un Rey y una Reina
page-canister-figure-parent-caption = Los dos 10 admiten el 9. Elige el de la derecha, que no tapa nada que necesites pronto.

page-canister-odds = Aquí planear compensa: solo con reglas prácticas se pierde la mayoría de esos repartos.

page-canister-differences = Solo tres reglas distinguen a la familia. Ignorar el color da a cada carta cuatro apoyos posibles en vez de dos, y eso lo cambia todo.

page-canister-question-suits = ¿Importan algo los palos?
page-canister-answer-suits = Solo en las fundaciones. En las columnas solo cuenta el valor.
page-canister-answer-winnable = Sí, si es un reparto fácil, medio, difícil o del día: cada uno está barajado de verdad, y el solucionador lo ha ganado. «Al azar» es un reparto sin comprobar, con las probabilidades de arriba.
page-canister-question-wrap = ¿Puede ir un Rey sobre un As?
page-canister-answer-wrap = No. Las columnas dan la vuelta en <a href="../canfield/">Canfield</a>, pero en ningún Canister.
page-canister-question-next = ¿Qué pruebo después?
page-canister-answer-next = <a href="../american-canister/">American Canister</a>. Solo añade una regla, alternar colores, y pide bastante más planificación.
