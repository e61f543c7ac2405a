### Why a position is lost, and why a move loses.

harm-covers = It covers the { $card }, which the better line has to move.
harm-takes-parent = It takes the place on the { $parent }, which the better line keeps for the { $card }.
harm-takes-space = It fills the space, which the better line keeps for the { $card }.
harm-loses-parent = It puts the { $parent } up too soon: the better line builds the { $card } on it.
harm-loses-draw = It stops the { $card } coming round in the stock when the better line needs it.
harm-misplaces = In the better line, the { $card } goes elsewhere.

dead-end-immovable = Whatever is played, the { $cards } can never be moved.
dead-end-stays-down = The { $card } can never go up.
dead-end-shut-in = The { $card } is shut in for good under the { $cover }.
dead-end-buried-base = The { $card } can never be uncovered, so its foundation can never start.
dead-end-stuck-reserve = The { $card } can never leave the reserve.
dead-end-reserve-stalls = The reserve can never be emptied.
dead-end-everywhere = Every way of playing on comes to a dead end.
