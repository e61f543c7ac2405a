//! Small plain searches over the engine's legal moves, and the questions put to the solver.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hasher};

use fairdeal_engine::{Move, Pile, Position};
use fairdeal_solver::{Budget, Solver, Verdict};

/// The positions along `line`, the first included, as far as it is legal.
pub fn trail(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut trail = vec![start.clone()];
    for &mv in line {
        match trail[trail.len() - 1].play(mv) {
            Ok(next) => trail.push(next),
            Err(_) => break,
        }
    }
    trail
}

/// The position after `line`, if it is legal.
pub fn after(start: &Position, line: &[Move]) -> Option<Position> {
    line.iter()
        .try_fold(start.clone(), |now, &mv| now.play(mv).ok())
}

/// How many moves of `line` are not draws.
pub fn card_moves(line: &[Move]) -> usize {
    line.iter().filter(|&&mv| mv != Move::Draw).count()
}

/// The legal moves and where they lead, but for those that only pick among empty columns.
pub fn options(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    distinct_moves(position).filter_map(|mv| Some((mv, position.play(mv).ok()?)))
}

/// The moves of [`options`].
pub fn distinct_moves(position: &Position) -> impl Iterator<Item = Move> {
    let space = position.columns().position(<[_]>::is_empty);
    let is_distinct = move |mv: &Move| match *mv {
        Move::ToColumn(card, to) if position.column(usize::from(to)).is_empty() => {
            space == Some(usize::from(to)) && !matches!(position.locate(card), (Pile::Column(_), 0))
        }
        _ => true,
    };
    position.legal_moves().into_iter().filter(is_distinct)
}

/// Tells apart the positions of one game. Hashing them card by card would be most of a search's time.
pub fn fingerprint(position: &Position) -> u64 {
    let mut bytes = [0; 64];
    bytes[0] = position.redeals_used();
    let mut end = 1;
    let others = [position.reserve(), position.stock(), position.waste()];
    for pile in position.columns().chain(others) {
        for (byte, card) in bytes[end..].iter_mut().zip(pile) {
            *byte = card.index() + 1;
        }
        end += pile.len() + 1;
    }
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    hasher.finish()
}

/// Every position that can follow one, nearest first, up to a limit on their number.
pub struct Walk {
    queue: VecDeque<(Position, usize)>,
    /// For each position met, the one that it came from and the move.
    steps: Vec<(usize, Move)>,
    seen: HashSet<u64>,
    limit: usize,
    is_whole: bool,
}

impl Walk {
    pub fn new(start: &Position, limit: usize) -> Walk {
        Walk {
            queue: VecDeque::from([(start.clone(), 0)]),
            steps: vec![(0, Move::Draw)],
            seen: HashSet::from([fingerprint(start)]),
            limit,
            is_whole: true,
        }
    }

    /// A shortest line to the position that came with `index`.
    pub fn line(&self, mut index: usize) -> Vec<Move> {
        let mut line = Vec::new();
        while index > 0 {
            line.push(self.steps[index].1);
            index = self.steps[index].0;
        }
        line.reverse();
        line
    }

    /// Whether the limit has left nothing out so far.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

impl Iterator for Walk {
    type Item = (Position, usize);

    fn next(&mut self) -> Option<(Position, usize)> {
        let (position, index) = self.queue.pop_front()?;
        self.is_whole &= self.steps.len() < self.limit;
        if self.is_whole {
            for (mv, next) in options(&position) {
                if self.seen.insert(fingerprint(&next)) {
                    self.queue.push_back((next, self.steps.len()));
                    self.steps.push((index, mv));
                }
            }
        }
        Some((position, index))
    }
}

/// Every position that can follow `start`, if there are no more than `limit`.
pub fn future(start: &Position, limit: usize) -> Option<Vec<Position>> {
    let mut walk = Walk::new(start, limit);
    let mut all = Vec::new();
    while let Some((position, _)) = walk.next() {
        if !walk.is_whole() {
            return None;
        }
        all.push(position);
    }
    Some(all)
}

/// The solver, with one allowance of states for a series of questions.
pub struct Oracle {
    left: u64,
    each: u64,
}

impl Oracle {
    const MEMORY: u64 = 96 << 20;

    pub fn new(in_all: u64, each: u64) -> Oracle {
        Oracle { left: in_all, each }
    }

    /// The verdict, with a winning line of any length.
    pub fn verdict(&mut self, position: &Position) -> Verdict {
        self.run(Solver::new(position, self.budget()).without_shortening())
    }

    pub fn wins(&mut self, position: &Position) -> bool {
        matches!(self.verdict(position), Verdict::Winnable(_))
    }

    pub fn loses(&mut self, position: &Position) -> bool {
        matches!(self.verdict(position), Verdict::Unwinnable(_))
    }

    /// A winning line that is fit to show.
    pub fn line(&mut self, position: &Position) -> Option<Vec<Move>> {
        match self.run(Solver::new(position, self.budget())) {
            Verdict::Winnable(line) => Some(line),
            _ => None,
        }
    }

    fn budget(&self) -> Budget {
        Budget::states(self.each.min(self.left)).memory(Oracle::MEMORY)
    }

    fn run(&mut self, mut solver: Solver) -> Verdict {
        let verdict = solver.step(u64::MAX).unwrap_or(Verdict::Unknown);
        self.left = self.left.saturating_sub(solver.states());
        verdict
    }
}
