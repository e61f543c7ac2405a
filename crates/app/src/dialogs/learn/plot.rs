//! Line graphs, scaled to what they show.

use fairdeal_player::Training;
use fairdeal_words::Phrase;

use crate::scene::widget::*;

/// More points than this show only the ups and downs of chance.
const MOST_POINTS: usize = 60;

/// The rating after each puzzle.
pub fn ratings(training: &Training) -> Vec<i32> {
    training.puzzles().map(|(_, it)| it.after.points).collect()
}

/// The round numbers at the foot and the head of a graph.
struct Scale {
    low: i32,
    high: i32,
}

impl Scale {
    /// `None` if there are too few values for a line.
    fn of(values: &[i32], step: i32) -> Option<Scale> {
        values.get(1)?;
        let (least, most) = (*values.iter().min()?, *values.iter().max()?);
        let high = ((most + step - 1) / step * step).max(step);
        let low = (least / step * step).min(high - step);
        Some(Scale { low, high })
    }

    fn line(&self, values: &[i32]) -> Widget {
        let points = values.len().min(MOST_POINTS);
        let mut percentages = Vec::new();
        for point in 0..points {
            let value = values[point * (values.len() - 1) / (points - 1)];
            percentages.push((100 * (value - self.low) / (self.high - self.low)) as u8);
        }
        Widget::bare(Kind::Graph { percentages }).style("line")
    }
}

/// A small line with no scale, as an ornament.
pub fn sparkline(values: &[i32]) -> Option<Widget> {
    Some(Scale::of(values, 10)?.line(values))
}

/// A line between two multiples of `step`, which `label` puts into words. `name` says what it shows.
pub fn plot(values: &[i32], step: i32, label: fn(i32) -> Phrase, name: Phrase) -> Option<Widget> {
    let scale = Scale::of(values, step)?;
    let ends = [scale.high, scale.low].map(|end| text(label(end)));
    let picture = Widget::bare(Kind::Picture).named(name).style("plot");
    Some(
        picture
            .with(group("scale").with_all(ends))
            .with(scale.line(values)),
    )
}
