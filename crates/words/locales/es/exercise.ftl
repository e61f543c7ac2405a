take-it-back = Deshacerla
taken-back = Jugada deshecha.
play-on-from-retry = Seguir jugando
refuse-task-is-done =
    { $is_retry ->
        [yes] Ya está resuelto. Elige Seguir jugando para continuar la partida.
       *[no] Este ya está resuelto. Pasa al siguiente, o pulsa Deshacer para volver a verlo.
    }
skip = Saltar
next = Siguiente
next-puzzle = Otro problema
lesson-teaches-this = Ver la lección { $number }
back-to-my-game = Volver a mi partida
