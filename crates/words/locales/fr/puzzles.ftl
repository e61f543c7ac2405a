task-title-lesson = Leçon { $number } : { $title }, { $stage } sur { $stages }
task-title-puzzle = Problème coté { $rating }
task-title-retry = Deuxième essai

goal-up = Montez { $card } sur sa fondation.
goal-off-column = Sortez { $card } de la colonne { $column }.
goal-off-reserve = Sortez { $card } de la réserve.
goal-into-play = Mettez { $card } en jeu.
puzzle-has-trap = Un coup tentant perd.
puzzle-names-no-card = Un coup tentant enferme une carte pour de bon. Trouvez la carte en danger, et montez-la sur sa fondation.
hint-card-in-danger = La carte en danger est { $card }.

retry-drawing-lost = Ici, piocher a fait perdre la partie.
retry-sending-up-lost = Ici, monter { $card } a fait perdre la partie.
retry-moving-lost = Ici, mettre { $card } en colonne { $column } a fait perdre la partie.
retry-find-better = Trouvez mieux.
retry-lesson = La leçon à revoir est « { $title } ».

task-keeps-win = Ce coup garde la victoire.
task-keeps-win-in-danger = Ce coup garde la victoire. Continuez jusqu’à monter la carte en danger.
task-undecided = Le solveur ne sait pas si cela gagne encore. Continuez, ou annulez.
task-move-loses = Ce coup perd.
task-never-up = Désormais { $card } ne montera jamais.
task-never-off = Désormais { $card } ne sortira jamais.
task-lost-by-now = La partie est perdue après ce coup, et peut-être avant. Annulez plus loin.

solved-parent = Résolu. Vous avez gardé { $parent } libre pour { $card }.
solved-uncovered = Résolu. Vous avez déplacé { $card } avant que { $cover } ne l’enterre.
solved-space = Résolu. Vous avez trouvé une case pour { $card }.
solved-swap = Résolu. Vous avez changé { $card } de support pour libérer { $parent }.
solved-hold-back = Résolu. Vous avez retenu { $parent } pour porter { $card }.
solved-take-back = Résolu. Vous avez redescendu { $card } de sa fondation.
solved-regroup = Résolu. Vous avez décalé les groupes pour faire sortir { $wanted }.
solved-keep-in-step = Résolu. Vous avez gardé les groupes en place pour faire sortir { $wanted }.
solved-before-drawing = Résolu. Vous avez joué { $card } avant de piocher.
solved-leave = Résolu. Vous avez laissé { $card } dans la défausse pour faire sortir { $wanted }.
solved-own-way = Résolu, à votre façon. La nôtre était « { $title } ».
solved-plain = Résolu. La partie peut encore être gagnée.
solved-card-in-danger = La carte en danger était { $card }.
