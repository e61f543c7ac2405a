show-more = Voir plus
keep = Garder
action-on-row = { $action } : { $row }
attempt-unfinished = En cours
attempt-won = Gagnée
attempt-shared = Victoire de quelqu’un d’autre

games = Réussites
difficulty = Difficulté
any-deal = Au hasard
cards-turned = Cartes piochées
draw-three = Par trois
promise-graded = Les donnes faciles, moyennes et difficiles sont toutes prouvées gagnables.
promise-searched = Avec des règles maison, les donnes n’ont pas de niveau. Le solveur bat les cartes jusqu’à en prouver une gagnable.
promise-odds = Au hasard, c’est un simple mélange. Au jeu { $game }, on en gagne au mieux environ { $won } sur { $shuffles }.
promise-nothing = Au hasard, c’est un simple mélange, peut-être ingagnable.
deal-game = Distribuer : { $game }
deal-game-number = Distribuer : { $game } nº { $number }
custom-game = Sur mesure : règles maison ou numéro de donne
deal-number = Numéro de donne (facultatif)
numbered-is-plain = Une donne numérotée est un simple mélange, peut-être ingagnable.
deal-custom = Distribuer sur mesure
standard-rules = Règles classiques
unfinished-games = Parties en cours
no-unfinished-games = Une partie que vous quittez pour une autre attend ici.
discard = Supprimer
really-discard = Vraiment supprimer

lessons = Leçons
numbered-lesson = { $number }. { $title }
finished-lesson = Terminée
puzzles = Problèmes
solve-a-puzzle = Résoudre un problème
about-analysis = Composez une position, déplacez ses cartes librement, et voyez quels coups gardent la victoire.
watch-demonstration = Voir une démonstration

review-this-game = Faire le bilan de cette partie
solution-from-here = Voir une solution à partir d’ici
solution-from-the-deal = Voir une solution depuis la donne
analyse-this-position = Analyser cette position
about-help = Une victoire avec l’aide du coach est comptée à part des victoires sans aide.
solutions-peek = Le retour en arrière et les solutions viennent d’un solveur qui voit les cartes cachées.

all-grades = Tout
other-grade = Autre
played = Jouées
won = Gagnées
won-unaided = Gagnées sans aide
won-with-help = Gagnées avec aide
streak = Série
best-streak = Meilleure série
best-time = Meilleur temps
fewest-moves = Moins de coups
bankroll = Cagnotte
statistics-by-grade = Statistiques par niveau
about-chart = Graphique de la part des parties gagnées à chaque niveau. Le tableau donne les chiffres.
about-statistics = Une donne compte une fois, dès votre premier coup, et sa première victoire fait foi. L’aide, c’est un indice, le pronostic, le coach, Annuler ou Début. Une série s’arrête quand vous laissez une partie en cours et jouez un coup dans une autre du même type. Les records de temps et de coups ne viennent que des parties jouées depuis la donne. Autre regroupe les simples mélanges et les parties sur mesure.
about-bankroll = La cagnotte paie 52 par donne, et gagne 5 par carte que vous montez.
recent-games = Parties récentes
no-recent-games = Les parties que vous jouez s’afficheront ici.
replay = Revoir
remove-a-result = Retirer un résultat
really-remove = Vraiment retirer
some-graded-deal =
    { $grade ->
        [easy] Donne facile
        [medium] Donne moyenne
       *[hard] Donne difficile
    }
result-title = { $deal }, le { $date } à { $time }
result-won =
    { $aided ->
        [yes] Gagnée avec aide en { $time }, { move-count }
       *[no] Gagnée sans aide en { $time }, { move-count }
    }
result-not-won = Non gagnée

deck = Cartes
deck-name =
    { $deck ->
        [large-print] Gros caractères
       *[classic] Classiques
    }
card-back = Dos des cartes
back-name =
    { $back ->
        [fan] Éventail
        [tartan] Tartan
        [star] Étoile
       *[lattice] Treillis
    }
cloth = Tapis
cloth-name =
    { $cloth ->
        [blue] Bleu
        [wine] Bordeaux
        [slate] Ardoise
       *[green] Vert
    }
theme = Thème
theme-name =
    { $theme ->
        [dark] Sombre
        [high-contrast] Contrasté
       *[light] Clair
    }
animation = Animation
speed-name =
    { $speed ->
        [slow] Lente
        [fast] Rapide
        [instant] Aucune
       *[normal] Normale
    }
four-colours = Jeu à quatre couleurs
about-four-colours = Le rouge et l’orange alternent avec le noir et le bleu.
playing = En jeu
one-tap = Jouer d’un seul toucher
about-one-tap = Un toucher envoie la carte à sa meilleure place.
auto-play = Monter les cartes sûres
about-auto-play = Monte les cartes dont il est prouvé qu’elles ne serviront plus.
no-peeking = Sans regarder
about-no-peeking = Au Canfield, les indices et le pronostic n’utilisent que les cartes que vous avez vues.
show-stock = Voir la pioche
about-show-stock = Au Canfield, étale les cartes de la pioche déjà vues, par groupes de trois.
two-step-hints = Indices en deux temps
about-two-step-hints = D’abord l’idée, puis le coup.
show-outlook = Afficher le pronostic
about-outlook = Dit après chaque coup si vous pouvez encore gagner. Cela compte comme une aide.
left-handed = Disposition pour gauchers
about-left-handed = Inverse les côtés de la table.
timer = Chronomètre
about-timer = Il ne tourne que si la table est à l’écran, et vous pouvez l’arrêter.
sounds = Sons
about-sounds = Des notes discrètes pour les coups et les victoires.
casino-score = Score du casino
about-casino-score = Au Canfield, affiche le score et votre cagnotte pendant le jeu.
shortcuts = Raccourcis à une touche
about-shortcuts = Par exemple U pour annuler et H pour un indice.
language = Langue
about-language = Les traductions ont été faites par un modèle de langage et n’ont pas été relues par des locuteurs natifs.
your-data = Vos données
about-data = Parties, statistiques et options restent dans ce navigateur. Un import s’ajoute à ce qui s’y trouve.

games-and-unfinished = Réussites et parties en cours
send-feedback = Donner votre avis
about-site = { -brand } n’a ni comptes, ni publicité, ni cookies, et fonctionne hors ligne après une visite.

keyboard-shortcuts = Raccourcis clavier
keys-space-enter = Espace ou Entrée
keys-digits = 1 à 8
keys-escape = Échap
keys-undo = U ou Ctrl+Z
keys-redo = R ou Ctrl+Y
key-piles = Aller de pile en pile
key-cards = Aller de carte en carte
key-pick-up = Prendre une carte ou la poser ; deux fois, elle monte sur sa fondation
key-column = Prendre dans cette colonne, ou y poser
key-send-up = Monter la carte choisie sur sa fondation
key-send-up-safe = Monter toutes les cartes sûres ; un clic droit ou un appui long sur la table fait de même
key-let-go = Lâcher la sélection et l’indice
key-read-out = Lire la pile, pour les lecteurs d’écran
key-draw = Piocher
key-list = Cette liste

copy = Copier
copied =
    { $is_done ->
        [yes] Copié.
       *[no] Le navigateur a refusé de copier. Sélectionnez le texte et copiez-le vous-même.
    }
share-message = Message
copy-share-message = Copier le message
share-by-device = Envoyer…
not-shared = Cet appareil a refusé l’envoi. Copiez plutôt le message.
share-cards-up = Cartes montées : { $count } sur 52
share-streak =
    { $days ->
        [one] { $days } jour d’affilée
       *[other] { $days } jours d’affilée
    }
more-to-share = La donne seule, ou avec ses coups
deal-link = Lien vers la donne
copy-deal-link = Copier le lien vers la donne
game-link = Lien vers la partie en l’état
copy-game-link = Copier le lien vers la partie en l’état
too-long-to-share = Cette partie est trop longue pour un lien. Exportez vos données pour la garder.
task-link = Lien vers cet exercice
copy-task-link = Copier le lien vers cet exercice
position-link = Lien vers la position
copy-position-link = Copier le lien vers la position
position-text = Position en texte
copy-position-text = Copier la position en texte
