//! A result as JSON, or for a person.

use std::io;

use indicatif::HumanCount;

use super::{Numbers, Tally};
use crate::interval::{in_percent, wilson};
use crate::options::{self, Json};
use crate::output::Output;

impl Tally {
    pub fn print(mut self, json: Json) -> anyhow::Result<()> {
        self.low = wilson(self.winnable, self.deals)[0];
        self.high = wilson(self.winnable + self.unknown, self.deals)[1];
        self.seconds = (self.seconds * 1e6).round() / 1e6;
        if let Some(against) = &mut self.against {
            against.summary = against.summarise();
        }
        let mut out = Output::default();
        if let Some((player, scores)) = self.subject()?.player.zip(self.scores.as_ref()) {
            self.print_played(&mut out, player, scores, json)?;
        } else if json.wanted {
            out.json(&self)?;
        } else {
            self.print_readable(&mut out)?;
        }
        Ok(out.flush()?)
    }

    pub(super) fn deals_in_words(&self) -> String {
        let ranges = (self.ranges.iter()).map(|[first, last]| format!("{first}-{last}"));
        match self.deals {
            0 => "no deals".into(),
            _ => format!("deals {}", ranges.collect::<Vec<_>>().join(", ")),
        }
    }

    fn print_readable(&self, out: &mut Output) -> anyhow::Result<()> {
        let ranges = self.deals_in_words();
        let (subject, seconds) = (self.subject()?, self.seconds);
        let title = options::spelt(subject.rules);
        out.line(format_args!("{title}, {ranges} ({seconds:.2} s)"))?;
        self.print_share(out, self.verdicts(), [self.low, self.high])?;
        if let Some((rules, against)) = subject.against.zip(self.against.as_ref()) {
            let them = &against.summary;
            out.line(format_args!("\nAgainst {}", options::spelt(rules)))?;
            let verdicts = [them.winnable, them.unwinnable, them.unknown];
            self.print_share(out, verdicts, [them.low, them.high])?;
            let (gained, lost) = (HumanCount(them.gained), HumanCount(them.lost));
            out.line(format_args!("\nWon only under the first rules: {lost}"))?;
            out.line(format_args!("Won only under the second rules: {gained}"))?;
            let signed = |end: String| {
                if end.starts_with('-') {
                    end
                } else {
                    format!("+{end}")
                }
            };
            let [low, high] = in_percent([them.change_low, them.change_high]).map(signed);
            out.line(format_args!(
                "Change in the share: {low} to {high} points (95% interval)"
            ))?;
        }
        print_list(out, "Winners", &self.winners)?;
        print_list(out, "Undecided", &self.undecided)?;
        if let Some(against) = &self.against {
            print_list(out, "Won only under the first rules", &against.losses)?;
            print_list(out, "Won only under the second rules", &against.gains)?;
        }
        Ok(())
    }

    fn print_share(&self, out: &mut Output, counts: [u64; 3], share: [f64; 2]) -> io::Result<()> {
        let grouped = |count| HumanCount(count).to_string();
        let width = grouped(self.deals).len();
        for (verdict, count) in ["winnable", "unwinnable", "unknown"].iter().zip(counts) {
            out.line(format_args!("  {verdict:<10}  {:>width$}", grouped(count)))?;
        }
        let [low, high] = in_percent(share);
        out.line(format_args!(
            "Winnable share: {low}% to {high}% (95% interval)"
        ))
    }
}

pub fn print_list(out: &mut Output, label: &str, list: &Numbers) -> io::Result<()> {
    if let Some(list) = list.as_ref().filter(|list| !list.is_empty()) {
        out.line(format_args!("{label}:"))?;
        for number in list {
            // JSON spells a number as `Display` does, and several times faster.
            out.json(number)?;
        }
    }
    Ok(())
}
