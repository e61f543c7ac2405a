welcome-canister =
    { $alternates ->
        [yes] Montez chaque famille depuis l’As. En colonne, descendez en rouge et noir. Glissez une carte, ou touchez-la puis sa place.
       *[no] Montez chaque famille depuis l’As. En colonne, descendez en toute couleur. Glissez une carte, ou touchez-la puis sa place.
    }
welcome-canfield =
    { $alternates ->
        [yes] Montez chaque famille depuis la base. En colonne, descendez en rouge et noir. Glissez une carte, ou touchez-la puis sa place.
       *[no] Montez chaque famille depuis la base. En colonne, descendez en toute couleur. Glissez une carte, ou touchez-la puis sa place.
    }
use-one-tap = Un toucher
first-lesson = Leçon 1
got-it = Compris

auto-complete = Terminer
stuck = La partie est bloquée : aucun coup ne fait avancer.
stuck-at-the-deal = La partie est bloquée : aucun coup ne fait avancer. Essayez-en une nouvelle.
score-and-bankroll = Score { $score } · Cagnotte { $bankroll }
pause-the-clock = Arrêter le chronomètre
paused = En pause
clock-stopped = Le chronomètre est arrêté à { $time }.

way-back = Revenir à la dernière position gagnable
still-winnable = Cette partie peut encore être gagnée.
went-back =
    { $is_exact ->
        [yes] Retour à la dernière position gagnable, avant le coup { $before }.
       *[no] Retour à la dernière position que l’on sait gagnable, avant le coup { $before }.
    }
never-winnable = Cette donne n’a jamais été gagnable.
cannot-tell-where = Le solveur ne sait pas où cette partie était gagnable.
no-solution = Il n’y a pas de solution à partir de là.
cannot-tell-solution = Le solveur n’a pas trouvé de solution, et ne sait pas s’il y en a une.

result = Résultat
you-won = Gagné !
shared-win = Une partie terminée
won-how =
    { $aided ->
        [yes] { $deal }, gagnée avec aide.
       *[no] { $deal }, gagnée sans aide.
    }
moves = Coups
time = Temps
first-win = Votre première victoire à ce niveau
best-time-yet = Votre meilleur temps
fewest-moves-yet = Votre plus petit nombre de coups
first-win-stands = Vous aviez déjà gagné cette donne, et ce résultat-là fait foi
shortest-win = La plus courte victoire connue prend { move-count }
no-shorter-win = On ne connaît pas de victoire plus courte
try-grade =
    { $grade ->
        [medium] Tenter une donne moyenne
       *[hard] Tenter une donne difficile
    }
next-deal = Donne suivante
