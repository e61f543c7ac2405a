illegal-no-stock = Cette réussite n’a pas de pioche.
illegal-nothing-to-draw = La pioche et la défausse sont vides.
illegal-no-redeals = Il ne reste plus de passage.
illegal-no-such-column = Cette réussite n’a que { $count } colonnes.
illegal-already-there = { $card } y est déjà.
illegal-covered = { $card } est sous une autre carte.
illegal-in-stock = { $card } est encore dans la pioche.
illegal-no-returns = Les cartes ne redescendent jamais des fondations.
illegal-not-a-run = Les cartes sur { $card } ne forment pas une suite.
illegal-only-one-card = On ne déplace qu’une carte à la fois.
illegal-only-whole-column = Seule une colonne entière peut bouger.
illegal-only-top-or-column = Seules la carte du dessus ou la colonne entière peuvent bouger.
illegal-foundation-needs = Cette fondation attend { $card }.
illegal-only-kings = Seul un Roi peut remplir une colonne vide.
illegal-only-waste = Seule la carte du dessus de la défausse peut remplir une colonne vide.
illegal-on-base = Rien ne se pose sur la valeur de base ({ $rank }).
illegal-on-ace = Rien ne se pose sur un As.
illegal-needs-red = Sur { $card }, il faut : { $rank } de cœur ou de carreau.
illegal-needs-black = Sur { $card }, il faut : { $rank } de pique ou de trèfle.
illegal-needs-rank =
    { $number ->
        [12] Seule une Dame se pose sur { $card }.
       *[other] Seul un { $rank } se pose sur { $card }.
    }
illegal-other = Les règles interdisent ce coup.

impossible-column-count = { $game } a { $wanted } colonnes, et non { $given }.
impossible-base-not-ace = Au jeu { $game }, les fondations partent de l’As.
impossible-no-such-pile = { $game } n’a ni réserve, ni pioche, ni défausse.
impossible-redeals = Le nombre de retournements, { $used }, dépasse la limite de { $limit }.
impossible-two-foundations = Il y a deux fondations de { $suit }.
impossible-repeated =
    { $count ->
        [one] { $cards } figure plusieurs fois.
       *[other] { $cards } figurent plusieurs fois.
    }
impossible-many-repeated = { $count } cartes figurent plusieurs fois, dont { $cards }.
impossible-missing = Il manque { $cards }.
impossible-many-missing = Il manque { $count } cartes, dont { $cards }.
impossible-space = La colonne { $column } ne peut pas être vide tant que la réserve a des cartes.
impossible-not-a-run = Dans la colonne { $column }, { $over } ne peut pas être sur { $under }.
impossible-base = Les cartes ne vont pas avec la base { $given }. Vouliez-vous dire { $likely } ?
impossible-other = Les cartes ne peuvent pas être disposées ainsi.

bad-game = Aucune réussite ne s’appelle « { $text } ».
bad-rule = « { $text } » n’est pas une règle. Écrivez par exemple draw=1.
bad-rule-key = Aucune règle ne s’appelle « { $text } ».
bad-rule-value = La règle { $key } ne peut pas valoir « { $text } ».
bad-rule-twice = La règle { $key } reçoit deux valeurs différentes.
bad-rule-no-reserve = { $text } n’a pas de sens dans un jeu sans réserve.
bad-rule-layout = { $text } n’a pas de sens dans un jeu sans pioche, défausse ni valeur de base.
bad-suggestion = Vouliez-vous dire { $name } ?
bad-choices = Choisissez parmi { $names }.
bad-move = « { $text } » n’est pas un coup. Écrivez draw, 7H-F ou 7H-3.
bad-deal-number = Un numéro de donne est un entier de 1 à { $most }.
bad-date = Cette date n’existe pas. Écrivez par exemple 2026-12-25.
bad-grade = Ce n’est pas une difficulté. Choisissez easy, medium ou hard.

read-line = Ligne { $line }
read-not-text = Ce n’est pas du texte brut. Enregistrez-le en UTF-8.
read-line-too-long = Une ligne fait au plus { $limit } Kio.
read-too-long = Une position fait au plus { $limit } Kio.
read-no-position = Il n’y a pas de position ici.
read-no-cards = Cette position n’a pas de cartes.
read-rules-alone = Ces règles n’appartiennent à aucune position. Mettez-les juste sous Game:.
read-second-position = La position ci-dessus est complète, et une seule peut être lue ici.
read-bad-json = Ce n’est pas du JSON valide.
read-not-one-position = "position" doit contenir le texte d’une seule position.
read-no-such-key = « { $text } » n’est pas une clé d’une donne.
read-not-piles = « { $text } » doit être une liste de listes de cartes.
read-not-a-string = « { $text } » doit être une chaîne.
read-card-not-a-string = Une carte doit être une chaîne, comme "7H".
read-free-cells = Cette réussite n’a pas de cellules libres.
read-repeated-label = Cette étiquette figure déjà à la ligne { $line }.
read-no-such-label = Aucune étiquette ne s’appelle « { $text } ».
read-not-a-pile = « { $text } » n’est pas une pile.
read-comment = Commencez un commentaire par #.
read-no-such-column = { $game } n’a pas de colonne { $column }.
read-unlabelled = Ces cartes ont besoin d’une étiquette, comme 3:.
read-not-a-card = « { $text } » n’est pas une carte.
read-lost-suit = Pour garder les symboles des familles, enregistrez le fichier en UTF-8.
read-not-a-rank = La base « { $text } » n’est pas une valeur de carte.
read-not-a-count = « { $text } » n’est pas un nombre de retournements.
read-line-for-each-column = Donnez une ligne à chacune, avec un deux-points seul si elle est vide.
read-number-the-columns = Si les colonnes sont écrites de haut en bas, alignez-les sous leurs numéros.
read-cards-over-columns = Ces cartes sont au-dessus des colonnes. Donnez-leur une étiquette, comme Foundations:.
read-unclear-columns = On ne sait pas quelles cartes sont dans quelle colonne.
read-two-games = Ce peut être { $one } ou { $other }. Ajoutez une ligne Game:.
read-no-base = La valeur de base manque. Ajoutez une ligne comme Base: 7.
read-assumed-base = Ajoutez une ligne Base: si la valeur de base n’est pas { $rank }.
read-shared-rule = La règle de la ligne { $line } vaut peut-être pour plusieurs positions. Donnez à chacune une ligne Rules:.
read-stray-rule = « { $text } » ressemble à une règle ou à un nombre. Écrivez par exemple Rules: draw=1 ou Redeals used: 1.
read-contradicted-rule = « { $text } » contredit le reste de cette position.
read-no-stock = Cette réussite n’a pas de pioche à retourner.
read-no-redeal-limit = Les retournements ne comptent qu’avec une limite, comme Rules: redeals=2.
read-unseen-refused = ?? est une carte inconnue. Ici, chaque carte doit être nommée.
read-unseen-face-up = Seules la réserve, la pioche et la défausse peuvent contenir ??.
read-unseen-in-open-reserve = Une réserve ouverte est visible. Nommez chacune de ses cartes.
read-unseen-on-top = La dernière carte de cette pile est celle du dessus, qui est visible. Nommez-la.
read-unseen-count = Chaque carte non nommée demande un ??. Cela fait { $unnamed }, et non { $marks }.
read-other = Ce texte ne se lit pas comme une position.
