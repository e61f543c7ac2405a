watching = Lecture
refuse-while-watching = Vous regardez. Pour jouer, choisissez Jouer d’ici, ou Fermer.
move-in-line = Coup { $number } sur { $total } : { $what }
end-of-line =
    { $total ->
        [one] Fin, après { $total } coup.
       *[other] Fin, après { $total } coups.
    }
playing-it-out = Voici la suite.

playback = Lecture
timeline = Déroulement
after-move = Après le coup { $count }
chance-graph = Vos chances de gagner, coup par coup
step-back = Reculer d’un coup
step-forward = Avancer d’un coup
pause = Pause
play-from-here = Jouer d’ici

review-subtitle = Bilan
review-asks-first = Un bilan complet regarde des cartes que vous n’avez pas vues. Il peut les révéler, et dit si vous pouvez encore gagner.
review-without-peeking = Bilan sans regarder
review-with-peeking = Regarder
reviewing = Bilan en cours… { $percent } %
review-chance = Chances { $chance } %
accuracy = Précision { $percent } %
better-than = Mieux que le coup { $number } : { $what }
show-me = Montrer
try-it-again = Réessayer
better-move = Meilleur coup
next-point = Suite
back-to-verdict = Verdict
back-to-review = Retour au bilan

move-list = Coups
entry-start = Début
entry-up = { $number }. { $card } monte
entry-on = { $number }. { $card } sur { $parent }
entry-to-space = { $number }. { $card } en case vide
entry-draws =
    { $count ->
        [one] { $number }. Pioche
       *[other] { $number }. Pioche × { $count }
    }
entry-lost = a fait perdre la partie
entry-mistake = une erreur
entry-luck = le hasard
entry-turning = un tournant
