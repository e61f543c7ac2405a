//! Learning, the coach's services, and pasting a position for analysis.

use fairdeal_engine::{Game, MAX_POSITION_BYTES};
use fairdeal_player::{Address, Variant};

use super::settings::switch;
use crate::intent::{Intent, Switch};
use crate::message::Note;
use crate::model::{Model, has_lessons};
use crate::scene::widget::*;
use crate::view::modes::entry_menu;
use crate::words;

pub fn panel(model: &Model, body: Widget) -> Widget {
    let (game, learning) = (model.browsed().game, &model.dialogs.learning);
    let mut games = Widget::new(Kind::Choices, words::GAME).style("unlabelled");
    for &other in Game::ALL.iter().filter(|&&game| has_lessons(game)) {
        games.add(radio(
            other.name(),
            other == game,
            Intent::Browse(Variant::of(other.rules())),
        ));
    }
    let mut lessons = group("lessons");
    for ((title, summary), number) in model.dialogs.lessons[game.index()].iter().zip(1u8..) {
        let title = words::lesson_title(number.into(), title);
        let lesson = button(&title, Intent::Open(Address::Lesson { game, number })).detail(summary);
        lessons.add(match learning.has_finished(number) {
            true => lesson
                .style("finished")
                .named(&words::joined(&[&title, words::FINISHED], ", ")),
            false => lesson,
        });
    }
    let is_loading = lessons.children.is_empty() && model.opening().is_some();
    let analysis = button(words::ANALYSIS, Intent::Open(Address::Analysis));
    let others = group("lessons")
        .with(analysis.detail(words::ABOUT_ANALYSIS))
        .with(button(
            words::DEMONSTRATION,
            Intent::Open(Address::Demo(game)),
        ));
    body.with(games)
        .with(heading(words::LESSONS))
        .with(lessons.with_if(is_loading, aside(words::LOADING)))
        .with(heading(words::PUZZLES))
        .with(aside(&words::puzzle_progress(learning)))
        .with(primary(words::START_PUZZLES, Intent::Puzzle(game, None)))
        .with(heading(words::MORE))
        .with(others)
}

pub fn coach(model: &Model, body: Widget) -> Widget {
    let history = model.attempt.history();
    let (cursor, is_open) = (history.cursor(), !model.attempt.is_won());
    let services = group("stack")
        .with(button(words::WAY_BACK, Intent::WayBack).enabled(is_open && cursor > 0))
        .with(button(words::REVIEW_GAME, Intent::Review).enabled(!history.is_empty()))
        .with(button(words::SOLUTION_FROM_HERE, Intent::Solution(cursor)).enabled(is_open))
        .with(button(words::SOLUTION_FROM_DEAL, Intent::Solution(0)))
        .with(button(words::ANALYSE_GAME, Intent::AnalyseTable));
    let peeks = if model.has_unseen() {
        words::SOLUTIONS_PEEK
    } else {
        ""
    };
    body.with(services)
        .with(aside(&words::sentences(&[words::ABOUT_HELP, peeks])))
        .with(switch(model, Switch::Outlook))
        .with(switch(model, Switch::TwoStepHints))
        .with(switch(model, Switch::NoPeeking))
}

pub fn paste(model: &Model, body: Widget) -> Widget {
    let Some(analysis) = model.analysis() else {
        return body;
    };
    let area = Widget::new(Kind::TextArea(Intent::TypePosition), words::PASTE_POSITION);
    let file = Widget::new(
        Kind::File(Intent::PositionFile, MAX_POSITION_BYTES),
        words::OPEN_FILE,
    );
    let is_read = matches!(model.dialogs.note, Some(Note::OnTheTable(_)));
    body.with(area.detail(&analysis.typed))
        .with(aside(words::ABOUT_PASTING))
        .with(group("row fill").with(entry_menu(analysis)).with(file))
        .with(primary(words::ANALYSE, Intent::ClosePanel).enabled(is_read))
}
