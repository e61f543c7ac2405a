rule-build =
    { $value ->
        [any-suit] Se baja sin mirar el palo.
       *[alternate] Se baja alternando colores.
    }
rule-groups =
    { $value ->
        [run] Las escaleras se mueven juntas.
        [top-or-column] Se mueve la carta superior o la columna entera.
        [column] Solo se mueven columnas enteras.
       *[single] Se mueve una carta cada vez.
    }
rule-spaces =
    { $value ->
        [kings] Solo un Rey llena un hueco.
        [waste] La reserva, y luego el descarte, llena un hueco.
       *[any] Cualquier carta llena un hueco.
    }
rule-spaces-waste-only = Solo la carta superior del descarte llena un hueco.
rule-returns =
    { $value ->
        [no] Las cartas subidas nunca vuelven.
       *[yes] Las cartas subidas pueden volver.
    }
rule-draw =
    { $count ->
        [1] Se roba de una en una.
       *[3] Se roba de tres en tres.
    }
rule-redeals =
    { $count ->
        [0] El mazo se recorre una sola vez.
        [1] El mazo se recorre dos veces.
       *[2] El mazo se recorre tres veces.
    }
rule-redeals-unlimited = El mazo se recorre sin límite.
rule-build-on-base =
    { $value ->
        [no] No se coloca nada sobre una carta base.
       *[yes] Se puede colocar sobre una carta base.
    }
rule-open-reserve = Toda la reserva está boca arriba.
rule-no-refill = Un hueco sigue vacío hasta que lo llenas.

rule-label =
    { $key ->
        [groups] Qué se mueve
        [spaces] Un hueco admite
        [returns] Volver de las fundaciones
        [draw] Cartas que se roban
        [build-on-base] Colocar sobre una carta base
        [redeals] Vueltas extra al mazo
        [reserve] Reserva
        [refill] La reserva llena los huecos
       *[build] Se baja con
    }
rule-choice =
    { $value ->
        [alternate] Colores alternos
        [any-suit] Cualquier palo
        [single] Una carta
        [run] Cualquier escalera
        [top-or-column] Carta superior o columna
        [column] Solo la columna entera
        [any] Cualquier carta
        [kings] Reyes
        [waste] La carta del descarte
        [yes] Sí
        [no] No
        [unlimited] Sin límite
        [hidden] Boca abajo
        [open] Boca arriba
       *[number] { $value }
    }
