watching = Viendo
refuse-while-watching = Estás mirando. Para jugar, elige Jugar desde aquí, o Cerrar.
move-in-line = Jugada { $number } de { $total }: { $what }
end-of-line =
    { $total ->
        [one] Fin, tras 1 jugada.
       *[other] Fin, tras { $total } jugadas.
    }
playing-it-out = Así sigue.

playback = Reproducción
timeline = Línea de tiempo
after-move = Tras la jugada { $count }
chance-graph = Tus opciones de ganar, jugada a jugada
step-back = Paso atrás
step-forward = Paso adelante
pause = Pausa
play-from-here = Jugar desde aquí

review-subtitle = Repaso
review-asks-first = Un repaso completo mira cartas que no has visto. Puede revelarlas, y dice si aún puedes ganar.
review-without-peeking = Repasar sin mirar
review-with-peeking = Mirar
reviewing = Repasando… { $percent } %
review-chance = Opciones { $chance } %
accuracy = Precisión { $percent } %
better-than = Mejor que la jugada { $number }: { $what }
show-me = Verlo
try-it-again = Reintentar
better-move = Mejor jugada
next-point = Siguiente
back-to-verdict = Veredicto
back-to-review = Volver al repaso

move-list = Jugadas
entry-start = Inicio
entry-up = { $number }. { $card } sube
entry-on = { $number }. { $card } sobre { $parent }
entry-to-space = { $number }. { $card } al hueco
entry-draws =
    { $count ->
        [one] { $number }. Robar
       *[other] { $number }. Robar × { $count }
    }
entry-lost = perdió la partida
entry-mistake = un error
entry-luck = azar
entry-turning = un momento decisivo
