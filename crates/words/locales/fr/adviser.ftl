thinking = Réflexion…
still-thinking = Réflexion… déjà { $thousands } mille positions.
hint-again = Appuyez encore sur Indice pour voir le coup.
hint-peeked = Cet indice a vu les cartes cachées.
offer-the-stock = Voir la pioche
draw-to-it = Aller la chercher
solver-sees-hidden-cards = Le solveur voit les cartes cachées.
solver-is-down = Le solveur n’a pas pu démarrer. Indice le relance.
no-way-seen = Le coach ne voit aucun moyen de retourner une autre carte.
deal-is-lost = Cette donne est ingagnable.
game-is-lost = Cette partie ne peut plus être gagnée.
to-play-on = Pour continuer : { $instruction }
only-a-suggestion =
    { $is_down ->
        [yes] Simple suggestion : le solveur n’a pas pu démarrer.
       *[no] Simple suggestion : le solveur ne sait pas.
    }
no-suggestion =
    { $is_down ->
        [yes] Aucun coup ne fait avancer, et le solveur n’a pas pu démarrer.
       *[no] Aucun coup ne fait avancer, et le solveur ne sait pas.
    }

outlook-winnable = Encore gagnable
outlook-unwinnable = Plus gagnable
outlook-never-winnable = Ingagnable dès la donne
outlook-unknown = Incertain
sees-hidden-cards = voit les cartes cachées

chance-none = Aucune chance en vue
chance-slight = Moins de 1 chance sur 20
chance-in-tenths =
    { $tenths ->
        [one] Environ { $tenths } chance sur 10
       *[other] Environ { $tenths } chances sur 10
    }
chance-almost-sure = Plus de 19 chances sur 20
chance-sure = Victoire assurée
