analysis-board = Table d’analyse
analyse = Analyser
paste = Coller
board-replaced = Annuler rétablit ce qui était sur la table.
board-cleared = La table est vide. Annuler ramène les cartes.

place-cards = Placer les cartes
place-pile = { $pile }, en finissant par la carte libre. Touchez une autre pile pour la remplir.
place-stock = Pioche, en finissant par la prochaine carte. Touchez une autre pile pour la remplir.
place-tops = Fondations : la carte du dessus de chacune. Touchez une autre pile pour la remplir.
place-base = Fondations : d’abord la carte de base.
place-more-tops = Fondations : la carte du dessus de toute autre déjà commencée, puis Suivante.
cards-to-go =
    { $count ->
        [one] Encore { $count } carte.
       *[other] Encore { $count } cartes.
    }
all-placed = Les 52 cartes sont placées. Touchez-en une pour la changer.
replace-card = Choisissez une carte pour remplacer { $card }, ou appuyez sur Retirer.
replace-unseen-card = Choisissez une carte pour remplacer cette inconnue, ou appuyez sur Retirer.

unused-cards = Cartes restantes
placed-cards = { $pile }, depuis le dessous
change-card = Changer { $card }
change-unseen = Changer la carte inconnue { $place }
unseen-mark = ??
fill-unseen = Tout ??
fill-unseen-name = Tout ?? dans cette pile
next-pile = Suivante
clear = Vider

misplaced-also-up = Sous { $top }, la fondation contient aussi { $card }. Retirez d’abord cette carte d’ici : { $pile }.
misplaced-too-many = Cela ferait plus de 52 cartes. Retirez-en une, ou touchez une carte pour la remplacer.
misplaced-not-a-run = { $card } ne peut pas être sur { $parent } : au Canfield, une colonne descend carte après carte.
misplaced-space = { $pile } resterait vide, or la réserve remplit aussitôt une case. Mettez-y d’abord une carte.
misplaced-unseen-top =
    { $pile ->
        [reserve] La carte du dessus de la réserve est visible : il faut la nommer.
       *[waste] La carte du dessus de la défausse est visible : il faut la nommer.
    }
misplaced-unseen-face-up = Seules la réserve, la pioche et la défausse ont des cartes inconnues.

paste-a-position = Coller une position
about-pasting = Collez une position ou son lien, avec ?? pour chaque carte que vous n’avez pas vue. Les positions de Freecell Solver, PySolFC et Solvitaire sont lues aussi.
open-a-file = Ouvrir un fichier
position-is-read = Prêt pour l’analyse : { $game }.

position-won = Gagné.
position-winnable = Gagnable, en { move-count }. Une coche marque chaque carte dont un coup garde la victoire.
position-lost = Ingagnable.
position-undecided = Incertain : le solveur a atteint sa limite.
move-worth =
    { $outlook ->
        [winnable] Ce coup garde la victoire.
        [unwinnable] Ce coup perd.
       *[other] Ce coup reste incertain.
    }
name-turned-card =
    { $turned ->
        [one] Quelle carte est sortie ?
       *[other] Quelles cartes sont sorties ? Nommez, dans l’ordre, la carte { $number } sur { $turned }.
    }
refuse-name-first = Dites d’abord quelle carte est sortie, ou appuyez sur Annuler.
solution = Solution
play-this-position = Jouer cette position
