table = Tisch
card-in-pile = { $card }, { $pile }
pile-caption = { $pile } { $count }
pile-and-size =
    { $count ->
        [0] { $pile }, leer
        [one] { $pile }, 1 Karte
       *[other] { $pile }, { $count } Karten
    }
foundation-not-started = { $pile }, leer, beginnt mit { $base }
empty-column = Leere Spalte { $column }
empty-foundation = Leerer { $suit }-Zielstapel
empty-reserve = Leere Reserve
empty-stock = Leerer Talon
empty-waste = Leere Ablage
draw-from-stock = Vom Talon ziehen
turn-waste-over = Ablage wenden
redeals-left =
    { $count ->
        [0] Letzte Runde
       *[other] { $count }× wenden
    }

face-down-cards = Die verdeckten Karten
seen-stock = Der Talon, soweit du ihn kennst
next-pass = Nächster Durchgang
about-strips = Die nächste liegt links. Das Ziehen hält bei weißen Karten.
reached-card = { $card }, durch Ziehen erreichbar
unseen-chip = ?
unseen-card = Eine unbekannte Karte

do-draw = Vom Talon ziehen.
do-turn-over = Die Ablage wenden.
do-send-up = { $card } auf den Zielstapel.
do-move = { $card } in Spalte { $column }.
do-bring-back = { $card } vom Zielstapel zurück in Spalte { $column }.

card-selected = { $card } gewählt.
selection-cleared = Auswahl aufgehoben.
drew = Gezogen.
turned-over = Ablage gewendet.
pile-shows = { $pile } zeigt { $card }.
pile-is-empty = { $pile } ist leer.
pile-read-out = { $label }.
pile-read-out-with-cards = { $label }. Von oben: { $cards }.
redone = Wiederholt: { $report }
undone =
    { $count ->
        [one] Zurückgenommen: { $instruction }
       *[other] { $count } Züge zurück, bis vor: { $instruction }
    }

refuse-wrong-suit = Auf diesen Zielstapel gehört nur { $suit }.
refuse-takes-no-cards =
    { $pile ->
        [reserve] Auf die Reserve darf keine Karte.
        [stock] Auf den Talon darf keine Karte.
       *[waste] Auf die Ablage darf keine Karte.
    }
refuse-none-safe = Keine Karte kann ganz sicher nach oben.
refuse-nothing-chosen = Wähle erst eine Karte.

move-by-menu = Zug per Menü
piles = Stapel
from-menu = Von
to-menu = Nach
make-move = Legen
choose-a-card = Wählen…
stock-draw = Talon: ziehen
any-foundation = Zielstapel
