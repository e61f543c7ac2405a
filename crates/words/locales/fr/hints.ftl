plan-free = Plan : libérer { $card } ({ $step }/{ $steps }).
plan-send-up = Plan : monter { $card } ({ $step }/{ $steps }).
plan-play-reserve = Plan : jouer { $card } ({ $step }/{ $steps }).
plan-space-for = Plan : une case pour { $card } ({ $step }/{ $steps }).
plan-see-stock = Plan : voir la pioche ({ $step }/{ $steps }).

hint-draw = Piochez.
hint-turn-over = Retournez la défausse.
hint-draw-to = Piochez jusqu’à { $card }.
hint-draw-to-next-pass = Piochez jusqu’à { $card }, au passage suivant.
hint-send-up = Montez { $card }.
hint-park = Garez { $card } sur sa fondation.
hint-build = { $card } sur { $parent }.
hint-build-run = { $card }, avec sa suite, sur { $parent }.
hint-build-across = { $card } passe sur { $parent }.
hint-build-back = { $card } redescend sur { $parent }.
hint-fill = { $card } dans la case vide.
hint-fill-run = { $card }, avec sa suite, dans la case vide.
hint-fill-back = { $card } redescend dans la case vide.

why-frees = Cela libère { $card }.
why-frees-next-back = Il faut la carte du dessous.
why-opens = Cela découvre { $parent } pour { $child }.
why-parents = Ce sera un support pour { $child }.
why-makes-space = Cela ouvre une case pour { $card }.
why-lets-up = Cela ouvre la voie à { $card }.
why-brings-round = Ensuite { $card } sortira.
why-shifts = Cela décale les groupes vers { $card }.
why-prepares = Cela prépare une carte inconnue.
why-turns-reserve = La réserve montre une nouvelle carte.
why-clears-reserve = Cela vide la réserve.
why-refills = { $card } remplit la case.
why-fetches-up = Cette carte monte.
why-fetches-on = Elle ira sur { $parent }.
why-fetches-to-space = Elle ira dans la case vide.
why-fetches-unseen = Une carte jouable arrive.
why-looks-free = Un passage ne coûte rien.
why-looks = Vous verrez plus de la pioche.
why-finishes = D’ici, tout monte.
why-uncovers = Cela découvre { $card }.
why-empties = Cela ouvre une case.
why-regroups = De nouvelles cartes sortiront.

not-needed-as-parent = Ne montez pas { $card } : { $child } va dessus.
not-parent-needed = Pas { $card } sur { $parent } : { $rival } en a besoin.
not-space-needed = Pas { $card } dans la case : { $rival } en a besoin.
not-buries = Pas { $card } sur { $parent } : { $parent } doit bouger avant.
not-loses-draw = Laissez { $card }, sinon { $wanted } ne sortira pas.
not-costs-draws = Laissez { $card } : vous piocherez moins.
not-wanted-up = Laissez { $card }, qui montera directement.
not-wanted-on = Laissez { $card }, qui ira sur { $parent }.
not-wanted-in-space = Laissez { $card }, qui remplira une case.
not-loses-up = Ne montez pas { $card } : ce coup perd.
not-loses-on = Pas { $card } sur { $parent } : ce coup perd.
not-loses-in-space = Pas { $card } dans la case : ce coup perd.
not-look-first = Regardez d’abord : { $card } attendra.
not-look-first-waste = Regardez d’abord : { $card } ressortira.
not-may-be-parent = Retenez { $card }, peut-être pour { $child }.
not-regroups = Laissez { $card }, sinon les groupes changent.
not-covers = Laissez { $card }, qui couvrirait { $parent }.
not-needed = Ce plan se passe de { $card }.
not-too-soon = { $card } se joue plus tard.

technique-count-parents = Leçon : compter les supports
technique-covering = Leçon : couvrir une carte
technique-make-space = Leçon : ouvrir une case
technique-change-parents = Leçon : changer de support
technique-move-column = Leçon : déplacer une colonne
technique-hold-back = Leçon : retenir
technique-park = Leçon : garer
technique-take-back = Leçon : redescendre
technique-regroup = Leçon : décaler les groupes
technique-leave = Leçon : laisser une carte

idea-free = Essayez de libérer { $card }.
idea-find-parent = Trouvez un support pour { $card }.
idea-make-space = Essayez de vider une colonne.
idea-bring-round = Essayez de faire sortir { $card }.
idea-reserve = La carte de la réserve peut se jouer.
idea-fetch = Une carte de la pioche peut se jouer.
idea-look = Voyez la suite de la pioche.
idea-stock = Regardez du côté de la pioche.
idea-finish = Le plus dur est fait : tout peut monter.
idea-up = Une carte peut monter.
idea-back = Une carte peut redescendre de sa fondation.
idea-build = Cherchez une carte à poser.

rough-chance-unmeasured = non mesurées avec ces règles
rough-chance-none = aucune
rough-chance-sure = une victoire assurée
rough-chance-slight = moins de 1 sur 20
rough-chance-almost-sure = plus de 19 sur 20
rough-chance-tenths = environ { $tenths } sur 10

purpose-look-free = Parcourez la pioche avant de jouer : un autre passage ne coûte rien.
purpose-look = On pioche encore, vers des cartes que vous n’avez pas vues.
purpose-uncover = On joue { $card } pour voir ce qu’il y a dessous.
purpose-reserve-up = { $card } monte de la réserve sur sa fondation.
purpose-reserve-on = { $card } va de la réserve sur { $parent }.
purpose-reserve-to-space = { $card } va de la réserve dans la colonne vide.
purpose-refill = On vide la colonne { $column } pour { $card }, de la réserve.
purpose-prospect =
    { $playable ->
        [0] Aucune des { $unseen } cartes qui peuvent sortir ne se jouerait tout de suite.
        [one] Une des { $unseen } cartes qui peuvent sortir se jouerait tout de suite.
       *[other] { $playable } des { $unseen } cartes qui peuvent sortir se joueraient tout de suite.
    }
purpose-won = La partie est gagnée.
purpose-win = La place de chaque carte est connue, et cette ligne mène à la victoire.
purpose-lost = La place de chaque carte est connue, et aucune ligne ne gagne.
purpose-undecided = La place de chaque carte est connue, mais la recherche n’a trouvé à temps ni victoire ni preuve qu’il n’y en a pas.
purpose-stuck = Le coach n’a trouvé aucun moyen de retourner une autre carte.
purpose-blocked = Aucune façon de jouer ne retourne une autre carte : la partie est perdue.
purpose-salvage = D’autres cartes peuvent encore monter.
purpose-cards = Aucune victoire en vue, mais cela monte d’autres cartes.
purpose-no-more-cards = Le coach ne voit aucun moyen de monter une autre carte.
