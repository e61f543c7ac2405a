page-superior-canfield-title = Réussite Superior Canfield
page-superior-canfield-blurb = Le Canfield sans hasard dans la réserve : ses 13 cartes sont visibles, et c’est vous qui remplissez les cases.
page-superior-canfield-in-brief = On descend en alternant les couleurs ; on déplace la carte du dessus ou la colonne entière ; toute carte remplit une case vide ; les cartes montées ne redescendent jamais.
page-superior-canfield-intro = Superior Canfield change le <a href="../canfield/">Canfield</a>, jeu de hasard, en casse-tête. La réserve est visible, et une colonne vide attend la carte de votre choix. Après un passage dans la pioche, vous avez vu toutes les cartes.

page-superior-canfield-layout-shows = La disposition du Superior Canfield, décrite ci-dessous
page-superior-canfield-pile-reserve = La <strong>réserve</strong> compte 13 cartes, toutes visibles. Sa carte du dessus est celle qui est libre.
page-superior-canfield-rule-spaces = Une colonne vide le reste tant que vous ne la remplissez pas. Elle accepte la carte du dessus de la réserve, de la défausse ou d’une autre colonne.

page-superior-canfield-tip-ahead = <strong>Lisez d’abord la réserve.</strong> Repérez les cartes les plus dures à placer, et gardez à chacune un support ou une case.
page-superior-canfield-tip-lend = <strong>Prêtez une case plutôt que de la dépenser.</strong> Le mieux est d’y mettre une carte qui montera bientôt, ou qu’une autre colonne peut rejoindre.
page-superior-canfield-tip-stock = <strong>Remuez la pioche grâce à une case.</strong> Elle accepte toute carte de la défausse, ce qui décale les groupes de trois.
page-superior-canfield-tip-wait = <strong>Regardez avant de monter une carte.</strong> Elle ne redescendra pas, et vous voyez si la réserve en aura besoin.

page-superior-canfield-odds = Parcourir la pioche ne coûte rien : un joueur attentif n’a besoin d’aucune chance pour les gagner.
page-superior-canfield-answer-winnable = Chaque donne facile, moyenne, difficile ou du jour est un vrai mélange que le solveur a gagné. « Au hasard » est un simple mélange, parfois perdu d’avance.
page-superior-canfield-question-easier = Est-ce plus facile que le Canfield ?
page-superior-canfield-answer-easier = Oui. Un numéro de donne distribue les mêmes cartes aux deux jeux, et toute victoire au Canfield en est une ici : il suffit de remplir chaque case avec la réserve.
page-superior-canfield-question-open = Puis-je voir la réserve en gardant les autres règles du Canfield ?
page-superior-canfield-answer-open = Oui. Choisissez Canfield, et réglez sa réserve sur « Visible ».
