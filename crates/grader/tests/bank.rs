//! The shipped bank keeps its promises, and a check notices when one is broken.

use fairdeal_bank::{Difficulty, Record, Shelf, banked_rules};
use fairdeal_engine::{Card, DealNumber, Game, shuffle};
use fairdeal_grader::Lists;
use fairdeal_solver::{Budget, Solver, Verdict};

const EASY: Shelf = Shelf::Graded(Difficulty::Easy);
const MEDIUM: Shelf = Shelf::Graded(Difficulty::Medium);

#[test]
fn no_deal_repeats_and_a_sample_is_won_again() {
    for rules in banked_rules() {
        let check = Lists::shipped_under(rules).check(40);
        assert_eq!(check.faults, []);
        assert!(check.solved >= 50, "{check:?}");
    }
}

/// Tuning the search can make one deal in thousands slow, which a sample would miss.
#[test]
fn every_canfield_deal_is_won_soon_enough_for_a_hint() {
    let lists = Lists::shipped(Game::Canfield);
    for shelf in Shelf::ALL {
        let list = lists.list(shelf);
        for index in 0..list.len() {
            let solver = Solver::new(&list.get(index).unwrap().position, Budget::states(200_000));
            let verdict = solver.without_shortening().step(u64::MAX);
            let is_won = matches!(verdict, Some(Verdict::Winnable(_)));
            assert!(is_won, "{} {}", shelf.id(), index + 1);
        }
    }
}

#[test]
fn the_checking_player_bears_out_the_grades() {
    for rules in banked_rules() {
        let (lists, game) = (Lists::shipped_under(rules), fairdeal_bank::stem(rules));
        let won = |grade| {
            lists
                .evidence(Shelf::Graded(grade), |index| index < 100)
                .checking
        };
        let [easy, medium, hard] = Difficulty::ALL.map(won);
        assert!(easy >= 0.2 && easy >= 3.0 * hard, "{game}: {easy} {hard}");
        assert!(easy > medium && medium > hard, "{game}: {medium}");
    }
}

fn grown(game: Game, shelf: Shelf, batches: &[usize]) -> Vec<u8> {
    let mut lists = Lists::new(game, Default::default()).unwrap();
    for &batch in batches {
        lists.grow(shelf).take(batch).for_each(drop);
    }
    assert_eq!(lists.check(1).faults, []);
    lists.bytes(shelf).to_vec()
}

#[test]
fn growth_is_the_same_however_it_is_split() {
    for game in [Game::BritishCanister, Game::Canister] {
        assert_eq!(grown(game, MEDIUM, &[3]), grown(game, MEDIUM, &[1, 2]));
    }
}

/// The faults in a British medium list of its first shipped deal and then `second`.
fn faults_after_first(second: impl FnOnce([Card; 52]) -> [Card; 52]) -> String {
    let game = Game::BritishCanister;
    let Some(Record::Composed(first)) = Lists::shipped(game).list(MEDIUM).record(0) else {
        panic!("medium deals are composed");
    };
    let records = [first, second(first)].map(|deck| Record::Composed(deck).to_bytes().unwrap());
    let lists = Lists::new(game, [vec![], records.concat(), vec![], vec![]]).unwrap();
    let faults = lists.check(1).faults;
    faults.iter().map(|fault| format!("{fault}\n")).collect()
}

#[test]
fn a_copy_is_found_through_any_disguise() {
    let faults = faults_after_first(|mut deck| {
        deck[..28].rotate_left(7);
        deck.swap(3, 40);
        deck.swap(12, 31);
        deck.map(|card| Card::from_index(card.index() ^ 1).unwrap())
    });
    assert!(
        faults.starts_with("british-canister medium 2: it repeats"),
        "{faults}"
    );
}

#[test]
fn a_lost_deal_is_found() {
    let faults = faults_after_first(|_| shuffle(DealNumber::new(1).unwrap()));
    assert!(faults.contains("medium 2: it cannot be won"), "{faults}");
    assert!(faults.contains("medium 2: with a score of 0"), "{faults}");
}

#[test]
fn a_torn_list_is_refused() {
    let game = Game::Canfield;
    let torn = Lists::shipped(game).bytes(EASY)[..12].to_vec();
    let error = Lists::new(game, [torn, vec![], vec![], vec![]])
        .err()
        .unwrap();
    assert_eq!(error.to_string(), "canfield easy is damaged at deal 3");
}
