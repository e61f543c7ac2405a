### What a task asks, and what its judge answers, where a lesson has no words of its own.

task-title-lesson = Lesson { $number }: { $title }, { $stage } of { $stages }
task-title-puzzle = Puzzle rated { $rating }
task-title-retry = Try it again

goal-up = Get the { $card } to its foundation.
goal-off-column = Get the { $card } out of column { $column }.
goal-off-reserve = Get the { $card } out of the reserve.
goal-into-play = Get the { $card } into play.
puzzle-has-trap = A tempting move loses.
puzzle-names-no-card = A tempting move shuts a card in for good. Find the card in danger, and get it to its foundation.
hint-card-in-danger = The card in danger is the { $card }.

retry-drawing-lost = Drawing lost the game here.
retry-sending-up-lost = Sending the { $card } up lost the game here.
retry-moving-lost = Moving the { $card } to column { $column } lost the game here.
retry-find-better = Find a better way.
retry-lesson = The lesson for this is “{ $title }”.

task-keeps-win = That keeps the win.
task-keeps-win-in-danger = That keeps the win. Play on until the card in danger is up.
task-undecided = The solver cannot tell whether this still wins. Play on, or undo.
task-move-loses = That move loses.
task-never-up = Now the { $card } can never go up.
task-never-off = Now the { $card } can never get out.
task-lost-by-now = The game is lost after that, and may have been lost before it. Try undoing further.

solved-parent = Solved. You kept the { $parent } free for the { $card }.
solved-uncovered = Solved. You moved the { $card } before the { $cover } buried it.
solved-space = Solved. You found a space for the { $card }.
solved-swap = Solved. You moved the { $card } across to free the { $parent }.
solved-hold-back = Solved. You held the { $parent } back for the { $card } to lie on.
solved-take-back = Solved. You took the { $card } back from its foundation.
solved-regroup = Solved. You worked the threes to bring round the { $wanted }.
solved-keep-in-step = Solved. You kept the threes in step, so that the { $wanted } came round.
solved-before-drawing = Solved. You played the { $card } before you drew.
solved-leave = Solved. You left the { $card } in the waste, so that the { $wanted } came round.
solved-own-way = Solved, in your own way. Ours was “{ $title }”.
solved-plain = Solved. The game can still be won.
solved-card-in-danger = The { $card } was the card in danger.
