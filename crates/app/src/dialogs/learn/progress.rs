//! The rating, the strengths and weaknesses, the trends, and starting again.

use fairdeal_learn::words;
use fairdeal_player::{Standing, ThemeRecord, Trend, Variant};
use fairdeal_words::{Phrase, names, say};

use super::pupil::{Pupil, Skill};
use super::{next_step, plot};
use crate::dialogs::listing::{Labels, Listing, row};
use crate::intent::Removal;
use crate::messages::{figures, titles};
use crate::scene::widget::*;

/// `wins` says, oldest first, whether each of the latest deals of `variant` was won.
pub fn view(pupil: &Pupil, variant: Variant, wins: &[bool], listing: &Listing) -> Vec<Widget> {
    let skills = pupil.skills();
    let rows = skills.iter().map(|skill| skill_row(pupil, skill));
    let accuracy = Trend::of_accuracy(pupil.training.reviews());
    let variant = titles::variant(variant);
    let trends = [
        trend(say!(deals_won), Trend::of_wins(wins), false),
        trend(say!(accuracy_in_reviews), accuracy, true),
    ];
    vec![
        rating(pupil),
        heading(say!(next_step)),
        next_step::weakness(pupil).unwrap_or_else(|| next_step::suggestion(pupil)),
        heading(say!(strengths_and_weaknesses)),
        aside(finding(&skills)),
        group("skills").with_all(rows),
        heading(say!(games_of, variant)),
        group("trends").with_all(trends),
        aside(say!(about_rating)),
        reset(pupil, listing),
    ]
}

fn rating(pupil: &Pupil) -> Widget {
    let (game, training) = (pupil.game, pupil.training);
    let card = group("rating");
    let Some(rating) = training.rating() else {
        return card
            .with(heading(say!(no_rating_yet)))
            .with(aside(say!(how_to_get_a_rating)));
    };
    let is_provisional = rating.is_provisional();
    let name = say!(rating_in, game, is_provisional);
    let tried = training.puzzles().len();
    let solved = training.puzzles().filter(|(it, _)| it.was_solved()).count();
    card.with(figure(figures::number(rating.points), name))
        .with_all(rating_graph(pupil))
        .with(aside(say!(solved_at_first_try, solved, tried)))
}

fn rating_graph(pupil: &Pupil) -> Option<Widget> {
    let ratings = plot::ratings(pupil.training);
    let name = say!(
        about_rating_graph,
        count = ratings.len(),
        first = *ratings.first()?,
        last = *ratings.last()?,
        lowest = *ratings.iter().min()?,
        highest = *ratings.iter().max()?,
    );
    let mut puzzles = pupil.training.puzzles();
    let mut dates = group("dates");
    for (puzzle, _) in [puzzles.next()?, puzzles.next_back()?] {
        let date = puzzle.first_met().map(|at| pupil.clock.date_at(at));
        dates.add(text(date.map(names::date).unwrap_or_default()));
    }
    Some(plot::plot(&ratings, 50, figures::number, name)?.with(dates))
}

fn finding(skills: &[Skill]) -> Phrase {
    let count = |standing| {
        let skills = skills.iter();
        skills.filter(|it| it.record.standing == standing).count()
    };
    if count(Standing::Weak) + count(Standing::Strong) > 0 {
        say!(some_themes_stand_out)
    } else if 2 * count(Standing::TooFew) >= skills.len() {
        say!(too_few_puzzles, count = ThemeRecord::FEWEST)
    } else {
        say!(no_theme_stands_out)
    }
}

fn skill_row(pupil: &Pupil, skill: &Skill) -> Widget {
    let ThemeRecord {
        tried,
        solved,
        losing_moves,
        standing,
    } = skill.record;
    let mut facts = vec![say!(solved_in_theme, solved, tried)];
    if losing_moves > 0 {
        facts.push(say!(losing_moves, count = losing_moves));
    }
    let mut bar = group("bar");
    if tried >= ThemeRecord::FEWEST {
        let percent = 100 * solved / tried;
        bar.add(Widget::bare(Kind::Bar { percent }));
    }
    let title = words::lesson_title(pupil.game, skill.lesson);
    let row = button(title, pupil.open_puzzles(Some(skill.lesson)))
        .detail(Phrase::facts(facts))
        .with(bar);
    match standing {
        Standing::Weak => row.with(text(say!(weakness)).style("tag weak")),
        Standing::Strong => row.with(text(say!(strength)).style("tag")),
        Standing::Even | Standing::TooFew => row,
    }
}

fn trend(name: Phrase, trend: Option<Trend>, is_of_reviews: bool) -> Widget {
    let card = group("trend");
    let Some(trend) = trend else {
        let too_few = say!(too_few_games, is_of_reviews, count = Trend::FEWEST);
        return card
            .with(figure(say!(no_figure), name))
            .with(aside(too_few));
    };
    let percentage = |percent: i32| say!(percentage, percent);
    let card = card.with(figure(percentage(trend.percent.into()), name));
    let count = trend.games;
    let Some(before) = trend.before else {
        return card.with(aside(say!(in_latest_games, count)));
    };
    let course: Vec<i32> = trend.course.iter().map(|&it| it.into()).collect();
    let (first, last) = (course[0], trend.percent);
    let graph = plot::plot(&course, 10, percentage, say!(about_trend, first, last));
    card.with_all(graph)
        .with(aside(say!(in_latest_games_and_before, count, before)))
}

fn reset(pupil: &Pupil, listing: &Listing) -> Widget {
    let game = pupil.game;
    let labels = Labels {
        ask: say!(reset_progress),
        confirm: say!(really_reset),
    };
    let buttons = listing.removal_buttons(Removal::Progress(game), labels, &names::game(game));
    let start_again = row(&say!(start_again), say!(about_reset, game)).with_all(buttons);
    Widget::bare(Kind::List).style("list").with(start_again)
}
