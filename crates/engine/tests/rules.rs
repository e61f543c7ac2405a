//! The rules against reference cases, and properties of random play.

use fairdeal_cases::{cases, scene};
use fairdeal_engine::{Card, DealNumber, Game, Move, MoveCause, Position, Rules, Setup};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

#[test]
fn legal_moves_and_their_results_match_the_reference() {
    let cases = cases("moves.txt");
    assert_eq!(cases.len(), 425);
    let mut reached: Option<Position> = None;
    for case in cases {
        let position: Position = case.text.parse().unwrap();
        if case.note("follows") == "yes" {
            assert_eq!(reached.as_ref(), Some(&position), "{}", case.text);
        }
        let mut ours: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
        let mut theirs: Vec<&str> = case.note("moves").split_whitespace().collect();
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs, "{}", case.text);
        reached = (case.note("play").parse().ok()).map(|mv| position.play(mv).unwrap());
    }
}

#[test]
fn a_refusal_says_why() {
    for (name, mv, why) in [
        ("return", "JC-6", "Only a King can fill an empty column"),
        ("return", "QH-2", "Only one card moves at a time"),
        (
            "return",
            "JC-2",
            "Only a red Queen can go on the King of spades",
        ),
        (
            "return",
            "QD-F",
            "That foundation needs the Jack of diamonds next",
        ),
        ("return", "draw", "This game has no stock to draw from"),
        (
            "refill",
            "JH-4",
            "Only a column's top card or the whole column can move",
        ),
        (
            "refill",
            "4C-2",
            "Cards never come back from the foundations",
        ),
        ("refill", "4H-F", "The 4 of hearts is still in the stock"),
        ("refill", "TC-5", "This game has only 4 columns"),
        (
            "space",
            "KD-4",
            "Only the waste's top card can fill an empty column",
        ),
        ("space", "6D-F", "The 6 of diamonds is covered"),
    ] {
        let position: Position = scene(name).parse().unwrap();
        let refusal = position.play(mv.parse().unwrap()).unwrap_err();
        assert_eq!(refusal.to_string(), why);
    }
}

#[test]
fn house_rules_change_what_is_legal() {
    for (name, rule, mv, legal) in [
        ("refill", "groups=run", "JH-4", true),
        ("refill", "groups=column", "TC-3", false),
        ("refill", "groups=single", "QS-2", false),
        ("space", "spaces=any", "TC-4", true),
        ("space", "spaces=kings", "KD-4", true),
        ("space", "spaces=kings", "9D-4", false),
        ("return", "returns=no", "TH-1", false),
        ("return", "build=any-suit", "TS-1", true),
        ("return", "groups=top-or-column", "KC-6", true),
        ("return", "groups=run", "JS-6", false),
    ] {
        let mut setup = Setup::from(&scene(name).parse::<Position>().unwrap());
        setup.rules = setup.rules.with(rule).unwrap();
        let result = setup.validate().unwrap().play(mv.parse().unwrap());
        assert_eq!(result.is_ok(), legal, "{rule} {mv}");
    }
}

#[test]
fn a_setting_must_suit_the_layout() {
    let of_the_stock = ["draw=1", "spaces=waste", "build-on-base=no", "redeals=1"];
    for setting in of_the_stock
        .into_iter()
        .chain(["reserve=open", "refill=no"])
    {
        let refusal = Game::Canister.rules().with(setting).unwrap_err();
        assert!(refusal.to_string().contains("means nothing"), "{refusal}");
    }
}

#[test]
fn a_limit_on_redeals_is_counted_down() {
    for limit in 0..=2 {
        let rules = Game::Canfield.rules().with(&format!("redeals={limit}"));
        let mut position = Position::deal(rules.unwrap(), DealNumber::MAX);
        assert_eq!(position.redeals_left(), Some(limit));
        let draws = (0..99).take_while(|_| position.apply(Move::Draw).is_ok());
        assert_eq!(draws.count(), 12 + 13 * usize::from(limit));
        assert_eq!(position.redeals_used(), limit);
        let refusal = position.play(Move::Draw).unwrap_err();
        assert_eq!(refusal.cause(), MoveCause::NoRedeals);
        assert_eq!(position.to_string().contains("Redeals used"), limit > 0);
    }
    let deal = Position::deal(Game::Canfield.rules(), DealNumber::MAX);
    let round = (0..13).try_fold(deal.clone(), |position, _| position.play(Move::Draw));
    assert_eq!(round, Ok(deal));
}

#[test]
fn redeals_are_written_as_the_reference_writes_them() {
    for case in cases("redeals.txt") {
        let position: Position = case.text.parse().unwrap();
        assert!(case.text.starts_with(&position.to_string()), "{position}");
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    any::<(Index, [Index; 9])>().prop_map(|(game, picks)| {
        let standard = game.get(Game::ALL).rules();
        (standard.settings().zip(picks)).fold(standard, |rules, ((key, _), pick)| {
            let value = *pick.get(&rules.values(key));
            rules.with(&format!("{key}={value}")).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(52),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_play_keeps_every_invariant(
        rules in any_rules(),
        seed: u64,
        picks in prop::collection::vec(any::<Index>(), 60),
    ) {
        let mut position = Position::deal(rules, DealNumber::from_random(seed));
        let every_move: Vec<Move> = Card::all()
            .flat_map(|c| (0..9).map(move |to| Move::ToColumn(c, to)).chain([Move::ToFoundation(c)]))
            .chain([Move::Draw])
            .collect();
        for pick in picks {
            // Reading validates, so this also shows that all 52 cards are there.
            prop_assert_eq!(&position.to_string().parse::<Position>().unwrap(), &position);
            prop_assert_eq!(Position::from_canonical(&position.to_string()), Some(position.clone()));
            let legal = position.legal_moves();
            for mv in &every_move {
                prop_assert_eq!(position.play(*mv).is_ok(), legal.contains(mv), "{}", mv);
            }
            if legal.is_empty() {
                break;
            }
            let mv = *pick.get(&legal);
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            prop_assert_eq!(Move::from_canonical(&mv.to_string()), Some(mv));
            position.apply(mv).unwrap();
        }
    }
}
