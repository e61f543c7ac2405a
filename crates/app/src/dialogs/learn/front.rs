//! Learn's first screen: the next step, the ways into the puzzles, and the lessons.

use fairdeal_engine::Game;
use fairdeal_learn::{has_lessons, words};
use fairdeal_player::{Address, Variant};
use fairdeal_words::{Phrase, names, say};

use super::pupil::Pupil;
use super::{next_step, plot};
use crate::intent::{DialogIntent, Intent, LearnScreen, Open};
use crate::scene::widget::*;

pub fn view(pupil: &Pupil) -> Vec<Widget> {
    let game = pupil.game;
    let lessons = pupil.lessons().map(|number| lesson(pupil, number));
    let analysis = button(say!(analysis_board), Open::Analysis(game));
    let demonstration = Open::Address(Address::Demo(game));
    vec![
        games(game),
        heading(say!(next_step)),
        next_step::suggestion(pupil),
        heading(say!(puzzles)),
        tiles(pupil),
        heading(say!(lessons)),
        group("lessons").with_all(lessons),
        heading(say!(more)),
        group("lessons")
            .with(analysis.detail(say!(about_analysis)))
            .with(button(say!(watch_demonstration), demonstration)),
    ]
}

fn games(chosen: Game) -> Widget {
    let mut games = Widget::new(Kind::Choices, say!(game)).style("unlabelled");
    for &game in Game::ALL.iter().filter(|&&game| has_lessons(game)) {
        let browse = DialogIntent::Browse(Variant::of(game.rules()));
        games.add(radio(names::game(game), game == chosen, browse));
    }
    games
}

fn tile(label: Phrase, icon: Icon, detail: Phrase, intent: impl Into<Intent>) -> Widget {
    button(label, intent).icon(icon).detail(detail)
}

fn tiles(pupil: &Pupil) -> Widget {
    let game = pupil.game;
    let daily = match pupil.daily_result() {
        Some(result) => say!(daily_puzzle_result, is_solved = result.due.is_none()),
        None => say!(daily_puzzle_is_new),
    };
    let queue = match (pupil.count_due(), pupil.training.queue().len()) {
        (0, count) => say!(queue_for_later, count),
        (count, _) => say!(queue_ready, count),
    };
    let (any, one_idea) = (say!(about_any_puzzle), say!(about_themes));
    group("tiles").with_all([
        tile(
            say!(solve_a_puzzle),
            Icon::Play,
            any,
            pupil.open_puzzles(None),
        ),
        tile(say!(todays_puzzle), Icon::Daily, daily, pupil.open_daily()),
        tile(
            say!(themes),
            Icon::Hint,
            one_idea,
            LearnScreen::Themes.of(game),
        ),
        tile(
            say!(to_try_again),
            Icon::Reset,
            queue,
            LearnScreen::Queue.of(game),
        ),
        progress(pupil),
    ])
}

fn progress(pupil: &Pupil) -> Widget {
    let detail = match pupil.training.rating() {
        Some(rating) => say!(your_rating, points = rating.points),
        None => say!(no_rating_yet),
    };
    let screen = LearnScreen::Progress.of(pupil.game);
    let ratings = plot::ratings(pupil.training);
    tile(say!(your_progress), Icon::Statistics, detail, screen)
        .style("wide")
        .with_all(plot::sparkline(&ratings))
}

fn lesson(pupil: &Pupil, number: u8) -> Widget {
    let title = words::lesson_title(pupil.game, number);
    let title = say!(numbered_lesson, number, title);
    let lesson =
        button(title, pupil.open_lesson(number)).detail(words::lesson_summary(pupil.game, number));
    if pupil.learning.has_finished(number) {
        let spoken_tick = text(say!(finished_lesson)).style("unseen");
        return lesson.style("finished").with(spoken_tick);
    }
    lesson
}
