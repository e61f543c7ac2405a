daily-deal = Donne du jour
daily-state =
    { $state ->
        [started] La donne du jour est commencée
        [won] La donne du jour est gagnée
       *[new] La donne du jour est nouvelle
    }
daily-offer = La donne du jour est prête : { $game }.
daily-offer-streak = Jours d’affilée : { $days }.
game-will-wait = Cette partie attendra.
not-today = Pas aujourd’hui
play-todays-deal = Jouer la donne du jour
continue-todays-deal = Reprendre la donne du jour
see-todays-win = Voir la victoire du jour
back-to-your-game = Retour à votre partie

day-streak = Jours d’affilée
the-week = La semaine
previous-month = Mois précédent
next-month = Mois suivant
day-won = { $date }, gagnée
day-started = { $date }, commencée
day-today = { $date }, aujourd’hui
about-daily = Tout le monde reçoit la même donne, et toutes sont gagnables. La difficulté monte du lundi au dimanche.
short-weekday =
    { $day ->
        [1] lun
        [2] mar
        [3] mer
        [4] jeu
        [5] ven
        [6] sam
       *[7] dim
    }

trophies = Trophées
month-won = { $month } : tout est gagné
month-so-far = { $won } sur { $days }
trophy-won = Trophée : { $month }
trophy-to-come = Trophée à gagner pour { $month }. Jours gagnés : { $won } sur { $days }
about-trophies = Gagnez toutes les donnes d’un mois pour obtenir son trophée. Un jour manqué peut se jouer plus tard.

coach-is-playing = Le coach joue cette donne…
coach-won-in = Le coach, sans regarder, a gagné en { move-count }
coach-lost-with = Le coach, sans regarder, a perdu. Cartes montées : { $count } sur 52
stuck-briefly = La partie est bloquée.
coach-won-this = Le coach a gagné celle-ci.
coach-lost-too = Le coach l’a perdue aussi.
shortest-known = Plus courte victoire connue : { move-count }.
