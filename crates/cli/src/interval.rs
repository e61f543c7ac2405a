//! 95% confidence intervals.

const Z: f64 = 1.959_963_984_540_054;
const FEWEST_FOR_A_MEAN: u64 = 30;

/// Wilson's score interval for the share of successes.
pub fn wilson(successes: u64, trials: u64) -> [f64; 2] {
    let (k, n) = (successes as f64, trials as f64);
    let (centre, spread) = (k + Z * Z / 2.0, Z * (k * (n - k) / n + Z * Z / 4.0).sqrt());
    let bound = |count: f64| count / (n + Z * Z);
    [
        if successes == 0 {
            0.0
        } else {
            bound(centre - spread)
        },
        if successes == trials {
            1.0
        } else {
            bound(centre + spread)
        },
    ]
}

/// Tango's score interval for the change in a share, when the same trials are run twice. `gained`
/// of them succeed only the second time, and `lost` only the first.
pub fn tango(gained: u64, lost: u64, trials: u64) -> [f64; 2] {
    match trials {
        0 => [-1.0, 1.0],
        _ => [
            0.0 - greatest_change(lost, gained, trials),
            greatest_change(gained, lost, trials),
        ],
    }
}

/// The greatest change that the score test does not reject, by bisection.
fn greatest_change(gained: u64, lost: u64, trials: u64) -> f64 {
    let (gained, lost, n) = (gained as f64, lost as f64, trials as f64);
    let is_plausible = |change: f64| {
        // The likeliest chance of a loss, given this change, is the root of a quadratic.
        let b = (2.0 * n - gained + lost) * change - gained - lost;
        let discriminant = b * b + 8.0 * n * lost * change * (1.0 - change);
        let loss = (discriminant.max(0.0).sqrt() - b) / (4.0 * n);
        let variance = n * (2.0 * loss + change * (1.0 - change));
        n * change - (gained - lost) <= Z * variance.max(0.0).sqrt()
    };
    let (mut inside, mut outside) = ((gained - lost) / n, 1.0);
    for _ in 0..128 {
        match f64::midpoint(inside, outside) {
            middle if is_plausible(middle) => inside = middle,
            middle => outside = middle,
        }
    }
    outside
}

/// The mean of a sample in which each whole number from 0 came up as often as `counts` says.
pub fn mean(counts: &[u64]) -> f64 {
    average(counts, |value| value)
}

/// The normal interval for such a mean. Too small a sample says nothing, and gives the whole scale.
pub fn around_mean(counts: &[u64]) -> [f64; 2] {
    let (size, top) = (counts.iter().sum::<u64>(), (counts.len() - 1) as f64);
    if size < FEWEST_FOR_A_MEAN {
        return [0.0, top];
    }
    let mean = mean(counts);
    let variance = average(counts, |value| (value - mean).powi(2));
    let spread = Z * (variance / (size - 1) as f64).sqrt();
    [(mean - spread).max(0.0), (mean + spread).min(top)]
}

fn average(counts: &[u64], of: impl Fn(f64) -> f64) -> f64 {
    let terms = (0u8..)
        .zip(counts)
        .map(|(value, &count)| of(value.into()) * count as f64);
    terms.sum::<f64>() / counts.iter().sum::<u64>().max(1) as f64
}

/// The two ends in hundredths, with enough places to show the width to two figures.
pub fn in_percent([low, high]: [f64; 2]) -> [String; 2] {
    let places = (1.0 - (100.0 * (high - low)).log10().floor()).clamp(1.0, 16.0);
    [low, high].map(|share| format!("{:.*}", places as usize, 100.0 * share))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: [f64; 2]) -> [f64; 2] {
        interval.map(|bound| (bound * 1e4).round() / 1e4)
    }

    #[test]
    fn wilson_intervals() {
        for (successes, trials, expected) in [
            (81, 263, [0.2553, 0.3662]),
            (0, 20, [0.0, 0.1611]),
            (29, 29, [0.8830, 1.0]),
            (0, 0, [0.0, 1.0]),
        ] {
            assert_eq!(rounded(wilson(successes, trials)), expected);
        }
    }

    #[test]
    fn a_mean_has_an_interval_once_the_sample_is_large_enough() {
        // The sum of squares about the mean of 1.1 is 49.
        assert_eq!(mean(&[20, 50, 30]), 1.1);
        assert_eq!(rounded(around_mean(&[20, 50, 30])), [0.9621, 1.2379]);
        assert_eq!(around_mean(&[2, 5, 3]), [0.0, 2.0]);
        assert_eq!((mean(&[0, 0]), around_mean(&[0, 0])), (0.0, [0.0, 1.0]));
    }

    #[test]
    fn where_no_trial_is_lost_the_greatest_change_is_wilsons() {
        for (gained, trials) in [(0, 20), (7, 50), (50, 50), (3, 1 << 50)] {
            let ratio = tango(gained, 0, trials)[1] / wilson(gained, trials)[1];
            assert!((ratio - 1.0).abs() < 1e-9, "{gained} of {trials}");
            assert_eq!(tango(0, gained, trials)[0], -tango(gained, 0, trials)[1]);
        }
    }

    /// Sums the chance of every outcome whose interval holds the true change.
    #[test]
    fn a_paired_interval_covers_the_truth_about_95_times_in_100() {
        const TRIALS: u64 = 60;
        let orders = |count: u64| (1..=count).map(|k| k as f64).product::<f64>();
        for (gain, loss) in [
            (0.1, 0.1),
            (0.3, 0.05),
            (0.2, 0.0),
            (0.01, 0.04),
            (0.4, 0.55),
        ] {
            let mut covered = 0.0;
            for gained in 0..=TRIALS {
                for lost in 0..=TRIALS - gained {
                    let [low, high] = tango(gained, lost, TRIALS);
                    if (low..=high).contains(&(gain - loss)) {
                        let same = TRIALS - gained - lost;
                        let kinds = [(gain, gained), (loss, lost), (1.0 - gain - loss, same)];
                        let terms = kinds.map(|(p, k): (f64, u64)| p.powi(k as i32) / orders(k));
                        covered += orders(TRIALS) * terms.iter().product::<f64>();
                    }
                }
            }
            assert!((0.94..0.99).contains(&covered), "{gain} {loss}: {covered}");
        }
    }
}
