thinking = Pensando…
still-thinking = Pensando… van { $thousands } mil posiciones.
hint-again = Pulsa Pista otra vez para ver la jugada.
hint-peeked = Esta pista ha mirado las cartas ocultas.
offer-the-stock = Ver el mazo
draw-to-it = Robar hasta ella
solver-sees-hidden-cards = El solucionador ve las cartas ocultas.
solver-is-down = El solucionador no ha podido arrancar. Pista lo intenta de nuevo.
no-way-seen = El tutor no ve forma de descubrir otra carta.
deal-is-lost = Este reparto no se puede ganar.
game-is-lost = Esta partida ya no se puede ganar.
to-play-on = Para seguir: { $instruction }
only-a-suggestion =
    { $is_down ->
        [yes] Solo es una sugerencia: el solucionador no ha podido arrancar.
       *[no] Solo es una sugerencia: el solucionador no lo sabe.
    }
no-suggestion =
    { $is_down ->
        [yes] Ninguna jugada avanza, y el solucionador no ha podido arrancar.
       *[no] Ninguna jugada avanza, y el solucionador no lo sabe.
    }

outlook-winnable = Aún hay solución
outlook-unwinnable = Ya no hay solución
outlook-never-winnable = Sin solución desde el reparto
outlook-unknown = No se sabe
sees-hidden-cards = ve las cartas ocultas

chance-none = No se ven opciones
chance-slight = Opciones: menos de 1 de 20
chance-in-tenths = Opciones: cerca de { $tenths } de 10
chance-almost-sure = Opciones: más de 19 de 20
chance-sure = Victoria segura
