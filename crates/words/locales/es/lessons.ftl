lesson-british-canister-1-title = Primeras jugadas
lesson-british-canister-1-summary = Subir cartas, colocarlas en las columnas y llenar un hueco.

lesson-british-canister-1-1 = Para ganar, sube cada palo a su fundación, del As al Rey. Toca dos veces el { CARD("AH") }, o arrástralo hasta allí. Luego sube el 2 y el 3 de corazones.
lesson-british-canister-1-1-after = Bien. Le toca al { CARD("2H") }.
lesson-british-canister-1-1-after-2 = Y ahora el { CARD("3H") }.
lesson-british-canister-1-1-done = Solo se mueve la carta superior de una columna, la que está libre. El juego consiste en desenterrar la que necesitas.

lesson-british-canister-1-2 = Una carta va sobre el valor siguiente, del otro color. Toca el { CARD("7C") }, luego el { CARD("8D") }, y sube el { CARD("AH") }.
lesson-british-canister-1-2-after = Ahora sube el { CARD("AH") }.
lesson-british-canister-1-2-done = Así se baja en las columnas. Las cartas se mueven de una en una, nunca en grupo.

lesson-british-canister-1-3 = En una columna vacía solo entra un Rey. Aparta el { CARD("KH") }, y sube el { CARD("TS") }.
lesson-british-canister-1-3-done = Esas son las jugadas básicas. Las demás lecciones enseñan a elegir entre ellas.

lesson-british-canister-2-title = Cuenta los apoyos
lesson-british-canister-2-summary = Dos cartas quieren cada sitio. Dáselo a la que lo necesita.

lesson-british-canister-2-1 = Los apoyos de una carta son las dos sobre las que puede ir. Los dos 10 rojos quieren la { CARD("JC") }, el único apoyo libre. Sube el { CARD("8D") }.
lesson-british-canister-2-1-trap = El otro apoyo, la { CARD("JS") }, está bajo un Rey. Así que el { CARD("TD") } no se moverá nunca, y el { CARD("8D") } queda encerrado.
lesson-british-canister-2-1-done = Antes de colocar una carta, busca su gemela, del mismo valor y color. ¿Cuál de las dos necesita más el sitio?

lesson-british-canister-2-2 = Sube el { CARD("8C") }. La { CARD("JS") } necesita una Reina roja, y aún no hay ninguna libre. ¿Qué 10 negro debe ir sobre la { CARD("JH") }?
lesson-british-canister-2-2-after = Eso destapa la { CARD("QH") }. Ahora libera el { CARD("8C") }.
lesson-british-canister-2-2-trap = Eso deja al { CARD("TS") } sin apoyo. Se queda sobre la { CARD("QH") }, y el { CARD("8C") } no sale nunca.
lesson-british-canister-2-2-done = Razona hacia atrás: ¿qué tapa la carta, adónde puede ir eso, y qué tapa ese sitio?

lesson-british-canister-2-3 = Sube el { CARD("9C") }. Cuenta los apoyos antes de colocar nada.
lesson-british-canister-2-3-trap = Eso vacía una columna, pero ocupa el único Rey rojo libre. La { CARD("QC") } se queda sobre la { CARD("JS") }, y el { CARD("TH") } no se moverá nunca.
lesson-british-canister-2-3-done = El { CARD("KH") } tenía que ser para la { CARD("QC") }, porque tapaba el apoyo que necesitabas.

lesson-british-canister-3-title = Mira antes de tapar
lesson-british-canister-3-summary = Una carta que tapas quizá no vuelva a moverse.

lesson-british-canister-3-1 = Colocar una carta tapa otra, y la de encima necesita una salida. Sube el { CARD("8C") }, y luego el { CARD("9C") }.
lesson-british-canister-3-1-trap = El { CARD("8H") } no tiene salida: el { CARD("9S") } y el { CARD("7H") } están enterrados. El { CARD("9C") } no subirá nunca.
lesson-british-canister-3-1-done = Deja libre una carta que está a punto de subir.

lesson-british-canister-3-2 = Sube el { CARD("9S") }. El { CARD("TD") } necesita una Jota negra, y la { CARD("JS") } está bajo la { CARD("QC") }.
lesson-british-canister-3-2-after = La { CARD("JS") } está libre. Ahora destapa el { CARD("9S") }.
lesson-british-canister-3-2-trap = La { CARD("QC") } tenía que moverse antes. Con una carta sobre ella, el { CARD("TD") } nunca llegará a un apoyo.
lesson-british-canister-3-2-done = Si una carta tapa algo que necesitas, muévela antes de colocar otra encima.

lesson-british-canister-3-3 = Sube el { CARD("TS") }. Averigua qué debe moverse antes de tapar nada.
lesson-british-canister-3-3-trap = Eso clava el { CARD("TD") } sobre el { CARD("KD") }, que le hace falta a la { CARD("QC") }. El { CARD("TS") } no subirá nunca.
lesson-british-canister-3-3-done = El { CARD("TD") } tenía que irse antes de recibir otra carta.

lesson-british-canister-4-title = Un hueco para el Rey
lesson-british-canister-4-summary = Un Rey no tiene apoyo. Vacía una columna, y elige para quién.

lesson-british-canister-4-1 = Un Rey no tiene apoyo, así que el { CARD("KS") } necesita una columna vacía. Abre una, y sube el { CARD("7H") }.
lesson-british-canister-4-1-after = Ahí tienes el hueco. Lleva allí el { CARD("KS") }.
lesson-british-canister-4-1-trap = Ahora el { CARD("KS") } también tiene una carta encima, y el { CARD("7H") } no saldrá nunca.
lesson-british-canister-4-1-done = Cuando un Rey estorbe, busca la columna más corta.

lesson-british-canister-4-2 = Hay un hueco, y lo quieren los dos Reyes negros. Sube el { CARD("9D") }.
lesson-british-canister-4-2-trap = Eso solo destapa otro Rey, y deja el { CARD("KS") } sobre el { CARD("8D") }. Ahora el { CARD("9D") } no subirá nunca.
lesson-british-canister-4-2-done = Un Rey se queda en su hueco hasta el final: dáselo al que más libere.

lesson-british-canister-4-3 = Sube el { CARD("9C") }. Está bajo una Reina y un Rey, y cada uno necesita un sitio.
lesson-british-canister-4-3-trap = La { CARD("QD") } necesitaba ese Rey. Ahora nunca se quitará del { CARD("KS") }.
lesson-british-canister-4-3-done = Un apoyo para la Reina y un hueco para el Rey: encuentra los dos antes de empezar.

lesson-british-canister-5-title = Cambia de apoyo
lesson-british-canister-5-summary = Una carta ya colocada puede pasar a otro apoyo, y liberar la de debajo.

lesson-british-canister-5-1 = El { CARD("TH") } está bien colocado, pero sobre una carta que hace falta. Pásalo a su otro apoyo, y sube la { CARD("JC") }.
lesson-british-canister-5-1-after = La { CARD("JC") } está libre. Antes sube el { CARD("TC") }.
lesson-british-canister-5-1-trap = Eso ocupa la { CARD("JS") }, así que el { CARD("TH") } nunca se quitará de la { CARD("JC") }.
lesson-british-canister-5-1-done = Un apoyo libre es una salida para la carta que está sobre su gemelo. No lo ocupes sin mirar.

lesson-british-canister-5-2 = Sube el { CARD("9D") }. El { CARD("9S") } tiene que cambiar de apoyo, y luego el { CARD("TD") } necesita uno.
lesson-british-canister-5-2-after = Ahora destapa una Jota negra para el { CARD("TD") }.
lesson-british-canister-5-2-trap = Eso clava la { CARD("JH") } sobre la { CARD("JS") }, y el { CARD("9D") } no subirá nunca.
lesson-british-canister-5-2-done = Pasar una carta al otro apoyo cambia cuál queda libre, y eso puede bastar.

lesson-british-canister-6-title = Retén una carta
lesson-british-canister-6-summary = Una carta que puede subir quizá valga más como apoyo.

lesson-british-canister-6-1 = El { CARD("9H") } podría subir, pero aún hay un 8 negro en juego. Usa antes el 9, y sube la { CARD("QS") }.
lesson-british-canister-6-1-after = Eso destapa la { CARD("QC") }, un apoyo para la { CARD("JH") }.
lesson-british-canister-6-1-trap = El { CARD("8C") } necesitaba ese 9 para quitarse de la { CARD("QC") }. Ahora la { CARD("JH") } no se moverá nunca.
lesson-british-canister-6-1-done = Antes de subir una carta, busca las dos que podrían ir sobre ella.

lesson-british-canister-6-2 = Sube el { CARD("9D") }. ¿Está lista para irse la { CARD("QS") }?
lesson-british-canister-6-2-trap = La { CARD("JD") } necesitaba esa Reina. Se queda sobre el { CARD("KC") }, y el { CARD("9D") } no sale nunca.
lesson-british-canister-6-2-done = Un palo que se adelanta mucho deja sin apoyos al otro color.

lesson-british-canister-6-3 = Sube el { CARD("9H") }. Sube solo lo que nadie necesite.
lesson-british-canister-6-3-trap = El { CARD("TS") } necesitaba esa Jota. Ahora el { CARD("9H") } no subirá nunca.
lesson-british-canister-6-3-done = Dejaste abajo la { CARD("JD") } para el { CARD("TS") }.

lesson-british-canister-7-title = Baja una carta
lesson-british-canister-7-summary = Si no quedan apoyos en las columnas, trae uno de una fundación.

lesson-british-canister-7-1 = La carta superior de una fundación puede volver. Pon la { CARD("JD") } sobre una Reina negra, como apoyo del { CARD("TS") }, y sube la { CARD("JC") }.
lesson-british-canister-7-1-after = Ahora el { CARD("TS") } tiene adónde ir.
lesson-british-canister-7-1-trap = Esa carta tapa la { CARD("JD") }, y no tiene Rey sobre el que volver. El { CARD("TS") } no se moverá nunca.
lesson-british-canister-7-1-done = Sin ese paso atrás, esta partida no se podía ganar.

lesson-british-canister-7-2 = Sube el { CARD("8H") }. La { CARD("QC") } necesita un Rey rojo, y hay un hueco.
lesson-british-canister-7-2-trap = Era el único hueco, y lo necesitaba el { CARD("KD") }. La { CARD("QC") } no se moverá nunca.
lesson-british-canister-7-2-done = Hasta un palo terminado puede prestar su Rey.

lesson-british-canister-7-3 = Sube el { CARD("8C") }. El { CARD("7H") } necesita un 8 negro, y esta vez está a dos cartas de profundidad.
lesson-british-canister-7-3-after = Ahora el { CARD("8S") } está encima de su fundación.
lesson-british-canister-7-3-trap = El { CARD("9S") } necesitaba ese sitio para quitarse del { CARD("8S") }. Ahora el { CARD("7H") } no se moverá nunca.
lesson-british-canister-7-3-done = Cuando parezca que no hay salida, cuenta las fundaciones entre tus apoyos.

lesson-british-canister-8-title = Lee un reparto
lesson-british-canister-8-summary = Antes de la primera jugada, localiza los Ases, los Reyes y los apoyos libres.

lesson-british-canister-8-1 = Lee un reparto en tres pasos. Primero los Ases: ¿qué tapa cada uno, y adónde podrían ir esas cartas? Sube el { CARD("AC") }.
lesson-british-canister-8-1-after = Eso destapa el { CARD("4D") }, un apoyo para el { CARD("3C") }. Ahora desentierra el { CARD("AC") }.
lesson-british-canister-8-1-trap = El { CARD("7H") } tenía que moverse antes. Tapa el { CARD("4D") }, que le hace falta al { CARD("3C") }. Ahora el { CARD("AC") } no subirá nunca.
lesson-british-canister-8-1-done = Parte de una carta que necesites, y razona hacia atrás. Las demás jugadas pueden esperar.

lesson-british-canister-8-2 = Luego los Reyes. El { CARD("KS") } tapa el { CARD("AC") }, así que necesita un hueco. ¿Qué columna puedes vaciar? Sube el As.
lesson-british-canister-8-2-after = En esa columna quedan dos cartas, y cada una tiene un apoyo libre.
lesson-british-canister-8-2-trap = La { CARD("QD") } no tiene salida, porque el { CARD("KC") } está enterrado. El { CARD("AC") } no subirá nunca.
lesson-british-canister-8-2-done = Un Rey sobre una carta baja marca toda la partida. Elige qué columna vaciar antes de la primera jugada.

lesson-british-canister-8-3 = Por último, los apoyos libres. Busca las gemelas que quieren el mismo, y mira qué tapa cada una. Luego sube un 2.
lesson-british-canister-8-3-trap = El { CARD("8S") } necesitaba ese 9, porque el { CARD("9D") } está enterrado. Ahora el { CARD("2S") } no subirá nunca.
lesson-british-canister-8-3-done = Ases, Reyes, apoyos libres: lee así cada reparto. Para practicar, prueba los problemas que no nombran ninguna carta.

lesson-canfield-1-title = Primeras jugadas
lesson-canfield-1-summary = Jugar desde la reserva, las columnas y el mazo.

lesson-canfield-1-1 = Para ganar, sube cada carta a la fundación de su palo. Empieza por la reserva: toca dos veces el { CARD("9H") }, o arrástralo. Luego sube la carta de debajo.
lesson-canfield-1-1-after = Bien. Le toca al { CARD("TH") }.
lesson-canfield-1-1-done = Solo se mueve la carta superior de la reserva. Acabar con ese montón es casi todo el juego.

lesson-canfield-1-2 = Una carta va sobre el valor siguiente, del otro color. Toca la { CARD("QD") }, luego el { CARD("KS") }, y mira la reserva.
lesson-canfield-1-2-done = Así se baja en las columnas. La que se vacía recibe al instante la carta superior de la reserva.

lesson-canfield-1-3 = Toca el mazo para pasar tres cartas al descarte. Solo se juega la de arriba. Roba hasta que sea el { CARD("9S") }, y súbelo.
lesson-canfield-1-3-done = Cuando se acabe el mazo, tócalo para dar la vuelta al descarte. Puedes hacerlo cuantas veces quieras.

lesson-canfield-2-title = La base y el círculo
lesson-canfield-2-summary = Las fundaciones empiezan por el valor que sale, y los valores forman un círculo.

lesson-canfield-2-1 = Cada reparto tiene una base, el valor que empieza las cuatro fundaciones. Aquí es el 9. Empieza las picas con el { CARD("9S") }, y añade el { CARD("TS") }.
lesson-canfield-2-1-done = Con el 9 como base, los 8 suben los últimos.

lesson-canfield-2-2 = Una fundación no acaba en el Rey: sigue con el As. Sube el { CARD("2S") }.
lesson-canfield-2-2-after = El { CARD("AS") } va tras el Rey.
lesson-canfield-2-2-done = Reina, Rey, As, 2: una fundación sigue hasta tener trece cartas.

lesson-canfield-2-3 = Las columnas también dan la vuelta: un Rey va sobre un As del otro color. Mueve el { CARD("KC") }, y sube la { CARD("QC") } que tiene debajo.
lesson-canfield-2-3-done = En Canfield toda carta tiene dos apoyos, las cartas sobre las que puede ir. Los de un Rey son Ases.

lesson-canfield-3-title = Nunca entierres la base
lesson-canfield-3-summary = Deja libres las cartas que esperan las fundaciones.

lesson-canfield-3-1 = La base es el 9. El { CARD("8H") } cabe sobre el { CARD("9S") }, pero piensa en lo que taparía. Sube el { CARD("TS") }.
lesson-canfield-3-1-trap = El { CARD("8H") } es el último corazón en subir, y no tiene otro apoyo. Las picas no empezarán nunca.
lesson-canfield-3-1-done = Lo que cabe sobre una carta base es la última carta de su palo. Mejor sube la base.

lesson-canfield-3-2 = Lo mismo vale para toda carta cuyo turno se acerca. Mira qué trae el mazo, y sube la { CARD("QS") }.
lesson-canfield-3-2-trap = La { CARD("JH") } ya no tiene salida, así que la { CARD("QS") } no subirá nunca.
lesson-canfield-3-2-done = Antes de colocar una carta, pregúntate cómo se irá después.

lesson-canfield-3-3 = Sube el { CARD("TD") }. Una columna vacía no compensa una carta enterrada.
lesson-canfield-3-3-trap = El { CARD("9S") } espera al { CARD("8S") }, que está al fondo del descarte. El { CARD("TD") } no subirá nunca.
lesson-canfield-3-3-done = Los diamantes estaban listos para subir, y los dejaste libres.

lesson-canfield-4-title = Columna entera o carta superior
lesson-canfield-4-summary = Una columna se mueve toda junta, o solo su carta superior.

lesson-canfield-4-1 = Una columna entera se mueve si encaja su carta del fondo. Mueve la { CARD("JC") }, con las que lleva encima, para sacar el { CARD("KD") } de la reserva.
lesson-canfield-4-1-done = Unir dos columnas deja entrar una carta de la reserva que no cabe en otro sitio.

lesson-canfield-4-2 = La carta superior de una columna, la que está libre, también se mueve sola. Quita el { CARD("TS") } de la { CARD("JD") }, y sube la { CARD("QD") }.
lesson-canfield-4-2-after = La { CARD("JD") } está libre, y la sigue la { CARD("QD") }.
lesson-canfield-4-2-trap = Eso tapa la { CARD("QD") }, que no subirá nunca.
lesson-canfield-4-2-done = La carta superior, o la columna entera: nada intermedio se puede mover.

lesson-canfield-4-3 = Sube la { CARD("JC") }. Mueve primero la carta correcta.
lesson-canfield-4-3-trap = Ahora hay dos cartas sobre la { CARD("JC") }, y dos no se mueven juntas. No subirá nunca.
lesson-canfield-4-3-done = Una carta sola puede apartarse. En cuanto colocas otra encima, ya no puede.

lesson-canfield-5-title = Retén una carta
lesson-canfield-5-summary = Nada vuelve de una fundación: usa un apoyo antes de que se vaya.

lesson-canfield-5-1 = El { CARD("TD") } podría subir, pero el { CARD("9S") } que tiene debajo necesita un apoyo. Mejor coloca el 10 en una columna, y sube el { CARD("TC") }.
lesson-canfield-5-1-after = Ahora el { CARD("9S") } tiene adónde ir.
lesson-canfield-5-1-trap = Los dos 10 rojos han subido para siempre. El { CARD("9S") } no se moverá nunca, y el { CARD("TC") } está debajo.
lesson-canfield-5-1-done = Antes de subir una carta, busca las dos que podrían ir sobre ella.

lesson-canfield-5-2 = El { CARD("TS") } y el { CARD("TH") } pueden subir, pero solo uno debe hacerlo. Sube el { CARD("TD") }.
lesson-canfield-5-2-after = Era seguro, porque los dos 9 rojos han subido. Ahora el { CARD("9C") } necesita un apoyo.
lesson-canfield-5-2-trap = El { CARD("9C") } necesitaba ese 10. Ahora el { CARD("TD") } no saldrá nunca.
lesson-canfield-5-2-done = Una carta ya no sirve de apoyo cuando han subido las dos que van sobre ella.

lesson-canfield-5-3 = Sube la { CARD("QD") }. ¿Adónde puede ir la { CARD("JC") }?
lesson-canfield-5-3-trap = Era el otro apoyo de la { CARD("JC") }. Ahora la { CARD("QD") } no subirá nunca.
lesson-canfield-5-3-done = Dejaste la { CARD("QH") } en juego, para que la { CARD("JC") } pudiera cambiar de apoyo.

lesson-canfield-6-title = Corre los grupos de tres
lesson-canfield-6-summary = Toma una carta del descarte, y saldrán otras distintas.

lesson-canfield-6-1 = El { CARD("9S") } no es el último de su grupo, así que robando nunca queda encima. Juega el { CARD("TH") }, da otra vuelta, y sube el 9.
lesson-canfield-6-1-after = Todas las cartas siguientes han avanzado un puesto. Sigue robando, da la vuelta al descarte y roba otra vez.
lesson-canfield-6-1-done = Cada carta que tomas adelanta todas las siguientes, para la próxima vuelta.

lesson-canfield-6-2 = Ahora el { CARD("9S") } es el quinto, y tiene que ser el tercero. Súbelo.
lesson-canfield-6-2-after = Se han ido dos cartas, así que el { CARD("9S") } es el tercero. Da otra vuelta.
lesson-canfield-6-2-trap = Con una carta menos, el { CARD("9S") } es el cuarto, y el { CARD("TH") } también queda fuera de alcance. Ninguno se jugará nunca.
lesson-canfield-6-2-done = Cuenta las cartas que van antes de la que quieres, y toma las justas para que sea tercera, sexta o novena.

lesson-canfield-6-3 = Sube el { CARD("9S") } una vez más. Cuenta primero: ¿cuántas cartas debes tomar?
lesson-canfield-6-3-trap = Es una de más. Ahora el { CARD("9S") } es el segundo, bajo un Rey, y no se jugará nunca.
lesson-canfield-6-3-done = Bastaba una carta. El { CARD("TH") } tenía que quedarse, para mantener la cuenta.

lesson-canfield-7-title = Déjala en el descarte
lesson-canfield-7-summary = Una carta que puedes jugar ahora quizá valga más en la próxima vuelta.

lesson-canfield-7-1 = Sube el { CARD("9C") }. La { CARD("QD") } lo destaparía, pero el { CARD("8C") } aún no ha salido. Deja la Reina, y roba.
lesson-canfield-7-1-after = Ahora da la vuelta. La { CARD("QD") } volverá a quedar encima, con el { CARD("9C") } debajo.
lesson-canfield-7-1-trap = El { CARD("9C") } aparece demasiado pronto. En la próxima vuelta está bajo el { CARD("KC") }, y no se jugará nunca.
lesson-canfield-7-1-done = Una carta jugable es una puerta a la de debajo. Ábrela cuando esa también se pueda jugar.

lesson-canfield-7-2 = Agotada la reserva, una columna vacía recibe la carta del descarte cuando tú quieras. Sube la { CARD("JD") }.
lesson-canfield-7-2-trap = Demasiado pronto: la { CARD("JD") } tiene que esperar al { CARD("TD") }. Ahora no se jugará nunca.
lesson-canfield-7-2-done = El hueco podía esperar a que hiciera falta la carta que hay bajo el Rey.

lesson-canfield-7-3 = Sube el { CARD("9D") }. Antes de jugar nada, mira cómo caerán los grupos en la próxima vuelta.
lesson-canfield-7-3-trap = El { CARD("TS") } era lo que hacía tercero al { CARD("9D") }. Sin él, el 9 no sale nunca.
lesson-canfield-7-3-done = Si la próxima vuelta ya trae la carta que quieres, no tomes nada antes de ella.

lesson-canfield-8-title = Lee un reparto
lesson-canfield-8-summary = Antes de la primera jugada, mira la base, la reserva y el mazo.

lesson-canfield-8-1 = Lee un reparto en tres pasos. Primero la base. Es el 4: ¿qué cartas de las columnas subirán pronto? Sube el { CARD("6S") }.
lesson-canfield-8-1-trap = El { CARD("5H") } espera al { CARD("4H") }, que está al fondo de la reserva. Así que el { CARD("6S") } no subirá nunca.
lesson-canfield-8-1-done = Las cartas cercanas a la base suben pronto, y cada columna que vacían deja entrar la reserva. Déjalas libres.

lesson-canfield-8-2 = Luego la reserva. La { CARD("QD") } no cabe en ningún sitio: ábrele un hueco. ¿A qué dos columnas les falta una carta para unirse?
lesson-canfield-8-2-after = El { CARD("8S") } también puede subir. ¿Ayudaría eso a la { CARD("QD") }?
lesson-canfield-8-2-trap = Ese 8 era el enlace entre el { CARD("9H") } y el { CARD("7D") }. Ahora la { CARD("QD") } nunca dejará la reserva.
lesson-canfield-8-2-done = Busca la carta que uniría dos columnas, y espérala en el mazo.

lesson-canfield-8-3 = Por último, el mazo. El { CARD("6C") } necesita un 7 rojo, y este un 8 negro. Mira cuándo sale cada uno, y saca el 6 de la reserva.
lesson-canfield-8-3-after = El { CARD("8S") } venía después del { CARD("7D") }, así que el 7 sigue siendo el sexto. Da otra vuelta para tomarlo.
lesson-canfield-8-3-trap = El { CARD("2H") } no ayudaba, y sin él el { CARD("7D") } es el quinto en la próxima vuelta. El { CARD("6C") } nunca dejará la reserva.
lesson-canfield-8-3-done = En una partida el mazo está boca abajo. Recórrelo una vez para leerlo, y luego toma las cartas que ayudan a la reserva.
