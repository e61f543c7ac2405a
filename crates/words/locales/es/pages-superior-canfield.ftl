page-superior-canfield-title = Solitario Superior Canfield
page-superior-canfield-blurb = Canfield sin azar en la reserva: sus 13 cartas están boca arriba, y los huecos los llenas tú.
page-superior-canfield-in-brief = Se baja alternando colores; se mueve la carta superior o la columna entera; cualquier carta llena un hueco; las cartas subidas nunca vuelven.
page-superior-canfield-intro = Superior Canfield convierte la apuesta de <a href="../canfield/">Canfield</a> en un rompecabezas. La reserva está boca arriba, y una columna vacía espera la carta que tú elijas. Tras recorrer el mazo una vez, has visto todas las cartas.

page-superior-canfield-layout-shows = La disposición de Superior Canfield, descrita más abajo
page-superior-canfield-pile-reserve = La <strong>reserva</strong> tiene 13 cartas, todas boca arriba. Su carta superior es la que está libre.
page-superior-canfield-rule-spaces = Una columna vacía sigue así hasta que la llenas. Admite la carta superior de la reserva, del descarte o de otra columna.

page-superior-canfield-tip-ahead = <strong>Lee primero la reserva.</strong> Localiza las cartas más difíciles de colocar, y guarda un apoyo o un hueco para cada una.
page-superior-canfield-tip-lend = <strong>Presta un hueco en vez de gastarlo.</strong> La mejor carta para él es una que pronto subirá, o a la que puede unirse otra columna.
page-superior-canfield-tip-stock = <strong>Usa un hueco para remover el mazo.</strong> Admite cualquier carta del descarte, y eso cambia los grupos de tres.
page-superior-canfield-tip-wait = <strong>Mira antes de subir una carta.</strong> No puede volver, y a la vista está si la reserva la necesitará.

page-superior-canfield-odds = Recorrer el mazo no cuesta nada, así que quien juega con cuidado no necesita suerte para ganarlas.
page-superior-canfield-answer-winnable = Todo reparto fácil, medio, difícil o del día está barajado de verdad, y el solucionador lo ha ganado. «Al azar» es barajar sin más, y puede estar perdido desde el principio.
page-superior-canfield-question-easier = ¿Es más fácil que Canfield?
page-superior-canfield-answer-easier = Sí. Un número de reparto da las mismas cartas en los dos, y toda victoria en Canfield lo es también aquí: basta con llenar cada hueco desde la reserva.
page-superior-canfield-question-open = ¿Puedo ver la reserva y mantener las demás reglas de Canfield?
page-superior-canfield-answer-open = Sí. Elige Canfield, y pon su reserva «Boca arriba».
