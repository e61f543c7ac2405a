dismiss = Masquer
not-opened = Impossible d’ouvrir cela.
damaged-save = Une sauvegarde abîmée a été mise de côté. Elle est conservée, et figure dans vos exports.
newer-save = Certaines données viennent d’une version plus récente de { -brand }. Elles restent intactes.
not-saving = Votre partie n’est pas enregistrée : le stockage de ce navigateur est bloqué ou plein.
not-being-saved = Non enregistrée
may-be-cleared = Un navigateur peut effacer les parties ; Safari le fait après une semaine d’absence. Exportez une copie.
keep-data = Demander à les garder
storage-promise =
    { $is_kept ->
        [yes] Ce navigateur accepte de garder vos parties.
       *[no] Le navigateur n’a rien promis. Sur iPhone, ajoutez { -brand } à l’écran d’accueil, puis importez-y un export : il démarre vide.
    }
update-waiting = Une nouvelle version est prête. Votre partie sera conservée.
update-now = Mettre à jour
language-missing = Cette langue n’a pas pu être chargée. Réessayez une fois en ligne.
deck-missing = Ces cartes n’ont pas pu être chargées : d’autres les remplacent.
plain-shuffle = Distribuer au hasard

no-graded-deal =
    { $grade ->
        [easy] { $game } n’a pas de donne facile { $place }.
        [medium] { $game } n’a pas de donne moyenne { $place }.
       *[hard] { $game } n’a pas de donne difficile { $place }.
    }
no-daily-deal = { $game } n’a pas de donne du jour pour le { $date }.
no-such-task = Cette leçon ou ce problème n’existe pas.
no-longer-kept = Cette partie n’est plus conservée.
no-position-in-link = Ce lien ne mène ni à une donne ni à une position.
not-fetched = Un fichier nécessaire n’est pas arrivé en entier. Vérifiez votre connexion et réessayez.
no-solver = Le solveur n’a pas pu démarrer. Vérifiez votre connexion et réessayez.
too-rare = Avec ces règles, les donnes gagnables sont trop rares pour en trouver une en quelques secondes.
illegal-move-in-line = Son coup { $number }, { $notation }, est interdit.
fault-at-line = { $line } : { $cause }
unreadable-line = Ses cartes ou ses coups sont illisibles.

link-too-long = Le lien dépasse { $limit } caractères.
link-not-utf8 = Le lien n’est pas de l’UTF-8 en encodage-pourcent.
link-has-no-deal = Le lien contient des coups, mais pas de donne.
link-bad-game = Cette réussite n’existe pas.
link-bad-place = Dans un lien, le rang d’une donne dans sa liste est un entier à partir de 1.
link-bad-lesson = Dans un lien, une leçon est un petit nombre entier.
link-bad-rules = Cette donne n’existe pas avec les règles du lien.
link-bad-move = L’élément { $number } de la liste des coups du lien n’est pas un coup.

file-too-large = Le fichier dépasse { $kilobytes } ko.
file-unreadable = Le fichier n’a pas pu être lu.

export = Exporter
import = Importer
exported = { $name } a été exporté.
imported =
    { $count ->
        [one] Vos options et { $count } partie ont été importées.
       *[other] Vos options et { $count } parties ont été importées.
    }
not-imported = Ce fichier n’a pas été importé, et rien n’a changé.
export-is-newer = Il vient d’une version plus récente de { -brand }.
not-an-export = Ce n’est pas un export de { -brand }.
export-cut-short = Il s’arrête avant la fin. Exportez-le de nouveau, ou recopiez-le en entier.
export-damaged = C’est un export de { -brand }, mais il a été en partie modifié ou abîmé.
export-long-game = Les coups de sa partie { $number } dépassent { $limit } caractères.
export-bad-game = Sa partie { $number } est abîmée.
export-has-no-room = Le stockage de ce navigateur est plein ou bloqué.

make-room = Faire de la place
about-making-room = Voici ce qui peut partir pour que vos parties soient de nouveau enregistrées. Vos statistiques ne changent pas.
export-first = Exporter d’abord une copie
nothing-to-spare = Rien ici ne peut partir. Le navigateur bloque peut-être le stockage, ou un autre site à cette adresse l’a rempli.
spare-wins =
    { $count ->
        [one] Les coups de votre plus ancienne victoire
       *[other] Les coups de vos { $count } plus anciennes victoires
    }
spare-unfinished =
    { $count ->
        [one] Votre plus ancienne partie en cours
       *[other] Vos { $count } plus anciennes parties en cours
    }
spare-board-steps =
    { $count ->
        [one] { $count } étape précédente de la table d’analyse
       *[other] { $count } étapes précédentes de la table d’analyse
    }
spare-set-aside =
    { $count ->
        [one] { $count } sauvegarde abîmée mise de côté
       *[other] { $count } sauvegardes abîmées mises de côté
    }
frees-kilobytes = Libère { $kilobytes } ko
room-made =
    { $is_saving ->
        [yes] Il y a de nouveau de la place, et votre partie est enregistrée.
       *[no] Cela n’a pas suffi : votre partie n’est toujours pas enregistrée.
    }
