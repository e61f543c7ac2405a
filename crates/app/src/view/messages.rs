//! The message area: the one thing that the player most needs to know now, and any notices.

use fairdeal_engine::{Card, Move};
use fairdeal_player::{Address, Status};

use crate::intent::{Choice, Intent, Switch};
use crate::message::{Failure, Note, Notice};
use crate::model::{Advice, Model, Request, Wanted, teacher};
use crate::scene::widget::*;
use crate::state::{Analysis, Exercise, Mode, Outlook, Phase, Purpose, Show, Showing};
use crate::words;

pub struct Message {
    text: String,
    style: &'static str,
    offers: Widget,
    /// The cards that it speaks of.
    pub marks: Vec<Card>,
    /// The move to light up, and whether it is a hint.
    pub featured: Option<Move>,
    pub is_hint: bool,
}

impl Message {
    fn new(text: &str) -> Message {
        Message {
            text: text.into(),
            style: "message",
            offers: group("offers"),
            marks: Vec::new(),
            featured: None,
            is_hint: false,
        }
    }

    fn offering(mut self, is_wanted: bool, offer: Widget) -> Message {
        self.offers = self.offers.with_if(is_wanted, offer);
        self
    }

    fn marking(mut self, marks: &[Card]) -> Message {
        self.marks = marks.into();
        self
    }
}

fn way_back() -> Widget {
    button(words::WAY_BACK, Intent::WayBack)
}

/// Goes with whatever the solver says from cards that the player has not seen.
fn disclosure(model: &Model) -> &'static str {
    if model.has_unseen() {
        words::SEES_HIDDEN
    } else {
        ""
    }
}

fn hint(model: &Model, with_move: bool) -> Message {
    let position = model.history().position();
    let can_go_back = model.is_playing() && model.history().cursor() > 0;
    let (mut message, mv) = match model.advice() {
        Advice::Thinking => (Message::new(words::THINKING), None),
        Advice::Follow(_, Some(step)) if !with_move => {
            let text = words::sentences(&[&step.idea, words::HINT_AGAIN]);
            (Message::new(&text).marking(&step.marks), None)
        }
        Advice::Follow(mv, Some(step)) => (Message::new(&step.text).marking(&step.marks), Some(mv)),
        Advice::Follow(mv, None) => {
            let peeked = if model.is_playing() {
                disclosure(model)
            } else {
                ""
            };
            let text = words::sentences(&[&words::plain_move(position, mv), peeked]);
            (Message::new(&text), Some(mv))
        }
        Advice::Guess(_) if model.is_blind() && model.coach.link.is_down() => {
            (Message::new(words::SOLVER_DOWN), None)
        }
        Advice::Guess(_) if model.is_blind() => {
            let why = model.guidance().and_then(|plan| plan.guide.steps.first());
            (
                Message::new(why.map_or(words::NO_WAY_SEEN, |why| &why.text)),
                None,
            )
        }
        Advice::Guess(mv) => {
            let message = Message::new(&words::guess(position, mv, model.coach.link.is_down()));
            (
                message.offering(mv.is_none() && can_go_back, way_back()),
                mv,
            )
        }
        Advice::Lost {
            why,
            from_the_deal,
            play_on,
        } => {
            let text = words::sentences(&[
                if from_the_deal {
                    words::DEAL_LOST
                } else {
                    words::GAME_LOST
                },
                why.map_or("", |why| &why.text),
                &play_on
                    .map(|mv| words::play_on(position, mv))
                    .unwrap_or_default(),
                disclosure(model),
            ]);
            let message = Message::new(&text).marking(why.map_or(&[], |why| &why.marks));
            (
                message.offering(can_go_back && !from_the_deal, way_back()),
                play_on,
            )
        }
    };
    (message.featured, message.is_hint) = (mv, true);
    message
}

fn caption(model: &Model, show: &Show) -> Message {
    let (history, remark) = (&show.history, show.remark());
    let said = remark.map(|remark| &*remark.text);
    let verdict = || {
        let way = model.coach.verdicts.way_back(history, history.len());
        words::verdict_on_game(way, history.len())
    };
    let text = match (&show.showing, said) {
        (Showing::Demo | Showing::Review(_), Some(said)) => said.into(),
        (Showing::Review(None), _) if model.coach.link.is_down() => {
            words::note(&Note::Failed(Failure::NoSolver))
        }
        (Showing::Review(None), _) => words::reviewing(model.coach.link.progress),
        (Showing::Review(Some(review)), _) => {
            let summary = if review.summary.is_empty() {
                verdict()
            } else {
                review.summary.clone()
            };
            words::sentences(&[&words::next_in_line(history, None), &summary])
        }
        _ => {
            let peeks = if history.cursor() == 0 {
                disclosure(model)
            } else {
                ""
            };
            words::sentences(&[&words::next_in_line(history, said), peeks])
        }
    };
    let remarks = show.review().map_or(&[][..], |review| &review.remarks);
    let here = remarks
        .iter()
        .position(|remark| remark.at == history.cursor());
    let next = (remarks.iter().cycle()).nth(here.map_or(0, |here| here + 1));
    let next = next
        .map(|remark| remark.at)
        .filter(|&at| at != history.cursor());
    let can_retry = show.review().is_some() && model.can_try_again(history.cursor());
    let mut message = Message::new(&text)
        .marking(remark.map_or(&[], |remark| &remark.marks))
        .offering(
            can_retry,
            primary(words::TRY_AGAIN, Intent::TryAgain(history.cursor())),
        )
        .offering(
            next.is_some(),
            button(words::NEXT_POINT, Intent::Seek(next.unwrap_or(0))),
        );
    message.featured = show.featured_move();
    message
}

fn analysed(model: &Model, analysis: &Analysis) -> Message {
    let (history, placement) = (model.history(), &analysis.placement);
    if model.is_placing() {
        let layout = placement.rules().layout();
        return Message::new(&words::placing(
            placement.target(),
            layout,
            placement.missing(),
        ));
    }
    if let Some((named, turned)) = analysis.naming() {
        return Message::new(&words::naming(named, turned));
    }
    if model.is_blind() {
        let chance = model.guidance().and_then(|plan| plan.guide.chance);
        let chance = chance.map(|chance| words::sentence(&words::chance(chance)));
        let mut plan = hint(model, true);
        plan.text = words::sentences(&[&chance.unwrap_or_default(), &plan.text]);
        return plan;
    }
    if model.coach.link.is_down() && model.outlook() == Outlook::Unknown {
        return Message::new(words::SOLVER_DOWN);
    }
    let (verdicts, outlook) = (&model.coach.verdicts, model.outlook());
    let moves = verdicts
        .line(history.position())
        .map_or(0, |line| line.len());
    let why = verdicts.loss(history);
    let verdict = words::verdict_on_position(outlook, moves, why.map_or("", |why| &why.text));
    Message::new(&verdict).marking(why.map_or(&[], |why| &why.marks))
}

fn task(exercise: &Exercise) -> Message {
    let prompt = exercise.prompt().0;
    let (style, again, goal) = match (exercise.phase, exercise.purpose) {
        (Phase::Solved, _) => ("message right", "", ""),
        _ if !exercise.erred => ("message", "", ""),
        (Phase::Refuting { .. }, _) => ("message wrong", "", ""),
        // A lesson's prompt and its refutation together would fill a phone.
        (Phase::Open, Purpose::Lesson(_)) => ("message wrong", words::TAKEN_BACK, ""),
        (Phase::Open, _) => ("message wrong", words::TAKEN_BACK, &*prompt),
    };
    Message {
        style,
        ..Message::new(&words::sentences(&[&exercise.text, again, goal])).marking(&exercise.marks)
    }
}

fn welcome(model: &Model) -> Message {
    let game = model.game();
    let switch = |switch| Intent::Set(Choice::Switch(switch, true));
    let lesson = Intent::Open(Address::Lesson {
        game: teacher(game),
        number: 1,
    });
    Message::new(words::goal(game.layout()))
        .offering(
            !model.settings.one_tap,
            button(words::USE_ONE_TAP, switch(Switch::OneTap)),
        )
        .offering(true, button(words::FIRST_LESSON, lesson))
        .offering(true, button(words::GOT_IT, switch(Switch::TipDismissed)))
}

fn in_play(model: &Model) -> Message {
    match model.standing.status(model.history(), model.is_blind()) {
        Status::Stuck if model.history().cursor() == 0 => Message::new(words::STUCK_AT_THE_DEAL),
        Status::Stuck => (Message::new(words::STUCK).offering(true, way_back()))
            .offering(true, button(words::REVIEW, Intent::Review)),
        Status::Playing if model.finish().is_some() => Message::new(""),
        Status::Playing if !model.settings.tip_dismissed => welcome(model),
        Status::Playing if model.settings.outlook && model.coach.link.is_down() => {
            Message::new(words::SOLVER_DOWN)
        }
        Status::Playing | Status::Won => Message::new(""),
    }
}

fn waiting(model: &Model) -> Option<Message> {
    let opening = model.opening().filter(|_| model.dialogs.panel.is_none())?;
    let text = match (&opening.wanted, &opening.question) {
        (Wanted::Deal(..), Some(_)) => words::searching(model.coach.link.progress),
        _ => words::LOADING.into(),
    };
    Some(Message::new(&text).offering(true, button(words::CANCEL, Intent::Cancel)))
}

pub fn current(model: &Model) -> Message {
    let mut message = match (model.coach.request, &model.mode) {
        (Some(Request::Hint(with_move)), _) => hint(model, with_move),
        (Some(_), _) => Message::new(words::THINKING),
        (_, Mode::Playing) => in_play(model),
        (_, Mode::Watching(show)) => caption(model, show),
        (_, Mode::Analysing(analysis)) => analysed(model, analysis),
        (_, Mode::Learning(exercise))
            if exercise.awaits_judgement() && model.coach.link.is_down() =>
        {
            Message::new(words::SOLVER_DOWN)
        }
        (_, Mode::Learning(exercise)) => task(exercise),
    };
    if model.is_awaiting_coach() && model.coach.link.progress > 0 && !model.is_blind() {
        message.text = words::still_thinking(model.coach.link.progress);
    }
    if let Some(note) = &model.note {
        let note = words::note(note);
        // A refusal leaves a caption or a task to be read, and replaces anything else.
        if matches!(model.mode, Mode::Watching(_) | Mode::Learning(_)) {
            message.text = words::sentences(&[&note, &message.text]);
        } else {
            (message.text, message.offers) = (note, group("offers"));
        }
    }
    let finish = primary(words::AUTO_COMPLETE, Intent::AutoComplete);
    waiting(model)
        .unwrap_or(message)
        .offering(model.finish().is_some(), finish)
}

fn notices(model: &Model) -> Widget {
    let (mut said, mut offers) = (String::new(), group("offers"));
    for notice in &model.notices {
        said = words::sentences(&[&said, &words::notice(notice)]);
        let export = button(words::EXPORT, Intent::Export);
        offers = match notice {
            Notice::MayBeCleared => offers
                .with(export)
                .with(button(words::KEEP_DATA, Intent::KeepData)),
            Notice::NotSaving => offers.with(export),
            Notice::UpdateWaiting => offers.with(
                primary(words::UPDATE_NOW, Intent::Update).enabled(model.library.is_saving()),
            ),
            Notice::NotOpened(Failure::TooRare) => {
                offers.with(primary(words::PLAIN_SHUFFLE, Intent::Shuffle))
            }
            _ => offers,
        };
    }
    let offers = offers.with(button(words::DISMISS, Intent::Dismiss));
    let notice = group("message notice").with(text(&said)).with(offers);
    Widget::new(Kind::Alert, "").with_if(!said.is_empty(), notice)
}

pub fn area(model: &Model, message: &Message) -> Widget {
    let line = (group(message.style).key("message"))
        .with(Widget::new(Kind::Status, &message.text))
        .with(message.offers.clone());
    // The room kept for the welcome stays while other messages come and go, so the cards keep still.
    let is_welcoming = !model.settings.tip_dismissed && model.is_playing();
    let style = if is_welcoming {
        "messages roomy"
    } else {
        "messages"
    };
    group(style).key("messages").with(notices(model)).with(line)
}
