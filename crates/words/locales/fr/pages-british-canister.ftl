page-british-canister-title = Réussite British Canister
page-british-canister-blurb = Toutes les cartes sont visibles et chaque coup compte : une réussite victorienne qui se joue comme un casse-tête.
page-british-canister-in-brief = On descend en alternant les couleurs ; on déplace une carte à la fois ; seul un Roi remplit une case vide ; les cartes montées peuvent redescendre.
page-british-canister-intro = British Canister est une réussite à un seul jeu où rien n’est caché : les 52 cartes sont visibles dès le départ, et chaque partie est un casse-tête que l’on peut raisonner jusqu’au bout. Elle date des années 1890, et certains livres et sites l’appellent simplement Canister. Ses règles sont si strictes qu’un jeu battu ne réussit presque jamais : voilà pourquoi { -brand } vous propose des donnes prouvées gagnables.

page-british-canister-layout = Tout le jeu est distribué en huit <strong>colonnes</strong> : sept cartes dans les quatre premières, six dans les autres. Les quatre <strong>fondations</strong>, une par famille, sont vides au départ. Il n’y a pas de pioche. La carte du <em>dessus</em> d’une colonne est celle qui est libre, la plus proche de vous.

page-british-canister-rule-goal = Montez chaque fondation par famille, de l’As au Roi. Quand les quatre sont complètes, vous avez gagné.
page-british-canister-rule-moving = Déplacez une carte à la fois, celle du dessus d’une colonne.
page-british-canister-rule-building = Les colonnes descendent en alternant les couleurs : un 7 noir va sur un 8 rouge. Rien ne va sur un As.
page-british-canister-rule-spaces = Seul un Roi peut entrer dans une colonne vide.
page-british-canister-rule-returns = La carte du dessus d’une fondation peut redescendre dans toute colonne qui l’accepte.

page-british-canister-tip-aces = <strong>Repérez d’abord les As et les 2.</strong> Pour chaque carte qui en couvre un, cherchez où elle pourrait aller.
page-british-canister-tip-cost = <strong>Comptez le prix d’une pose.</strong> Les cartes ne bougent jamais ensemble : celle que vous couvrez est clouée jusqu’au départ de son invitée. Si elle a un coup à elle, jouez-le d’abord.
page-british-canister-tip-tidy = <strong>Posez sur les colonnes en ordre.</strong> Dans une colonne qui va déjà du haut vers le bas, il n’y a plus rien à déterrer.
page-british-canister-tip-kings = <strong>Prévoyez les Rois.</strong> Un Roi qui couvre une carte basse de sa famille ne peut partir que vers une colonne vide : il faudra en dégager une.
page-british-canister-tip-twins = <strong>Servez-vous des jumeaux.</strong> Un 7 noir peut sauter d’un 8 rouge à l’autre, ce qui libère le premier.
page-british-canister-tip-returns = <strong>Regardez les fondations quand tout est bloqué.</strong> Une carte redescendue est peut-être le perchoir qu’il vous faut.
page-british-canister-figure-order-shows = Un 8 noir qui couvre un As, entre un 9 rouge et un 7 rouge
page-british-canister-figure-order-caption = Le 7 va déjà sur le 8, mais le clouerait sur l’As. Mettez d’abord le 8 sur le 9, puis laissez le 7 le suivre.
page-british-canister-figure-twins-shows = Un 7 noir sur un 8 rouge qui couvre un As, entre un 9 noir et l’autre 8 rouge
page-british-canister-figure-twins-caption = Le 7 saute sur l’autre 8 rouge. Son premier support peut alors aller sur le 9, et l’As est dégagé.

page-british-canister-odds = Près de la moitié des donnes gagnables exigent de redescendre une carte d’une fondation. Si vous n’avez jamais gagné avec de vraies cartes, ce n’était pas votre faute.

page-british-canister-differences = Les trois ont la même disposition et le même but. British Canister est de loin le plus strict.
page-british-canister-relatives = Si vous connaissez FreeCell, imaginez la même table sans cellules libres, et les colonnes vides réservées aux Rois. Pour une réussite avec une pioche et un peu de hasard, essayez <a href="../canfield/">Canfield</a>.

page-british-canister-answer-winnable = Toutes les donnes faciles, moyennes, difficiles et du jour le sont : le solveur a joué chacune jusqu’au bout. « Au hasard » est un simple mélange, presque certainement perdu.
page-british-canister-question-shuffled = Les cartes sont-elles vraiment battues ?
page-british-canister-answer-shuffled = Pour les donnes difficiles, oui : ce sont les rares gagnantes parmi des centaines de millions de mélanges. Elles sont trop rudes pour apprendre, aussi les donnes faciles, moyennes et du jour sont-elles composées. Chacune part de son propre mélange, dont on échange des cartes jusqu’au bon niveau.
page-british-canister-question-runs = Pourquoi ne puis-je pas déplacer une suite ?
page-british-canister-answer-runs = C’est la règle qui donne au jeu son mordant. Pour déplacer les suites d’un bloc, jouez à <a href="../american-canister/">American Canister</a>.
page-british-canister-question-aces = Dois-je monter un As tout de suite ?
page-british-canister-answer-aces = Non, mais cela ne nuit jamais, puisque rien ne se pose sur un As.
page-british-canister-question-stuck = Il me reste des coups. Pourquoi la partie est-elle bloquée ?
page-british-canister-answer-stuck = La plupart des parties perdues finissent avec une ou deux cartes qui font la navette sans fin. La table vous prévient quand aucune série de coups ne mène plus loin. Annulez autant que vous voulez, ou revenez droit à la dernière position gagnable.
page-british-canister-question-scottish = Et Scottish Canister ?
page-british-canister-answer-scottish = Nous connaissons une seule mention de ce nom, et aucune règle.
