//! Makes a task of the position before a player's losing move.

use fairdeal_engine::{Card, Layout, Move, Pile, Position, Suit};

use crate::explore::{card_moves, future};
use crate::goal::{Goal, home};
use crate::idea::Idea;
use crate::judge::NEARBY;
use crate::play::Play;
use crate::task::{Plot, Task, TaskKind};
use crate::theme::Theme;
use fairdeal_coach::Landing;
use fairdeal_coach::refutation::Harm;

/// How many card moves a second try should take. It may take twice as many to show an idea.
const LONGEST: usize = 10;

/// The task of doing better than `mistake` in `position`, from which `winning_line` wins.
pub fn retry(position: &Position, mistake: Move, winning_line: &[Move]) -> Task {
    let (goal, line) = goal_for(position, mistake, winning_line);
    let theme = [&line, winning_line]
        .into_iter()
        .find_map(|line| theme_for(position, mistake, line));
    Task {
        kind: TaskKind::Retry { mistake, theme },
        position: position.clone(),
        goal,
        line,
        plot: Plot::Trap(mistake),
    }
}

/// Nearly every long line of Canfield regroups the threes, so the harm done counts before that.
fn theme_for(start: &Position, mistake: Move, line: &[Move]) -> Option<Theme> {
    let shown = Idea::of(start, mistake, line).map(|idea| idea.theme(start.rules().game()));
    if start.rules().layout() == Layout::Canister || shown.is_some_and(|t| t != Theme::Threes) {
        return shown;
    }
    let source = mistake.card().map(|card| home(start, card));
    match (Harm::of(start, mistake, line), source) {
        (Some(Harm::SendsUpParent { .. }), _) => Some(Theme::HoldBack),
        (Some(Harm::TakesParent { .. } | Harm::TakesSpace { .. }), Some(Pile::Waste)) => {
            Some(Theme::Leave)
        }
        (Some(Harm::TakesParent { .. } | Harm::TakesSpace { .. }), Some(Pile::Column(_))) => {
            Some(Theme::TopCard)
        }
        // With no threes, or no next pass, that lesson has nothing to teach.
        _ => shown.filter(|_| start.rules().draw() > 1 && start.redeals_left() != Some(0)),
    }
}

/// The goals that `line` meets, in order, each with the moves up to it. Shuffles meet none.
fn milestones(start: &Position, line: &[Move]) -> Vec<(Goal, Vec<Move>)> {
    let is_up = |card| matches!(home(start, card), Pile::Foundation(_));
    let plays = Play::all(start, line).into_iter();
    let played = plays
        .filter(|play| !is_up(play.card) && play.swaps_from().is_none())
        .map(|play| match play.to {
            Landing::Foundation => Goal::Up(play.card),
            _ => Goal::Off(play.card),
        });
    let refills = start.reserve().iter().copied().map(Goal::Off);
    let mut met: Vec<_> = played
        .chain(refills)
        .filter_map(|goal| Some((goal, goal.cut(start, start, line)?)))
        .collect();
    met.sort_by_key(|(_, line)| line.len());
    met
}

/// The first thing that the line does and that the mistake rules out, if that comes soon enough.
fn goal_for(start: &Position, mistake: Move, line: &[Move]) -> (Goal, Vec<Move>) {
    let all = milestones(start, line);
    let is_near = |(_, line): &&(Goal, Vec<Move>)| card_moves(line) <= LONGEST;
    let near = || all.iter().filter(is_near);
    let lost = start.play(mistake).ok();
    let ruled_out = lost
        .and_then(|lost| future(&lost, NEARBY))
        .and_then(|future| {
            near().find(|(goal, _)| !future.iter().any(|now| goal.is_met(start, now)))
        });
    let spoilt = || {
        let card = match Harm::of(start, mistake, line)? {
            Harm::Covers { covered, .. } => covered,
            harm => harm.hindered()?,
        };
        near().find(|(goal, _)| goal.card() == card)
    };
    let shows_idea = || {
        let mut within = all
            .iter()
            .filter(|(_, line)| card_moves(line) <= 2 * LONGEST);
        within.find(|(_, line)| Idea::of(start, mistake, line).is_some())
    };
    let chosen = ruled_out
        .or_else(spoilt)
        .or_else(shows_idea)
        .or(near().take(3).last())
        .or(all.first());
    chosen.cloned().unwrap_or_else(|| {
        let waiting = Card::all().filter(|&card| !Goal::Up(card).is_met(start, start));
        let next = waiting.min_by_key(|card| card.rank().above(start.base()));
        let any = Card::new(start.base(), Suit::Clubs);
        (Goal::Up(next.unwrap_or(any)), Vec::new())
    })
}
