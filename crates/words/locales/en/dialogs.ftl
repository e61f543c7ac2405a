### The dialogs.

show-more = Show more
keep = Keep
# Names a button for someone who cannot see the row that it is in.
action-on-row = { $action } { $row }
attempt-unfinished = Unfinished
attempt-won = Won
attempt-shared = Someone else's win

## Games

games = Games
difficulty = Difficulty
any-deal = Any deal
cards-turned = Cards turned
draw-three = Draw three
promise-graded = Easy, medium and hard deals are all proven winnable.
promise-searched = Under house rules deals have no grade. The solver shuffles until it proves one winnable.
promise-odds = Any deal is a plain shuffle, and in { $game } about { $won } in { $shuffles } of those can be won.
promise-nothing = Any deal is a plain shuffle, and may not be winnable.
deal-game = Deal { $game }
deal-game-number = Deal { $game } number { $number }
custom-game = Custom game: house rules or a deal number
deal-number = Deal number (optional)
numbered-is-plain = A numbered deal is a plain shuffle, and may not be winnable.
deal-custom = Deal a custom game
standard-rules = Standard rules
unfinished-games = Unfinished games
no-unfinished-games = A game that you leave for another waits here.
discard = Discard
really-discard = Really discard

## Learn

lessons = Lessons
numbered-lesson = { $number }. { $title }
finished-lesson = Finished
puzzles = Puzzles
solve-a-puzzle = Solve a puzzle
about-analysis = Set up any position, move its cards freely, and see which moves keep the win.
watch-demonstration = Watch a demonstration

## The coach

review-this-game = Review this game
solution-from-here = Show a solution from here
solution-from-the-deal = Show a solution from the deal
analyse-this-position = Analyse this position
about-help = A win with the coach's help is counted apart from unaided wins.
solutions-peek = The way back and solutions come from a solver that sees the hidden cards.

## Statistics

all-grades = All
other-grade = Other
played = Played
won = Won
won-unaided = Won unaided
won-with-help = Won with help
streak = Streak
best-streak = Best streak
best-time = Best time
fewest-moves = Fewest moves
bankroll = Bankroll
statistics-by-grade = Statistics by grade
about-chart = Chart of the share of games won at each grade. The table has the figures.
about-statistics = A deal counts once, from your first move, and its first win stands. Help is a hint, the outlook, the coach, undo or reset. A streak ends when you leave a game unfinished and make a move in another of the same kind. Best time and fewest moves come only from games that you played from the deal. Other means plain shuffles and custom games.
about-bankroll = The bankroll pays 52 for each deal, and wins 5 for each card that you get up.
recent-games = Recent games
no-recent-games = Games that you play will be listed here.
replay = Replay
remove-a-result = Remove a result
really-remove = Really remove
some-graded-deal =
    { $grade ->
        [easy] Easy deal
        [medium] Medium deal
       *[hard] Hard deal
    }
result-title = { $deal }, { $date } at { $time }
result-won =
    { $aided ->
        [yes] Won with help in { $time }, { move-count }
       *[no] Won unaided in { $time }, { move-count }
    }
result-not-won = Not won

## Settings

deck = Deck
deck-name =
    { $deck ->
        [large-print] Large print
       *[classic] Classic
    }
card-back = Card back
back-name =
    { $back ->
        [fan] Fan
        [tartan] Tartan
        [star] Star
       *[lattice] Lattice
    }
cloth = Cloth
cloth-name =
    { $cloth ->
        [blue] Blue
        [wine] Wine
        [slate] Slate
       *[green] Green
    }
theme = Theme
theme-name =
    { $theme ->
        [dark] Dark
        [high-contrast] High contrast
       *[light] Light
    }
animation = Animation
speed-name =
    { $speed ->
        [slow] Slow
        [fast] Fast
        [instant] Instant
       *[normal] Normal
    }
four-colours = Four-colour deck
about-four-colours = Red and orange alternate with black and blue.
playing = Playing
one-tap = One-tap moves
about-one-tap = A tap sends a card to its best place.
auto-play = Auto-play safe cards
about-auto-play = Sends up cards that provably cannot be needed.
no-peeking = No peeking
about-no-peeking = In Canfield, hints and the outlook use only the cards that you have seen.
show-stock = Show the stock
about-show-stock = In Canfield, lays out the stock's cards that you have seen, in their threes.
two-step-hints = Hints in two steps
about-two-step-hints = The idea first, then the move.
show-outlook = Show the outlook
about-outlook = Says after each move whether you can still win. It counts as help.
left-handed = Left-handed layout
about-left-handed = Swaps the sides of the table.
timer = Timer
about-timer = It runs only while the table is in view, and you can pause it.
sounds = Sounds
about-sounds = Quiet tones for moves and wins.
casino-score = Casino score
about-casino-score = In Canfield, shows the score and your bankroll as you play.
shortcuts = Single-key shortcuts
about-shortcuts = Such as U for undo and H for a hint.
language = Language
about-language = The translations were made by a language model, and have not been checked by native speakers.
your-data = Your data
about-data = Games, statistics and settings stay in this browser. Importing adds to what is here.

## More

games-and-unfinished = Games and unfinished games
send-feedback = Send feedback
about-site = { -brand } has no accounts, adverts or cookies, and works offline after one visit.

keyboard-shortcuts = Keyboard shortcuts
keys-space-enter = Space or Enter
keys-digits = 1 to 8
keys-escape = Escape
keys-undo = U or Ctrl+Z
keys-redo = R or Ctrl+Y
key-piles = Go from pile to pile
key-cards = Go from card to card
key-pick-up = Pick up a card, or put it down; twice sends it to its foundation
key-column = Pick up from that column, or put down there
key-send-up = Send the selected card to its foundation
key-send-up-safe = Send up every card that is safe to go; so does a right click or a long press on the table
key-let-go = Let go of the selection and the hint
key-read-out = Read out the pile, for screen readers
key-draw = Draw
key-list = This list

## Sharing

copy = Copy
copied =
    { $is_done ->
        [yes] Copied.
       *[no] The browser would not copy it. Select the text and copy it by hand.
    }
share-message = Message
copy-share-message = Copy message
share-by-device = Send…
not-shared = This device would not send it. Copy it instead.
share-cards-up = { $count } of 52 cards up
share-streak =
    { $days ->
        [one] 1 day running
       *[other] { $days } days running
    }
more-to-share = The deal alone, or with its moves
deal-link = Link to the deal
copy-deal-link = Copy link to the deal
game-link = Link to the game so far
copy-game-link = Copy link to the game so far
too-long-to-share = This game is too long for a link. Export your data to keep it.
task-link = Link to this exercise
copy-task-link = Copy link to this exercise
position-link = Link to the position
copy-position-link = Copy link to the position
position-text = Position as text
copy-position-text = Copy position as text
