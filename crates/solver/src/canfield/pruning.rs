//! Switches for the search's shortcuts, so that tests can hold each one to account alone.

/// Which shortcuts are taken, where the house rules allow them. `docs/solver.md` argues each.
#[derive(Clone, Copy, Debug)]
pub struct Pruning {
    /// A card that nothing needs as a parent goes up at once.
    pub safe_cards: bool,
    /// Moves that commute with a talon move are tried only before it.
    pub one_order: bool,
    /// A board that loses the loose game is dropped.
    pub loose_game: bool,
    /// The loose game has to bring each talon card round.
    pub talon_order: bool,
    /// The loose game counts the runs that its cards need.
    pub run_count: bool,
    /// After how many states a board that is met again with a better waste tries only new moves.
    pub revisits_after: u64,
    /// From which turn the open games are asked about the start.
    pub open_game_from_turn: u64,
    /// From which turn they are asked about every board. Most wins come sooner without that.
    pub ask_always_from_turn: u64,
    /// A board loses an open game if it does with cards taken back to the hand.
    pub cards_back: bool,
    /// In the last pass, the loose game has to take the waste's cards from the top.
    pub last_pass: bool,
    /// Under a limit on redeals, talon cards go up at once and can be borrowed back.
    pub loans: bool,
    /// Under such a limit, a board is dropped if one with more of them up was met no later.
    pub more_up: bool,
    /// In the last pass, the open game has to take the waste's deepest cards from the top.
    pub deep_waste: bool,
}

impl Pruning {
    pub const ALL: Pruning = Pruning {
        safe_cards: true,
        one_order: true,
        loose_game: true,
        talon_order: true,
        run_count: true,
        revisits_after: 4_096,
        open_game_from_turn: 4,
        ask_always_from_turn: 64,
        cards_back: true,
        last_pass: true,
        loans: true,
        more_up: true,
        deep_waste: true,
    };
}
