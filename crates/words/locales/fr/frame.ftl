site-name = { -brand }
choose-a-game = { $game }, choisir une réussite
main-games = Les deux réussites principales
game = Réussite
game-blurb =
    { $game ->
        [british-canister] Tout est visible. Réflexion pure.
        [american-canister] Les suites bougent d’un bloc, et toute carte remplit une case.
        [canister] La couleur ne compte pas ; les suites bougent d’un bloc ; toute carte remplit une case.
        [superior-canfield] La réserve est visible, et toute carte remplit une case.
       *[canfield] Ou Demon. Videz la réserve.
    }

site-menu = Menu
rules = Règles
daily = Du jour
learn = Leçons
statistics = Statistiques
settings = Options
more = Plus

undo = Annuler
redo = Refaire
hint = Indice
coach = Coach
reset = Début
new-game = Nouvelle

close = Fermer
cancel = Abandonner
contents = Contenu
loading = Chargement…
looking-for-a-deal = Recherche d’une donne gagnable. Essais : { $tried }…
try-again = Réessayer
remove = Retirer
resume = Reprendre
review = Bilan
share = Partager
play = Jouer

draw-one = Une par une
draw-one-variant = { $game }, une par une
open-reserve = Réserve visible
house-rules = Règles maison
custom-deal = Donne sur mesure
numbered-deal = Donne { $number }
graded-deal =
    { $grade ->
        [easy] Donne facile { $place }
        [medium] Donne moyenne { $place }
       *[hard] Donne difficile { $place }
    }
daily-deal-of = Donne du { $date }
dealt = { $game }, { $deal }.

plain-number = { $number }
percentage = { $percent } %
no-figure = –
money-won = +{ $amount }
money-lost = −{ $amount }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
base-rank = Base { $rank }
