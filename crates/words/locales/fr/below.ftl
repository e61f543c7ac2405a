below-front-title = { -brand }
below-game-title = { $game } · { -brand }
below-how-to-play = { $game } : comment jouer
below-back-to-table = Retour à la table
