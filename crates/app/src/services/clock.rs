//! The time of day, the time played, and the next tick. Play is timed only while the table is in view.

use fairdeal_bank::Date;
use fairdeal_player::Now;

use super::outbox::Outbox;
use crate::effect::Effect;

/// A longer gap between readings of a running clock means that the device was asleep.
const LONGEST_TICK: u64 = 5000;
/// With nothing else due, the model still wakes this often, to notice midnight.
const IDLE_TICK: u64 = 30_000;
/// From 1970 to the first daily deal.
const DAYS_TO_FIRST_DAILY: i64 = 20_454;

/// A reading of the player's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub millis: u64,
    /// How far local time is ahead of UTC.
    pub offset_minutes: i32,
}

/// What has passed since the last reading.
pub struct Lapse {
    pub millis_played: u64,
    pub was_asleep: bool,
}

#[derive(Default)]
pub struct Clock {
    now: Moment,
    is_page_hidden: bool,
    is_scrolled_away: bool,
    is_running: bool,
    tick_due: Option<u64>,
}

impl Clock {
    pub fn read(&mut self, now: Moment) -> Lapse {
        let elapsed = now.millis.saturating_sub(self.now.millis);
        self.now = now;
        let timed = if self.is_running { elapsed } else { 0 };
        Lapse {
            millis_played: timed.min(LONGEST_TICK),
            was_asleep: elapsed > LONGEST_TICK,
        }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn today(&self) -> Date {
        self.date_at(self.now.millis)
    }

    /// The time and the date, as the library takes them.
    pub fn dated(&self) -> Now {
        Now {
            millis: self.now.millis,
            today: self.today(),
        }
    }

    /// The local date at another time.
    pub fn date_at(&self, millis: u64) -> Date {
        let days = self.local_minutes(millis).div_euclid(24 * 60) - DAYS_TO_FIRST_DAILY;
        Date::FIRST_DAILY.plus(days.clamp(-100_000, 1_000_000) as i32)
    }

    /// The local time of day at another time: `09:05`.
    pub fn time_of_day_at(&self, millis: u64) -> String {
        let minutes = self.local_minutes(millis).rem_euclid(24 * 60);
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    fn local_minutes(&self, millis: u64) -> i64 {
        (millis / 60_000) as i64 + i64::from(self.now.offset_minutes)
    }

    pub fn set_page_visible(&mut self, is_visible: bool) {
        self.is_page_hidden = !is_visible;
    }

    pub fn set_table_in_view(&mut self, is_in_view: bool) {
        self.is_scrolled_away = !is_in_view;
    }

    pub fn is_scrolled_away(&self) -> bool {
        self.is_scrolled_away
    }

    /// Runs from now if a game `is_being_played` and its table can be seen, and otherwise stands.
    pub fn run_while(&mut self, is_being_played: bool) {
        self.is_running = is_being_played && !self.is_page_hidden && !self.is_scrolled_away;
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn ticked(&mut self) {
        self.tick_due = None;
    }

    /// Asks for a tick by the earliest of `times`, unless one is coming by then.
    pub fn wake_by(&mut self, times: impl IntoIterator<Item = Option<u64>>, outbox: &mut Outbox) {
        let now = self.now.millis;
        let earliest = times.into_iter().flatten().min().unwrap_or(u64::MAX);
        let due = earliest.clamp(now, now + IDLE_TICK);
        if self.tick_due.is_none_or(|coming| due < coming) {
            self.tick_due = Some(due);
            outbox.push(Effect::Timer((due - now) as u32));
        }
    }
}
