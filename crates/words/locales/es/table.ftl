table = Mesa
card-in-pile = { $card }, { $pile }
pile-caption = { $pile } { $count }
pile-and-size =
    { $count ->
        [0] { $pile }, sin cartas
        [one] { $pile }, 1 carta
       *[other] { $pile }, { $count } cartas
    }
foundation-not-started = { $pile }, vacía, empieza por { $base }
empty-column = Columna { $column } vacía
empty-foundation = Fundación de { $suit } vacía
empty-reserve = Reserva vacía
empty-stock = Mazo vacío
empty-waste = Descarte vacío
draw-from-stock = Robar del mazo
turn-waste-over = Dar la vuelta al descarte
redeals-left =
    { $count ->
        [0] Última vuelta
        [one] 1 vuelta más
       *[other] { $count } vueltas más
    }

face-down-cards = Las cartas que están boca abajo
seen-stock = El mazo, hasta donde lo has visto
next-pass = Próxima vuelta
about-strips = La próxima, a la izquierda. Al robar se para en una carta blanca.
reached-card = { $card }, al alcance robando
unseen-chip = ?
unseen-card = Una carta desconocida

do-draw = Roba del mazo.
do-turn-over = Da la vuelta al descarte.
do-send-up = { $card } a su fundación.
do-move = { $card } a la columna { $column }.
do-bring-back = { $card } vuelve de su fundación a la columna { $column }.

card-selected = Has elegido { $card }.
selection-cleared = Selección anulada.
drew = Has robado.
turned-over = Has dado la vuelta al descarte.
pile-shows = { $pile } muestra { $card }.
pile-is-empty = { $pile }: sin cartas.
pile-read-out = { $label }.
pile-read-out-with-cards = { $label }. Desde arriba: { $cards }.
redone = Rehecho: { $report }
undone =
    { $count ->
        [one] Deshecho: { $instruction }
       *[other] Has vuelto { $count } jugadas, hasta antes de: { $instruction }
    }

refuse-wrong-suit = En esa fundación solo van { $suit }.
refuse-takes-no-cards =
    { $pile ->
        [reserve] No se pueden poner cartas en la reserva.
        [stock] No se pueden poner cartas en el mazo.
       *[waste] No se pueden poner cartas en el descarte.
    }
refuse-none-safe = Ninguna carta puede subir con total seguridad.
refuse-nothing-chosen = Elige antes una carta.

move-by-menu = Por menú
piles = Montones
from-menu = De
to-menu = A
make-move = Mover
choose-a-card = Elegir…
stock-draw = Mazo: robar
any-foundation = Fundación
