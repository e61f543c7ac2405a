take-it-back = Reprendre le coup
taken-back = Coup repris.
play-on-from-retry = Continuer
refuse-task-is-done =
    { $is_retry ->
        [yes] C’est résolu. Choisissez Continuer pour poursuivre la partie.
       *[no] C’est résolu. Passez au suivant, ou appuyez sur Annuler pour le revoir.
    }
skip = Passer
next = Suivant
next-puzzle = Problème suivant
lesson-teaches-this = Voir la leçon { $number }
back-to-my-game = Retour à ma partie
