### What surrounds a lesson, a puzzle or a second try.

take-it-back = Take it back
taken-back = Taken back.
play-on-from-retry = Play on
refuse-task-is-done =
    { $is_retry ->
        [yes] This is solved. Choose Play on to go on with the game.
       *[no] This one is solved. Go on to the next, or press Undo to look again.
    }
skip = Skip
next = Next
next-puzzle = Next puzzle
lesson-teaches-this = Lesson { $number } teaches this
back-to-my-game = Back to my game
