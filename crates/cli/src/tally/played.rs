//! The result of a survey that has a player, as JSON or for a person.

use std::io;

use fairdeal_coach::Goal;
use indicatif::HumanCount;
use serde::Serialize;

use super::print::print_list;
use super::scores::{CHANCE_PARTS, Fifth, Scores};
use super::{Numbers, Player, Tally};
use crate::interval::{self, in_percent};
use crate::options::{self, Json};
use crate::output::Output;

/// What the casino charged for a deal, and paid for a card.
const STAKE: f64 = 52.0;
const PAYOUT: f64 = 5.0;

#[derive(Serialize)]
struct Played<'a> {
    game: &'a str,
    rules: &'a [String],
    player: &'static str,
    #[serde(flatten)]
    coaching: Option<Coaching>,
    from: Option<u64>,
    ranges: &'a [[u64; 2]],
    deals: u64,
    won: u64,
    lost: u64,
    unknown: u64,
    low: f64,
    high: f64,
    cards_up: f64,
    cards_low: f64,
    cards_high: f64,
    seconds: f64,
    scores: &'a Scores,
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: &'a Numbers,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: &'a Numbers,
}

#[derive(Serialize)]
struct Coaching {
    goal: &'static str,
    effort: u32,
    /// The processor time within which half of the decisions were made, and 95 in 100.
    median_ms: u64,
    p95_ms: u64,
    calibration: [Calibration; 5],
}

/// How true the chances in one fifth of the scale were.
#[derive(Serialize)]
struct Calibration {
    plans: u64,
    /// Their mean chance.
    shown: f64,
    /// The share of them after which the game was won.
    won: f64,
}

impl From<Fifth> for Calibration {
    fn from(fifth: Fifth) -> Calibration {
        let plans = fifth.plans.max(1) as f64;
        Calibration {
            plans: fifth.plans,
            shown: fifth.chances as f64 / CHANCE_PARTS as f64 / plans,
            won: fifth.wins as f64 / plans,
        }
    }
}

impl Tally {
    pub(super) fn print_played(
        &self,
        out: &mut Output,
        player: Player,
        scores: &Scores,
        json: Json,
    ) -> anyhow::Result<()> {
        let played = self.played(player, scores);
        if json.wanted {
            return Ok(out.json(&played)?);
        }
        let rules = self.subject()?.rules;
        let manner = match player {
            Player::Coach(Goal::Win, effort) => format!(" at effort {}", effort.get()),
            Player::Coach(Goal::Cards, effort) => format!(" for cards at effort {}", effort.get()),
            Player::RuleOfThumb => String::new(),
            Player::Solver => " for the most cards up".into(),
        };
        out.line(format_args!(
            "{}, played by {}{manner}, {} ({:.2} s)",
            options::spelt(rules),
            player.name(),
            self.deals_in_words(),
            self.seconds
        ))?;
        played.print_scores(out, rules.redeals().is_some())?;
        if let Some(coaching) = &played.coaching {
            coaching.print(out)?;
        }
        print_list(out, "Winners", &self.winners)?;
        Ok(print_list(out, "Undecided", &self.undecided)?)
    }

    fn played<'a>(&'a self, player: Player, scores: &'a Scores) -> Played<'a> {
        Played {
            game: &self.game,
            rules: &self.rules,
            player: player.id(),
            coaching: player.coaching().map(|(goal, effort)| Coaching {
                goal: goal.id(),
                effort: effort.get(),
                median_ms: scores.percentile(50),
                p95_ms: scores.percentile(95),
                calibration: scores.fifths.map(Calibration::from),
            }),
            from: self.ranges.first().map(|&[first, _]| first),
            ranges: &self.ranges,
            deals: self.deals,
            won: self.winnable,
            lost: self.unwinnable,
            unknown: self.unknown,
            low: self.low,
            high: self.high,
            cards_up: interval::mean(&scores.cards),
            cards_low: interval::around_mean(&scores.cards)[0],
            cards_high: interval::around_mean(&scores.at_most)[1],
            seconds: self.seconds,
            scores,
            winners: &self.winners,
            undecided: &self.undecided,
        }
    }
}

impl Played<'_> {
    /// The casino limited the redeals, so only such rules have a house's edge.
    fn print_scores(&self, out: &mut Output, has_edge: bool) -> io::Result<()> {
        let (deals, won) = (HumanCount(self.deals), HumanCount(self.won));
        let [low, high] = in_percent([self.low, self.high]);
        out.line(format_args!(
            "Won {won} of {deals}: {low}% to {high}% (95% interval)"
        ))?;
        let cards = [self.cards_up, self.cards_low, self.cards_high];
        let [mean, low, high] = cards;
        out.line(format_args!(
            "Cards up a deal: {mean:.2}, or {low:.2} to {high:.2} (95% interval)"
        ))?;
        if has_edge {
            let [mean, high, low] = cards.map(|cards| 100.0 * (1.0 - PAYOUT * cards / STAKE));
            out.line(format_args!(
                "The house's edge, at {STAKE} a deal and {PAYOUT} a card: \
                 {mean:.1}%, or {low:.1}% to {high:.1}%"
            ))?;
        }
        if self.scores.unproven > 0 {
            out.line(format_args!(
                "Unproven: {} of {deals}. The high ends count each at its ceiling.",
                HumanCount(self.scores.unproven)
            ))?;
        }
        Ok(())
    }
}

impl Coaching {
    fn print(&self, out: &mut Output) -> io::Result<()> {
        out.line(format_args!(
            "Processor time a decision: median {} ms, 95% within {} ms\n\
             Chance     plans  shown  then won",
            self.median_ms, self.p95_ms
        ))?;
        for (low, fifth) in (0..).step_by(20).zip(&self.calibration) {
            if fifth.plans > 0 {
                let range = format!("{low}-{}%", low + 20);
                let (plans, shown, won) = (fifth.plans, 100.0 * fifth.shown, 100.0 * fifth.won);
                out.line(format_args!("{range:<8}{plans:>8}{shown:>6.1}%{won:>9.1}%"))?;
            }
        }
        Ok(())
    }
}
