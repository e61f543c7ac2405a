page-canister-title = Réussite Canister
page-canister-blurb = La plus douce des réussites Canister : on descend sans tenir compte de la couleur, toutes cartes visibles.
page-canister-in-brief = On descend sans tenir compte de la couleur ; les suites se déplacent d’un bloc ; toute carte remplit une case vide ; les cartes montées peuvent redescendre.
page-canister-intro = Canister est la plus généreuse des trois réussites de ce nom. Les 52 cartes sont visibles, on descend sans se soucier de famille ni de couleur, et les suites bougent d’un bloc : c’est un bon point de départ. Le nom désigne aussi le bien plus strict <a href="../british-canister/">British Canister</a>, qui date des années 1890. Si vous vous souvenez de couleurs alternées et de cases réservées aux Rois, c’est celui-là que vous cherchez.

page-canister-layout = Distribuez un jeu, faces visibles, en huit <strong>colonnes</strong> : sept cartes dans les quatre de gauche, six dans les quatre de droite. Les quatre <strong>fondations</strong> sont vides au départ, et il n’y a pas de pioche. La carte du <em>dessus</em> d’une colonne est celle qui est libre, la plus proche de vous.

page-canister-rule-goal = Chaque fondation reçoit une famille, carte après carte, de l’As au Roi. Remplissez les quatre pour gagner.
page-canister-rule-building = Les colonnes descendent sans tenir compte de la couleur : tout 9 va sur tout 10. Rien ne va sur un As.
page-canister-rule-runs = Des cartes en ordre décroissant au bout d’une colonne forment une <em>suite</em>, quelles que soient leurs familles. Déplacez-la d’un bloc, en entier ou à partir de la carte de votre choix.
page-canister-rule-spaces = Toute carte ou suite peut entrer dans une colonne vide.
page-canister-rule-returns = La carte du dessus d’une fondation peut redescendre dans toute colonne qui l’accepte.

page-canister-tip-parent = <strong>Choisissez votre support.</strong> Une carte a souvent deux ou trois places. Prenez celle sous laquelle il y a le moins à déterrer.
page-canister-tip-dig = <strong>Creusez à un seul endroit.</strong> Une colonne dégagée vaut mieux qu’une carte ôtée à six colonnes.
page-canister-tip-kings = <strong>Mettez tôt les Rois dans les cases.</strong> Ils ne vont nulle part ailleurs avant la toute fin, et chacun peut porter douze cartes.
page-canister-tip-high-to-low = <strong>Posez du haut vers le bas.</strong> Mettez le 9 sur le 10 avant de chercher une place au 8, et vous en découvrirez souvent une meilleure.
page-canister-tip-tails = <strong>Échangez les queues des suites.</strong> Quand la carte qu’attend une fondation est dans une suite, passez ce qui la couvre sur une autre carte de même valeur.
page-canister-figure-parent-shows = Un 9 entre deux 10, l’un couvrant un As et un 2, l’autre un Roi et une Dame
page-canister-figure-parent-caption = Les deux 10 acceptent le 9. Choisissez celui de droite, qui ne couvre rien d’urgent.

page-canister-odds = Prévoir paie ici : les seules recettes perdent la plupart de ces donnes.

page-canister-differences = Trois règles seulement distinguent ces jeux. Ignorer la couleur donne à chaque carte quatre supports possibles au lieu de deux, et cela change tout.

page-canister-question-suits = Les familles comptent-elles ?
page-canister-answer-suits = Seulement sur les fondations. Dans les colonnes, seule la valeur compte.
page-canister-answer-winnable = Oui, pour une donne facile, moyenne, difficile ou du jour : chacune est un vrai mélange que le solveur a gagné. « Au hasard » est un mélange non vérifié, avec les chances indiquées plus haut.
page-canister-question-wrap = Un Roi peut-il aller sur un As ?
page-canister-answer-wrap = Non. Les colonnes bouclent au <a href="../canfield/">Canfield</a>, mais dans aucun Canister.
page-canister-question-next = Que puis-je essayer ensuite ?
page-canister-answer-next = <a href="../american-canister/">American Canister</a>. Il n’ajoute qu’une règle, l’alternance des couleurs, et demande nettement plus de prévoyance.
