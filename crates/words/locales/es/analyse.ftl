analysis-board = Mesa de análisis
analyse = Analizar
paste = Pegar
board-replaced = Deshacer recupera lo que había en la mesa.
board-cleared = La mesa está vacía. Deshacer recupera las cartas.

place-cards = Colocar cartas
place-pile = { $pile }, con la carta libre al final. Toca otro montón para llenarlo.
place-stock = Mazo, con la próxima carta al final. Toca otro montón para llenarlo.
place-tops = Fundaciones: la carta superior de cada una. Toca otro montón para llenarlo.
place-base = Fundaciones: primero la carta base.
place-more-tops = Fundaciones: la carta superior de las demás ya empezadas, y luego Siguiente.
cards-to-go =
    { $count ->
        [one] Falta 1 carta.
       *[other] Faltan { $count } cartas.
    }
all-placed = Las 52 cartas están colocadas. Toca una para cambiarla.
replace-card = Elige una carta en lugar de { $card }, o pulsa Quitar.
replace-unseen-card = Elige una carta en lugar de esta desconocida, o pulsa Quitar.

unused-cards = Cartas sin usar
placed-cards = { $pile }, desde abajo
change-card = Cambiar { $card }
change-unseen = Cambiar la carta desconocida { $place }
unseen-mark = ??
fill-unseen = Todo ??
fill-unseen-name = Todo ?? en este montón
next-pile = Siguiente
clear = Vaciar

misplaced-also-up = Bajo { $top }, la fundación también tiene { $card }. Quita antes esa carta de aquí: { $pile }.
misplaced-too-many = Serían más de 52 cartas. Quita antes una, o toca una para sustituirla.
misplaced-not-a-run = { $card } no puede ir sobre { $parent }: en Canfield, una columna baja carta a carta.
misplaced-space = { $pile } quedaría vacía, y la reserva llena un hueco al instante. Ponle antes una carta.
misplaced-unseen-top =
    { $pile ->
        [reserve] La carta superior de la reserva está boca arriba: hay que nombrarla.
       *[waste] La carta superior del descarte está boca arriba: hay que nombrarla.
    }
misplaced-unseen-face-up = Solo la reserva, el mazo y el descarte pueden tener cartas desconocidas.

paste-a-position = Pegar una posición
about-pasting = Pega una posición o su enlace, con ?? por cada carta que no hayas visto. También se leen las de Freecell Solver, PySolFC y Solvitaire.
open-a-file = Abrir un archivo
position-is-read = Listo para analizar: { $game }.

position-won = Ganada.
position-winnable = Se gana en { move-count }. Una marca señala cada carta con una jugada que mantiene la victoria.
position-lost = No tiene solución.
position-undecided = No se sabe: el solucionador ha llegado a su límite.
move-worth =
    { $outlook ->
        [winnable] Eso mantiene la victoria.
        [unwinnable] Eso pierde.
       *[other] Eso queda en duda.
    }
name-turned-card =
    { $turned ->
        [one] ¿Qué carta ha salido?
       *[other] ¿Qué cartas han salido? Nombra, por orden, la carta { $number } de { $turned }.
    }
refuse-name-first = Di antes qué carta ha salido, o pulsa Deshacer.
solution = Solución
play-this-position = Jugar esta posición
