//! The names of controls, and the fixed text beside them.

use crate::intent::Switch;

// The frame.
pub const BRAND: &str = "Fairdeal";
pub const TABLE: &str = "Table";
pub const SITE_MENU: &str = "Site";
pub const RULES: &str = "Rules";
pub const DAILY: &str = "Daily";
pub const LEARN: &str = "Learn";
pub const COACH: &str = "Coach";
pub const STATISTICS: &str = "Statistics";
pub const SETTINGS: &str = "Settings";
pub const MORE: &str = "More";
pub const CLOSE: &str = "Close";
pub const CONTENTS: &str = "Contents";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const HINT: &str = "Hint";
pub const RESET: &str = "Reset";
pub const NEW_GAME: &str = "New game";
pub const NOT_SAVED: &str = "Not being saved";
pub const SEES_HIDDEN_CARDS: &str = "sees hidden cards";
pub const WATCHING: &str = "Watching";
pub const MAIN_GAMES: &str = "The two main games";

// Moving by menu.
pub const MOVE_BY_MENU: &str = "Move by menu";
pub const PILES: &str = "Piles";
pub const FROM: &str = "From";
pub const TO: &str = "To";
pub const MOVE: &str = "Move";
pub const CHOOSE: &str = "Choose…";
pub const STOCK_DRAW: &str = "Stock: draw";
pub const FOUNDATION: &str = "Foundation";
pub const DRAW: &str = "Draw from the stock";
pub const TURN_OVER: &str = "Turn the waste over";

// Offers under the table.
pub const AUTO_COMPLETE: &str = "Auto-complete";
pub const WAY_BACK: &str = "Back to the last winnable position";
pub const REVIEW: &str = "Review";
pub const GOT_IT: &str = "Got it";
pub const USE_ONE_TAP: &str = "Use one-tap moves";
pub const FIRST_LESSON: &str = "First lesson";
pub const DISMISS: &str = "Dismiss";
pub const CANCEL: &str = "Cancel";
pub const LOADING: &str = "Loading…";
pub const UPDATE_NOW: &str = "Update now";
pub const KEEP_DATA: &str = "Ask to keep them";
pub const PLAIN_SHUFFLE: &str = "Deal a plain shuffle";

// Watching.
pub const PLAYBACK: &str = "Playback";
pub const TIMELINE: &str = "Timeline";
pub const STEP_BACK: &str = "Step back";
pub const STEP_FORWARD: &str = "Step forward";
pub const PLAY: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const PLAY_FROM_HERE: &str = "Play from here";
pub const TRY_AGAIN: &str = "Try it again";
pub const NEXT_POINT: &str = "Next point";
pub const CHANCE_GRAPH: &str = "Your chance of winning, move by move";

// Winning.
pub const RESULT: &str = "Result";
pub const YOU_WON: &str = "You won!";
pub const SHARED_WIN: &str = "A finished game";
pub const DEAL_AGAIN: &str = "Deal again";
pub const TODAYS_DAILY: &str = "Play today's daily";
pub const MOVES: &str = "Moves";
pub const TIME: &str = "Time";
pub const STREAK: &str = "Streak";
pub const BANKROLL: &str = "Bankroll";

// Games.
pub const GAMES: &str = "Games";
pub const DIFFICULTY: &str = "Difficulty";
pub const CARDS_TURNED: &str = "Cards turned";
pub const DRAW_THREE: &str = "Draw three";
pub const DRAW_ONE: &str = "Draw one";
pub const CUSTOM: &str = "Custom game: house rules or a deal number";
pub const DEAL_NUMBER: &str = "Deal number (optional)";
pub const DEAL_CUSTOM: &str = "Deal a custom game";
pub const NUMBERED_IS_PLAIN: &str = "A numbered deal is a plain shuffle, and may not be winnable.";
pub const STANDARD_RULES: &str = "Standard rules";
pub const UNFINISHED: &str = "Unfinished games";
pub const NO_UNFINISHED: &str = "A game that you leave for another waits here.";
pub const RESUME: &str = "Resume";
pub const DISCARD: &str = "Discard";
pub const REALLY_DISCARD: &str = "Really discard";
pub const KEEP: &str = "Keep";
pub const SHOW_MORE: &str = "Show more";

// The daily deal.
pub const DAILY_DEAL: &str = "Daily deal";
pub const GAME: &str = "Game";
pub const PLAY_TODAY: &str = "Play today's deal";
pub const SEE_TODAY: &str = "See today's win";
pub const DAY_STREAK: &str = "Day streak";
pub const PREVIOUS_MONTH: &str = "Previous month";
pub const NEXT_MONTH: &str = "Next month";
pub const ABOUT_DAILY: &str =
    "Everyone gets the same deal, and every one can be won. They get harder from Monday to Sunday.";

// The coach.
pub const REVIEW_GAME: &str = "Review this game";
pub const SOLUTION_FROM_HERE: &str = "Show a solution from here";
pub const SOLUTION_FROM_DEAL: &str = "Show a solution from the deal";
pub const ANALYSE_GAME: &str = "Analyse this position";
pub const SOLUTIONS_PEEK: &str =
    "The way back and solutions come from a solver that sees the hidden cards.";
pub const ABOUT_HELP: &str = "A win with the coach's help is counted apart from unaided wins.";

// Learning.
pub const LESSONS: &str = "Lessons";
pub const PUZZLES: &str = "Puzzles";
pub const START_PUZZLES: &str = "Solve a puzzle";
pub const NEXT_PUZZLE: &str = "Next puzzle";
pub const SKIP: &str = "Skip";
pub const NEXT: &str = "Next";
pub const FINISHED: &str = "finished";
pub const DEMONSTRATION: &str = "Watch a demonstration";
pub const BACK_TO_GAME: &str = "Back to my game";
pub const FACE_DOWN: &str = "The cards that are face down";
pub const ABOUT_FACE_DOWN: &str = "Next on the left. A draw stops on a white card.";
pub const UNDER_RESERVE: &str = "Reserve";
pub const IN_STOCK: &str = "Stock";
pub const NEXT_PASS: &str = "Next pass";
pub const ANALYSIS: &str = "Analysis board";
pub const ABOUT_ANALYSIS: &str =
    "Set up any position, move its cards freely, and see which moves keep the win.";

// The analysis board.
pub const PLACE_CARDS: &str = "Place cards";
pub const PASTE: &str = "Paste";
pub const PASTE_POSITION: &str = "Paste a position";
pub const ABOUT_PASTING: &str = "Paste a position or a link to one, with ?? for each card that you have not seen. Boards from Freecell Solver, PySolFC and Solvitaire are read too.";
pub const OPEN_FILE: &str = "Open a file";
pub const SOLUTION: &str = "Solution";
pub const PLAY_POSITION: &str = "Play this position";
pub const UNUSED_CARDS: &str = "Unused cards";
pub const UNSEEN_MARK: &str = "??";
pub const UNSEEN_CARD: &str = "An unseen card";
pub const FILL_UNSEEN: &str = "All ??";
pub const FILL_UNSEEN_NAME: &str = "All ?? in this pile";
pub const ANALYSE: &str = "Analyse";
pub const BACK: &str = "Back";
pub const CLEAR: &str = "Clear";
pub const REALLY_CLEAR: &str = "Really clear";

// Statistics.
pub const ALL: &str = "All";
pub const PLAYED: &str = "Played";
pub const WON: &str = "Won";
pub const WON_UNAIDED: &str = "Won unaided";
pub const WON_WITH_HELP: &str = "Won with help";
pub const BEST_STREAK: &str = "Best streak";
pub const BEST_TIME: &str = "Best time";
pub const FEWEST_MOVES: &str = "Fewest moves";
pub const BY_GRADE: &str = "Statistics by grade";
pub const ABOUT_CHART: &str =
    "Chart of the share of games won at each grade. The table has the figures.";
pub const ABOUT_STATISTICS: &str = "A deal counts once, from your first move, and its first win stands. Help is a hint, the outlook, the coach, undo or reset. A streak ends when you leave a game unwon and play another. Best time and fewest moves come only from games that you played from the deal. Other means plain shuffles and custom games.";
pub const ABOUT_BANKROLL: &str =
    "The bankroll pays 52 for each deal, and wins 5 for each card that you get up.";
pub const RECENT: &str = "Recent games";
pub const NO_RECENT: &str = "Games that you play will be listed here.";
pub const REPLAY: &str = "Replay";
pub const REMOVE_RESULTS: &str = "Remove a result";
pub const REMOVE: &str = "Remove";
pub const REALLY_REMOVE: &str = "Really remove";

// Settings.
pub const DECK: &str = "Deck";
pub const CARD_BACK: &str = "Card back";
pub const CLOTH: &str = "Cloth";
pub const THEME: &str = "Theme";
pub const PLAYING: &str = "Playing";
pub const YOUR_DATA: &str = "Your data";
pub const ABOUT_DATA: &str =
    "Games, statistics and settings stay in this browser. Importing adds to what is here.";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";

// More, and sharing.
pub const SHARE: &str = "Share";
pub const KEYS_TITLE: &str = "Keyboard shortcuts";
pub const ALL_GAMES: &str = "Games and unfinished games";
pub const FEEDBACK: &str = "Send feedback";
pub const ABOUT_SITE: &str =
    "Fairdeal has no accounts, adverts or cookies, and works offline after one visit.";
pub const COPY: &str = "Copy";
pub const DAILY_RESULT: &str = "Daily result";
pub const DEAL_LINK: &str = "Link to the deal";
pub const GAME_LINK: &str = "Link to the game so far";
pub const TASK_LINK: &str = "Link to this exercise";
pub const POSITION_LINK: &str = "Link to the position";
pub const POSITION_TEXT: &str = "Position as text";
pub const TOO_LONG_TO_SHARE: &str =
    "This game is too long for a link. Export your data to keep it.";

/// A look that can be chosen, from its id.
pub fn look(id: &str) -> String {
    super::capitalised(&id.replace('-', " "))
}

/// A switch's name, and what it does.
pub fn switch(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::OneTap => ("One-tap moves", "A tap sends a card to its best place."),
        Switch::AutoPlay => (
            "Auto-play safe cards",
            "Sends up cards that provably cannot be needed.",
        ),
        Switch::NoPeeking => (
            "No peeking",
            "In Canfield, hints and the outlook use only the cards that you have seen.",
        ),
        Switch::TwoStepHints => ("Hints in two steps", "The idea first, then the move."),
        Switch::Outlook => (
            "Show the outlook",
            "Says after each move whether you can still win. It counts as help.",
        ),
        Switch::FourColours => (
            "Four-colour deck",
            "Red and orange alternate with black and blue.",
        ),
        Switch::LeftHanded => ("Left-handed layout", "Swaps the sides of the table."),
        Switch::Timer => ("Timer", "It pauses when the page is hidden."),
        Switch::Sounds => ("Sounds", "Quiet tones for moves and wins."),
        Switch::CasinoScore => (
            "Casino score",
            "In Canfield, shows the score and your bankroll as you play.",
        ),
        Switch::Shortcuts => (
            "Single-key shortcuts",
            "Such as U for undo and H for a hint.",
        ),
        Switch::MoveByMenu => (MOVE_BY_MENU, ""),
        Switch::TipDismissed => (GOT_IT, ""),
    }
}

/// Every key, and what it does.
pub const KEYS: [(&str, &str); 13] = [
    ("← →", "Go from pile to pile"),
    ("↑ ↓", "Go from card to card"),
    (
        "Space or Enter",
        "Pick up a card, or put it down; twice sends it to its foundation",
    ),
    ("1 to 8", "Pick up from that column, or put down there"),
    ("F", "Send the selected card to its foundation"),
    ("Escape", "Let go of the selection and the hint"),
    ("P", "Read out the pile, for screen readers"),
    ("D", "Draw"),
    ("U or Ctrl+Z", "Undo"),
    ("R or Ctrl+Y", "Redo"),
    ("H", "Hint"),
    ("N", "New game"),
    ("?", "This list"),
];
