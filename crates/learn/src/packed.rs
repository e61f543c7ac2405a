//! A second try as one line, for a player's saves. What has been written must always be read.
//!
//! The line has the game with its house rules, the redeals used, the theme or `-`, the goal, the
//! table, the mistake and the way to the goal.

use fairdeal_engine::{Game, Move, Rules};

use crate::goal::Goal;
use crate::table::{read_table, write_table};
use crate::task::{Plot, Task, TaskKind};
use crate::theme::Theme;

const NO_THEME: &str = "-";

fn read_rules(text: &str) -> Option<Rules> {
    let mut parts = text.split(',');
    let standard = Game::from_id(parts.next()?)?.rules();
    parts.try_fold(standard, |rules, setting| {
        let (key, value) = setting.split_once('=')?;
        rules.with_value(key, value)
    })
}

impl Task {
    /// `None` unless it is a second try.
    pub fn pack(&self) -> Option<String> {
        let TaskKind::Retry { mistake, theme } = self.kind else {
            return None;
        };
        let mut text = self.game().to_string();
        for setting in self.position.rules().overrides() {
            text += &format!(",{setting}");
        }
        let (used, table) = (self.position.redeals_used(), write_table(&self.position));
        let theme = theme.map_or(NO_THEME, Theme::id);
        text += &format!(" {used} {theme} {} {table} {mistake}", self.goal);
        for mv in &self.line {
            text += &format!(" {mv}");
        }
        Some(text)
    }

    /// The task that was packed. `None` if `text` is damaged, or its moves cannot be played.
    pub fn unpack(text: &str) -> Option<Task> {
        let mut fields = text.split(' ');
        let rules = read_rules(fields.next()?)?;
        let redeals_used = fields.next()?.parse().ok()?;
        let theme = match fields.next()? {
            NO_THEME => None,
            id => Some(Theme::read(rules.game(), id)?),
        };
        let goal = Goal::read(fields.next()?)?;
        let mut setup = read_table(rules, fields.next()?)?;
        setup.redeals_used = redeals_used;
        let position = setup.validate().ok()?;
        let mistake = Move::from_canonical(fields.next()?)?;
        let line: Vec<Move> = fields.map(Move::from_canonical).collect::<Option<_>>()?;
        position.play(mistake).ok()?;
        if !line.is_empty() {
            goal.cut(&position, &position, &line)?;
        }
        Some(Task {
            kind: TaskKind::Retry { mistake, theme },
            position,
            goal,
            line,
            plot: Plot::Trap(mistake),
        })
    }
}
