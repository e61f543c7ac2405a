take-it-back = Zurücknehmen
taken-back = Zurückgenommen.
play-on-from-retry = Weiterspielen
refuse-task-is-done =
    { $is_retry ->
        [yes] Das ist gelöst. Mit Weiterspielen geht die Partie weiter.
       *[no] Das ist gelöst. Geh zur nächsten Aufgabe, oder sieh es dir mit Zurück noch einmal an.
    }
skip = Auslassen
next = Weiter
next-puzzle = Nächste Aufgabe
lesson-teaches-this = Dazu Lektion { $number }
back-to-my-game = Zu meiner Partie
