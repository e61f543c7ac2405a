//! What a player knows, and its text with `??`.

use fairdeal_engine::{Card, DealNumber, Game, Knowledge, Move, PlayerView, Position, Reader};

const LATE: &str = "Game: canfield
Base: A
Foundations: KC KD 9H 7S
Reserve: ?? 8S
Stock: ?? 9S
Waste: ?? TS
1: KS
2: KH
3: QH
4: JH
";

fn unseen(knowledge: Knowledge) -> String {
    format!("{:?}", knowledge.unseen().collect::<Vec<_>>())
}

#[test]
fn marks_stand_for_the_cards_that_are_not_named() {
    let view: PlayerView = LATE.parse().unwrap();
    assert_eq!(view.to_string(), LATE);
    assert_eq!(unseen(view.knowledge()), "[TH, JS, QS]");
    let filled = view.position().to_string();
    assert!(filled.contains("Reserve: TH 8S\nStock: JS 9S\nWaste: QS TS"));
    assert_eq!(LATE.replace("?? 8S", "QS 8S").parse(), Ok(view.clone()));

    let mut reader = Reader::<PlayerView>::of(None, &[]);
    let mut entries = reader.push(LATE.repeat(2).as_bytes());
    entries.extend(reader.finish());
    assert_eq!(entries, [Ok((1, view.clone())), Ok((11, view))]);
}

#[test]
fn a_card_buried_in_the_waste_stays_unseen_until_it_shows() {
    let view: PlayerView = LATE.parse().unwrap();
    let after = |moves: &str| {
        let (mut position, mut knowledge) = (view.position().clone(), view.knowledge());
        for mv in Move::read_all(moves).unwrap() {
            position.apply(mv).unwrap();
            knowledge = knowledge.after(&position);
        }
        unseen(knowledge)
    };
    assert_eq!(after("draw"), "[TH, QS]");
    assert_eq!(after("draw draw"), "[TH, QS]");
    assert_eq!(after("draw draw draw"), "[TH]");
    assert_eq!(after("TS-4"), "[TH, JS]");
}

#[test]
fn only_the_unseen_cards_can_be_arranged() {
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
    let view = PlayerView::new(&deal, Knowledge::at(&deal));
    let order = [&deal.reserve()[..12], deal.stock()].concat();
    assert_eq!(view.arranged(&order), Some(deal.clone()));
    assert_eq!(view.arranged(&order[1..]), None);
    assert_eq!(view.arranged(&[&order, &order[..1]].concat()), None);
    assert_eq!(view.arranged(&Card::all().collect::<Vec<_>>()[..46]), None);
}

#[test]
fn a_misplaced_mark_is_refused_with_its_cause() {
    let refusal = LATE.parse::<Position>().unwrap_err();
    assert!(refusal.line() == 4 && refusal.cause().contains("advise"));
    for (from, to, message) in [
        ("?? 8S", "8S ??", "line 4: the last card of the reserve"),
        ("?? TS", "TS ??", "line 6: the last card of the waste"),
        ("1: KS", "1: ??", "line 7: only the reserve, the stock"),
        ("?? 9S", "9S", "line 4: there are 2 ??, but 3 cards"),
        ("?? 9S", "?? 9S KS", "line 7: KS appears twice"),
    ] {
        let refusal = LATE.replace(from, to).parse::<PlayerView>().unwrap_err();
        assert!(refusal.to_string().starts_with(message), "{refusal}");
    }
}
