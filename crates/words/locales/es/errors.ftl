illegal-no-stock = Este solitario no tiene mazo del que robar.
illegal-nothing-to-draw = El mazo y el descarte están vacíos.
illegal-no-redeals = No quedan más vueltas.
illegal-no-such-column = Este solitario solo tiene { $count } columnas.
illegal-already-there = { $card } ya está ahí.
illegal-covered = { $card } tiene otra carta encima.
illegal-in-stock = { $card } sigue en el mazo.
illegal-no-returns = Las cartas nunca vuelven de las fundaciones.
illegal-not-a-run = Las cartas sobre { $card } no forman una escalera.
illegal-only-one-card = Solo se mueve una carta cada vez.
illegal-only-whole-column = Solo se puede mover una columna entera.
illegal-only-top-or-column = Solo se puede mover la carta superior o la columna entera.
illegal-foundation-needs = Esa fundación espera { $card }.
illegal-only-kings = Solo un Rey puede llenar una columna vacía.
illegal-only-waste = Solo la carta superior del descarte puede llenar una columna vacía.
illegal-on-base = Nada puede ir sobre el valor base ({ $rank }).
illegal-on-ace = Nada puede ir sobre un As.
illegal-needs-red = Sobre { $card } solo va { $rank } de color rojo.
illegal-needs-black = Sobre { $card } solo va { $rank } de color negro.
illegal-needs-rank =
    { $number ->
        [11] Sobre { $card } solo va una Jota.
        [12] Sobre { $card } solo va una Reina.
       *[other] Sobre { $card } solo va un { $rank }.
    }
illegal-other = Las reglas no permiten esa jugada.

impossible-column-count = { $game } tiene { $wanted } columnas, no { $given }.
impossible-base-not-ace = Las fundaciones de { $game } empiezan por el As.
impossible-no-such-pile = { $game } no tiene reserva, mazo ni descarte.
impossible-redeals = Las vueltas usadas, { $used }, superan el límite de { $limit }.
impossible-two-foundations = Hay dos fundaciones de { $suit }.
impossible-repeated =
    { $count ->
        [one] { $cards } aparece más de una vez.
       *[other] { $cards } aparecen más de una vez.
    }
impossible-many-repeated = { $count } cartas aparecen más de una vez, entre ellas { $cards }.
impossible-missing =
    { $count ->
        [one] Falta { $cards }.
       *[other] Faltan { $cards }.
    }
impossible-many-missing = Faltan { $count } cartas, entre ellas { $cards }.
impossible-space = La columna { $column } no puede estar vacía mientras la reserva tenga cartas.
impossible-not-a-run = En la columna { $column }, { $over } no puede ir sobre { $under }.
impossible-base = Las cartas no encajan con la base { $given }. ¿Querías decir { $likely }?
impossible-other = Las cartas no pueden estar así.

bad-game = No hay ningún solitario llamado «{ $text }».
bad-rule = «{ $text }» no es una regla. Escríbela como draw=1.
bad-rule-key = No hay ninguna regla llamada «{ $text }».
bad-rule-value = La regla { $key } no puede ser «{ $text }».
bad-rule-twice = La regla { $key } tiene dos valores distintos.
bad-rule-no-reserve = { $text } no significa nada en un solitario sin reserva.
bad-rule-layout = { $text } no significa nada en un solitario sin mazo, descarte ni valor base.
bad-suggestion = ¿Querías decir { $name }?
bad-choices = Elige entre { $names }.
bad-move = «{ $text }» no es una jugada. Escribe draw, 7H-F o 7H-3.
bad-deal-number = Un número de reparto es un entero de 1 a { $most }.
bad-date = Esa fecha no existe. Escríbela como 2026-12-25.
bad-grade = Eso no es una dificultad. Elige easy, medium o hard.

read-line = Línea { $line }
read-not-text = Esto no es texto sin formato. Guárdalo como UTF-8.
read-line-too-long = Una línea puede ocupar como mucho { $limit } KiB.
read-too-long = Una posición puede ocupar como mucho { $limit } KiB.
read-no-position = Aquí no hay ninguna posición.
read-no-cards = Esta posición no tiene cartas.
read-rules-alone = Estas reglas no son de ninguna posición. Ponlas justo debajo de Game:.
read-second-position = La posición de arriba está completa, y aquí solo se lee una.
read-bad-json = Esto no es JSON válido.
read-not-one-position = "position" debe contener el texto de una sola posición.
read-no-such-key = «{ $text }» no es una clave de un reparto.
read-not-piles = «{ $text }» debe ser una lista de listas de cartas.
read-not-a-string = «{ $text }» debe ser una cadena.
read-card-not-a-string = Una carta debe ser una cadena, como "7H".
read-free-cells = Este solitario no tiene celdas libres.
read-repeated-label = Esta etiqueta ya está en la línea { $line }.
read-no-such-label = No hay ninguna etiqueta llamada «{ $text }».
read-not-a-pile = «{ $text }» no es un montón.
read-comment = Empieza un comentario con #.
read-no-such-column = { $game } no tiene columna { $column }.
read-unlabelled = Estas cartas necesitan una etiqueta, como 3:.
read-not-a-card = «{ $text }» no es una carta.
read-lost-suit = Para conservar los símbolos de los palos, guarda el archivo como UTF-8.
read-not-a-rank = La base «{ $text }» no es un valor de carta.
read-not-a-count = «{ $text }» no es un número de vueltas.
read-line-for-each-column = Da una línea a cada una, con solo dos puntos si está vacía.
read-number-the-columns = Si las columnas van de arriba abajo, alinéalas bajo sus números.
read-cards-over-columns = Estas cartas están encima de las columnas. Dales una etiqueta, como Foundations:.
read-unclear-columns = No está claro qué cartas van en cada columna.
read-two-games = Podría ser { $one } o { $other }. Añade una línea Game:.
read-no-base = Falta el valor base. Añade una línea como Base: 7.
read-assumed-base = Añade una línea Base: si el valor base no es { $rank }.
read-shared-rule = La regla de la línea { $line } quizá valga para varias posiciones. Da a cada una su línea Rules:.
read-stray-rule = «{ $text }» parece una regla o un recuento. Escríbelo como Rules: draw=1 o Redeals used: 1.
read-contradicted-rule = «{ $text }» contradice el resto de esta posición.
read-no-stock = Este solitario no tiene mazo al que dar la vuelta.
read-no-redeal-limit = Las vueltas solo cuentan con un límite, como Rules: redeals=2.
read-unseen-refused = ?? es una carta desconocida. Aquí hay que nombrar todas.
read-unseen-face-up = Solo la reserva, el mazo y el descarte pueden tener ??.
read-unseen-in-open-reserve = Una reserva abierta está boca arriba. Nombra todas sus cartas.
read-unseen-on-top = La última carta de este montón es la superior, y está boca arriba. Nómbrala.
read-unseen-count = Cada carta sin nombrar necesita un ??. Eso hace { $unnamed }, no { $marks }.
read-other = Esto no se puede leer como una posición.
