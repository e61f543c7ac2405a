casino-game = Jeu du casino
casino-blurb = Canfield en un passage. Payez 52, gagnez 5 par carte.
casino-deal = Donne de casino { $number }
link-no-casino = Seul le Canfield a un jeu du casino.
attempt-ended = Terminée

casino-terms = Un passage. Le premier coup coûte 52, chaque carte montée rapporte 5, sauf après un indice ou une annulation.
casino-second-try = Vous pouvez jouer cette donne, mais ses cartes ne comptent plus.
cash-out = Encaisser
casino-score-and-bankroll =
    { $is_final ->
        [yes] Score final { $score } · Cagnotte { $bankroll }
       *[no] { score-and-bankroll }
    }
casino-no-score = Hors score · Cagnotte { $bankroll }
casino-coach-sees-no-more = Le coach ne voit aucun moyen de monter une autre carte.
casino-best-from-here = Voir la meilleure ligne à partir d’ici
casino-best-from-the-deal = Voir la meilleure ligne depuis la donne
casino-about-help = Les indices visent à monter des cartes, et n’utilisent que celles que vous avez vues. La meilleure ligne vient d’un solveur qui les voit toutes. Après l’un ou l’autre, plus aucune carte ne compte pour votre cagnotte.
casino-end-of-line =
    { $count ->
        [one] Fin, avec { $count } carte montée.
       *[other] Fin, avec { $count } cartes montées.
    }
casino-no-more-cards =
    { $is_proven ->
        [yes] À partir de là, plus aucune carte ne peut monter.
       *[no] Le solveur n’a pas trouvé comment monter plus de cartes, et ne sait pas si c’est possible.
    }

casino-all-up = Tout est monté !
casino-spent = Plus rien ne monte
casino-cashed-out = Encaissé
casino-cards-up = Cartes
casino-money = Gain
casino-you = Vous
casino-coach = Le coach
casino-coach-how = sans regarder
casino-most = Le maximum
casino-most-how = en voyant tout
casino-at-least = { $figure } ou plus
casino-counted =
    { $count ->
        [one] Cette donne compte pour { $score } : { $count } carte était montée avant toute aide ou second essai.
       *[other] Cette donne compte pour { $score } : { $count } cartes étaient montées avant toute aide ou second essai.
    }
casino-got-the-most = Personne n’aurait fait mieux
casino-beat-the-coach = Vous avez battu le coach
casino-not-counted = Cette donne ne compte pas.
casino-bankroll-is = Votre cagnotte est de { $bankroll }.
casino-show-best = Voir la meilleure ligne

casino-beside-the-coach =
    { $count ->
        [one] Sur la seule donne finie par vous deux
       *[other] Sur les { $count } donnes finies par vous deux
    }
casino-in-profit = Donnes rentables
casino-average-up = Cartes montées en moyenne
casino-best = Record de cartes montées
casino-about-statistics = Une donne coûte 52 dès votre premier coup, même si vous la quittez, et chaque carte montée rapporte 5. Après un indice, une annulation ou une autre aide, ou lors d’un second essai, plus aucune carte ne compte. L’argent est fictif.
casino-played-at = { $date }, { $time }
casino-card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
casino-coach-count = Coach { $count }
casino-open = Ouvrir
