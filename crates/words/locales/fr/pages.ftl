page-app-name = { -brand }
page-app-description = Les réussites Canfield et British Canister, avec des donnes prouvées gagnables.
page-share-picture = Un éventail de cartes à jouer sur un tapis vert

page-front-title = { -brand } : les réussites Canfield et British Canister, gratuites en ligne
page-front-description = Jouez aux réussites Canfield et British Canister avec des donnes prouvées gagnables. Gratuit, sans compte ni publicité, même hors ligne.
page-front-heading = Des réussites que l’on sait gagnables
page-front-intro = Le solveur de { -brand } a gagné chaque donne classée et chaque donne du jour avant que vous la voyiez. Il peut vous donner un indice, ou trouver le coup où une partie a basculé. Après une visite, tout fonctionne hors ligne.

page-loading = On bat les cartes…
page-failed = Le jeu n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page.
page-too-old = Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé. { -brand } demande au moins Chrome ou Edge 108, Safari 16.4 ou Firefox 121. Vous pouvez tout de même lire les règles.
page-no-script = Il faut JavaScript pour jouer, mais pas pour lire les règles.

page-footer-games = Réussites
page-footer-languages = Langues
page-footer-free = <a href="{ $root }">{ -brand }</a> est un logiciel libre, sans comptes, publicité ni cookies.
page-footer-feedback = Donner votre avis

page-game-title = { $title } : jeu gratuit en ligne, règles et stratégie · { -brand }
page-game-description = { $blurb } Jouez des donnes prouvées gagnables, sans publicité.
page-how-to-play = { $title } : comment jouer
page-back-to-table = Retour à la table
page-rules-title = { $title } : règles, stratégie et chances · { -brand }
page-rules-description = Comment jouer à la réussite { $game }. { $brief }
page-play = Jouer à { $game }
page-demonstration = Voir une courte démonstration
page-layout = Disposition
page-rules = Règles
page-strategy = Stratégie
page-odds = Les vraies chances
page-other-canisters = Ce qui le distingue des autres Canister
page-questions = Questions fréquentes
page-all-winnable = Toutes les donnes sont-elles gagnables ici ?
page-canister-layout-shows = La disposition d’un Canister, décrite ci-dessous

page-odds-perfect = En jouant parfaitement, toutes les cartes connues, on gagne environ <strong>{ $about }</strong>. L’étude menée par notre solveur situe cette part entre { $interval }.
page-odds-about =
    { $count ->
        [one] { $won } donne sur { $among }
       *[other] { $won } donnes sur { $among }
    }
page-interval-percent = { $low } % et { $high } %
page-interval-million = { $low } et { $high } par million
page-number =
    { $number ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $number }
    }

page-canisters = Les trois Canister
page-canisters-game = Réussite
page-canisters-build = On descend en
page-canisters-moves = Ce qui bouge
page-canisters-spaces = Cases vides
page-canisters-alternating = Couleurs alternées
page-canisters-any-suit = Toute couleur
page-canisters-one-card = Une carte
page-canisters-any-run = Toute suite
page-canisters-kings = Rois seulement
page-canisters-anything = Toute carte ou suite

page-diagram-column = Colonne
page-diagram-columns = Colonnes
page-diagram-foundations = Fondations
page-diagram-this-pass = Ce passage
page-diagram-next-pass = Le suivant, si vous jouez la Dame
