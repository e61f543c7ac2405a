//! Reviews and refutations say only what is true. Run with `--nocapture` to read their sentences.

mod causes;
mod claims;
mod examples;
mod games;

use fairdeal_coach::refutation::{DeadEnd, DeadEndJob, Seat, Showing};
use fairdeal_coach::review::{Conclusion, Finding, Scope};
use fairdeal_coach::words;
use fairdeal_engine::Game;
use fairdeal_solver::{Budget, Verdict, solve};

use games::{BUDGET, Played};

const HINDSIGHT: Scope = Scope {
    hindsight: Some(BUDGET),
    fair: false,
};
const WHOLE: Scope = Scope {
    hindsight: Some(Budget::states(300_000)),
    fair: true,
};

#[test]
fn every_claim_holds_through_hundreds_of_games() {
    let (mut losses, mut explained, mut lost_deals, mut only_moves) = (0, 0, 0, 0);
    let games = games::many();
    for game in games {
        let review = game.review(HINDSIGHT);
        claims::check(game, &review);
        lost_deals += usize::from(matches!(
            review.conclusion,
            Conclusion::NeverWinnable { .. }
        ));
        for point in &review.points {
            match &point.finding {
                Finding::Lost { refutation, .. } => {
                    losses += 1;
                    explained += usize::from(refutation.harm.is_some());
                }
                Finding::Escape { is_only_move, .. } => only_moves += usize::from(*is_only_move),
                _ => panic!("only the fair coach finds {point:?}"),
            }
        }
    }
    println!(
        "{} games: {lost_deals} lost deals, {only_moves} only moves",
        games.len()
    );
    println!("{explained} of {losses} losing moves have a harm");
    assert!(games.len() >= 300 && losses >= 100 && lost_deals >= 30 && only_moves >= 5);
    assert!(explained * 10 >= losses * 9);
}

#[test]
fn every_claim_of_the_fair_coach_holds_under_every_draw_and_limit_on_redeals() {
    let (mut mistakes, mut strokes) = (0, 0);
    for (rules, number) in games::stock_rules().into_iter().zip(1..) {
        let game = Played::hasty(games::deal(rules, number), 30);
        let review = game.review(Scope {
            fair: true,
            ..HINDSIGHT
        });
        claims::check(&game, &review);
        assert_eq!(review.chances.len(), game.moves.len() + 1);
        for point in &review.points {
            mistakes += usize::from(matches!(point.finding, Finding::Mistake { .. }));
            strokes += usize::from(matches!(point.finding, Finding::Luck { .. }));
        }
    }
    assert!(mistakes > 0 && strokes > 0, "{mistakes} and {strokes}");
}

#[test]
fn every_claim_of_the_fair_coach_holds_in_superior_canfield() {
    for number in 1..=3 {
        let game = Played::hasty(games::deal(Game::SuperiorCanfield.rules(), number), 30);
        let review = game.review(Scope {
            fair: true,
            ..HINDSIGHT
        });
        claims::check(&game, &review);
    }
}

#[test]
fn the_cause_that_a_hint_gives_is_true_and_in_view_for_the_rest_of_the_game() {
    let (mut lost, mut explained) = (0, 0);
    for game in games::many().iter().step_by(2) {
        let from = game.moves.len() / 3;
        let start = game.position(from);
        let Verdict::Unwinnable(why) = solve(start, BUDGET) else {
            continue;
        };
        let mut job = DeadEndJob::new(start, why.cause(), Showing::Table);
        let cause = games::finish(|| job.step(1_000));
        causes::check_dead_end(&cause, start);
        let left = game.branch(from, &job.sequel().moves).end().reserve().len();
        match cause {
            DeadEnd::ReserveResists { best } => assert!(left <= best),
            DeadEnd::BeyondReserve => assert_eq!(left, 0),
            DeadEnd::Jammed(ref jam) if jam.seat == Seat::Reserve => {
                assert_eq!(start.reserve()[left - 1], jam.card);
            }
            _ => {}
        }
        let said = words::dead_end(&cause);
        claims::check_sentence(&said, game, from);
        for count in from..=game.moves.len() {
            for card in said.cards() {
                assert!(game.shows(count, card), "{cause:?}\n{start}");
            }
        }
        lost += 1;
        explained += usize::from(!matches!(
            cause,
            DeadEnd::Everywhere | DeadEnd::ReserveResists { .. } | DeadEnd::BeyondReserve
        ));
    }
    println!("{explained} of {lost} lost positions have a cause");
    assert!(lost >= 30 && explained * 10 >= lost * 7);
}
