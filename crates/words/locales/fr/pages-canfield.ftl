page-canfield-title = Réussite Canfield
page-canfield-blurb = La réussite de casino que les Britanniques appellent Demon. Piochez trois cartes ou une, et videz la réserve.
page-canfield-in-brief = On descend en alternant les couleurs ; on déplace la carte du dessus ou la colonne entière ; la réserve, puis la défausse, remplit une case vide ; les cartes montées ne redescendent jamais.
page-canfield-intro = Le Canfield est une réussite vive et taquine, à un seul jeu, appelée Demon en Grande-Bretagne. Elle doit son nom américain à Richard Canfield, qui tenait un casino à Saratoga Springs, dans l’État de New York, vers 1900. On raconte qu’il vendait un jeu aux clients à environ un dollar la carte, et payait cinq dollars chaque carte montée sur les fondations. La maison y trouvait son compte.

page-canfield-layout-shows = La disposition du Canfield, décrite ci-dessous
page-canfield-pile-reserve = La <strong>réserve</strong> compte 13 cartes, dont seule celle du dessus est visible.
page-canfield-pile-foundations = Une carte commence la première des quatre <strong>fondations</strong>. Sa valeur est la <em>base</em>, d’où partent aussi les trois autres.
page-canfield-pile-columns = Quatre cartes visibles commencent les quatre <strong>colonnes</strong>.
page-canfield-pile-stock = Les 34 autres cartes forment la <strong>pioche</strong>, que l’on retourne sur la <strong>défausse</strong>.

page-canfield-rule-goal = Montez chaque fondation par famille à partir de la base, en passant du Roi à l’As, jusqu’à 13 cartes. Complétez les quatre pour gagner. Une carte montée ne redescend jamais.
page-canfield-rule-building = Les colonnes descendent en alternant les couleurs. Elles bouclent aussi : un Roi rouge va sur un As noir.
page-canfield-rule-moving = Dans une colonne, déplacez soit la carte du dessus (celle qui est libre), soit la colonne entière. On ne peut pas en déplacer une partie.
page-canfield-rule-sources = Les cartes du dessus de la réserve et de la défausse peuvent aller sur une fondation ou une colonne.
page-canfield-rule-spaces = Une colonne vide reçoit aussitôt la carte du dessus de la réserve. La réserve épuisée, seule la carte du dessus de la défausse peut remplir une case, et vous pouvez la laisser vide.
page-canfield-rule-drawing = Piochez trois cartes à la fois, ou ce qu’il en reste. Quand la pioche est vide, retournez la défausse, sans la battre, et reparcourez-la autant que vous voulez.

page-canfield-tip-reserve = <strong>La réserve d’abord.</strong> Si vous avez le choix, jouez sa carte. Réunir deux colonnes vaut autant, puisque la case vide lui prend une carte.
page-canfield-tip-read = <strong>Lisez la pioche avant de la piller.</strong> La parcourir ne coûte rien, et vous montre ce qu’elle offre.
page-canfield-tip-threes = <strong>Surveillez les groupes de trois.</strong> Prendre une carte à la défausse change celles qui sortiront après elle au passage suivant. Prenez-en une vers la fin, et les précédentes ne bougent pas.
page-canfield-tip-purpose = <strong>Jouez la défausse dans un but :</strong> faire une place à la carte de la réserve, réunir deux colonnes, ou remuer une pioche qui ne donne plus rien.
page-canfield-tip-wait = <strong>Ne montez pas trop vite.</strong> Les cartes ne redescendent pas, et la prochaine de la réserve aura peut-être besoin d’un support.
page-canfield-tip-space = <strong>Ménagez une case tardive.</strong> La réserve épuisée, une colonne vide peut recevoir la carte de la défausse qui vous gêne le plus.
page-canfield-figure-reserve-first-shows = Le 8 de carreau sur la réserve et le 8 de cœur sur la défausse, avec un 9 noir entre les deux
page-canfield-figure-reserve-first-caption = Les deux 8 rouges vont sur le 9. Prenez celui de la réserve : il découvre une carte, et l’autre 8 ressortira.
page-canfield-figure-threes-shows = Neuf cartes de la pioche par trois, surmontées d’un 7, d’une Dame et d’un As, puis sans la Dame, surmontées du 7, d’un 5 et de l’As
page-canfield-figure-threes-caption = Jouez la Dame, et au passage suivant les cartes d’après se resserrent : le 5 arrive au sommet. Le groupe d’avant ne change pas.

page-canfield-odds = Jouer à l’aveugle est une autre affaire, car il faut choisir avant de voir la réserve.
page-canfield-odds-blind = Le coach de { -brand }, sans regarder ni annuler, gagne environ { $about } : entre { $interval }.
page-canfield-odds-draw-one = En piochant une carte à la fois, on gagne au mieux environ { $about }.

page-canfield-edge = La maison avait-elle l’avantage ?
page-canfield-edge-intro = Oui, autant qu’on puisse en juger, sauf contre un joueur qui verrait les cartes cachées. Une donne coûtait 52, et chaque carte montée rapportait 5. Les récits diffèrent sur les règles, et nous avons essayé les deux versions courantes. Le tableau donne la part des mises que garde la maison ; un signe moins veut dire qu’elle perd.
page-canfield-edge-table = L’avantage de la maison
page-canfield-edge-against = Contre
page-canfield-edge-one-pass = Un passage, une par une
page-canfield-edge-three-passes = Trois passages, par trois
page-canfield-edge-thumb = Une simple recette
page-canfield-edge-coach = Notre coach
page-canfield-edge-all-seeing = Un joueur qui voit tout
page-canfield-edge-percent = { $percent } %
page-canfield-edge-interval = de { $low } % à { $high } %
page-canfield-edge-deals =
    { $count ->
        [one] { $count } donne
       *[other] { $count } donnes
    }
page-canfield-edge-method = La recette joue tout ce qu’elle peut, sans penser à la suite. Le coach prévoit d’après les cartes qu’il a vues. Sous chaque chiffre figure l’intervalle où se trouve le véritable avantage, avec une confiance de 95 %.
page-canfield-edge-play = Jouer au jeu du casino

page-canfield-klondike = Ce qui le distingue du Klondike
page-canfield-differences = Le Klondike est le jeu que la plupart des gens appellent « le solitaire ». De vieux livres britanniques le nomment Canfield, d’où la confusion.
page-canfield-table = Canfield et Klondike
page-canfield-table-rule = Règle
page-canfield-table-canfield = Canfield
page-canfield-table-klondike = Klondike
page-canfield-table-columns = Colonnes
page-canfield-table-columns-canfield = Quatre, toutes visibles
page-canfield-table-columns-klondike = Sept, surtout cachées
page-canfield-table-reserve = Réserve
page-canfield-table-reserve-canfield = 13 cartes
page-canfield-table-reserve-klondike = Aucune
page-canfield-table-base = Départ des fondations
page-canfield-table-base-canfield = Une valeur fixée par la donne
page-canfield-table-base-klondike = L’As
page-canfield-table-wrap = Roi sur As
page-canfield-table-wrap-canfield = Oui
page-canfield-table-wrap-klondike = Non
page-canfield-table-spaces = Une case vide reçoit
page-canfield-table-spaces-canfield = La réserve, puis la défausse
page-canfield-table-spaces-klondike = Un Roi seulement
page-canfield-relatives = Pour prévoir plutôt que deviner, rendez la réserve visible en choisissant la réussite, ou jouez à <a href="../superior-canfield/">Superior Canfield</a>. Pour une réussite sans cartes cachées, essayez <a href="../canister/">Canister</a> ou <a href="../british-canister/">British Canister</a>.

page-canfield-answer-winnable = Chaque donne facile, moyenne, difficile ou du jour est un vrai mélange que le solveur a gagné. Il voit les cartes cachées, et vous non : une donne difficile peut demander plusieurs essais. Les faciles réussissent avec presque tout jeu sensé.
page-canfield-question-ace = Pourquoi mon As ne monte-t-il pas ?
page-canfield-answer-ace = Les fondations partent de la valeur de base, qui change à chaque donne. Avec le 7 pour base, l’As vient après le Roi, et le 6 en dernier.
page-canfield-question-base = Puis-je poser sur une carte de la valeur de base ?
page-canfield-answer-base = Oui, et il vaut parfois la peine d’en garder une dans une colonne pour cela.
page-canfield-question-stock = Pourquoi la pioche montre-t-elle toujours les mêmes cartes ?
page-canfield-answer-stock = Elle n’est jamais rebattue : les groupes de trois ne changent que si vous jouez une carte de la défausse.
page-canfield-question-draw-one = Puis-je piocher une carte à la fois ?
page-canfield-answer-draw-one = Oui. Choisissez une par une ou par trois en même temps que la réussite. Chaque mode a ses donnes classées et gagnables, et ses statistiques. Une par une est plus facile, car chaque carte de la pioche arrive au sommet.
page-canfield-question-house-rules = J’ai appris d’autres règles. Puis-je les suivre ?
page-canfield-answer-house-rules = Très probablement. Les règles maison peuvent limiter les passages à trois, deux ou un, laisser bouger une partie de colonne, ou ouvrir les cases vides à toute carte.
page-canfield-question-casino = Comment fonctionne le score du casino ?
page-canfield-answer-casino = Vous payez 52 pour la donne et gagnez 5 par carte sur les fondations : la onzième carte vous rend bénéficiaire. Activez-le dans les options, et votre cagnotte vous suit de partie en partie. Aucun argent n’est en jeu.
