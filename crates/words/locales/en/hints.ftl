### Hints. A hint is a plan's heading, a move, and a reason or a warning. Together they should fit
### in two lines of a phone, where a card is about three letters wide.

## A plan's heading: what it is for, and how far it has come.

plan-free = Plan: free { $card } ({ $step } of { $steps }).
plan-send-up = Plan: get { $card } up ({ $step } of { $steps }).
plan-play-reserve = Plan: play { $card } ({ $step } of { $steps }).
plan-space-for = Plan: a space for { $card } ({ $step } of { $steps }).
plan-see-stock = Plan: see the stock ({ $step } of { $steps }).

## The move.

hint-draw = Draw.
hint-turn-over = Turn the waste over.
hint-draw-to = Draw to { $card }.
hint-draw-to-next-pass = Draw to { $card }, next pass.
hint-send-up = Send { $card } up.
hint-park = Park { $card } on its foundation.
hint-build = { $card } on { $parent }.
hint-build-run = { $card }, with its run, on { $parent }.
hint-build-across = { $card } across to { $parent }.
hint-build-back = { $card } back down, on { $parent }.
hint-fill = { $card } to the space.
hint-fill-run = { $card }, with its run, to the space.
hint-fill-back = { $card } back down, to the space.

## What it achieves.

why-frees = That frees { $card }.
why-frees-next-back = The card under it is wanted.
why-opens = That uncovers { $parent } for { $child }.
why-parents = It will be a parent for { $child }.
why-makes-space = That makes a space for { $card }.
why-lets-up = That opens the way for { $card }.
why-brings-round = Then { $card } will come round.
why-shifts = That shifts the threes towards { $card }.
why-prepares = That prepares for an unseen card.
why-turns-reserve = A new reserve card turns up.
why-clears-reserve = That clears the reserve.
why-refills = { $card } fills the space.
why-fetches-up = It goes up.
why-fetches-on = It goes on { $parent }.
why-fetches-to-space = It goes to the space.
why-fetches-unseen = A card to play is coming.
why-looks-free = Going round costs nothing.
why-looks = That shows more of the stock.
why-finishes = From here, every card goes up.
why-uncovers = That uncovers { $card }.
why-empties = That makes a space.
why-regroups = New cards will come round.

## Why not a more inviting move, of $card.

not-needed-as-parent = Not { $card } up: { $child } goes on it.
not-parent-needed = Not { $card } on { $parent }: { $rival } needs it.
not-space-needed = Not { $card } to the space: { $rival } needs it.
not-buries = Not { $card } on { $parent }: { $parent } must move first.
not-loses-draw = Leave { $card }, or { $wanted } won’t come round.
not-costs-draws = Leave { $card }: that saves draws.
not-wanted-up = Leave { $card }: it goes straight up later.
not-wanted-on = Leave { $card }: it goes on { $parent } later.
not-wanted-in-space = Leave { $card }: it fills a space later.
not-loses-up = Not { $card } up: that loses.
not-loses-on = Not { $card } on { $parent }: that loses.
not-loses-in-space = Not { $card } to the space: that loses.
not-look-first = Look first: { $card } will still be there.
not-look-first-waste = Look first: { $card } will come round again.
not-may-be-parent = Hold { $card } back: { $child } may need it.
not-regroups = Leave { $card }: taking it regroups the threes.
not-covers = Leave { $card }: it would cover { $parent }.
not-needed = This plan does not need { $card }.
not-too-soon = { $card } is played later.

## A technique, on the button that opens its lesson.

technique-count-parents = Lesson: counting parents
technique-covering = Lesson: covering a card
technique-make-space = Lesson: making a space
technique-change-parents = Lesson: changing parents
technique-move-column = Lesson: moving a column
technique-hold-back = Lesson: holding back
technique-park = Lesson: parking
technique-take-back = Lesson: taking back
technique-regroup = Lesson: regrouping threes
technique-leave = Lesson: leaving a card

## The first half of a hint in two steps: the aim without the move.

idea-free = Try to free { $card }.
idea-find-parent = Find a parent for { $card }.
idea-make-space = Try to empty a column.
idea-bring-round = Try to make { $card } come round.
idea-reserve = The reserve’s card can be played.
idea-fetch = A card in the stock can be played.
idea-look = See more of the stock.
idea-stock = Look to the stock.
idea-finish = The hard part is over: every card can go up.
idea-up = A card can go up.
idea-back = A card can come back from its foundation.
idea-build = Look for a card to build.

## The fair coach's chance, and what its whole plan comes to.

rough-chance-unmeasured = not measured under these rules
rough-chance-none = none
rough-chance-sure = a sure win
rough-chance-slight = less than 1 in 20
rough-chance-almost-sure = better than 19 in 20
rough-chance-tenths = about { $tenths } in 10

purpose-look-free = Look through the stock before you play: you can come round again at no cost.
purpose-look = This draws on, to cards that you have not seen.
purpose-uncover = This plays the { $card } to see what is under it.
purpose-reserve-up = The reserve’s { $card } goes to its foundation.
purpose-reserve-on = The reserve’s { $card } goes on the { $parent }.
purpose-reserve-to-space = The reserve’s { $card } goes into the empty column.
purpose-refill = This empties column { $column } for the reserve’s { $card }.
purpose-prospect =
    { $playable ->
        [0] None of the { $unseen } cards that may turn up next could be played at once.
       *[other] { $playable } of the { $unseen } cards that may turn up next could be played at once.
    }
purpose-won = The game is won.
purpose-win = Every card’s place is known, and this line leads to a win.
purpose-lost = Every card’s place is known, and no line wins.
purpose-undecided = Every card’s place is known, but the search found no win in its time, and no proof that there is none.
purpose-stuck = The coach found no way to turn up another card.
purpose-blocked = No way of playing turns up another card, so the game is lost.
purpose-salvage = More cards can still go up.
purpose-cards = No win is in sight, but this gets more cards up.
purpose-no-more-cards = The coach sees no way to get another card up.
