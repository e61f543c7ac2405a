### Watching a solution, a review or a demonstration.

watching = Watching
refuse-while-watching = You are watching. Choose Play from here, or Close, to play.
move-in-line = Move { $number } of { $total }: { $what }
end-of-line =
    { $total ->
        [one] The end, after 1 move.
       *[other] The end, after { $total } moves.
    }
playing-it-out = Playing it out.

playback = Playback
timeline = Timeline
after-move = After move { $count }
chance-graph = Your chance of winning, move by move
step-back = Step back
step-forward = Step forward
pause = Pause
play-from-here = Play from here

## A review. What the coach finds is in review.ftl.

review-subtitle = Review
review-asks-first = A full review looks at cards that you have not seen. It may give them away, and says whether you can still win.
review-without-peeking = Review without peeking
review-with-peeking = Peek
reviewing = Reviewing… { $percent }%
review-chance = Chance { $chance }%
accuracy = Accuracy { $percent }%
better-than = Better than move { $number }: { $what }
show-me = Show me
try-it-again = Try it again
better-move = Better move
next-point = Next point
back-to-verdict = Verdict
back-to-review = Back to the review

move-list = Moves
entry-start = Start
entry-up = { $number }. { $card } up
entry-on = { $number }. { $card } on { $parent }
entry-to-space = { $number }. { $card } to a space
entry-draws =
    { $count ->
        [one] { $number }. Draw
       *[other] { $number }. Draw × { $count }
    }
entry-lost = lost the game
entry-mistake = a mistake
entry-luck = luck
entry-turning = a turning point
