//! Whole games, by the coach and by the rule of thumb.

use fairdeal_coach::{Effort, GameJob, Goal, GuideJob, PlanJob, Played, Player, Purpose, plan};
use fairdeal_engine::{Game, Move, PlayerView, Position, Rules};

use crate::common::{Table, canfield_with, deal, finish, stock_rules, win};

const FOR_CARDS: Player = Player::Coach(Goal::Cards, Effort::LEAST);
const FOR_A_WIN: Player = Player::Coach(Goal::Win, Effort::LEAST);

fn games(rules: Rules, player: Player, count: u64) -> impl Iterator<Item = Played> {
    (1..=count).map(move |number| GameJob::new(&deal(rules, number), player).finish())
}

fn mean_cards(rules: Rules, player: Player, count: u64) -> f64 {
    let cards = games(rules, player, count).map(|game| f64::from(game.cards_up));
    cards.sum::<f64>() / count as f64
}

#[test]
fn a_game_is_told_truly_and_leaves_no_card_that_could_go_up() {
    for (rules, number) in stock_rules().into_iter().zip(1..) {
        for player in [FOR_A_WIN, FOR_CARDS, Player::RuleOfThumb] {
            let start = deal(rules, number);
            let game = GameJob::new(&start, player).finish();
            let end = Table::new(&start).after(&game.moves).position;
            assert_eq!((game.won, game.cards_up), (end.is_won(), end.cards_up()));
            let goes_up = |mv: &Move| matches!(mv, Move::ToFoundation(_));
            assert!(!end.legal_moves().iter().any(goes_up), "{player:?}\n{end}");
        }
    }
}

#[test]
fn a_game_does_not_depend_on_the_slices() {
    let start = deal(canfield_with("redeals=1"), 2);
    let mut job = GameJob::new(&start, FOR_CARDS);
    let sliced = finish(|| job.step(50));
    assert_eq!(sliced, GameJob::new(&start, FOR_CARDS).finish());
    assert_eq!(job.step(1), Some(sliced));
}

/// The same figures come out in WebAssembly. They change only with the method or the weights.
#[test]
fn the_casino_game_is_the_same_on_every_machine() {
    let start = deal(canfield_with("draw=1 redeals=0"), 100_001);
    let game = GameJob::new(&start, Player::Coach(Goal::Cards, Effort::DEFAULT)).finish();
    assert_eq!((game.cards_up, game.moves.len()), (14, 64));
    let job = PlanJob::new(&Table::new(&start).view(), Effort::DEFAULT);
    assert_eq!(
        job.for_goal(Goal::Cards).finish().chance.to_bits(),
        979_766_348
    );
}

/// The figures are an independent program's, from 100,000 games. The margins are three standard errors.
#[test]
fn the_rule_of_thumb_scores_as_the_reference_does() {
    let thumb = Player::RuleOfThumb;
    let by_ones = mean_cards(canfield_with("draw=1 redeals=0"), thumb, 2_000);
    let by_threes = mean_cards(canfield_with("redeals=2"), thumb, 2_000);
    assert!((by_ones - 9.10).abs() < 0.4, "{by_ones}");
    assert!((by_threes - 7.28).abs() < 0.4, "{by_threes}");
    let won = games(canfield_with("draw=1 redeals=2"), thumb, 1_000).filter(|game| game.won);
    assert!(won.count().abs_diff(436) < 47);
}

#[test]
fn with_few_redeals_the_coach_beats_the_rule_of_thumb_even_at_the_least_effort() {
    for rules in ["draw=1 redeals=1", "redeals=2"].map(canfield_with) {
        let [coach, thumb] = [FOR_CARDS, Player::RuleOfThumb].map(|p| mean_cards(rules, p, 60));
        assert!(coach > thumb + 1.0, "{coach} against {thumb}");
    }
}

/// The hearts can go up. The spade that is due lies under ten others.
const LOST: &str = "Game: canfield
    Rules: draw=1 redeals=0
    Base: A
    Foundations: KC KD JH 2S
    Reserve:
    Stock: KH
    Waste: 3S 4S 5S 6S 7S 8S 9S TS JS QS KS
    1: QH
    2:
    3:
    4:";

#[test]
fn when_no_line_wins_it_goes_on_getting_cards_up() {
    let lost: Position = LOST.parse().unwrap();
    let view: PlayerView = LOST.parse().unwrap();
    let cards_after = |line: &[Move]| Table::new(&lost).after(line).position.cards_up();

    let for_a_win = plan(&view, Effort::LEAST);
    assert_eq!((for_a_win.chance, for_a_win.purpose), (0.0, Purpose::Lost));
    assert!(for_a_win.moves.is_empty());
    assert_eq!(cards_after(&for_a_win.salvage), 41);
    assert_eq!(for_a_win.salvage.len(), 3, "no spade needs to move");
    assert_eq!(
        cards_after(&GuideJob::fair(&view, Effort::LEAST).finish().line),
        41
    );

    let for_cards = PlanJob::new(&view, Effort::LEAST)
        .for_goal(Goal::Cards)
        .finish();
    assert_eq!(
        (cards_after(&for_cards.moves), for_cards.purpose),
        (41, Purpose::Cards)
    );
}

#[test]
fn a_hint_has_a_chance_only_under_rules_for_which_that_was_measured() {
    let percent = |rules| {
        let guide = GuideJob::fair(&Table::new(&deal(rules, 1)).view(), Effort::LEAST).finish();
        guide.forecast.unwrap().percent()
    };
    assert!(
        stock_rules()
            .into_iter()
            .all(|rules| percent(rules).is_some())
    );
    for rules in ["build=any-suit", "reserve=open", "redeals=2 spaces=any"] {
        assert_eq!(percent(canfield_with(rules)), None);
    }
}

#[test]
fn with_an_open_reserve_it_sees_the_stock_and_then_wins_whatever_can_be_won() {
    for settings in ["reserve=open", "reserve=open refill=no spaces=any"] {
        let deals = (1..=6).map(|number| deal(canfield_with(settings), number));
        let winnable: Vec<Position> = deals.filter(|start| win(start).is_some()).collect();
        assert!(winnable.len() >= 2);
        for start in winnable {
            let game = GameJob::new(&start, FOR_A_WIN).finish();
            assert!(
                game.won && game.moves.starts_with(&[Move::Draw; 11]),
                "{start}"
            );
        }
    }
}

#[test]
fn with_nothing_unseen_no_player_gets_more_cards_up() {
    let rules = Game::BritishCanister.rules();
    let [coach, thumb] = [FOR_CARDS, Player::RuleOfThumb].map(|player| games(rules, player, 20));
    let leads: Vec<_> = coach
        .zip(thumb)
        .map(|(a, b)| a.cards_up.cmp(&b.cards_up))
        .collect();
    assert!(leads.iter().all(|lead| lead.is_ge()) && leads.iter().any(|lead| lead.is_gt()));
}
