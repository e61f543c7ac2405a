dismiss = Ocultar
not-opened = No se ha podido abrir.
damaged-save = Se ha apartado una partida guardada con daños. Se conserva, y se incluye al exportar tus datos.
newer-save = Algunos datos son de una versión más nueva de { -brand }. Se han dejado como están.
not-saving = Tu partida no se está guardando: el almacenamiento de este navegador está bloqueado o lleno.
not-being-saved = No se guarda
may-be-cleared = Un navegador puede borrar las partidas; Safari lo hace tras una semana sin visitas. Exporta una copia.
keep-data = Pedir que las guarde
storage-promise =
    { $is_kept ->
        [yes] Este navegador ha aceptado conservar tus partidas.
       *[no] El navegador no ha prometido nada. En un iPhone, añade { -brand } a la pantalla de inicio e importa allí una copia: empieza vacío.
    }
update-waiting = Hay una versión nueva. Tu partida se conservará.
update-now = Actualizar
language-missing = No se ha podido cargar ese idioma. Inténtalo de nuevo cuando tengas conexión.
deck-missing = No se ha podido cargar esa baraja, así que la sustituye otra.
plain-shuffle = Repartir al azar

no-graded-deal =
    { $grade ->
        [easy] { $game } no tiene reparto fácil { $place }.
        [medium] { $game } no tiene reparto medio { $place }.
       *[hard] { $game } no tiene reparto difícil { $place }.
    }
no-daily-deal = { $game } no tiene reparto del día para el { $date }.
no-such-task = Esa lección o ese problema no existe.
no-longer-kept = Esa partida ya no se conserva.
no-position-in-link = Ese enlace no lleva a un reparto ni a una posición.
not-fetched = Un archivo necesario no ha llegado entero. Revisa tu conexión e inténtalo de nuevo.
no-solver = El solucionador no ha podido arrancar. Revisa tu conexión e inténtalo de nuevo.
too-rare = Con estas reglas, los repartos con solución son demasiado raros para hallar uno en unos segundos.
illegal-move-in-line = Su jugada { $number }, { $notation }, no está permitida.
fault-at-line = { $line }: { $cause }
unreadable-line = No se pueden leer sus cartas o sus jugadas.

link-too-long = El enlace tiene más de { $limit } caracteres.
link-not-utf8 = El enlace no es UTF-8 con codificación porcentual.
link-has-no-deal = El enlace tiene jugadas, pero no reparto.
link-bad-game = Ese solitario no existe.
link-bad-place = En un enlace, el puesto de un reparto en su lista es un número entero desde 1.
link-bad-lesson = En un enlace, una lección es un número entero pequeño.
link-bad-rules = Ese reparto no existe con las reglas del enlace.
link-bad-move = El elemento { $number } de la lista de jugadas del enlace no es una jugada.

file-too-large = El archivo ocupa más de { $kilobytes } kB.
file-unreadable = No se ha podido leer el archivo.

export = Exportar
import = Importar
exported = Se ha exportado { $name }.
imported =
    { $count ->
        [one] Se han importado tus ajustes y 1 partida.
       *[other] Se han importado tus ajustes y { $count } partidas.
    }
not-imported = Ese archivo no se ha importado, y nada ha cambiado.
export-is-newer = Es de una versión más nueva de { -brand }.
not-an-export = No es una exportación de { -brand }.
export-cut-short = Se corta antes del final. Expórtalo de nuevo, o vuelve a copiarlo entero.
export-damaged = Es una exportación de { -brand }, pero una parte se ha cambiado o dañado.
export-long-game = Las jugadas de su partida { $number } pasan de { $limit } caracteres.
export-bad-game = Su partida { $number } está dañada.
export-has-no-room = El almacenamiento de este navegador está lleno o bloqueado.

make-room = Hacer sitio
about-making-room = Esto se puede borrar para que tus partidas vuelvan a guardarse. Tus estadísticas no cambian.
export-first = Exportar antes una copia
nothing-to-spare = Aquí no hay nada que borrar. Quizá el navegador bloquea el almacenamiento, o lo ha llenado otro sitio de esta dirección.
spare-wins =
    { $count ->
        [one] Las jugadas de tu victoria más antigua
       *[other] Las jugadas de tus { $count } victorias más antiguas
    }
spare-unfinished =
    { $count ->
        [one] Tu partida sin terminar más antigua
       *[other] Tus { $count } partidas sin terminar más antiguas
    }
spare-board-steps =
    { $count ->
        [one] 1 paso anterior de la mesa de análisis
       *[other] { $count } pasos anteriores de la mesa de análisis
    }
spare-set-aside =
    { $count ->
        [one] 1 partida dañada que se apartó
       *[other] { $count } partidas dañadas que se apartaron
    }
frees-kilobytes = Libera { $kilobytes } kB
room-made =
    { $is_saving ->
        [yes] Vuelve a haber sitio, y tu partida se está guardando.
       *[no] No ha bastado: tu partida sigue sin guardarse.
    }
