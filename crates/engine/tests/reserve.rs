//! The settings `reserve` and `refill`.

use fairdeal_cases::{cases, scene};
use fairdeal_engine::{
    DealNumber, Game, Knowledge, Move, MoveCause, PlayerView, Position, ReadDetail, Setup,
};

fn under(rules: &str, position: &Position) -> Setup {
    let mut setup = Setup::from(position);
    setup.rules = Game::Canfield.rules().with(rules).unwrap();
    setup
}

#[test]
fn superior_canfield_has_the_legal_moves_of_the_reference() {
    let cases = cases("verdicts-superior-canfield.txt");
    assert_eq!(cases.len(), 118);
    for case in cases {
        let position: Position = case.text.parse().unwrap();
        let mut ours: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
        let mut theirs: Vec<&str> = case.note("moves").split_whitespace().collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{}", case.text);
    }
}

#[test]
fn with_no_refill_a_space_stays_and_takes_what_spaces_says() {
    let start: Position = scene("refill").parse().unwrap();
    let emptied = |rules| {
        let position = under(rules, &start).validate().unwrap();
        position.play("QS-2".parse().unwrap()).unwrap()
    };
    let from_reserve = Move::ToColumn(*start.reserve().last().unwrap(), 0);

    let position = emptied("refill=no");
    assert!(position.column(0).is_empty());
    assert_eq!(position.reserve(), start.reserve());
    let refusal = position.play(from_reserve).unwrap_err();
    assert_eq!(refusal.cause(), MoveCause::OnlyWaste);
    assert!(under("refill=yes", &position).validate().is_err());

    assert!(emptied("refill=no spaces=any").play(from_reserve).is_ok());
}

#[test]
fn an_open_reserve_is_seen() {
    let rules = Game::Canfield.rules().with("reserve=open").unwrap();
    let deal = Position::deal(rules, DealNumber::MAX);
    let known = Knowledge::at(&deal);
    assert_eq!(known.unseen().count(), deal.stock().len());
    let view = PlayerView::new(&deal, known);
    assert_eq!(view.position().reserve(), deal.reserve());
    assert_eq!(view.to_string().parse(), Ok(view));

    let named: PlayerView = deal.to_string().parse().unwrap();
    assert_eq!(named.knowledge().unseen().count(), 0);
}

#[test]
fn an_open_reserve_holds_no_unseen_card() {
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
    let view = PlayerView::new(&deal, Knowledge::at(&deal));
    let refusal = format!("{view}Rules: reserve=open").parse::<PlayerView>();
    assert_eq!(
        refusal.unwrap_err().detail(),
        &ReadDetail::UnseenInOpenReserve
    );
}

#[test]
fn a_number_deals_superior_canfield_the_cards_of_canfield() {
    let deal = |game: Game| Position::deal(game.rules(), DealNumber::MAX).to_string();
    let piles = deal(Game::Canfield).replace("Game: canfield\n", "");
    let superior: Position = deal(Game::SuperiorCanfield).parse().unwrap();
    for heading in ["Game: superior-canfield", "Superior Canfield"] {
        assert_eq!(format!("{heading}\n{piles}").parse(), Ok(superior.clone()));
    }
    for unclear in [
        format!("My game of Superior Canfield\n{piles}"),
        format!("Superior Canfield\nGame: canfield\n{piles}"),
        format!("{piles}Superior Canfield"),
    ] {
        assert!(unclear.parse::<Position>().is_err(), "{unclear}");
    }
}
