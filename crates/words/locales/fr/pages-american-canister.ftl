page-american-canister-title = Réussite American Canister
page-american-canister-blurb = Une réussite à cartes visibles, où les suites bougent d’un bloc et où la première colonne vide décide de tout.
page-american-canister-in-brief = On descend en alternant les couleurs ; les suites se déplacent d’un bloc ; toute carte remplit une case vide ; les cartes montées peuvent redescendre.
page-american-canister-intro = American Canister est le cousin plus accommodant de <a href="../british-canister/">British Canister</a>, une réussite des années 1890. Les 52 cartes restent visibles, mais deux règles s’assouplissent : les suites bougent d’un bloc, et toute carte peut remplir une colonne vide. Tout se joue sur la conquête de cette première colonne vide, et sur son bon usage.

page-american-canister-layout = Un jeu forme huit <strong>colonnes</strong> visibles, quatre de sept cartes et quatre de six. Au-dessus, il y a la place de quatre <strong>fondations</strong>, une par famille. Il ne reste rien, donc pas de pioche. La carte du <em>dessus</em> d’une colonne est celle qui est libre, la plus proche de vous.

page-american-canister-rule-goal = Pour gagner, montez les quatre fondations par famille, de l’As au Roi, une carte à la fois.
page-american-canister-rule-building = Les colonnes descendent en alternant les couleurs : un 5 rouge va sur un 6 noir. Rien ne va sur un As.
page-american-canister-rule-runs = Des cartes ainsi posées au bout d’une colonne forment une <em>suite</em>. Vous pouvez déplacer d’un bloc toute la suite, ou autant de ses cartes du dessus que vous voulez.
page-american-canister-rule-spaces = Toute carte ou suite peut entrer dans une colonne vide.
page-american-canister-rule-returns = La carte du dessus d’une fondation peut redescendre dans toute colonne qui l’accepte.

page-american-canister-tip-space = <strong>Visez une colonne vide.</strong> Avant votre premier coup, trouvez la colonne dont toutes les cartes ont où aller.
page-american-canister-tip-lend = <strong>Prêtez une case plutôt que de la dépenser.</strong> Le mieux est d’y mettre une carte qui repartira vite, ou dont le départ vide une autre colonne.
page-american-canister-tip-high-card = <strong>S’il faut céder une case, donnez-la à une carte haute.</strong> Un Roi ou une Dame porte une longue suite ; un 3, presque rien.
page-american-canister-tip-build = <strong>Posez sans crainte sur les cartes qui peuvent encore bouger,</strong> car la suite voyage avec elles. Hésitez devant celle qui n’a nulle part où aller et couvre une carte basse.
page-american-canister-tip-level = <strong>Gardez les fondations à niveau.</strong> Un 5 rouge monté tôt, c’est une place de moins pour les 4 noirs.
page-american-canister-figure-space-shows = Une colonne faite d’un 9, d’un 8 et d’un 7, entre un 10 noir et une Dame qui couvre un 3 et un As
page-american-canister-figure-space-caption = Toute la suite va sur le 10 et laisse une case. La Dame est une bonne locataire : elle porte une longue suite, et couvrait des cartes basses.

page-american-canister-odds = Redescendre des cartes des fondations sauve rarement une partie.

page-american-canister-differences = La disposition est la même pour les trois. American Canister est au milieu : bien plus clément que le jeu britannique, bien plus serré que Canister, où la couleur ne compte pas.

page-american-canister-answer-winnable = Chaque donne facile, moyenne, difficile ou du jour est un vrai mélange que le solveur a gagné. « Au hasard » est un mélange que personne n’a vérifié, et la plupart sont perdus d’avance.
page-american-canister-question-run-length = Quelle longueur de suite puis-je déplacer ?
page-american-canister-answer-run-length = N’importe laquelle. Contrairement à FreeCell, il ne faut aucune place libre pour cela.
page-american-canister-question-split = Puis-je couper une suite ?
page-american-canister-answer-split = Oui. Prenez n’importe laquelle de ses cartes, et celles qui la couvrent viennent avec.
page-american-canister-question-grades = Qu’est-ce qui rend une donne facile ou difficile ?
page-american-canister-answer-grades = Son indulgence. Une donne facile réussit avec presque tout jeu sensé. Dans une difficile, les coups naturels perdent presque toujours, et il faut prévoir.
