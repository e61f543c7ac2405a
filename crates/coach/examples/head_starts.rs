//! Checks the coach's chance under rules where a deal is so seldom won that whole games show
//! hardly any but the lowest. Each game here starts part of the way through.
//!
//! `cargo run --release -p fairdeal-coach --example head_starts`

use std::error::Error;
use std::ops::RangeInclusive;

use fairdeal_coach::{Effort, GameJob, Player, Purpose, plan, play_game};
use fairdeal_engine::{
    Card, DealNumber, Game, Knowledge, Move, PlayerView, Position, Rules, Setup, shuffle,
};

/// Each draw and limit on redeals, and its deals, to which the chance was not fitted.
const SERIES: [(u8, u8, RangeInclusive<u64>); 4] = [
    (1, 0, 200_001..=205_000),
    (3, 2, 200_001..=206_000),
    (3, 1, 300_001..=310_000),
    (3, 0, 200_001..=215_000),
];

/// The plans whose chance fell in one fifth of the scale: their number, and two sums.
#[derive(Clone, Copy, Default)]
struct Fifth {
    plans: f64,
    shown: f64,
    won: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    for (draw, redeals, deals) in SERIES {
        let rules = Game::Canfield.rules().with(&format!("draw={draw}"))?;
        let rules = rules.with(&format!("redeals={redeals}"))?;
        let mut fifths = [Fifth::default(); 5];
        for start in deals.filter_map(|number| head_start(rules, number)) {
            play(&start, &mut fifths);
        }
        println!("draw={draw} redeals={redeals}");
        for Fifth { plans, shown, won } in fifths {
            let [shown, won] = [shown, won].map(|sum| 100.0 * sum / plans);
            println!("{plans:>8} plans shown at {shown:.1}% won {won:.1}%");
        }
    }
    Ok(())
}

/// Where the rule of thumb stands after one or two passes by ones, but under `rules`, and with the
/// stock and the reserve's face-down cards shuffled afresh. `None` if its game ends sooner.
fn head_start(rules: Rules, number: u64) -> Option<Position> {
    let by_ones = Game::Canfield.rules().with_value("draw", "1")?;
    let deal = Position::deal(by_ones, DealNumber::new(number)?);
    let moves = GameJob::new(&deal, Player::RuleOfThumb).finish().moves;
    let new_passes = moves.into_iter().scan(deal, |position, mv| {
        let turns_over = mv == Move::Draw && position.stock().is_empty();
        position.apply(mv).ok()?;
        Some(turns_over.then(|| position.clone()))
    });
    let mut setup = Setup::from(&new_passes.flatten().nth(number as usize % 2)?);
    setup.rules = rules;
    let position = setup.validate().ok()?;
    let view = PlayerView::new(&position, Knowledge::at(&position));
    let deck = shuffle(DealNumber::new(number + (1 << 40))?).into_iter();
    let order: Vec<Card> = deck.filter(|&c| !view.knowledge().has_seen(c)).collect();
    view.arranged(&order)
}

fn play(start: &Position, fifths: &mut [Fifth; 5]) {
    let mut chances = Vec::new();
    let played = play_game(start, |view| {
        let plan = plan(view, Effort::DEFAULT);
        if !matches!(plan.purpose, Purpose::Win | Purpose::Lost) {
            chances.push(f64::from(plan.chance));
        }
        Some(plan)
    });
    let won = played.is_some_and(|game| game.won);
    for chance in chances {
        let fifth = &mut fifths[((chance * 5.0) as usize).min(4)];
        fifth.plans += 1.0;
        fifth.shown += chance;
        fifth.won += f64::from(won);
    }
}
