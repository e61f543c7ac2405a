rule-build =
    { $value ->
        [any-suit] On descend sans tenir compte de la couleur.
       *[alternate] On descend en alternant les couleurs.
    }
rule-groups =
    { $value ->
        [run] Les suites se déplacent d’un bloc.
        [top-or-column] On déplace la carte du dessus ou la colonne entière.
        [column] Seules les colonnes entières se déplacent.
       *[single] On déplace une carte à la fois.
    }
rule-spaces =
    { $value ->
        [kings] Seul un Roi remplit une case vide.
        [waste] La réserve, puis la défausse, remplit une case vide.
       *[any] Toute carte remplit une case vide.
    }
rule-spaces-waste-only = Seule la carte du dessus de la défausse remplit une case vide.
rule-returns =
    { $value ->
        [no] Les cartes montées ne redescendent jamais.
       *[yes] Les cartes montées peuvent redescendre.
    }
rule-draw =
    { $count ->
        [1] On pioche une carte à la fois.
       *[3] On pioche trois cartes à la fois.
    }
rule-redeals =
    { $count ->
        [0] Il n’y a qu’un passage.
        [1] Il y a deux passages.
       *[2] Il y a trois passages.
    }
rule-redeals-unlimited = Les passages sont illimités.
rule-build-on-base =
    { $value ->
        [no] On ne pose rien sur une carte de base.
       *[yes] On peut poser sur une carte de base.
    }
rule-open-reserve = Toute la réserve est visible.
rule-no-refill = Une case reste vide tant que vous ne la remplissez pas.

rule-label =
    { $key ->
        [groups] Ce qui se déplace
        [spaces] Une case vide accepte
        [returns] Redescendre des fondations
        [draw] Cartes piochées à la fois
        [build-on-base] Poser sur une carte de base
        [redeals] Retournements de la défausse
        [reserve] Réserve
        [refill] La réserve remplit les cases
       *[build] On descend en
    }
rule-choice =
    { $value ->
        [alternate] Couleurs alternées
        [any-suit] Toute couleur
        [single] Une carte
        [run] Toute suite
        [top-or-column] Carte du dessus ou colonne
        [column] La colonne entière
        [any] Toute carte
        [kings] Un Roi
        [waste] La carte de la défausse
        [yes] Oui
        [no] Non
        [unlimited] Illimités
        [hidden] Cachée
        [open] Visible
       *[number] { $value }
    }
