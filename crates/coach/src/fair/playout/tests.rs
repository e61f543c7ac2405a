use fairdeal_engine::{DealNumber, Game, Knowledge, Position, Rules};

use super::facts::Facts;
use super::policy::{Playouts, Policy};
use super::world::World;
use super::{order, steps};
use crate::fair::board::Board;
use crate::{GameJob, Player};

/// Canfield's rules with each setting picked by some digits of `number`.
fn mixed_rules(number: u64) -> Rules {
    let standard = Game::Canfield.rules();
    let mut digits = number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 16;
    standard.settings().fold(standard, |rules, (key, _)| {
        let values = standard.values(key);
        let value = values[digits as usize % values.len()];
        digits /= values.len() as u64;
        rules.with_value(key, value).unwrap()
    })
}

#[test]
fn under_any_rules_the_policy_keeps_to_the_engine_and_to_the_seen_cards() {
    for number in 1..=400 {
        let mut position = Position::deal(mixed_rules(number), DealNumber::new(number).unwrap());
        let mut knowledge = Knowledge::at(&position);
        let (frame, mut world) = (Board::new(&position).0, World::new(&position, knowledge));
        let considered = |world: &World| {
            let (mut open, facts) = (Vec::new(), Facts::new(&frame, world));
            steps::list(&frame, world, &mut open);
            let rows: Vec<_> = open.iter().map(|&step| facts.rows(step)).collect();
            (open, rows)
        };
        loop {
            let (open, rows) = considered(&world);
            let shuffled = world.arranged(&order(world.unseen, number));
            assert_eq!(considered(&shuffled), (open.clone(), rows), "{position}");
            let Some(step) = Policy::trained().choose(&frame, &world, &open) else {
                break;
            };
            world.spell(&frame, step, |mv| {
                position.apply(mv).unwrap();
                knowledge = knowledge.after(&position);
            });
            let afresh = World::new(&position, knowledge);
            assert_eq!(world.fingerprint(), afresh.fingerprint(), "{position}");
        }
    }
}

/// Over 300,000 deals it leads by 0.22 cards. The margin is three standard errors.
#[test]
fn in_the_casino_the_policy_alone_beats_the_rule_of_thumb() {
    const DEALS: u32 = 10_000;
    let by_ones = Game::Canfield.rules().with("draw=1").unwrap();
    let rules = by_ones.with("redeals=0").unwrap();
    let lead = |number: u32| {
        let deal = Position::deal(rules, DealNumber::new(number.into()).unwrap());
        let (frame, mut world) = (Board::new(&deal).0, World::new(&deal, Knowledge::at(&deal)));
        let cards = Playouts::default().finish(Policy::trained(), &frame, &mut world);
        f64::from(cards) - f64::from(GameJob::new(&deal, Player::RuleOfThumb).finish().cards_up)
    };
    let mean = (1..=DEALS).map(lead).sum::<f64>() / f64::from(DEALS);
    assert!(mean > 0.18, "{mean}");
}
