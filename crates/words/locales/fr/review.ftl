review-won-plainly = Vous avez gagné, et le coach ne trouve aucune erreur.
review-won =
    { $count ->
        [0] Vous avez gagné.
        [one] Vous avez gagné. La partie a eu un tournant, et vous avez bien choisi.
       *[other] Vous avez gagné. Voici { $count } tournants où vous avez bien choisi.
    }
review-risks =
    { $mistakes ->
        [one] D’après les cartes vues, un coup était un risque inutile.
       *[other] D’après les cartes vues, { $mistakes } coups étaient des risques inutiles.
    }
review-still-winnable = Cette partie peut encore être gagnée.
review-never-winnable = Cette donne n’a jamais été gagnable.
review-bad-luck =
    { $mistakes ->
        [0] Pas de chance : vous avez bien joué. Le coup { $number } a perdu, mais il était bon d’après les cartes vues.
       *[other] Pas de chance. Le coup { $number } a perdu, mais il était bon d’après les cartes vues. Ailleurs, il y avait mieux.
    }
review-lost-between = L’un des coups { $first } à { $last } a fait perdre la partie. Le solveur ne sait pas lequel.
review-lost-by = La partie était perdue au coup { $last }. Le solveur ne sait pas si elle a jamais été gagnable.
review-undecided = Le solveur ne sait pas si cette partie peut encore être gagnée.
review-not-peeked =
    { $mistakes ->
        [0] D’après les cartes vues, le coach ne trouve aucune erreur.
        [one] D’après les cartes vues, le coach trouve une erreur.
       *[other] D’après les cartes vues, le coach trouve { $mistakes } erreurs.
    }

point-lost = Le coup { $number } a fait perdre la partie.
point-lost-unluckily = Avec le recul, le coup { $number } perdait.
point-mistake =
    { $came_off ->
        [yes] Le coup { $number } était risqué : vos chances sont passées de { $before } % à { $after } %.
       *[no] D’après les cartes vues, le coup { $number } a réduit vos chances de { $before } % à { $after } %.
    }
point-mistake-unmeasured =
    { $came_off ->
        [yes] Le coup { $number } était risqué : il a réduit vos chances.
       *[no] D’après les cartes vues, le coup { $number } a réduit vos chances.
    }
point-reserve-luck =
    { $is_good ->
        [yes] Coup de chance : le coup { $number } a découvert { $card }, et vos chances sont passées de { $before } % à { $after } %.
       *[no] Malchance : le coup { $number } a découvert { $card }, et vos chances sont tombées de { $before } % à { $after } %.
    }
point-stock-luck =
    { $is_good ->
        [yes] Coup de chance : ce que la pioche avait montré au coup { $number } a porté vos chances de { $before } % à { $after } %.
       *[no] Malchance : ce que la pioche avait montré au coup { $number } a réduit vos chances de { $before } % à { $after } %.
    }
point-escape =
    { $is_only_move ->
        [yes] Seul le coup { $number } gardait la victoire, et vous l’avez trouvé.
       *[no] Le coup { $number } a évité un piège.
    }

trap-takes-parent = { $card } sur { $parent } perdrait : { $rival } a besoin de ce support.
trap-takes-parent-from-hidden = { $card } sur { $parent } perdrait : une carte cachée a besoin de ce support.
trap-sends-up-parent-of-hidden = Monter { $card } perdrait : une carte cachée en a besoin comme support.
trap-takes-space = { $card } dans la case perdrait : { $rival } a besoin de cette case.
trap-covers = { $card } sur { $covered } perdrait : il faut d’abord jouer { $covered }.
trap-sends-up-parent = Monter { $card } perdrait : { $child } en a besoin comme support.
trap-joins = { $card } sur { $parent } perdrait : une fois chargée, cette carte ne bougerait plus.
trap-regroups = Prendre { $card } perdrait : { $wanted } ne sortirait pas à temps.
trap-on = { $card } sur { $parent } perdrait.
trap-in-space = { $card } dans la case perdrait.
trap-up = Monter { $card } perdrait.

accuracy-meaning =
    Précision { $percent } % : { $mistakes ->
        [0] aucune erreur
        [one] 1 erreur
       *[other] { $mistakes } erreurs
    } sur { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    } avec la victoire à portée, hors pioches justifiées. Une erreur gâche la partie, ou une bonne part de vos chances.
