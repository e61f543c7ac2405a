### Watching a solution, a review or a demonstration.

watching = Watching
refuse-while-watching = You are watching. Choose Play from here, or Close, to play.
move-in-line = Move { $number } of { $total }: { $what }
end-of-line =
    { $total ->
        [one] The end, after 1 move.
       *[other] The end, after { $total } moves.
    }
reviewing = Reviewing… { $percent }%
try-it-again = Try it again
next-point = Next point

playback = Playback
timeline = Timeline
after-move = After move { $count }
chance-graph = Your chance of winning, move by move
step-back = Step back
step-forward = Step forward
pause = Pause
play-from-here = Play from here
