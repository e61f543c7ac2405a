below-front-title = { -brand }
below-game-title = { $game } · { -brand }
below-how-to-play = So spielt man { $game }
below-back-to-table = Zurück zum Tisch
