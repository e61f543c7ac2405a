lesson-british-canister-1-title = Premiers coups
lesson-british-canister-1-summary = Monter des cartes, en poser, et remplir une case vide.

lesson-british-canister-1-1 = Pour gagner, montez chaque famille sur sa fondation, de l’As au Roi. Touchez deux fois l’{ CARD("AH") }, ou faites-le glisser. Montez ensuite le 2 et le 3 de cœur.
lesson-british-canister-1-1-after = Bien. Au tour du { CARD("2H") }.
lesson-british-canister-1-1-after-2 = Et maintenant le { CARD("3H") }.
lesson-british-canister-1-1-done = Seule la carte du dessus d’une colonne, celle qui est libre, peut bouger. Le jeu consiste à déterrer la carte voulue.

lesson-british-canister-1-2 = Une carte se pose sur la valeur juste au-dessus, de l’autre couleur. Touchez le { CARD("7C") }, puis le { CARD("8D") }, et montez l’{ CARD("AH") }.
lesson-british-canister-1-2-after = Montez maintenant l’{ CARD("AH") }.
lesson-british-canister-1-2-done = C’est ainsi qu’on descend dans les colonnes. Les cartes bougent une à une, jamais en groupe.

lesson-british-canister-1-3 = Seul un Roi peut entrer dans une colonne vide. Écartez le { CARD("KH") }, et montez le { CARD("TS") }.
lesson-british-canister-1-3-done = Voilà les coups de base. Les autres leçons montrent comment choisir entre eux.

lesson-british-canister-2-title = Comptez les supports
lesson-british-canister-2-summary = Deux cartes veulent chaque place. Donnez-la à celle qui en a besoin.

lesson-british-canister-2-1 = Les supports d’une carte sont les deux cartes où elle peut se poser. Les deux 10 rouges veulent le { CARD("JC") }, seul support libre. Montez le { CARD("8D") }.
lesson-british-canister-2-1-trap = L’autre support, le { CARD("JS") }, est sous un Roi. Le { CARD("TD") } ne bougera donc jamais, et le { CARD("8D") } est enfermé.
lesson-british-canister-2-1-done = Avant de poser une carte, cherchez sa jumelle, de même valeur et de même couleur. Laquelle a le plus besoin de la place ?

lesson-british-canister-2-2 = Montez le { CARD("8C") }. Le { CARD("JS") } a besoin d’une Dame rouge, et aucune n’est encore libre. Quel 10 noir doit aller sur le { CARD("JH") } ?
lesson-british-canister-2-2-after = Cela découvre la { CARD("QH") }. Libérez maintenant le { CARD("8C") }.
lesson-british-canister-2-2-trap = Le { CARD("TS") } n’a plus de support. Il reste sur la { CARD("QH") }, et le { CARD("8C") } ne sort jamais.
lesson-british-canister-2-2-done = Raisonnez à rebours : qu’est-ce qui couvre la carte, où cela peut-il aller, et qu’est-ce qui couvre cette place ?

lesson-british-canister-2-3 = Montez le { CARD("9C") }. Comptez les supports avant de poser.
lesson-british-canister-2-3-trap = Cela vide une colonne, mais prend le seul Roi rouge libre. La { CARD("QC") } reste sur le { CARD("JS") }, et le { CARD("TH") } ne bougera jamais.
lesson-british-canister-2-3-done = La { CARD("QC") } devait avoir le { CARD("KH") }, car elle couvrait le support qu’il vous fallait.

lesson-british-canister-3-title = Regardez avant de couvrir
lesson-british-canister-3-summary = Une carte que vous couvrez ne bougera peut-être plus.

lesson-british-canister-3-1 = Poser, c’est couvrir une carte, et celle du dessus doit pouvoir repartir. Montez le { CARD("8C") }, puis le { CARD("9C") }.
lesson-british-canister-3-1-trap = Le { CARD("8H") } ne peut plus repartir : le { CARD("9S") } et le { CARD("7H") } sont enterrés. Le { CARD("9C") } ne montera jamais.
lesson-british-canister-3-1-done = Laissez libre une carte qui va bientôt monter.

lesson-british-canister-3-2 = Montez le { CARD("9S") }. Le { CARD("TD") } a besoin d’un Valet noir, et le { CARD("JS") } est sous la { CARD("QC") }.
lesson-british-canister-3-2-after = Le { CARD("JS") } est libre. Découvrez maintenant le { CARD("9S") }.
lesson-british-canister-3-2-trap = La { CARD("QC") } devait bouger d’abord. Avec une carte sur elle, le { CARD("TD") } n’atteindra jamais de support.
lesson-british-canister-3-2-done = Si une carte couvre ce dont vous avez besoin, déplacez-la avant de poser dessus.

lesson-british-canister-3-3 = Montez le { CARD("TS") }. Trouvez ce qui doit bouger avant de couvrir quoi que ce soit.
lesson-british-canister-3-3-trap = Cela cloue le { CARD("TD") } sur le { CARD("KD") }, dont la { CARD("QC") } a besoin. Le { CARD("TS") } ne montera jamais.
lesson-british-canister-3-3-done = Le { CARD("TD") } devait partir avant de recevoir une carte.

lesson-british-canister-4-title = Une case pour le Roi
lesson-british-canister-4-summary = Un Roi n’a pas de support. Videz une colonne, et choisissez qui l’aura.

lesson-british-canister-4-1 = Un Roi n’a pas de support : le { CARD("KS") } a besoin d’une colonne vide. Faites-en une, et montez le { CARD("7H") }.
lesson-british-canister-4-1-after = Voilà votre case. Mettez-y le { CARD("KS") }.
lesson-british-canister-4-1-trap = Le { CARD("KS") } porte maintenant une carte lui aussi, et le { CARD("7H") } ne sortira jamais.
lesson-british-canister-4-1-done = Quand un Roi gêne, cherchez la colonne la plus courte.

lesson-british-canister-4-2 = Il y a une case, et les deux Rois noirs la veulent. Montez le { CARD("9D") }.
lesson-british-canister-4-2-trap = Cela ne découvre qu’un autre Roi, et laisse le { CARD("KS") } sur le { CARD("8D") }. Le { CARD("9D") } ne montera jamais.
lesson-british-canister-4-2-done = Un Roi garde sa case jusqu’à la fin : donnez-la à celui qui libère le plus.

lesson-british-canister-4-3 = Montez le { CARD("9C") }. Il est sous une Dame et un Roi, et chacun a besoin d’une place.
lesson-british-canister-4-3-trap = La { CARD("QD") } avait besoin de ce Roi. Elle ne quittera plus jamais le { CARD("KS") }.
lesson-british-canister-4-3-done = Un support pour la Dame, une case pour le Roi : trouvez les deux avant de commencer.

lesson-british-canister-5-title = Changez de support
lesson-british-canister-5-summary = Une carte déjà posée peut changer de support, et libérer celle du dessous.

lesson-british-canister-5-1 = Le { CARD("TH") } est bien posé, mais sur une carte dont on a besoin. Passez-le sur son autre support, et montez le { CARD("JC") }.
lesson-british-canister-5-1-after = Le { CARD("JC") } est libre. Le { CARD("TC") } monte d’abord.
lesson-british-canister-5-1-trap = Cela prend le { CARD("JS") }, et le { CARD("TH") } ne quittera jamais le { CARD("JC") }.
lesson-british-canister-5-1-done = Un support libre est une issue pour la carte posée sur son jumeau. Ne l’occupez pas sans regarder.

lesson-british-canister-5-2 = Montez le { CARD("9D") }. Le { CARD("9S") } doit changer de support, puis il en faut un au { CARD("TD") }.
lesson-british-canister-5-2-after = Découvrez maintenant un Valet noir pour le { CARD("TD") }.
lesson-british-canister-5-2-trap = Cela cloue le { CARD("JH") } sur le { CARD("JS") }, et le { CARD("9D") } ne montera jamais.
lesson-british-canister-5-2-done = Changer de support change le jumeau qui est libre, et cela peut suffire.

lesson-british-canister-6-title = Retenez une carte
lesson-british-canister-6-summary = Une carte qui peut monter vaut parfois plus comme support.

lesson-british-canister-6-1 = Le { CARD("9H") } pourrait monter, mais un 8 noir est encore en jeu. Servez-vous d’abord du 9, et montez la { CARD("QS") }.
lesson-british-canister-6-1-after = Cela découvre la { CARD("QC") }, un support pour le { CARD("JH") }.
lesson-british-canister-6-1-trap = Le { CARD("8C") } avait besoin de ce 9 pour quitter la { CARD("QC") }. Le { CARD("JH") } ne bougera plus jamais.
lesson-british-canister-6-1-done = Avant de monter une carte, cherchez les deux cartes qui pourraient se poser dessus.

lesson-british-canister-6-2 = Montez le { CARD("9D") }. La { CARD("QS") } est-elle prête à partir ?
lesson-british-canister-6-2-trap = Le { CARD("JD") } avait besoin de cette Dame. Il reste sur le { CARD("KC") }, et le { CARD("9D") } ne sort jamais.
lesson-british-canister-6-2-done = Une famille qui prend trop d’avance prive l’autre couleur de ses supports.

lesson-british-canister-6-3 = Montez le { CARD("9H") }. Ne montez que ce dont rien n’a besoin.
lesson-british-canister-6-3-trap = Le { CARD("TS") } avait besoin de ce Valet. Le { CARD("9H") } ne montera plus jamais.
lesson-british-canister-6-3-done = Vous avez gardé le { CARD("JD") } en bas pour le { CARD("TS") }.

lesson-british-canister-7-title = Redescendez une carte
lesson-british-canister-7-summary = Quand les colonnes n’ont plus de support, prenez-en un aux fondations.

lesson-british-canister-7-1 = La carte du dessus d’une fondation peut redescendre. Posez le { CARD("JD") } sur une Dame noire, comme support pour le { CARD("TS") }, et montez le { CARD("JC") }.
lesson-british-canister-7-1-after = Le { CARD("TS") } a maintenant où aller.
lesson-british-canister-7-1-trap = Cette carte couvre le { CARD("JD") }, et n’a pas de Roi où redescendre. Le { CARD("TS") } ne bougera jamais.
lesson-british-canister-7-1-done = Sans ce pas en arrière, la partie était ingagnable.

lesson-british-canister-7-2 = Montez le { CARD("8H") }. La { CARD("QC") } a besoin d’un Roi rouge, et il y a une case vide.
lesson-british-canister-7-2-trap = C’était la seule case, et le { CARD("KD") } en avait besoin. La { CARD("QC") } ne bougera jamais.
lesson-british-canister-7-2-done = Même une famille terminée peut prêter son Roi.

lesson-british-canister-7-3 = Montez le { CARD("8C") }. Le { CARD("7H") } a besoin d’un 8 noir, qui est cette fois à deux cartes de profondeur.
lesson-british-canister-7-3-after = Le { CARD("8S") } est maintenant au sommet de sa fondation.
lesson-british-canister-7-3-trap = Le { CARD("9S") } avait besoin de cette place pour quitter le { CARD("8S") }. Le { CARD("7H") } ne bougera plus jamais.
lesson-british-canister-7-3-done = Quand tout semble bloqué, comptez les fondations parmi vos supports.

lesson-british-canister-8-title = Lisez une donne
lesson-british-canister-8-summary = Avant le premier coup, repérez les As, les Rois et les supports libres.

lesson-british-canister-8-1 = Lisez une donne en trois temps. D’abord les As : qu’est-ce qui couvre chacun, et où ces cartes iraient-elles ? Montez l’{ CARD("AC") }.
lesson-british-canister-8-1-after = Cela découvre le { CARD("4D") }, un support pour le { CARD("3C") }. Déterrez maintenant l’{ CARD("AC") }.
lesson-british-canister-8-1-trap = Le { CARD("7H") } devait bouger d’abord. Il couvre le { CARD("4D") }, dont le { CARD("3C") } a besoin. L’{ CARD("AC") } ne montera plus jamais.
lesson-british-canister-8-1-done = Partez d’une carte dont vous avez besoin, et raisonnez à rebours. Les autres coups peuvent attendre.

lesson-british-canister-8-2 = Ensuite les Rois. Le { CARD("KS") } couvre l’{ CARD("AC") } : il lui faut une case. Quelle colonne pouvez-vous vider ? Montez l’As.
lesson-british-canister-8-2-after = Il reste deux cartes dans cette colonne, et chacune a un support libre.
lesson-british-canister-8-2-trap = La { CARD("QD") } ne peut plus repartir, car le { CARD("KC") } est enterré. L’{ CARD("AC") } ne montera jamais.
lesson-british-canister-8-2-done = Un Roi sur une carte basse façonne toute la partie. Choisissez la colonne à vider avant votre premier coup.

lesson-british-canister-8-3 = Enfin les supports libres. Trouvez les jumelles qui veulent le même, et voyez ce que chacune couvre. Puis montez un 2.
lesson-british-canister-8-3-trap = Le { CARD("8S") } avait besoin de ce 9, car le { CARD("9D") } est enterré. Le { CARD("2S") } ne montera plus jamais.
lesson-british-canister-8-3-done = As, Rois, supports libres : lisez ainsi chaque donne. Pour vous exercer, essayez les problèmes qui ne nomment aucune carte.

lesson-canfield-1-title = Premiers coups
lesson-canfield-1-summary = Jouer depuis la réserve, les colonnes et la pioche.

lesson-canfield-1-1 = Pour gagner, montez chaque carte sur la fondation de sa famille. Commencez par la réserve : touchez deux fois le { CARD("9H") }, ou glissez-le. Montez ensuite la carte du dessous.
lesson-canfield-1-1-after = Bien. Au tour du { CARD("TH") }.
lesson-canfield-1-1-done = Seule la carte du dessus de la réserve peut bouger. Venir à bout de cette pile est l’essentiel du jeu.

lesson-canfield-1-2 = Une carte se pose sur la valeur juste au-dessus, de l’autre couleur. Touchez la { CARD("QD") }, puis le { CARD("KS") }, et observez la réserve.
lesson-canfield-1-2-done = C’est ainsi qu’on descend dans les colonnes. Une colonne vidée reçoit aussitôt la carte de la réserve.

lesson-canfield-1-3 = Touchez la pioche pour retourner trois cartes sur la défausse. Seule celle du dessus se joue. Piochez jusqu’au { CARD("9S") }, et montez-le.
lesson-canfield-1-3-done = Quand la pioche est épuisée, touchez-la pour retourner la défausse. Faites autant de passages que vous voulez.

lesson-canfield-2-title = La base et la boucle
lesson-canfield-2-summary = Les fondations partent d’une valeur tirée au sort, et les valeurs tournent en boucle.

lesson-canfield-2-1 = Chaque donne a une base, la valeur qui commence les quatre fondations. Ici, c’est le 9. Commencez les piques avec le { CARD("9S") }, puis ajoutez le { CARD("TS") }.
lesson-canfield-2-1-done = Avec le 9 pour base, les 8 montent en dernier.

lesson-canfield-2-2 = Une fondation ne s’arrête pas au Roi : elle continue par l’As. Montez le { CARD("2S") }.
lesson-canfield-2-2-after = L’{ CARD("AS") } suit le Roi.
lesson-canfield-2-2-done = Dame, Roi, As, 2 : une fondation continue jusqu’à treize cartes.

lesson-canfield-2-3 = Les colonnes bouclent aussi : un Roi va sur un As de l’autre couleur. Déplacez le { CARD("KC") }, et montez la { CARD("QC") } qui est dessous.
lesson-canfield-2-3-done = Au Canfield, chaque carte a deux supports, les cartes où elle peut se poser. Ceux d’un Roi sont des As.

lesson-canfield-3-title = N’enterrez jamais la base
lesson-canfield-3-summary = Laissez libres les cartes qu’attendent les fondations.

lesson-canfield-3-1 = La base est le 9. Le { CARD("8H") } va sur le { CARD("9S") }, mais songez à ce qu’il couvrirait. Montez le { CARD("TS") }.
lesson-canfield-3-1-trap = Le { CARD("8H") } est le dernier cœur à monter, et n’a pas d’autre support. Les piques ne commenceront jamais.
lesson-canfield-3-1-done = Ce qui va sur une carte de base est la dernière carte de sa famille. Montez plutôt la base.

lesson-canfield-3-2 = Cela vaut pour toute carte dont le tour approche. Voyez ce qu’apporte la pioche, et montez la { CARD("QS") }.
lesson-canfield-3-2-trap = Le { CARD("JH") } ne peut plus repartir : la { CARD("QS") } ne montera jamais.
lesson-canfield-3-2-done = Avant de poser une carte, demandez-vous comment elle repartira.

lesson-canfield-3-3 = Montez le { CARD("TD") }. Une colonne vide ne vaut pas une carte enterrée.
lesson-canfield-3-3-trap = Le { CARD("9S") } attend le { CARD("8S") }, tout au fond de la défausse. Le { CARD("TD") } ne montera jamais.
lesson-canfield-3-3-done = Les carreaux étaient prêts à partir, et vous les avez laissés libres.

lesson-canfield-4-title = Colonne entière ou carte du dessus
lesson-canfield-4-summary = Une colonne bouge en entier, ou par sa seule carte du dessus.

lesson-canfield-4-1 = Une colonne entière peut bouger si sa carte du fond convient. Déplacez le { CARD("JC") }, avec ses cartes, pour faire entrer le { CARD("KD") } de la réserve.
lesson-canfield-4-1-done = Réunir deux colonnes fait entrer une carte de la réserve qui ne va nulle part ailleurs.

lesson-canfield-4-2 = La carte du dessus d’une colonne, celle qui est libre, peut aussi bouger seule. Ôtez le { CARD("TS") } du { CARD("JD") }, et montez la { CARD("QD") }.
lesson-canfield-4-2-after = Le { CARD("JD") } est libre, et la { CARD("QD") } le suit.
lesson-canfield-4-2-trap = Cela couvre la { CARD("QD") }, qui ne montera jamais.
lesson-canfield-4-2-done = La carte du dessus, ou la colonne entière : rien entre les deux ne peut bouger.

lesson-canfield-4-3 = Montez le { CARD("JC") }. Déplacez d’abord la bonne carte.
lesson-canfield-4-3-trap = Deux cartes couvrent maintenant le { CARD("JC") }, et elles ne peuvent pas bouger ensemble. Il ne montera jamais.
lesson-canfield-4-3-done = Une carte seule peut s’écarter. Dès que vous posez dessus, elle ne le peut plus.

lesson-canfield-5-title = Retenez une carte
lesson-canfield-5-summary = Rien ne redescend des fondations : servez-vous d’un support avant son départ.

lesson-canfield-5-1 = Le { CARD("TD") } pourrait monter, mais le { CARD("9S") }, dessous, a besoin d’un support. Posez plutôt le 10, et montez le { CARD("TC") }.
lesson-canfield-5-1-after = Le { CARD("9S") } a maintenant où aller.
lesson-canfield-5-1-trap = Les deux 10 rouges sont montés pour de bon. Le { CARD("9S") } ne bougera jamais, et le { CARD("TC") } est dessous.
lesson-canfield-5-1-done = Avant de monter une carte, cherchez les deux cartes qui pourraient se poser dessus.

lesson-canfield-5-2 = Le { CARD("TS") } et le { CARD("TH") } peuvent monter tous les deux, mais un seul le doit. Montez le { CARD("TD") }.
lesson-canfield-5-2-after = C’était sans risque, car les deux 9 rouges sont montés. Il faut maintenant un support au { CARD("9C") }.
lesson-canfield-5-2-trap = Le { CARD("9C") } avait besoin de ce 10. Le { CARD("TD") } ne sortira plus jamais.
lesson-canfield-5-2-done = Une carte ne sert plus de support quand les deux cartes qui vont dessus sont montées.

lesson-canfield-5-3 = Montez la { CARD("QD") }. Où le { CARD("JC") } peut-il aller ?
lesson-canfield-5-3-trap = C’était l’autre support du { CARD("JC") }. La { CARD("QD") } ne montera plus jamais.
lesson-canfield-5-3-done = Vous avez gardé la { CARD("QH") } en jeu, pour que le { CARD("JC") } change de support.

lesson-canfield-6-title = Décalez les groupes de trois
lesson-canfield-6-summary = Prenez une carte à la défausse, et d’autres cartes sortent.

lesson-canfield-6-1 = Le { CARD("9S") } n’est pas le dernier de son groupe : piocher ne l’amène jamais au sommet. Jouez le { CARD("TH") }, refaites un passage, et montez le 9.
lesson-canfield-6-1-after = Toutes les cartes suivantes ont avancé d’un rang. Piochez encore, retournez la défausse, et repiochez.
lesson-canfield-6-1-done = Chaque carte prise fait avancer toutes les suivantes, pour le prochain passage.

lesson-canfield-6-2 = Le { CARD("9S") } est maintenant cinquième, et doit être troisième. Montez-le.
lesson-canfield-6-2-after = Deux cartes sont parties : le { CARD("9S") } est troisième. Refaites un passage.
lesson-canfield-6-2-trap = Avec une carte en moins, le { CARD("9S") } est quatrième, et le { CARD("TH") } est hors d’atteinte aussi. Aucun ne se jouera jamais.
lesson-canfield-6-2-done = Comptez les cartes avant celle que vous voulez, et prenez-en assez pour qu’elle soit troisième, sixième ou neuvième.

lesson-canfield-6-3 = Montez encore une fois le { CARD("9S") }. Comptez d’abord : combien de cartes faut-il prendre ?
lesson-canfield-6-3-trap = C’est une de trop. Le { CARD("9S") } est deuxième, sous un Roi, et ne se jouera jamais.
lesson-canfield-6-3-done = Une carte suffisait. Le { CARD("TH") } devait rester, pour garder le compte.

lesson-canfield-7-title = Laissez-la dans la défausse
lesson-canfield-7-summary = Une carte jouable maintenant vaut parfois plus au passage suivant.

lesson-canfield-7-1 = Montez le { CARD("9C") }. La { CARD("QD") } le découvrirait, mais le { CARD("8C") } n’est pas encore sorti. Laissez la Dame, et piochez.
lesson-canfield-7-1-after = Refaites un passage. La { CARD("QD") } sera de nouveau au sommet, avec le { CARD("9C") } dessous.
lesson-canfield-7-1-trap = Le { CARD("9C") } se montre trop tôt. Au passage suivant il est sous le { CARD("KC") }, et ne se jouera jamais.
lesson-canfield-7-1-done = Une carte jouable est une porte vers celle du dessous. Ouvrez-la quand celle-ci peut se jouer aussi.

lesson-canfield-7-2 = La réserve épuisée, une colonne vide reçoit la carte de la défausse quand vous le décidez. Montez le { CARD("JD") }.
lesson-canfield-7-2-trap = Trop tôt : le { CARD("JD") } doit attendre le { CARD("TD") }. Il ne se jouera plus jamais.
lesson-canfield-7-2-done = La case pouvait attendre qu’on ait besoin de la carte sous le Roi.

lesson-canfield-7-3 = Montez le { CARD("9D") }. Avant de jouer, voyez comment tomberont les groupes au passage suivant.
lesson-canfield-7-3-trap = C’est le { CARD("TS") } qui rendait le { CARD("9D") } troisième. Sans lui, le 9 ne sort jamais.
lesson-canfield-7-3-done = Si le passage suivant amène déjà la carte voulue, ne prenez rien avant elle.

lesson-canfield-8-title = Lisez une donne
lesson-canfield-8-summary = Avant le premier coup, regardez la base, la réserve et la pioche.

lesson-canfield-8-1 = Lisez une donne en trois temps. D’abord la base. C’est le 4 : quelles cartes des colonnes monteront tôt ? Montez le { CARD("6S") }.
lesson-canfield-8-1-trap = Le { CARD("5H") } attend le { CARD("4H") }, au fond de la réserve. Le { CARD("6S") } ne montera donc jamais.
lesson-canfield-8-1-done = Les cartes proches de la base montent vite, et chaque colonne ainsi vidée fait entrer la réserve. Laissez-les libres.

lesson-canfield-8-2 = Ensuite la réserve. La { CARD("QD") } ne va nulle part : ouvrez-lui une case. À quelles colonnes manque-t-il une carte pour se réunir ?
lesson-canfield-8-2-after = Le { CARD("8S") } peut monter aussi. Cela aiderait-il la { CARD("QD") } ?
lesson-canfield-8-2-trap = Ce 8 était le lien entre le { CARD("9H") } et le { CARD("7D") }. La { CARD("QD") } ne quittera plus jamais la réserve.
lesson-canfield-8-2-done = Trouvez la carte qui réunirait deux colonnes, et guettez-la dans la pioche.

lesson-canfield-8-3 = Enfin la pioche. Le { CARD("6C") } a besoin d’un 7 rouge, et lui d’un 8 noir. Voyez quand chacun sort, et tirez le 6 de la réserve.
lesson-canfield-8-3-after = Le { CARD("8S") } venait après le { CARD("7D") } : le 7 est donc toujours sixième. Refaites un passage pour lui.
lesson-canfield-8-3-trap = Le { CARD("2H") } n’aidait pas, et sans lui le { CARD("7D") } est cinquième au passage suivant. Le { CARD("6C") } ne quittera jamais la réserve.
lesson-canfield-8-3-done = En partie, la pioche est cachée. Parcourez-la une fois pour la lire, puis prenez les cartes qui aident la réserve.
