//! Moves and scales SVG path data, and writes it so that it compresses well.

use svgtypes::{PathParser, PathSegment};

/// Where a drawing's origin goes, and how far each axis is stretched.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: (f64, f64),
    pub scale: (f64, f64),
}

impl Place {
    pub const HERE: Place = Place::new(0.0, 0.0, 1.0);

    /// A negative `scale` turns the drawing upside down.
    pub const fn new(x: f64, y: f64, scale: f64) -> Place {
        Place {
            at: (x, y),
            scale: (scale, scale),
        }
    }
}

/// Appends a command whose numbers are given in tenths.
fn write(out: &mut String, command: char, tenths: &[i32]) {
    out.push(command);
    for (index, &number) in tenths.iter().enumerate() {
        let text = (f64::from(number) / 10.0).to_string();
        if index > 0 && number >= 0 {
            out.push(' ');
        }
        out.push_str(
            if number.abs() < 10 {
                text.replace("0.", ".")
            } else {
                text
            }
            .as_str(),
        );
    }
}

/// `drawing`, which uses the absolute commands `M L H V Q C A Z`, put at `place`.
///
/// All but the first point is relative, so a shape has the same text wherever it lies.
pub fn placed(drawing: &str, place: Place) -> String {
    use PathSegment::*;
    let tenths = |value: f64| (value * 10.0).round() as i32;
    let grid = |(x, y): (f64, f64)| [tenths(x * place.scale.0), tenths(y * place.scale.1)];
    let mut out = String::new();
    let (mut pen, mut start) = ((0.0, 0.0), (0.0, 0.0));
    for segment in PathParser::from(drawing) {
        let segment = segment.unwrap_or_else(|bad| panic!("{bad} in {drawing}"));
        let (command, mut numbers, points) = match segment {
            ClosePath { .. } => {
                pen = start;
                ('z', vec![], vec![])
            }
            MoveTo { abs: true, x, y } => {
                start = (x, y);
                (if out.is_empty() { 'M' } else { 'm' }, vec![], vec![start])
            }
            LineTo { abs: true, x, y } => ('l', vec![], vec![(x, y)]),
            HorizontalLineTo { abs: true, x } => ('l', vec![], vec![(x, pen.1)]),
            VerticalLineTo { abs: true, y } => ('l', vec![], vec![(pen.0, y)]),
            Quadratic {
                abs: true,
                x1,
                y1,
                x,
                y,
            } => ('q', vec![], vec![(x1, y1), (x, y)]),
            CurveTo {
                abs: true,
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => ('c', vec![], vec![(x1, y1), (x2, y2), (x, y)]),
            EllipticalArc {
                abs: true,
                rx,
                ry,
                large_arc,
                sweep,
                x,
                y,
                ..
            } => {
                let [rx, ry] = grid((rx, ry)).map(i32::abs);
                let flags = [large_arc, sweep].map(|flag| 10 * i32::from(flag));
                ('a', vec![rx, ry, 0, flags[0], flags[1]], vec![(x, y)])
            }
            other => panic!("{other:?} in {drawing}"),
        };
        let origin = match command {
            'M' => [-tenths(place.at.0), -tenths(place.at.1)],
            _ => grid(pen),
        };
        for point in points {
            let [x, y] = grid(point);
            numbers.extend([x - origin[0], y - origin[1]]);
            pen = point;
        }
        match (command, &numbers[..]) {
            ('l', &[x, 0]) => write(&mut out, 'h', &[x]),
            ('l', &[0, y]) => write(&mut out, 'v', &[y]),
            _ => write(&mut out, command, &numbers),
        }
    }
    out
}
