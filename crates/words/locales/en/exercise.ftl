### What surrounds a lesson, a puzzle or a second try.

taken-back = It has been taken back. Try again.
refuse-task-is-done = This one is solved. Go on to the next, or press Undo to look again.
skip = Skip
next = Next
next-puzzle = Next puzzle
lesson-teaches-this = Lesson { $number } teaches this
back-to-my-game = Back to my game
