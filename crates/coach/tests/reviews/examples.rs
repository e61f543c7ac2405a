//! Games whose reviews once went wrong.

use fairdeal_coach::review::{Conclusion, Finding, GameReview, Scope};
use fairdeal_coach::{Effort, GameJob, Goal, Player, words};
use fairdeal_engine::{Game, Move, PlayerView};

use crate::WHOLE;
use crate::claims::{ENGLISH, check};
use crate::games::{Played, deal};

fn canfield(number: u64, moves: &str) -> Played {
    let moves: Vec<Move> = moves.split(',').map(|mv| mv.parse().unwrap()).collect();
    Played::new(deal(Game::Canfield.rules(), number), &moves)
}

fn verdict(review: &GameReview) -> String {
    ENGLISH.with(|english| english.plain(&words::verdict(review)))
}

#[test]
fn a_mistake_that_lost_the_game_is_said_to_have_lost_it() {
    let game = canfield(
        6,
        "draw,draw,draw,JH-4,draw,draw,draw,draw,draw,draw,draw,draw,5D-3,AH-1,KS-1",
    );
    let review = game.review(WHOLE);
    check(&game, &review);
    assert!(verdict(&review).starts_with("Move 15 lost the game. "));
    assert_eq!(
        review.points.iter().filter(|point| point.at == 14).count(),
        1
    );
}

#[test]
fn a_deal_that_could_never_be_won_says_so_and_why() {
    let game = canfield(12, "draw");
    let review = game.review(WHOLE);
    check(&game, &review);
    let said = verdict(&review);
    assert!(said.starts_with("This deal could never be won. "), "{said}");
    assert!(
        said.contains("a needed card out of reach in the stock"),
        "{said}"
    );
}

#[test]
fn the_fair_coach_is_not_blamed_for_its_own_moves() {
    let mut unlucky = 0;
    for number in [4, 7] {
        let start = deal(Game::Canfield.rules(), number);
        let coach = Player::Coach(Goal::Win, Effort::DEFAULT);
        let moves = GameJob::new(&start, coach).finish().moves;
        let game = Played::new(start, &moves);
        let review = game.review(WHOLE);
        check(&game, &review);
        assert_eq!(review.mistakes(), 0, "{review:?}");
        unlucky += usize::from(verdict(&review).contains("you played this well"));
    }
    assert!(unlucky > 0);
}

#[test]
fn a_review_that_may_not_peek_is_the_same_wherever_the_unseen_cards_lie() {
    let scope = Scope {
        hindsight: None,
        fair: true,
    };
    let game = Played::hasty(deal(Game::Canfield.rules(), 2), 25);
    let review = game.review(scope);
    assert_eq!(review.conclusion, Conclusion::NotPeeked);
    assert_eq!((review.winnable_until, review.lost_from), (None, None));
    let is_fair =
        |finding: &Finding| matches!(finding, Finding::Mistake { .. } | Finding::Luck { .. });
    assert!(review.points.iter().all(|point| is_fair(&point.finding)));

    let start = game.position(0);
    let known = game.knowledge(game.moves.len());
    let mut order: Vec<_> = start
        .reserve()
        .iter()
        .chain(start.stock())
        .copied()
        .collect();
    order.retain(|&card| !game.knowledge(0).has_seen(card));
    let hidden: Vec<usize> = (0..order.len())
        .filter(|&at| !known.has_seen(order[at]))
        .collect();
    for pair in hidden.windows(2) {
        order.swap(pair[0], pair[1]);
    }
    let other = PlayerView::new(start, game.knowledge(0))
        .arranged(&order)
        .unwrap();
    assert_ne!(other, *start);
    assert_eq!(Played::new(other, &game.moves).review(scope), review);
}
