# These stand in for the title and the text of a page that has yet to be fetched.

below-front-title = { -brand }
below-game-title = { $game } · { -brand }
below-how-to-play = How to play { $game }
below-back-to-table = Back to the table
