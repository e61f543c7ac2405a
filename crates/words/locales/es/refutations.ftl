harm-takes-parent = { $card } ocupó { $parent }, que le hace falta a { $rival }.
harm-takes-parent-from-hidden = { $card } ocupó { $parent }, que una carta oculta necesita como apoyo.
harm-takes-space = { $card } ocupó el hueco, que le hace falta a { $rival }.
harm-takes-space-from-hidden = { $card } ocupó el hueco, que le hace falta a una carta oculta.
harm-covers = { $card } tapó { $covered }, que debía jugarse antes.
harm-covers-for-good = { $card } tapó { $under }, y ya no puede quitarse de encima.
so-shut-in = Así que { $shut_in } no puede salir.
base-never-starts = Así que esa fundación no empezará nunca.
harm-sends-up-parent = { $card } subió demasiado pronto: { $child } necesita ese apoyo.
harm-sends-up-parent-of-hidden = { $card } subió demasiado pronto: una carta oculta necesita ese apoyo.
harm-joins = { $card } tenía que moverse luego con cartas encima. Sobre { $parent }, ya no puede.
harm-regroups = Tomar { $card } cambió los grupos, y { $wanted } no sale cuando hace falta.
harm-regroups-hidden = Tomar { $card } cambió los grupos, y una carta oculta no sale cuando hace falta.
harm-regroups-for-good = Tomar { $card } cambió los grupos, y ahora { $wanted } no saldrá nunca.
harm-draws-past-for-good = Había que jugar { $card } antes de robar. No queda otra vuelta para recuperar esa carta.
harm-draws-past-out-of-step = Había que jugar { $card } antes de robar. En la próxima vuelta no es la última carta de su grupo.
harm-draws-past-costs-redeal = Había que jugar { $card } antes de robar. Recuperar esa carta cuesta una vuelta.

parents-none = { $card } necesita un hueco, y nunca lo tendrá.
parents-both-up = Los dos apoyos de { $card } ya han subido.
parents-both-buried = { $card } necesita { $first } o { $second }, y las dos cartas están enterradas.
parents-never-free = Nunca queda libre un apoyo para { $card }.
parents-no-other = No queda libre ningún otro apoyo para esa carta.
no-other-space =
    { $lacks_parents ->
        [yes] Nunca se abre otro hueco para esa carta.
       *[no] Para esa carta nunca hay apoyo ni otro hueco.
    }
parent-buried =
    { $which ->
        [first] Un apoyo de { $card }, { $parent }, está enterrado bajo { $lid }.
        [second] El otro apoyo, { $parent }, está enterrado bajo { $lid }.
       *[only] El otro apoyo de { $card }, { $parent }, está enterrado bajo { $lid }.
    }
parent-beneath =
    { $which ->
        [first] Un apoyo de { $card }, { $parent }, está debajo.
        [second] El otro apoyo, { $parent }, está debajo.
       *[only] El otro apoyo de { $card }, { $parent }, está debajo.
    }
parent-taken =
    { $which ->
        [first] Un apoyo de { $card }, { $parent }, está bloqueado por { $by }.
        [second] El otro apoyo, { $parent }, está bloqueado por { $by }.
       *[only] El otro apoyo de { $card }, { $parent }, está bloqueado por { $by }.
    }
parent-up =
    { $which ->
        [first] Un apoyo de { $card } ya ha subido.
        [second] El otro apoyo ya ha subido.
       *[only] El otro apoyo de { $card } ya ha subido.
    }
parent-in-stock =
    { $which ->
        [first] Un apoyo de { $card }, { $parent }, nunca sale del mazo.
        [second] El otro apoyo, { $parent }, nunca sale del mazo.
       *[only] El otro apoyo de { $card }, { $parent }, nunca sale del mazo.
    }
parent-in-reserve =
    { $which ->
        [first] Un apoyo de { $card }, { $parent }, está atrapado en la reserva.
        [second] El otro apoyo, { $parent }, está atrapado en la reserva.
       *[only] El otro apoyo de { $card }, { $parent }, está atrapado en la reserva.
    }
parent-late =
    { $which ->
        [second] El otro apoyo nunca queda libre a tiempo.
       *[only] El otro apoyo de { $card } nunca queda libre a tiempo.
    }

jam-on =
    { $follows ->
        [yes] Así que { $card } nunca se quitará de { $under }.
       *[no] Ahora { $card } nunca se quitará de { $under }.
    }
jam-shuts-in =
    { $follows ->
        [yes] Así que { $card } no se mueve, y { $shut_in } no puede salir.
       *[no] Ahora { $card } no se mueve, y { $shut_in } no puede salir.
    }
jam-on-base =
    { $follows ->
        [yes] Así que { $card } se queda sobre { $base }, cuya fundación no empezará nunca.
       *[no] Ahora { $card } se queda sobre { $base }, cuya fundación no empezará nunca.
    }
jam-at-bottom =
    { $follows ->
        [yes] Así que { $card } nunca dejará su columna.
       *[no] Ahora { $card } nunca dejará su columna.
    }
jam-in-reserve =
    { $follows ->
        [yes] Sin un hueco que sirva, { $card } nunca dejará la reserva.
       *[no] Ahora { $card } nunca dejará la reserva.
    }
jam-in-stock =
    { $follows ->
        [yes] Así que { $card } no se jugará nunca.
       *[no] Ahora { $card } no se jugará nunca.
    }

dead-end-never-drawn =
    { $has_redeal ->
        [yes] Caigan como caigan los grupos, { $card } nunca queda encima del descarte.
       *[no] No quedan vueltas, y { $card } nunca quedará encima del descarte.
    }
dead-end-hidden-never-drawn =
    { $has_redeal ->
        [yes] Caigan como caigan los grupos, una carta del mazo nunca queda encima.
       *[no] No quedan vueltas, y una carta nunca quedará encima del descarte.
    }
dead-end-reserve-resists =
    { $best ->
        [one] Todas las líneas acaban sin salida. La mejor hallada deja una carta en la reserva.
       *[other] Todas las líneas acaban sin salida. La mejor hallada deja { $best } cartas en la reserva.
    }
dead-end-stays-down = Se juegue lo que se juegue, { $card } no subirá nunca.
dead-end-reserve-now = Ahora la reserva no se vaciará nunca.
dead-end-reserve-stalls =
    { $left ->
        [one] La reserva no se vacía nunca: toda línea topa allí con una carta sin apoyo ni hueco.
       *[other] La reserva nunca baja de { $left } cartas: toda línea topa con una sin apoyo ni hueco.
    }
dead-end-never-drawn-now = Ahora { $card } no saldrá nunca.
dead-end-beyond-reserve = Aun sin reserva, toda línea acaba con una carta base enterrada, o con una carta necesaria fuera de alcance en el mazo.
dead-end-everywhere = Todas las formas de seguir acaban sin salida.

ending-no-parent = Aquí { $card } necesita un apoyo, y no hay ninguno libre.
ending-no-space = Aquí { $card } necesita un hueco, y no lo hay.
ending-covered = Aquí hay que jugar { $card }, y tiene { $by } encima.
ending-out-of-reach = Aquí hace falta { $card }, y robando nunca queda encima.
ending-hidden-out-of-reach = Aquí hace falta una carta oculta, y robando nunca queda encima.
ending-stuck-reserve = Ninguna línea avanza más en la reserva. { $card } nunca saldrá de ella.
ending-standstill = Aquí el juego se detiene. Las demás jugadas solo lo retrasan.
