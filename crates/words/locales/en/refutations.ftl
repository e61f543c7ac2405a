### Why a position is lost, and why a move loses. A card's parents are the cards that it can be built on.

## What a move of $card has taken from a better line.

harm-takes-parent = The { $card } took the { $parent }, which the { $rival } needs.
harm-takes-parent-from-hidden = The { $card } took the { $parent }, which a hidden card needs as its parent.
harm-takes-space = The { $card } took the space, which the { $rival } needs.
harm-takes-space-from-hidden = The { $card } took the space, which a hidden card needs.
harm-covers = The { $card } covered the { $covered }, which had to be played first.
harm-covers-for-good = The { $card } covered the { $under }, and has no way off it.
so-shut-in = So the { $shut_in } is shut in.
base-never-starts = So that foundation can never start.
harm-sends-up-parent = The { $card } went up too soon: the { $child } needs it as a parent.
harm-sends-up-parent-of-hidden = The { $card } went up too soon: a hidden card needs it as a parent.
harm-joins = The { $card } had to move later with cards on it. On the { $parent }, it no longer can.
harm-regroups = Taking the { $card } regrouped the threes, so the { $wanted } does not come round when it is needed.
harm-regroups-hidden = Taking the { $card } regrouped the threes, so a hidden card does not come round when it is needed.
harm-regroups-for-good = Taking the { $card } regrouped the threes, and now the { $wanted } can never come round.
harm-draws-past-for-good = The { $card } had to be played before that draw. No redeal is left to bring it back.
harm-draws-past-out-of-step = The { $card } had to be played before that draw. On the next pass it is not the last of its three.
harm-draws-past-costs-redeal = The { $card } had to be played before that draw. Going back for it costs a redeal.

## The parents of $card, which is stuck. $which is first or second of two, or only when the card lies on the other.

parents-none = The { $card } needs a space, and never gets one.
parents-both-up = Both parents of the { $card } have gone up.
parents-both-buried = The { $card } needs the { $first } or the { $second }, and both are buried.
parents-never-free = No parent ever comes free for the { $card }.
parents-no-other = No other parent comes free for it.
no-other-space =
    { $lacks_parents ->
        [yes] No other space ever comes for it.
       *[no] No parent and no other space ever comes for it.
    }
parent-buried =
    { $which ->
        [first] One parent of the { $card }, the { $parent }, is buried under the { $lid }.
        [second] The other parent, the { $parent }, is buried under the { $lid }.
       *[only] The other parent of the { $card }, the { $parent }, is buried under the { $lid }.
    }
parent-beneath =
    { $which ->
        [first] One parent of the { $card }, the { $parent }, lies beneath it.
        [second] The other parent, the { $parent }, lies beneath it.
       *[only] The other parent of the { $card }, the { $parent }, lies beneath it.
    }
parent-taken =
    { $which ->
        [first] One parent of the { $card }, the { $parent }, has the { $by } stuck on it.
        [second] The other parent, the { $parent }, has the { $by } stuck on it.
       *[only] The other parent of the { $card }, the { $parent }, has the { $by } stuck on it.
    }
parent-up =
    { $which ->
        [first] One parent of the { $card } has gone up.
        [second] The other parent has gone up.
       *[only] The other parent of the { $card } has gone up.
    }
parent-in-stock =
    { $which ->
        [first] One parent of the { $card }, the { $parent }, never gets out of the stock.
        [second] The other parent, the { $parent }, never gets out of the stock.
       *[only] The other parent of the { $card }, the { $parent }, never gets out of the stock.
    }
parent-in-reserve =
    { $which ->
        [first] One parent of the { $card }, the { $parent }, is stuck in the reserve.
        [second] The other parent, the { $parent }, is stuck in the reserve.
       *[only] The other parent of the { $card }, the { $parent }, is stuck in the reserve.
    }
parent-late =
    { $which ->
        [second] The other parent is never free in time.
       *[only] The other parent of the { $card } is never free in time.
    }

## Where $card is stuck. With $follows, the reason has just been given.

jam-on =
    { $follows ->
        [yes] So the { $card } can never get off the { $under }.
       *[no] Now the { $card } can never get off the { $under }.
    }
jam-shuts-in =
    { $follows ->
        [yes] So the { $card } is stuck, and the { $shut_in } is shut in.
       *[no] Now the { $card } is stuck, and the { $shut_in } is shut in.
    }
jam-on-base =
    { $follows ->
        [yes] So the { $card } stays on the { $base }, whose foundation can never start.
       *[no] Now the { $card } stays on the { $base }, whose foundation can never start.
    }
jam-at-bottom =
    { $follows ->
        [yes] So the { $card } can never leave its column.
       *[no] Now the { $card } can never leave its column.
    }
jam-in-reserve =
    { $follows ->
        [yes] With no space for it, the { $card } can never leave the reserve.
       *[no] Now the { $card } can never leave the reserve.
    }
jam-in-stock =
    { $follows ->
        [yes] So the { $card } can never be played.
       *[no] Now the { $card } can never be played.
    }

## Other things that hold whatever is played.

dead-end-never-drawn =
    { $has_redeal ->
        [yes] However the threes are regrouped, the { $card } never comes to the top of the waste.
       *[no] No redeal is left, and the { $card } can never come to the top of the waste.
    }
dead-end-hidden-never-drawn =
    { $has_redeal ->
        [yes] However the threes are regrouped, one card of the stock never comes to the top.
       *[no] No redeal is left, and one card can never come to the top of the waste.
    }
dead-end-reserve-resists =
    { $best ->
        [one] Every line comes to a dead end. The best found leaves one card in the reserve.
       *[other] Every line comes to a dead end. The best found leaves { $best } cards in the reserve.
    }
dead-end-stays-down = Whatever is played, the { $card } can never go up.
dead-end-reserve-now = Now the reserve can never be emptied.
dead-end-reserve-stalls =
    { $left ->
        [one] The reserve can never be emptied: every line meets a card there that gets no parent and no space.
       *[other] The reserve never gets below { $left } cards: every line meets one that gets no parent and no space.
    }
dead-end-never-drawn-now = Now the { $card } can never come round.
dead-end-beyond-reserve = Even with the reserve gone, every line ends with a base card buried, or a needed card out of reach in the stock.
dead-end-everywhere = Every way of playing on comes to a dead end.

## The end of a line that shows the loss.

ending-no-parent = Here the { $card } needs a parent, and none is free.
ending-no-space = Here the { $card } needs a space, and there is none.
ending-covered = Here the { $card } has to be played, and the { $by } is on it.
ending-out-of-reach = Here the { $card } is needed, and no draw brings it to the top.
ending-hidden-out-of-reach = Here a hidden card is needed, and no draw brings it to the top.
ending-stuck-reserve = No line gets further into the reserve. The { $card } can never leave it.
ending-standstill = Here play comes to a stop. Other moves only put that off.
