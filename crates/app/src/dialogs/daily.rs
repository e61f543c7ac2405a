//! Today's deal, the calendar of the others, and the shelf of trophies.

use fairdeal_bank::{Date, Difficulty};
use fairdeal_engine::Rules;
use fairdeal_player::{Variant, first_of_month};
use fairdeal_words::{Phrase, names, say};

use super::contents::{Behind, Contents};
use crate::daily::{self, calendar, trophies};
use crate::intent::DialogIntent;
use crate::messages::figures;
use crate::place::Wanted;
use crate::scene::widget::*;
use crate::services::Services;
use crate::table::menus;

pub struct DailyDialog {
    variant: Variant,
    /// The first day of the month on show, if the player has turned from this one.
    month: Option<Date>,
}

impl DailyDialog {
    pub fn new(on_table: Rules) -> DailyDialog {
        DailyDialog {
            variant: daily::variant_for(on_table),
            month: None,
        }
    }

    fn todays_deal(&self, services: &Services) -> Widget {
        let today = services.clock.today();
        let grade = names::grade(Difficulty::on_weekday(today.weekday()));
        let games = menus::variants(Variant::all(), self.variant, |variant| {
            DialogIntent::Browse(variant).into()
        });
        let choice = group("row fill")
            .with(games)
            .with(daily::todays_button(self.variant, services));
        group("todays-deal")
            .with(heading(names::day(today)).detail(grade))
            .with(choice)
    }
}

fn months(month: Date, today: Date) -> Widget {
    let turn = |label, icon, days| {
        let other = first_of_month(month.plus(days));
        round(label, icon, DialogIntent::BrowseMonth(other)).repeating()
    };
    group("row ends")
        .with(turn(say!(previous_month), Icon::Back, -1).enabled(month > Date::FIRST_DAILY))
        .with(Widget::new(Kind::Status, names::month(month)).style("month"))
        .with(turn(say!(next_month), Icon::Forward, 31).enabled(month < first_of_month(today)))
}

impl Contents for DailyDialog {
    fn title(&self) -> Phrase {
        say!(daily_deal)
    }

    fn update(&mut self, intent: DialogIntent, _: &mut Services) -> Option<Wanted> {
        match intent {
            DialogIntent::Browse(variant) => self.variant = variant,
            DialogIntent::BrowseMonth(first) => self.month = Some(first),
            _ => {}
        }
        None
    }

    fn view(&self, _: &Behind, services: &Services) -> Vec<Widget> {
        let today = services.clock.today();
        let month = self.month.unwrap_or(first_of_month(today));
        let wins = services.saves.library.figures().daily_wins(self.variant);
        let count = |days: usize, name| figure(figures::number(days as u32), name);
        let totals = group("figures")
            .with(count(wins.streak(today), say!(day_streak)))
            .with(count(wins.best_streak(), say!(best_streak)))
            .with(count(wins.total(), say!(won)))
            .with(count(wins.months().count(), say!(trophies)));
        let days = group("flow")
            .with(months(month, today))
            .with(calendar::month(self.variant, month, services))
            .with_if(wins.has_month(month), trophies::award(month));
        let shelf = group("flow")
            .with(heading(say!(trophies)))
            .with(trophies::shelf(wins, today))
            .with(aside(say!(about_trophies)));
        vec![
            group("daily")
                .with(self.todays_deal(services))
                .with(totals)
                .with(days)
                .with(shelf),
            aside(say!(about_daily)),
        ]
    }
}
