table = Table
card-in-pile = { $card }, { $pile }
pile-caption = { $pile } { $count }
pile-and-size =
    { $count ->
        [0] { $pile }, vide
        [one] { $pile }, 1 carte
       *[other] { $pile }, { $count } cartes
    }
foundation-not-started = { $pile }, vide, commence par { $base }
empty-column = Colonne { $column } vide
empty-foundation = Fondation de { $suit } vide
empty-reserve = Réserve vide
empty-stock = Pioche vide
empty-waste = Défausse vide
draw-from-stock = Piocher
turn-waste-over = Retourner la défausse
redeals-left =
    { $count ->
        [0] Dernier tour
        [one] Encore 1 tour
       *[other] Encore { $count } tours
    }

face-down-cards = Les cartes cachées
seen-stock = La pioche, telle que vous l’avez vue
next-pass = Passage suivant
about-strips = La prochaine est à gauche. Piocher s’arrête sur une carte blanche.
reached-card = { $card }, accessible en piochant
unseen-chip = ?
unseen-card = Une carte inconnue

do-draw = Piochez.
do-turn-over = Retournez la défausse.
do-send-up = { $card } sur sa fondation.
do-move = { $card } en colonne { $column }.
do-bring-back = { $card } redescend de sa fondation en colonne { $column }.

card-selected = Sélection : { $card }.
selection-cleared = Sélection annulée.
drew = Vous avez pioché.
turned-over = Défausse retournée.
pile-shows = { $pile } : { $card }.
pile-is-empty = { $pile } : vide.
pile-read-out = { $label }.
pile-read-out-with-cards = { $label }. Depuis le dessus : { $cards }.
redone = Rétabli : { $report }
undone =
    { $count ->
        [one] Annulé : { $instruction }
       *[other] Retour de { $count } coups, avant : { $instruction }
    }

refuse-wrong-suit = Cette fondation ne reçoit que du { $suit }.
refuse-takes-no-cards =
    { $pile ->
        [reserve] On ne pose rien sur la réserve.
        [stock] On ne pose rien sur la pioche.
       *[waste] On ne pose rien sur la défausse.
    }
refuse-none-safe = Aucune carte ne peut monter à coup sûr.
refuse-nothing-chosen = Choisissez d’abord une carte.

move-by-menu = Par menu
piles = Piles
from-menu = De
to-menu = Vers
make-move = Jouer
choose-a-card = Choisir…
stock-draw = Piocher
any-foundation = Fondation
