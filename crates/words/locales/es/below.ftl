below-front-title = { -brand }
below-game-title = { $game } · { -brand }
below-how-to-play = Cómo se juega a { $game }
below-back-to-table = Volver a la mesa
