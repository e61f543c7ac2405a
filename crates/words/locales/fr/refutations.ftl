harm-takes-parent = { $card } a pris { $parent }, dont { $rival } a besoin.
harm-takes-parent-from-hidden = { $card } a pris { $parent }, dont une carte cachée a besoin comme support.
harm-takes-space = { $card } a pris la case, dont { $rival } a besoin.
harm-takes-space-from-hidden = { $card } a pris la case, dont une carte cachée a besoin.
harm-covers = { $card } a couvert { $covered }, qu’il fallait jouer avant.
harm-covers-for-good = { $card } a couvert { $under }, et ne peut plus en partir.
so-shut-in = { $shut_in } ne peut donc plus sortir.
base-never-starts = Cette fondation ne commencera donc jamais.
harm-sends-up-parent = Il était trop tôt pour monter { $card } : { $child } en a besoin comme support.
harm-sends-up-parent-of-hidden = Il était trop tôt pour monter { $card } : une carte cachée en a besoin comme support.
harm-joins = { $card } devait bouger plus tard avec ses cartes. Sur { $parent }, ce n’est plus possible.
harm-regroups = Prendre { $card } a décalé les groupes : { $wanted } ne sort pas quand il le faut.
harm-regroups-hidden = Prendre { $card } a décalé les groupes : une carte cachée ne sort pas quand il le faut.
harm-regroups-for-good = Prendre { $card } a décalé les groupes, et { $wanted } ne sortira plus jamais.
harm-draws-past-for-good = Il fallait jouer { $card } avant de piocher. Aucun passage ne ramènera cette carte.
harm-draws-past-out-of-step = Il fallait jouer { $card } avant de piocher. Au passage suivant, ce n’est pas la dernière de son groupe.
harm-draws-past-costs-redeal = Il fallait jouer { $card } avant de piocher. Y revenir coûte un passage.

parents-none = { $card } a besoin d’une case vide, et n’en aura jamais.
parents-both-up = Les deux supports de { $card } sont déjà montés.
parents-both-buried = { $card } a besoin de { $first } ou de { $second }, et ces deux cartes sont enterrées.
parents-never-free = Aucun support ne se libère jamais pour { $card }.
parents-no-other = Aucun autre support ne se libère pour cette carte.
no-other-space =
    { $lacks_parents ->
        [yes] Aucune autre case ne s’ouvre pour cette carte.
       *[no] Ni support ni autre case ne se libère pour cette carte.
    }
parent-buried =
    { $which ->
        [first] Un support de { $card }, { $parent }, est enterré sous { $lid }.
        [second] L’autre support, { $parent }, est enterré sous { $lid }.
       *[only] L’autre support de { $card }, { $parent }, est enterré sous { $lid }.
    }
parent-beneath =
    { $which ->
        [first] Un support de { $card }, { $parent }, se trouve dessous.
        [second] L’autre support, { $parent }, se trouve dessous.
       *[only] L’autre support de { $card }, { $parent }, se trouve dessous.
    }
parent-taken =
    { $which ->
        [first] Un support de { $card }, { $parent }, est bloqué par { $by }.
        [second] L’autre support, { $parent }, est bloqué par { $by }.
       *[only] L’autre support de { $card }, { $parent }, est bloqué par { $by }.
    }
parent-up =
    { $which ->
        [first] Un support de { $card } est déjà monté.
        [second] L’autre support est déjà monté.
       *[only] L’autre support de { $card } est déjà monté.
    }
parent-in-stock =
    { $which ->
        [first] Un support de { $card }, { $parent }, ne sort jamais de la pioche.
        [second] L’autre support, { $parent }, ne sort jamais de la pioche.
       *[only] L’autre support de { $card }, { $parent }, ne sort jamais de la pioche.
    }
parent-in-reserve =
    { $which ->
        [first] Un support de { $card }, { $parent }, est coincé dans la réserve.
        [second] L’autre support, { $parent }, est coincé dans la réserve.
       *[only] L’autre support de { $card }, { $parent }, est coincé dans la réserve.
    }
parent-late =
    { $which ->
        [second] L’autre support n’est jamais libre à temps.
       *[only] L’autre support de { $card } n’est jamais libre à temps.
    }

jam-on =
    { $follows ->
        [yes] { $card } ne quittera donc jamais { $under }.
       *[no] Désormais { $card } ne quittera jamais { $under }.
    }
jam-shuts-in =
    { $follows ->
        [yes] { $card } ne bouge donc plus, et enferme { $shut_in }.
       *[no] Désormais { $card } ne bouge plus, et enferme { $shut_in }.
    }
jam-on-base =
    { $follows ->
        [yes] { $card } reste donc sur { $base }, dont la fondation ne commencera jamais.
       *[no] Désormais { $card } reste sur { $base }, dont la fondation ne commencera jamais.
    }
jam-at-bottom =
    { $follows ->
        [yes] { $card } ne quittera donc jamais sa colonne.
       *[no] Désormais { $card } ne quittera jamais sa colonne.
    }
jam-in-reserve =
    { $follows ->
        [yes] Faute de case qui l’accepte, { $card } ne quittera jamais la réserve.
       *[no] Désormais { $card } ne quittera jamais la réserve.
    }
jam-in-stock =
    { $follows ->
        [yes] { $card } ne se jouera donc jamais.
       *[no] Désormais { $card } ne se jouera jamais.
    }

dead-end-never-drawn =
    { $has_redeal ->
        [yes] Quels que soient les groupes, { $card } n’arrive jamais au sommet de la défausse.
       *[no] Il ne reste aucun passage, et { $card } n’arrivera jamais au sommet de la défausse.
    }
dead-end-hidden-never-drawn =
    { $has_redeal ->
        [yes] Quels que soient les groupes, une carte de la pioche n’arrive jamais au sommet.
       *[no] Il ne reste aucun passage, et une carte n’arrivera jamais au sommet de la défausse.
    }
dead-end-reserve-resists =
    { $best ->
        [one] Toutes les lignes mènent à une impasse. La meilleure trouvée laisse { $best } carte dans la réserve.
       *[other] Toutes les lignes mènent à une impasse. La meilleure trouvée laisse { $best } cartes dans la réserve.
    }
dead-end-stays-down = Quoi qu’on joue, { $card } ne montera jamais.
dead-end-reserve-now = Désormais la réserve ne se videra jamais.
dead-end-reserve-stalls =
    { $left ->
        [one] La réserve ne se vide jamais : chaque ligne y bute sur une carte sans support ni case vide.
       *[other] La réserve garde au moins { $left } cartes : chaque ligne bute sur une carte sans support ni case vide.
    }
dead-end-never-drawn-now = Désormais { $card } ne sortira jamais.
dead-end-beyond-reserve = Même la réserve vidée, chaque ligne finit sur une carte de base enterrée, ou une carte inaccessible dans la pioche.
dead-end-everywhere = Toutes les suites mènent à une impasse.

ending-no-parent = Ici, { $card } a besoin d’un support, et aucun n’est libre.
ending-no-space = Ici, { $card } a besoin d’une case vide, et il n’y en a pas.
ending-covered = Ici, il faut jouer { $card }, et { $by } est dessus.
ending-out-of-reach = Ici, il faut { $card }, et piocher ne l’amène jamais au sommet.
ending-hidden-out-of-reach = Ici, il faut une carte cachée, et piocher ne l’amène jamais au sommet.
ending-stuck-reserve = Aucune ligne n’entame davantage la réserve. { $card } ne la quittera jamais.
ending-standstill = Ici, le jeu s’arrête. Les autres coups ne font que retarder cela.
