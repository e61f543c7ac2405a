task-title-lesson = Lección { $number }: { $title }, { $stage } de { $stages }
task-title-puzzle = Problema de { $rating } puntos
task-title-retry = Segundo intento

goal-up = Sube { $card } a su fundación.
goal-off-column = Saca { $card } de la columna { $column }.
goal-off-reserve = Saca { $card } de la reserva.
goal-into-play = Pon { $card } en juego.
puzzle-has-trap = Una jugada tentadora pierde.
puzzle-names-no-card = Una jugada tentadora encierra una carta para siempre. Encuentra la carta en peligro, y súbela a su fundación.
hint-card-in-danger = La carta en peligro es { $card }.

retry-drawing-lost = Aquí, robar perdió la partida.
retry-sending-up-lost = Aquí, subir { $card } perdió la partida.
retry-moving-lost = Aquí, llevar { $card } a la columna { $column } perdió la partida.
retry-find-better = Busca algo mejor.
retry-lesson = La lección para esto es «{ $title }».

task-keeps-win = Eso mantiene la victoria.
task-keeps-win-in-danger = Eso mantiene la victoria. Sigue hasta subir la carta en peligro.
task-undecided = El solucionador no sabe si esto aún gana. Sigue, o deshaz.
task-move-loses = Esa jugada pierde.
task-never-up = Ahora { $card } no subirá nunca.
task-never-off = Ahora { $card } no saldrá nunca.
task-lost-by-now = Tras eso la partida está perdida, y quizá ya lo estaba. Prueba a deshacer más.

solved-parent = Resuelto. Dejaste { $parent } libre para { $card }.
solved-uncovered = Resuelto. Moviste { $card } antes de poner { $cover } encima.
solved-space = Resuelto. Encontraste un hueco para { $card }.
solved-swap = Resuelto. Cambiaste { $card } de apoyo para liberar { $parent }.
solved-hold-back = Resuelto. Retuviste { $parent } para sostener { $card }.
solved-take-back = Resuelto. Bajaste { $card } de su fundación.
solved-regroup = Resuelto. Corriste los grupos para que saliera { $wanted }.
solved-keep-in-step = Resuelto. Mantuviste los grupos en su sitio para que saliera { $wanted }.
solved-before-drawing = Resuelto. Jugaste { $card } antes de robar.
solved-leave = Resuelto. Dejaste { $card } en el descarte para que saliera { $wanted }.
solved-own-way = Resuelto, a tu manera. La nuestra era «{ $title }».
solved-plain = Resuelto. La partida aún se puede ganar.
solved-card-in-danger = La carta en peligro era { $card }.
