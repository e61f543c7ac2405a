use fairdeal_coach::{Effort, Kind, Review, ReviewJob, Summary, plan, play_game, words};
use fairdeal_engine::{Game, Move, Position};

use crate::common::{Table, canfield, deal, finish};

fn review(start: &Position, moves: &[Move]) -> Review {
    let mut job = ReviewJob::new(start, moves).unwrap();
    let mut progress = 0.0;
    let review = finish(|| {
        assert!(job.progress() >= progress);
        progress = job.progress();
        job.step(10_000)
    });
    assert_eq!(
        (job.progress(), review.chances.len()),
        (1.0, moves.len() + 1)
    );
    for finding in &review.findings {
        let seen = Table::new(start).after(&moves[..=finding.at]);
        seen.assert_fair(&words::finding(finding));
    }
    review
}

fn coached(start: &Position) -> (bool, Vec<Move>) {
    let mut moves = Vec::new();
    let won = play_game(start, |view| {
        let plan = plan(view, Effort::new(2).unwrap());
        moves.extend(&plan.moves);
        Some(plan)
    });
    (won.unwrap(), moves)
}

/// The game of someone who plays whatever can be played, and draws when nothing can.
fn hasty(start: &Position, length: usize) -> Vec<Move> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while moves.len() < length && !position.is_won() {
        let is_progress = |mv: &Move| match *mv {
            Move::ToColumn(card, _) => !position
                .columns()
                .any(|cards| cards.iter().skip(1).any(|&c| c == card)),
            _ => true,
        };
        let mv = position
            .legal_moves()
            .into_iter()
            .find(is_progress)
            .unwrap();
        position.apply(mv).unwrap();
        moves.push(mv);
    }
    moves
}

#[test]
fn the_coachs_own_games_show_luck_and_no_mistake() {
    let mut summaries = Vec::new();
    for start in [4, 7].map(canfield) {
        let (won, moves) = coached(&start);
        let review = review(&start, &moves);
        assert!(
            review
                .findings
                .iter()
                .all(|f| matches!(f.kind, Kind::Luck { .. })),
            "{review:?}"
        );
        assert_eq!(review.summary == Summary::Won { mistakes: 0 }, won);
        assert_eq!(review.chances.last() == Some(&1.0), won);
        summaries.push(review.summary);
    }
    assert!(
        summaries.iter().any(|s| matches!(s, Summary::Unlucky(_))),
        "{summaries:?}"
    );
}

#[test]
fn hasty_play_is_shown_its_mistakes() {
    let mut mistakes = 0;
    for start in (1..=2).map(canfield) {
        let moves = hasty(&start, 40);
        let review = review(&start, &moves);
        for finding in review
            .findings
            .iter()
            .filter(|f| matches!(f.kind, Kind::Mistake { .. }))
        {
            assert!(finding.before - finding.after >= 0.1);
            assert!(matches!(review.summary, Summary::Mistakes { .. }));
            assert!(words::finding(finding).starts_with("This cut your chance from "));
            mistakes += 1;
        }
    }
    assert!(mistakes > 0);
}

#[test]
fn only_a_legal_game_of_canfield_is_reviewed() {
    let start = canfield(1);
    assert!(ReviewJob::new(&start, &[Move::ToFoundation(start.reserve()[0])]).is_none());
    assert!(ReviewJob::new(&deal(Game::Canister.rules(), 1), &[]).is_none());
    assert_eq!(review(&start, &[]).summary, Summary::Open);
}
