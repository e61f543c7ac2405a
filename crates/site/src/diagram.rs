//! A labelled picture of a game's layout, drawn with the table's own geometry and cards.

use fairdeal_draw::{Area, Rect, Table, face, foundation_mark};
use fairdeal_engine::{DealNumber, Game, Move, Pile, Position, Suit};

const ROOM: (i32, i32) = (640, 380);
const MARGIN: i32 = 14;

fn card_shape(class: &str, rect: Rect, picture: &str) -> String {
    let Rect {
        x,
        y,
        width,
        height,
    } = rect;
    format!(
        r#"<svg class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><rect x=".5" y=".5" width="{}" height="{}" rx="5"/>{picture}</svg>"#,
        width - 1,
        height - 1
    )
}

fn pile(position: &Position, area: &Area, card_height: i32) -> String {
    let slot = Rect {
        height: card_height,
        ..area.rect
    };
    let (label, under) = match area.pile {
        Pile::Foundation(suit) => (
            if suit == Suit::Clubs {
                "Foundations"
            } else {
                ""
            },
            card_shape("outline", slot, &foundation_mark(position.base(), suit)),
        ),
        Pile::Column(index) => (if index == 0 { "Columns" } else { "" }, String::new()),
        Pile::Stock => ("Stock", card_shape("face-down", slot, "")),
        Pile::Reserve => ("Reserve", String::new()),
        Pile::Waste => ("Waste", String::new()),
    };
    let cards: String = (area.cards.iter())
        .map(|placed| card_shape(placed.card.suit().name(), placed.rect, &face(placed.card)))
        .collect();
    format!(
        r#"<text x="{}" y="{}">{label}</text>{under}{cards}"#,
        slot.x,
        slot.y - 4
    )
}

pub fn diagram(game: Game) -> String {
    let deal = Position::deal(game.rules(), DealNumber::MAX);
    let position = deal.play(Move::Draw).unwrap_or(deal);
    let table = Table::new(&position, ROOM, false);
    let piles: String = (table.areas.iter())
        .map(|area| pile(&position, area, table.card_height))
        .collect();
    let tops =
        (table.areas.iter()).map(|area| area.cards.last().map_or(area.rect.y, |top| top.rect.y));
    let (width, height) = (
        ROOM.0 + 2 * MARGIN,
        tops.max().unwrap_or(0) + table.card_height + 2 * MARGIN,
    );
    format!(
        r#"<svg class="diagram" viewBox="-{MARGIN} -{MARGIN} {width} {height}" role="img" aria-label="The layout of {}, described below">{piles}</svg>"#,
        game.name()
    )
}
