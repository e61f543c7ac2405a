### The casino game. It is played for cards up, so nothing here speaks of a game as lost.

casino-game = Casino game
casino-blurb = Canfield in one pass. Pay 52, and win 5 a card.
casino-deal = Casino deal { $number }
link-no-casino = Only Canfield has a casino game.
attempt-ended = Ended

## At the table

casino-terms = One pass. The deal costs 52 once you move, and each card up wins 5. After a hint or an undo, no more cards count.
casino-second-try = You can play this deal, but no more of its cards count.
cash-out = Cash out
casino-score-and-bankroll =
    { $is_final ->
        [yes] Final score { $score } · Bankroll { $bankroll }
       *[no] { score-and-bankroll }
    }
casino-no-score = Not counted · Bankroll { $bankroll }
casino-coach-sees-no-more = The coach sees no way to get another card up.
casino-best-from-here = Show the best line from here
casino-best-from-the-deal = Show the best line from the deal
casino-about-help = Hints aim at cards up, and use only the cards that you have seen. The best line comes from a solver that sees them all. After either, no more cards count for your bankroll.
casino-end-of-line =
    { $count ->
        [one] The end, with 1 card up.
       *[other] The end, with { $count } cards up.
    }
casino-no-more-cards =
    { $is_proven ->
        [yes] No more cards can go up from there.
       *[no] The solver found no way to get more cards up, and can't tell if there is one.
    }

## The end

casino-all-up = Every card is up!
casino-spent = No more can go up
casino-cashed-out = Cashed out
casino-cards-up = Cards
casino-money = Money
casino-you = You
casino-coach = The coach
casino-coach-how = without peeking
casino-most = Most possible
casino-most-how = seeing every card
casino-at-least = { $figure } or more
casino-counted =
    { $count ->
        [one] This deal counts as { $score }: you had 1 card up before any help or second try.
       *[other] This deal counts as { $score }: you had { $count } cards up before any help or second try.
    }
casino-got-the-most = Nobody could have done better
casino-beat-the-coach = You beat the coach
casino-not-counted = This deal does not count.
casino-bankroll-is = Your bankroll is { $bankroll }.
casino-show-best = Show the best line

## Statistics

casino-beside-the-coach =
    { $count ->
        [one] On the one deal that you both finished
       *[other] On the { $count } deals that you both finished
    }
casino-in-profit = Deals in profit
casino-average-up = Average cards up
casino-best = Most cards up
casino-about-statistics = A deal costs 52 at your first move, even if you then leave it, and each card up wins 5. After a hint, an undo or other help, or in a second try, no more cards count. The money is not real.
casino-played-at = { $date }, { $time }
casino-card-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
casino-coach-count = Coach { $count }
casino-open = Open
