//! Seeded games to review.

use std::sync::LazyLock;

use fairdeal_coach::review::{GameReview, ReviewJob, Scope};
use fairdeal_engine::{Card, DealNumber, Game, Knowledge, Move, Pile, Position, Rules, Setup};
use fairdeal_solver::{Budget, Verdict, solve};
use fastrand::Rng;

pub const BUDGET: Budget = Budget::states(20_000);

pub fn deal(rules: Rules, number: u64) -> Position {
    Position::deal(rules, DealNumber::new(number).unwrap())
}

pub fn finish<T>(step: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(step).flatten().next().unwrap()
}

pub struct Played {
    pub moves: Vec<Move>,
    tables: Vec<(Position, Knowledge)>,
}

impl Played {
    pub fn new(start: Position, moves: &[Move]) -> Played {
        let knowledge = Knowledge::at(&start);
        let mut game = Played {
            moves: Vec::new(),
            tables: vec![(start, knowledge)],
        };
        for &mv in moves {
            game.play(mv);
        }
        game
    }

    /// The game of someone who plays whatever can be played, and draws when nothing can.
    pub fn hasty(start: Position, length: usize) -> Played {
        let mut game = Played::new(start, &[]);
        game.play_hastily(length, &mut Rng::with_seed(0));
        game
    }

    pub fn play(&mut self, mv: Move) {
        let next = self.end().play(mv).unwrap();
        let knowledge = self.tables[self.moves.len()].1.after(&next);
        self.tables.push((next, knowledge));
        self.moves.push(mv);
    }

    fn play_hastily(&mut self, length: usize, rng: &mut Rng) {
        for _ in 0..length {
            let legal = self.end().legal_moves();
            let is_new = |mv: &Move| {
                let next = self.end().play(*mv).unwrap();
                let is_forward = next.cards_up() >= self.end().cards_up();
                mv.card().is_some() && is_forward && self.tables.iter().all(|(met, _)| *met != next)
            };
            let fresh: Vec<Move> = legal.iter().copied().filter(is_new).collect();
            let can_draw = legal.contains(&Move::Draw);
            match rng.choice(fresh) {
                Some(mv) if !can_draw || rng.u8(..8) > 0 => self.play(mv),
                _ if can_draw => self.play(Move::Draw),
                _ => return,
            }
        }
    }

    pub fn position(&self, count: usize) -> &Position {
        &self.tables[count].0
    }

    pub fn knowledge(&self, count: usize) -> Knowledge {
        self.tables[count].1
    }

    pub fn end(&self) -> &Position {
        self.position(self.moves.len())
    }

    /// The same game for `count` moves, and then `moves`.
    pub fn branch(&self, count: usize, moves: &[Move]) -> Played {
        Played::new(
            self.position(0).clone(),
            &[&self.moves[..count], moves].concat(),
        )
    }

    /// Whether `card` is on the table or in the stock's strip after `count` moves.
    pub fn shows(&self, count: usize, card: Card) -> bool {
        let position = self.position(count);
        match position.locate(card).0 {
            Pile::Column(_) => true,
            Pile::Stock | Pile::Waste => self.knowledge(count).has_seen(card),
            Pile::Reserve if position.rules().open_reserve() => true,
            pile => position.top(pile) == Some(card),
        }
    }

    pub fn review(&self, scope: Scope) -> GameReview {
        let mut job = ReviewJob::new(self.position(0), self.knowledge(0), &self.moves, scope);
        let mut progress = 0;
        let review = finish(|| {
            assert!((progress..=100).contains(&job.progress()));
            progress = job.progress();
            job.step(10_000)
        });
        assert_eq!(progress, 100);
        review
    }
}

/// Canfield with every draw and every limit on redeals.
pub fn stock_rules() -> Vec<Rules> {
    let standard = Game::Canfield.rules();
    let mut all = Vec::new();
    for draw in ["3", "1"] {
        for redeals in ["unlimited", "2", "1", "0"] {
            let rules = standard.with_value("draw", draw).unwrap();
            all.push(rules.with_value("redeals", redeals).unwrap());
        }
    }
    all
}

fn win(position: &Position) -> Option<Vec<Move>> {
    match solve(position, BUDGET) {
        Verdict::Winnable(line) => Some(line),
        _ => None,
    }
}

/// Deals of the Canisters, most of them winnable.
fn canister_starts() -> Vec<Position> {
    let mut starts = Vec::new();
    for (game, count) in [
        (Game::BritishCanister, 60),
        (Game::AmericanCanister, 15),
        (Game::Canister, 10),
    ] {
        let cases = fairdeal_cases::cases(&format!("verdicts-{game}.txt")).into_iter();
        let winnable = cases.filter(|case| case.note("verdict") == "winnable");
        starts.extend(
            winnable
                .take(count)
                .map(|case| case.text.parse::<Position>().unwrap()),
        );
        starts.extend((1..=count as u64 / 4).map(|number| deal(game.rules(), number)));
    }
    starts
}

/// Deals of Canfield. Few can be won with the redeals limited, so there are late positions too.
fn canfield_starts(rng: &mut Rng) -> Vec<Position> {
    let standard = Game::Canfield.rules();
    let others = [
        "build=any-suit",
        "groups=run",
        "groups=column",
        "returns=yes",
        "build-on-base=no",
    ];
    let mut all_rules = stock_rules();
    all_rules.extend(others.map(|rule| standard.with(rule).unwrap()));
    let mut starts = Vec::new();
    for number in 1..=40 {
        let start = deal(standard, number);
        starts.push(start.clone());
        starts.push(deal(all_rules[number as usize % all_rules.len()], number));
        let Some(line) = win(&start) else { continue };
        let won = Played::new(start, &line);
        for rules in rng.choose_multiple(all_rules.iter().copied(), 6) {
            let mut setup =
                Setup::from(won.position(rng.usize(line.len() / 3..line.len() * 4 / 5)));
            setup.rules = rules;
            starts.extend(setup.validate());
        }
    }
    starts
}

/// Each game follows a win for a while, if there is one, and most then go their own way.
fn games_from(starts: Vec<Position>, rng: &mut Rng) -> Vec<Played> {
    let mut games = Vec::new();
    for start in starts {
        let line = win(&start).unwrap_or_default();
        let followed = if rng.u8(..6) == 0 {
            line.len()
        } else {
            rng.usize(..=line.len() / 3)
        };
        let mut game = Played::new(start, &line[..followed]);
        game.play_hastily(50, rng);
        games.push(game);
    }
    games
}

/// Deals of Superior Canfield, and of the rules that lie between it and Canfield.
fn superior_starts() -> Vec<Position> {
    let superior = Game::SuperiorCanfield.rules();
    let others = [
        "spaces=kings",
        "spaces=waste",
        "reserve=hidden",
        "refill=yes",
    ];
    let mut starts: Vec<Position> = (1..=40).map(|number| deal(superior, number)).collect();
    for (rule, number) in others.into_iter().cycle().zip(41..=64) {
        starts.push(deal(superior.with(rule).unwrap(), number));
    }
    starts
}

pub fn many() -> &'static [Played] {
    static GAMES: LazyLock<Vec<Played>> = LazyLock::new(|| {
        let mut rng = Rng::with_seed(21);
        let starts = [
            canister_starts(),
            canfield_starts(&mut rng),
            superior_starts(),
        ];
        games_from(starts.concat(), &mut rng)
    });
    &GAMES
}
