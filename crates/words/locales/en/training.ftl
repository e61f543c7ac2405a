### Learn's screens, and what a puzzle does for the player's progress.

## The suggested step

next-step = Next step
step-lesson = Lesson { $number }: { $title }
step-again =
    { $count ->
        [one] Try 1 puzzle again
       *[other] Try { $count } puzzles again
    }
step-again-reason = What you missed is ready for a fresh look.
step-practise = Practise “{ $title }”
step-weakest-reason = This theme gives you the most trouble.
step-daily = Try today's puzzle
step-daily-reason = Everyone has the same one. They get harder from Monday to Sunday.
step-new = Go on to a new puzzle
step-new-reason = You are up to date.

## The ways in

about-any-puzzle = At your level
todays-puzzle = Today's puzzle
daily-puzzle-is-new = New
daily-puzzle-result =
    { $is_solved ->
        [yes] Solved
       *[no] Tried
    }
themes = Themes
choose-a-theme = Choose a theme
about-themes = Practise one
to-try-again = To try again
queue-ready = { $count } ready
queue-for-later =
    { $count ->
        [0] Nothing waiting
       *[other] { $count } for later
    }
your-progress = Your progress
no-rating-yet = No rating yet
back = Back

## At the table

# These two have room for about 18 letters.
your-rating = Rating { $points }
your-rating-and-change =
    { $is_gain ->
        [yes] Rating { $points } (+{ $change })
       *[no] Rating { $points } (−{ $change })
    }
rating-is-now = Your rating is now { $points }.
puzzle-of-date = Puzzle of { $date }
another-try = Another try, unrated
a-losing-move = From a reviewed game
will-come-back =
    { $days ->
        [one] This one comes back tomorrow.
       *[other] This one comes back in { $days } days.
    }
is-put-right = That takes it off your list.

## The queue

about-queue = A puzzle that you miss comes back after three days, and so does a losing move that a review finds. Only first tries are rated.
queue-is-empty = Nothing is waiting.
ready-now = Ready now
for-later = For later
put-right = Put right
back-in =
    { $days ->
        [one] Back tomorrow
       *[other] Back in { $days } days
    }
try-it = Try it

## Progress

rating-in =
    { $is_provisional ->
        [yes] Provisional rating in { $game }
       *[no] Puzzle rating in { $game }
    }
how-to-get-a-rating = Your first puzzle gives you a rating, and about a dozen settle it.
solved-at-first-try = { $solved } of { $tried } solved at the first try.
# There are always two puzzles or more.
about-rating-graph = Over { $count } puzzles your rating went from { $first } to { $last }. Its lowest was { $lowest }, and its highest { $highest }.
about-rating = A hint or a losing move counts as a miss. Puzzles are rated by how programs did on them, not people.

strengths-and-weaknesses = Strengths and weaknesses
some-themes-stand-out = From your latest puzzles and reviewed games. Choose a theme to practise it.
no-theme-stands-out = No theme stands out from the others. Choose one to practise it.
too-few-puzzles = There is too little to go on yet. Try { $count } puzzles of each theme, and review some games.
strength = Strength
weakness = Weakness
solved-in-theme =
    { $tried ->
        [0] No puzzles yet
       *[other] { $solved } of { $tried } solved
    }
losing-moves =
    { $count ->
        [one] 1 losing move
       *[other] { $count } losing moves
    }

games-of = Your games: { $variant }
deals-won = Deals won
accuracy-in-reviews = Accuracy in reviews
# In these three, $count is at least 5.
too-few-games =
    { $is_of_reviews ->
        [yes] Shown once you have reviewed { $count } games.
       *[no] Shown once you have played { $count } deals.
    }
in-latest-games = In your last { $count }.
in-latest-games-and-before = In your last { $count }, after { $before }% in the { $count } before.
about-trend = It has gone from { $first }% to { $last }%.

start-again = Start again
about-reset = Clears your lessons, puzzles and rating in { $game }. Your games and statistics stay.
reset-progress = Reset progress
really-reset = Really reset
progress-was-reset = Your progress has been reset.
