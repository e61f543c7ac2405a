next-step = Prochaine étape
step-lesson = Leçon { $number } : { $title }
step-again =
    { $count ->
        [one] Refaire { $count } problème
       *[other] Refaire { $count } problèmes
    }
step-again-reason = Ce que vous avez manqué mérite un regard neuf.
step-practise = Travailler « { $title } »
step-weakest-reason = C’est le thème qui vous donne le plus de mal.
step-daily = Tenter le problème du jour
step-daily-reason = C’est le même pour tous. La difficulté monte du lundi au dimanche.
step-new = Passer à un nouveau problème
step-new-reason = Vous êtes à jour.

about-any-puzzle = À votre niveau
todays-puzzle = Problème du jour
daily-puzzle-is-new = Nouveau
daily-puzzle-result =
    { $is_solved ->
        [yes] Résolu
       *[no] Tenté
    }
themes = Thèmes
choose-a-theme = Choisir un thème
about-themes = En travailler un
to-try-again = À refaire
queue-ready =
    { $count ->
        [one] { $count } prêt
       *[other] { $count } prêts
    }
queue-for-later =
    { $count ->
        [0] Rien en attente
       *[other] { $count } pour plus tard
    }
your-progress = Vos progrès
no-rating-yet = Pas encore de cote
back = Retour

your-rating = Cote { $points }
your-rating-and-change =
    { $is_gain ->
        [yes] Cote { $points } (+{ $change })
       *[no] Cote { $points } (−{ $change })
    }
rating-is-now = Votre cote est maintenant de { $points }.
puzzle-of-date = Problème du { $date }
another-try = Nouvel essai, non coté
a-losing-move = Tiré d’un bilan
will-come-back =
    { $days ->
        [one] Celui-ci reviendra demain.
       *[other] Celui-ci reviendra dans { $days } jours.
    }
is-put-right = Il quitte votre liste.

about-queue = Un problème manqué revient au bout de trois jours, tout comme un coup perdant trouvé par un bilan. Seuls les premiers essais sont cotés.
queue-is-empty = Rien n’est en attente.
ready-now = Prêts
for-later = Pour plus tard
put-right = Corrigés
back-in =
    { $days ->
        [one] Revient demain
       *[other] Revient dans { $days } jours
    }
try-it = Essayer

rating-in =
    { $is_provisional ->
        [yes] { $game } : cote provisoire
       *[no] { $game } : cote aux problèmes
    }
how-to-get-a-rating = Votre premier problème vous donne une cote, et une douzaine la stabilisent.
solved-at-first-try = Résolus au premier essai : { $solved } sur { $tried }.
about-rating-graph = En { $count } problèmes, votre cote est passée de { $first } à { $last }. Son minimum a été { $lowest }, et son maximum { $highest }.
about-rating = Un indice ou un coup perdant compte comme un échec. Les problèmes sont cotés d’après les résultats de programmes, non de personnes.

strengths-and-weaknesses = Forces et faiblesses
some-themes-stand-out = D’après vos derniers problèmes et bilans. Choisissez un thème pour le travailler.
no-theme-stands-out = Aucun thème ne se détache. Choisissez-en un pour le travailler.
too-few-puzzles = Il y a encore trop peu de données. Tentez { $count } problèmes de chaque thème, et faites quelques bilans.
strength = Force
weakness = Faiblesse
solved-in-theme =
    { $tried ->
        [0] Aucun problème encore
       *[other] Résolus : { $solved } sur { $tried }
    }
losing-moves =
    { $count ->
        [one] { $count } coup perdant
       *[other] { $count } coups perdants
    }

games-of = Vos parties : { $variant }
deals-won = Donnes gagnées
accuracy-in-reviews = Précision dans les bilans
too-few-games =
    { $is_of_reviews ->
        [yes] S’affiche après { $count } bilans.
       *[no] S’affiche après { $count } donnes.
    }
in-latest-games = Sur vos { $count } dernières.
in-latest-games-and-before = Sur vos { $count } dernières, contre { $before } % sur les { $count } d’avant.
about-trend = Le chiffre est passé de { $first } % à { $last } %.

start-again = Repartir de zéro
about-reset = Efface vos leçons, vos problèmes et votre cote au jeu { $game }. Vos parties et statistiques restent.
reset-progress = Effacer les progrès
really-reset = Vraiment effacer
progress-was-reset = Vos progrès ont été effacés.
