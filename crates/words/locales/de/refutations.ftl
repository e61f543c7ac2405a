harm-takes-parent = { $card } hat { $parent } besetzt, doch { $rival } braucht diesen Platz.
harm-takes-parent-from-hidden = { $card } hat { $parent } besetzt, doch eine verdeckte Karte braucht diese Unterlage.
harm-takes-space = { $card } hat die Lücke besetzt, die { $rival } braucht.
harm-takes-space-from-hidden = { $card } hat die Lücke besetzt, die eine verdeckte Karte braucht.
harm-covers = { $card } hat { $covered } bedeckt, doch diese Karte war zuerst dran.
harm-covers-for-good = { $card } hat { $under } bedeckt und kommt dort nicht mehr weg.
so-shut-in = Also ist { $shut_in } eingesperrt.
base-never-starts = Also kann dieser Zielstapel nie beginnen.
harm-sends-up-parent = { $card } ging zu früh nach oben: { $child } braucht die Karte als Unterlage.
harm-sends-up-parent-of-hidden = { $card } ging zu früh nach oben: Eine verdeckte Karte braucht diese Unterlage.
harm-joins = { $card } hätte später samt Karten ziehen müssen. Auf { $parent } geht das nicht mehr.
harm-regroups = Ohne { $card } fallen die Dreier anders, und { $wanted } kommt nicht rechtzeitig zum Vorschein.
harm-regroups-hidden = Ohne { $card } fallen die Dreier anders, und eine verdeckte Karte kommt nicht rechtzeitig zum Vorschein.
harm-regroups-for-good = Ohne { $card } fallen die Dreier anders, und { $wanted } kommt nun nie zum Vorschein.
harm-draws-past-for-good = { $card } war vor dem Ziehen zu spielen. Kein Durchgang bringt die Karte zurück.
harm-draws-past-out-of-step = { $card } war vor dem Ziehen zu spielen. Im nächsten Durchgang ist die Karte nicht die letzte ihres Dreiers.
harm-draws-past-costs-redeal = { $card } war vor dem Ziehen zu spielen. Die Karte zu holen kostet nun einen Durchgang.

parents-none = { $card } braucht eine Lücke und bekommt nie eine.
parents-both-up = Beide Unterlagen für { $card } sind schon oben.
parents-both-buried = { $card } braucht { $first } oder { $second }, und beide sind begraben.
parents-never-free = Für { $card } wird nie eine Unterlage frei.
parents-no-other = Es wird keine andere Unterlage dafür frei.
no-other-space =
    { $lacks_parents ->
        [yes] Es entsteht nie eine andere Lücke dafür.
       *[no] Dafür wird nie eine Unterlage oder andere Lücke frei.
    }
parent-buried =
    { $which ->
        [first] Eine Unterlage für { $card }, { $parent }, ist unter { $lid } begraben.
        [second] Die andere, { $parent }, ist unter { $lid } begraben.
       *[only] Die andere Unterlage für { $card }, { $parent }, ist unter { $lid } begraben.
    }
parent-beneath =
    { $which ->
        [first] Eine Unterlage für { $card }, { $parent }, liegt darunter.
        [second] Die andere, { $parent }, liegt darunter.
       *[only] Die andere Unterlage für { $card }, { $parent }, liegt darunter.
    }
parent-taken =
    { $which ->
        [first] Auf einer Unterlage für { $card }, { $parent }, sitzt { $by } fest.
        [second] Auf der anderen, { $parent }, sitzt { $by } fest.
       *[only] Auf der anderen Unterlage für { $card }, { $parent }, sitzt { $by } fest.
    }
parent-up =
    { $which ->
        [first] Eine Unterlage für { $card } ist schon oben.
        [second] Die andere ist schon oben.
       *[only] Die andere Unterlage für { $card } ist schon oben.
    }
parent-in-stock =
    { $which ->
        [first] Eine Unterlage für { $card }, { $parent }, kommt nie aus dem Talon.
        [second] Die andere, { $parent }, kommt nie aus dem Talon.
       *[only] Die andere Unterlage für { $card }, { $parent }, kommt nie aus dem Talon.
    }
parent-in-reserve =
    { $which ->
        [first] Eine Unterlage für { $card }, { $parent }, steckt in der Reserve fest.
        [second] Die andere, { $parent }, steckt in der Reserve fest.
       *[only] Die andere Unterlage für { $card }, { $parent }, steckt in der Reserve fest.
    }
parent-late =
    { $which ->
        [second] Die andere wird nie rechtzeitig frei.
       *[only] Die andere Unterlage für { $card } wird nie rechtzeitig frei.
    }

jam-on =
    { $follows ->
        [yes] Also kommt { $card } nie von { $under } weg.
       *[no] Jetzt kommt { $card } nie von { $under } weg.
    }
jam-shuts-in =
    { $follows ->
        [yes] Also sitzt { $card } fest, und { $shut_in } ist eingesperrt.
       *[no] Jetzt sitzt { $card } fest, und { $shut_in } ist eingesperrt.
    }
jam-on-base =
    { $follows ->
        [yes] Also bleibt { $card } auf { $base }, und dieser Zielstapel kann nie beginnen.
       *[no] Jetzt bleibt { $card } auf { $base }, und dieser Zielstapel kann nie beginnen.
    }
jam-at-bottom =
    { $follows ->
        [yes] Also kann { $card } die Spalte nie verlassen.
       *[no] Jetzt kann { $card } die Spalte nie verlassen.
    }
jam-in-reserve =
    { $follows ->
        [yes] Ohne passende Lücke kann { $card } die Reserve nie verlassen.
       *[no] Jetzt kann { $card } die Reserve nie verlassen.
    }
jam-in-stock =
    { $follows ->
        [yes] Also lässt sich { $card } nie spielen.
       *[no] Jetzt lässt sich { $card } nie spielen.
    }

dead-end-never-drawn =
    { $has_redeal ->
        [yes] Wie die Dreier auch fallen, { $card } liegt nie oben auf der Ablage.
       *[no] Kein Durchgang ist übrig, und { $card } liegt nie oben auf der Ablage.
    }
dead-end-hidden-never-drawn =
    { $has_redeal ->
        [yes] Wie die Dreier auch fallen, eine Karte des Talons liegt nie oben.
       *[no] Kein Durchgang ist übrig, und eine Karte liegt nie oben auf der Ablage.
    }
dead-end-reserve-resists =
    { $best ->
        [one] Jeder Weg endet in einer Sackgasse. Der beste gefundene lässt eine Karte in der Reserve.
       *[other] Jeder Weg endet in einer Sackgasse. Der beste gefundene lässt { $best } Karten in der Reserve.
    }
dead-end-stays-down = Was man auch spielt, { $card } kommt nie nach oben.
dead-end-reserve-now = Jetzt lässt sich die Reserve nie leeren.
dead-end-reserve-stalls =
    { $left ->
        [one] Die Reserve wird nie leer: Jeder Weg stößt dort auf eine Karte ohne Unterlage und ohne Lücke.
       *[other] Die Reserve behält mindestens { $left } Karten: Jeder Weg stößt auf eine ohne Unterlage und ohne Lücke.
    }
dead-end-never-drawn-now = Jetzt kommt { $card } nie zum Vorschein.
dead-end-beyond-reserve = Selbst ohne Reserve endet jeder Weg mit einer begrabenen Grundkarte oder einer unerreichbaren Karte im Talon.
dead-end-everywhere = Jede Fortsetzung endet in einer Sackgasse.

ending-no-parent = Hier braucht { $card } eine Unterlage, und keine ist frei.
ending-no-space = Hier braucht { $card } eine Lücke, und es gibt keine.
ending-covered = Hier müsste { $card } gespielt werden, doch { $by } liegt darauf.
ending-out-of-reach = Hier wird { $card } gebraucht, doch kein Ziehen bringt die Karte zum Vorschein.
ending-hidden-out-of-reach = Hier wird eine verdeckte Karte gebraucht, doch kein Ziehen bringt sie zum Vorschein.
ending-stuck-reserve = Kein Weg dringt tiefer in die Reserve. { $card } kann sie nie verlassen.
ending-standstill = Hier kommt das Spiel zum Stillstand. Andere Züge schieben das nur auf.
