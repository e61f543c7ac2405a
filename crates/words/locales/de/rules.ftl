rule-build =
    { $value ->
        [any-suit] Absteigend anlegen, in beliebiger Farbe.
       *[alternate] Absteigend anlegen, Rot und Schwarz im Wechsel.
    }
rule-groups =
    { $value ->
        [run] Folgen ziehen gemeinsam.
        [top-or-column] Es zieht die oberste Karte oder die ganze Spalte.
        [column] Nur ganze Spalten ziehen.
       *[single] Es zieht immer nur eine Karte.
    }
rule-spaces =
    { $value ->
        [kings] Nur ein König füllt eine Lücke.
        [waste] Erst die Reserve, dann die Ablage füllt eine Lücke.
       *[any] Jede Karte füllt eine Lücke.
    }
rule-spaces-waste-only = Nur die oberste Karte der Ablage füllt eine Lücke.
rule-returns =
    { $value ->
        [no] Von den Zielstapeln kommt nichts zurück.
       *[yes] Karten dürfen von den Zielstapeln zurück.
    }
rule-draw =
    { $count ->
        [1] Vom Talon kommt je eine Karte.
       *[3] Vom Talon kommen je drei Karten.
    }
rule-redeals =
    { $count ->
        [0] Es gibt nur einen Durchgang.
        [1] Es gibt zwei Durchgänge.
       *[2] Es gibt drei Durchgänge.
    }
rule-redeals-unlimited = Es gibt beliebig viele Durchgänge.
rule-build-on-base =
    { $value ->
        [no] Auf Grundkarten darf nicht angelegt werden.
       *[yes] Auf Grundkarten darf angelegt werden.
    }
rule-open-reserve = Die ganze Reserve liegt offen.
rule-no-refill = Eine Lücke bleibt leer, bis du sie füllst.

rule-label =
    { $key ->
        [groups] Was ziehen darf
        [spaces] In Lücken darf
        [returns] Zurück vom Zielstapel
        [draw] Karten je Zug vom Talon
        [build-on-base] Auf Grundkarten anlegen
        [redeals] Talon wenden
        [reserve] Reserve
        [refill] Die Reserve füllt Lücken
       *[build] Absteigend anlegen
    }
rule-choice =
    { $value ->
        [alternate] Rot und Schwarz im Wechsel
        [any-suit] Beliebige Farbe
        [single] Eine Karte
        [run] Jede Folge
        [top-or-column] Oberste Karte oder Spalte
        [column] Nur eine ganze Spalte
        [any] Jede Karte
        [kings] Ein König
        [waste] Die Karte der Ablage
        [yes] Ja
        [no] Nein
        [unlimited] Beliebig oft
        [hidden] Verdeckt
        [open] Offen
       *[number] { $value }
    }
