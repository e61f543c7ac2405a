### The daily deal: its offer, its calendar, its trophies, and what a result is set beside.

daily-deal = Daily deal
daily-state =
    { $state ->
        [started] Today's deal is started
        [won] Today's deal is won
       *[new] Today's deal is new
    }
daily-offer = Today's deal is ready: { $game }.
daily-offer-streak = Day streak: { $days }.
game-will-wait = This game will wait.
not-today = Not today
play-todays-deal = Play today's deal
continue-todays-deal = Continue today's deal
see-todays-win = See today's win
back-to-your-game = Back to your game

## The calendar

day-streak = Day streak
the-week = The week
previous-month = Previous month
next-month = Next month
day-won = { $date }, won
day-started = { $date }, started
day-today = { $date }, today
about-daily = Everyone gets the same deal, and every one can be won. They get harder from Monday to Sunday.
short-weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## Trophies

trophies = Trophies
month-won = { $month }: every deal won
month-so-far = { $won } of { $days }
trophy-won = Trophy for { $month }
trophy-to-come = Trophy for { $month }, still to earn: { $won } of { $days } days won
about-trophies = Win every deal of a month to earn its trophy. A day that you miss can be played later.

## The yardstick

coach-is-playing = The coach is playing this deal…
coach-won-in = The coach, without peeking, won in { move-count }
coach-lost-with = The coach, without peeking, lost with { $count } of 52 cards up
stuck-briefly = You are stuck.
coach-won-this = The coach won this one.
coach-lost-too = The coach lost this one too.
shortest-known = Shortest win known: { move-count }.
