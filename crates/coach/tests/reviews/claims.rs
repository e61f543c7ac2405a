//! Checks all that a review says against the position on which it is shown.

use fairdeal_coach::is_chance_measured;
use fairdeal_coach::refutation::{DeadEnd, Sequel};
use fairdeal_coach::review::{Conclusion, Finding, GameReview, Point};
use fairdeal_coach::words;
use fairdeal_engine::{Move, Pile, Position};
use fairdeal_solver::{Budget, Verdict, solve};
use fairdeal_words::{Catalogue, Phrase, Span};

use crate::causes::{check_dead_end, check_ending, check_harm, check_need};
use crate::games::Played;

/// A point should be about 30 words, with a card as one.
const MOST_WORDS: usize = 42;

thread_local!(pub static ENGLISH: Catalogue = Catalogue::english());

/// Checks that `said` is short, and names only cards that can be seen after `count` moves.
#[track_caller]
pub fn check_sentence(said: &Phrase, game: &Played, count: usize) {
    let mut text = String::new();
    for span in ENGLISH.with(|english| english.spans(said)) {
        match span {
            Span::Text(words) => text += &words,
            Span::Card(card) => {
                text += &card.to_string();
                assert!(game.shows(count, card), "{text}\n{}", game.position(count));
            }
        }
    }
    println!("{}: {text}", game.position(0).rules().game());
    assert!(
        (2..=MOST_WORDS).contains(&text.split(' ').count()),
        "{text}"
    );
}

fn is_lost(position: &Position) -> bool {
    matches!(
        solve(position, Budget::states(1_000_000)),
        Verdict::Unwinnable(_)
    )
}

#[track_caller]
pub fn check(game: &Played, review: &GameReview) {
    let last = game.moves.len();
    let losing = review.losing_point();
    assert_eq!(review.conclusion == Conclusion::Won, game.end().is_won());
    assert_eq!(
        review.conclusion == Conclusion::LostByMove,
        losing.is_some()
    );
    assert!(
        review
            .lost_from
            .is_none_or(|count| is_lost(game.position(count)))
    );
    match &review.conclusion {
        Conclusion::NeverWinnable { cause, sequel } => {
            assert_eq!(review.lost_from, Some(0));
            check_dead_end(cause, game.position(0));
            if let Some(sequel) = sequel {
                check_sequel(sequel, game.branch(0, &[]));
            }
            if let DeadEnd::ReserveResists { best } = *cause {
                assert!(best <= game.end().reserve().len());
            }
        }
        Conclusion::Won | Conclusion::StillWinnable => {
            assert_eq!(review.winnable_until, Some(last))
        }
        Conclusion::LostSomewhere => assert!(review.lost_from.is_some()),
        _ => {}
    }
    check_sentence(&words::verdict(review), game, review.verdict_shown_after());

    assert!(review.points.is_sorted_by_key(|point| point.at));
    for point in &review.points {
        check_point(point, game, review);
        let count = point.shown_after();
        check_sentence(&words::point(point, game.position(count)), game, count);
    }
    if let Some(accuracy) = review.accuracy {
        // With no chances to go by, a win is in reach for just as long as the game is winnable.
        if review.chances.is_empty() {
            let reach = review.winnable_until.map_or(0, |until| last.min(until + 1));
            let cards = game.moves[..reach]
                .iter()
                .filter_map(|mv| mv.card())
                .count();
            let lost_by_draw = losing.is_some_and(|point| game.moves[point.at] == Move::Draw);
            assert_eq!(accuracy.moves as usize, cards + usize::from(lost_by_draw));
        }
        assert_eq!(
            accuracy.percent() == 100,
            !review.points.iter().any(Point::is_fault)
        );
    }
}

#[track_caller]
fn check_point(point: &Point, game: &Played, review: &GameReview) {
    let (before, after) = (game.position(point.at), game.position(point.at + 1));
    let played = game.moves[point.at];
    match &point.finding {
        Finding::Lost {
            refutation, win, ..
        } => {
            assert!(game.branch(point.at, win).end().is_won());
            assert_eq!(review.lost_from, Some(point.at + 1));
            if let Some(harm) = refutation.harm {
                check_harm(harm, before, played);
                check_need(harm, before, win);
            }
            check_dead_end(&refutation.dead_end, after);
            check_sequel(&refutation.sequel, game.branch(point.at + 1, &[]));
        }
        Finding::Mistake {
            swing,
            harm,
            better,
            came_off,
        } => {
            assert_eq!(swing.is_some(), is_chance_measured(before.rules()));
            assert!(swing.is_none_or(|s| s.before >= s.after + 9), "{swing:?}");
            assert!(*better != played && before.play(*better).is_ok());
            assert!(!came_off || !is_lost(after));
            if let Some(harm) = harm {
                check_harm(*harm, before, played);
            }
        }
        Finding::Luck { swing, card } => {
            assert!(swing.before.abs_diff(swing.after) >= 15);
            let known = game.knowledge(point.at);
            let turned_up = card.or(after.top(Pile::Waste)).unwrap();
            assert!(!known.has_seen(turned_up) || card.is_none());
            assert!(card.is_none_or(|card| after.top(Pile::Reserve) == Some(card)));
            assert_ne!(known, game.knowledge(point.at + 1));
        }
        Finding::Escape {
            trap,
            harm,
            sequel,
            is_only_move,
        } => {
            assert!(
                review.winnable_until > Some(point.at) && is_lost(&before.play(*trap).unwrap())
            );
            if let Some(harm) = harm {
                check_harm(*harm, before, *trap);
            }
            check_sequel(sequel, game.branch(point.at, &[*trap]));
            for mv in before.legal_moves() {
                let is_alike = is_same_choice(before, mv, played);
                assert!(!is_only_move || is_alike || is_lost(&before.play(mv).unwrap()));
            }
        }
    }
}

/// One space is as good as another.
fn is_same_choice(position: &Position, one: Move, other: Move) -> bool {
    let fills_space =
        |mv: Move| matches!(mv, Move::ToColumn(..)) && position.top(mv.destination()).is_none();
    one == other || one.card() == other.card() && fills_space(one) && fills_space(other)
}

#[track_caller]
fn check_sequel(sequel: &Sequel, mut game: Played) {
    for &mv in &sequel.moves {
        game.play(mv);
    }
    check_ending(sequel.ending, game.end());
    print!("  after {} moves, ", sequel.moves.len());
    check_sentence(&words::ending(sequel.ending), &game, game.moves.len());
}
