use fairdeal_coach::{Effort, Plan, PlanJob, Purpose, plan, play_game, words};
use fairdeal_engine::{Card, Game, Move, PlayerView};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::common::{Table, canfield, canfield_rules, deal, finish, win, wins};

fn least(view: &PlayerView) -> Plan {
    plan(view, Effort::LEAST)
}

/// A game after some moves, each picked from the legal ones by a number of `choices`.
fn wandered(mut table: Table, choices: &[usize]) -> Table {
    for choice in choices {
        let moves = table.position.legal_moves();
        if !moves.is_empty() {
            table = table.after(&[moves[choice % moves.len()]]);
        }
    }
    table
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn reordering_unseen_cards_changes_nothing(
        rules in proptest::sample::select(canfield_rules()),
        number in 1..1_000_000u64,
        choices in proptest::collection::vec(0..60usize, 0..40),
        deck in Just(Card::all().collect::<Vec<_>>()).prop_shuffle(),
    ) {
        let table = wandered(Table::new(&deal(rules, number)), &choices);
        let order: Vec<Card> = deck.into_iter().filter(|&c| !table.knowledge.has_seen(c)).collect();
        let other = Table { position: table.view().arranged(&order).unwrap(), ..table.clone() };
        let plan = least(&table.view());
        prop_assert_eq!(&plan, &least(&other.view()));
        for card in words::plan(&plan).cards() {
            prop_assert!(table.knowledge.has_seen(card));
        }
        prop_assert!((0.0..=1.0).contains(&plan.chance));
        if let Some((_, earlier)) = plan.moves.split_last() {
            for table in [table, other] {
                prop_assert_eq!(table.after(earlier).knowledge, table.knowledge);
                let end = table.after(&plan.moves);
                prop_assert!(end.knowledge != table.knowledge || end.position.is_won());
            }
        }
    }
}

/// The same figures come out in WebAssembly. They change only with the method or the weights.
#[test]
fn the_plan_is_the_same_to_the_last_bit_on_every_machine() {
    let start = Table::new(&canfield(3));
    let chance = |table: &Table| least(&table.view()).chance.to_bits();
    assert_eq!(
        [&start, &start.after(&[Move::Draw; 12])].map(chance),
        [1_056_968_072, 1_062_269_029]
    );
}

#[test]
fn the_plan_does_not_depend_on_the_slices() {
    let start = Table::new(&canfield(3));
    for table in [
        wandered(start.clone(), &[0; 6]),
        start.after(&[Move::Draw; 12]),
    ] {
        let mut job = PlanJob::new(&table.view(), Effort::LEAST);
        let mut slices = 0;
        let sliced = finish(|| {
            slices += 1;
            job.step(200)
        });
        assert_eq!(sliced, least(&table.view()));
        assert!(slices > 4, "{slices}");
    }
}

#[test]
fn it_looks_through_the_stock_first_only_while_that_is_free() {
    let look = least(&Table::new(&canfield(1)).view());
    assert_eq!(look.moves, [Move::Draw]);
    assert_eq!(look.purpose, Purpose::Look { free: true });
    let one_pass = Game::Canfield.rules().with_value("redeals", "0").unwrap();
    let plans: Vec<Plan> = (1..=8)
        .map(|n| least(&Table::new(&deal(one_pass, n)).view()))
        .collect();
    assert!(plans.iter().all(|plan| plan.purpose != look.purpose));
    assert!(plans.iter().any(|plan| plan.moves != [Move::Draw]));
}

#[test]
fn it_wins_often_even_at_the_least_effort() {
    let wins = |&number: &u64| {
        play_game(&canfield(number), |view| Some(least(view)))
            .unwrap()
            .won
    };
    let won = (1..=14).filter(wins).count();
    assert!(won >= 5, "{won}");
}

#[test]
fn it_plays_whole_games_under_every_house_rule() {
    let wins = |&rules: &_| {
        play_game(&deal(rules, 5), |view| Some(least(view)))
            .unwrap()
            .won
    };
    assert!(canfield_rules().into_iter().filter(wins).count() > 0);
}

#[test]
fn with_nothing_unseen_the_plan_is_the_solvers() {
    let open = |(position, _): &&(_, _)| Table::new(position).knowledge.unseen().next().is_none();
    let mut count = 0;
    for (position, _) in wins().iter().filter(open).step_by(8) {
        let plan = least(&Table::new(position).view());
        assert_eq!((Some(plan.moves), plan.chance), (win(position), 1.0));
        count += 1;
    }
    assert!(count > 3);
    let lost = least(&Table::new(&deal(Game::BritishCanister.rules(), 1)).view());
    assert_eq!(
        (lost.moves, lost.chance, lost.purpose),
        (vec![], 0.0, Purpose::Lost)
    );
}

#[test]
fn it_advises_a_player_who_has_forgotten_the_waste() {
    let text = "Game: canfield\nBase: 7\nFoundations: 7H\nReserve: ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? 2C\n\
                Stock:\nWaste: ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? \
                ?? ?? ?? ?? ?? ?? ?? ?? ?? 5D\n1: 9S\n2: TS\n3: JS\n4: QS\n";
    assert_eq!(least(&text.parse().unwrap()).moves, [Move::Draw; 2]);
}
