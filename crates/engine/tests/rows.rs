//! Boards whose columns run down the page.

use fairdeal_cases::cases;
use fairdeal_engine::{Card, DealNumber, Game, Layout, Position, ReadCause, Reader};

/// What divides two cells, how wide each is, and what an empty one holds.
type Style = (&'static str, usize, &'static str);

const STYLES: [Style; 9] = [
    ("\t", 0, ""),
    (",", 0, ""),
    (";", 0, ""),
    ("\",\"", 0, ""),
    ("\t\t", 0, ""),
    (" | ", 3, ""),
    (" ", 3, ""),
    ("   ", 3, ""),
    (" ", 0, "-"),
];

fn line(cells: impl Iterator<Item = String>, (divider, width, _): Style) -> String {
    let cells: Vec<String> = cells.map(|cell| format!("{cell:>width$}")).collect();
    format!("{}\n", cells.join(divider).trim_end())
}

fn rows(piles: &[&[Card]], style: Style) -> String {
    let depth = piles.iter().map(|pile| pile.len()).max().unwrap();
    let face = |card: &Card| card.to_string().replace('T', "10");
    let cell = |pile: &[Card], row| pile.get(row).map_or(style.2.into(), face);
    (0..depth)
        .map(|row| line(piles.iter().map(|pile| cell(pile, row)), style))
        .collect()
}

fn board(position: &Position, style: Style, numbered: bool) -> String {
    let text = position.to_string();
    let head = &text[..=text.find("\n1:").unwrap()];
    let columns: Vec<&[Card]> = position.columns().collect();
    let numbers = line((1..=columns.len()).map(|n| n.to_string()), style);
    let numbers = if numbered { &*numbers } else { "" };
    format!("{head}{numbers}{}", rows(&columns, style))
}

fn positions() -> impl Iterator<Item = Position> {
    let positions = cases("moves.txt")
        .into_iter()
        .map(|c| c.text.parse::<Position>().unwrap());
    positions.filter(|position| position.columns().filter(|c| !c.is_empty()).count() > 1)
}

fn heights(position: &Position) -> Vec<usize> {
    position.columns().map(<[Card]>::len).collect()
}

/// The columns with cards, in order.
fn filled(position: &Position) -> Vec<&[Card]> {
    position.columns().filter(|c| !c.is_empty()).collect()
}

#[test]
fn numbers_over_the_columns_settle_it() {
    for position in positions() {
        for style in STYLES {
            let text = board(&position, style, true);
            assert_eq!(text.parse().as_ref(), Ok(&position), "{text}");
        }
    }
}

#[test]
fn an_empty_cell_before_a_card_settles_it() {
    let has_gap = |p: &Position| !filled(p).is_sorted_by(|a, b| a.len() >= b.len());
    let mut count = 0;
    for position in positions().filter(has_gap) {
        for style in STYLES {
            let text = board(&position, style, false);
            let read: Position = text.parse().expect(&text);
            assert_eq!(filled(&read), filled(&position), "{text}");
            // With few columns left, nothing shows how wide one is.
            if filled(&position).len() + 1 >= position.columns().len().max(5) {
                assert_eq!(read, position, "{text}");
            }
            count += 1;
        }
    }
    assert!(count > 2000, "{count}");
}

#[test]
fn a_fresh_deal_is_read_either_way() {
    for &game in Game::ALL {
        let deal = Position::deal(game.rules(), DealNumber::MAX);
        for style in STYLES.into_iter().chain([(" ", 0, "")]) {
            for end in ["", "\n"] {
                assert_eq!((board(&deal, style, false) + end).parse(), Ok(deal.clone()));
            }
        }
    }
    let deal = Position::deal(Game::BritishCanister.rules(), DealNumber::MAX);
    let bare = rows(&filled(&deal), STYLES[0]);
    let mut reader = Reader::new(None, &[]);
    let mut entries = reader.push(bare.repeat(2).as_bytes());
    entries.extend(reader.finish());
    assert_eq!(entries, [Ok((1, deal.clone())), Ok((8, deal.clone()))]);
    let numbered = (bare.lines().zip(1..)).map(|(row, number)| format!("{number}\t{row}\n"));
    assert_eq!(numbered.collect::<String>().parse(), Ok(deal));
}

#[test]
fn without_a_sign_the_lines_stay_columns() {
    for position in positions().filter(|p| !heights(p).contains(&0)) {
        let text = position.to_string();
        let head = &text[..=text.find("\n1:").unwrap()];
        for style in STYLES {
            for margin in [0, 1] {
                let lines = position.columns().map(|column| {
                    let cards = column.iter().map(Card::to_string);
                    line(vec![String::new(); margin].into_iter().chain(cards), style)
                });
                let text = head.to_owned() + &lines.collect::<String>();
                assert_eq!(text.parse().as_ref(), Ok(&position), "{text}");
            }
        }
    }
}

#[test]
fn rows_whose_gaps_have_closed_up_are_not_guessed_at() {
    let is_ragged = |p: &Position| {
        let heights = heights(p);
        p.rules().layout() == Layout::Canister
            && p.cards_up() > 0
            && heights.iter().max() != Some(&8)
    };
    for position in positions().filter(is_ragged) {
        let text = board(&position, (" ", 0, ""), false);
        let lines = text
            .lines()
            .map(|l| l.split_whitespace().collect::<Vec<_>>().join(" ") + "\n");
        let text: String = lines.collect();
        let refusal = text.parse::<Position>().expect_err(&text);
        assert!(refusal.cause().contains("down the page"), "{refusal}");
    }
}

#[test]
fn any_pile_may_run_down_from_its_name() {
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
    let foundation = fairdeal_engine::Setup::from(&deal).foundations;
    let mut piles = vec![&*foundation, deal.reserve(), deal.stock(), deal.waste()];
    piles.extend(deal.columns());
    piles.swap(4, 7);
    let names = "Foundations,Reserve,Stock,Waste,Col 4,Col 2,Col 3,Col 1";
    for style in [STYLES[0], STYLES[2], (" ", 12, "")] {
        let text = line(names.split(',').map(String::from), style) + &rows(&piles, style);
        assert_eq!(text.parse(), Ok(deal.clone()), "{text}");
    }
}

#[test]
fn foundations_over_the_columns_need_their_label() {
    let text = std::fs::read_to_string(fairdeal_cases::path("faults/board-in-rows.txt")).unwrap();
    let refusal = text.replace("Foundations: 2H ", "2H\t").parse::<Position>();
    assert_eq!(refusal.unwrap_err().kind(), &ReadCause::Ambiguous);
}
