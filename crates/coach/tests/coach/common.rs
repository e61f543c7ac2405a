use fairdeal_engine::{DealNumber, Game, Knowledge, Move, PlayerView, Position, Rules};
use fairdeal_solver::{Budget, Verdict, solve};

pub const BUDGET: Budget = Budget::states(20_000);

pub fn deal(rules: Rules, number: u64) -> Position {
    Position::deal(rules, DealNumber::new(number).unwrap())
}

pub fn canfield(number: u64) -> Position {
    deal(Game::Canfield.rules(), number)
}

/// Canfield's rules, and each house rule by itself.
pub fn canfield_rules() -> Vec<Rules> {
    let standard = Game::Canfield.rules();
    let mut all = vec![standard];
    for (key, now) in standard.settings() {
        let others = standard.values(key).into_iter().filter(|&v| v != now);
        all.extend(others.map(|value| standard.with_value(key, value).unwrap()));
    }
    all
}

/// Canfield with `settings`, such as `draw=1 redeals=0`.
pub fn canfield_with(settings: &str) -> Rules {
    let with = |rules: Rules, setting| rules.with(setting).unwrap();
    settings.split(' ').fold(Game::Canfield.rules(), with)
}

/// Canfield under each draw and each limit on redeals.
pub fn stock_rules() -> Vec<Rules> {
    let standard = Game::Canfield.rules();
    let mut all = Vec::new();
    for draw in standard.values("draw") {
        for redeals in standard.values("redeals") {
            let rules = standard.with_value("draw", draw).unwrap();
            all.push(rules.with_value("redeals", redeals).unwrap());
        }
    }
    all
}

pub fn win(position: &Position) -> Option<Vec<Move>> {
    match solve(position, BUDGET) {
        Verdict::Winnable(line) => Some(line),
        _ => None,
    }
}

/// Winnable positions of all four games, and of Canfield's house rules, each with a win.
pub fn wins() -> &'static [(Position, Vec<Move>)] {
    static WINS: std::sync::LazyLock<Vec<(Position, Vec<Move>)>> = std::sync::LazyLock::new(|| {
        let fixture = |game: &Game| {
            let cases = fairdeal_cases::cases(&format!("verdicts-{game}.txt")).into_iter();
            let winnable = cases.filter(|case| case.note("verdict") == "winnable");
            winnable.take(25).map(|case| case.text.parse().unwrap())
        };
        let housed = (canfield_rules().into_iter().zip(1..)).map(|(rules, n)| deal(rules, n));
        let positions = (Game::ALL.iter().flat_map(fixture)).chain((1..=8).map(canfield));
        let with_win = |position: Position| win(&position).map(|line| (position, line));
        positions.chain(housed).filter_map(with_win).collect()
    });
    &WINS
}

/// A game in progress.
#[derive(Clone)]
pub struct Table {
    pub position: Position,
    pub knowledge: Knowledge,
}

impl Table {
    pub fn new(position: &Position) -> Table {
        Table {
            position: position.clone(),
            knowledge: Knowledge::at(position),
        }
    }

    #[must_use]
    pub fn after(&self, moves: &[Move]) -> Table {
        let mut table = self.clone();
        for &mv in moves {
            table.position.apply(mv).unwrap();
            table.knowledge = table.knowledge.after(&table.position);
        }
        table
    }

    pub fn view(&self) -> PlayerView {
        PlayerView::new(&self.position, self.knowledge)
    }
}

/// Runs a job to its end.
pub fn finish<T>(step: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(step).flatten().next().unwrap()
}
