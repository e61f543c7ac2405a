### Notices, and why something could not be opened or imported.

dismiss = Dismiss
not-opened = Could not open that.
damaged-save = A damaged save was set aside. It is kept, and is included when you export your data.
newer-save = Some saved data is from a newer version of { -brand }. It has been left as it is.
not-saving = Your game is not being saved: this browser's storage is blocked or full.
not-being-saved = Not being saved
may-be-cleared = Browsers can clear saved games; Safari does after a week away. Export a copy to be safe.
keep-data = Ask to keep them
storage-promise =
    { $is_kept ->
        [yes] This browser has agreed to keep your games.
       *[no] The browser made no promise. On an iPhone, add { -brand } to your Home Screen, then import an export there: it starts empty.
    }
update-waiting = A new version is ready. Your game will be kept.
update-now = Update now
language-missing = That language could not be loaded. Try again when you are online.
deck-missing = That deck could not be loaded, so another stands in for it.
plain-shuffle = Deal a plain shuffle

## Failures

no-graded-deal =
    { $grade ->
        [easy] { $game } has no easy deal { $place }.
        [medium] { $game } has no medium deal { $place }.
       *[hard] { $game } has no hard deal { $place }.
    }
no-daily-deal = { $game } has no daily deal for { $date }.
no-such-task = There is no such lesson or puzzle.
no-longer-kept = That game is no longer kept.
no-position-in-link = That link is not to a deal or a position.
not-fetched = A file that it needs did not arrive whole. Check your connection and try again.
no-solver = The solver could not be started. Check your connection and try again.
too-rare = Under these rules, deals that can be won are too rare to find in a few seconds.
illegal-move-in-line = Its move { $number }, { $notation }, is illegal.
fault-at-line = { $line }: { $cause }
unreadable-line = Its cards or moves cannot be read.

link-too-long = The link is longer than { $limit } characters.
link-not-utf8 = The link is not percent-encoded UTF-8.
link-has-no-deal = The link has moves but no deal.
link-bad-game = There is no such game.
link-bad-place = In a link, a place in the bank is a whole number from 1.
link-bad-lesson = In a link, a lesson is a small whole number.
link-bad-rules = There is no such deal under the rules in the link.
link-bad-move = Entry { $number } in the link's list of moves is not a move.

file-too-large = The file is larger than { $kilobytes } kB.
file-unreadable = The file could not be read.

## Export and import

export = Export
import = Import
exported = Exported { $name }.
imported =
    { $count ->
        [one] Imported your settings and 1 game.
       *[other] Imported your settings and { $count } games.
    }
not-imported = That file was not imported, and nothing has changed.
export-is-newer = It is from a newer version of { -brand }.
not-an-export = It is not a { -brand } export.
export-cut-short = It stops before its end. Export it again, or copy it again whole.
export-damaged = It is a { -brand } export, but part of it has been changed or damaged.
export-long-game = The moves of its game { $number } run past { $limit } characters.
export-bad-game = Its game { $number } is damaged.
export-has-no-room = This browser's storage is full or blocked.

## Making room

make-room = Make room
about-making-room = These can go, so that your games are saved again. Your statistics stay as they are.
export-first = Export a copy first
nothing-to-spare = There is nothing here that can go. The browser may be blocking storage, or another site at this address may have filled it.
spare-wins =
    { $count ->
        [one] The moves of your oldest win
       *[other] The moves of your { $count } oldest wins
    }
spare-unfinished =
    { $count ->
        [one] Your oldest unfinished game
       *[other] Your { $count } oldest unfinished games
    }
spare-board-steps =
    { $count ->
        [one] 1 earlier step of the analysis board
       *[other] { $count } earlier steps of the analysis board
    }
spare-set-aside =
    { $count ->
        [one] 1 damaged save that was set aside
       *[other] { $count } damaged saves that were set aside
    }
frees-kilobytes = Frees { $kilobytes } kB
room-made =
    { $is_saving ->
        [yes] There is room again, and your game is being saved.
       *[no] That was not enough: your game is still not being saved.
    }
