//! A made-up export of many results, for the tests and the benchmark.

use serde_json::json;

/// The kind of play that takes most room: plain shuffles of Canfield, each with its 53-bit number.
/// About five are played a day, three in four are won, and one in ten is left and taken up again.
pub fn export(count: u64) -> String {
    const HOUR: u64 = 3_600_000;
    let mut random = fastrand::Rng::with_seed(20);
    let mut began = 1_800_000_000_000;
    let mut records = Vec::new();
    for index in 0..count {
        began += if index % 5 == 0 { 22 * HOUR } else { HOUR / 6 } + random.u64(..HOUR / 6);
        let mut record = json!({
            "deal": random.u64(..1 << 52),
            "game": "canfield",
            "origin": random.u64(1..1 << 53).to_string(),
            "at": began,
            "aided": random.bool(),
            "cards_up": random.u8(1..30),
        });
        let mut last = began;
        if index % 10 == 1 {
            last += HOUR;
            record["resumed"] = json!([last]);
        }
        if index % 4 != 0 {
            let seconds = random.u64(120..600);
            record["began"] = json!(began);
            record["at"] = json!(last + seconds * 1000);
            record["cards_up"] = json!(52);
            record["win"] = json!({"seconds": seconds, "moves": random.u32(90..250), "own": true});
        }
        records.push(record.to_string());
    }
    let records = records.join(",");
    format!(
        r#"{{"format":"fairdeal","version":3,"settings":{{}},"games":[],"records":[{records}],"seen":[],"set_aside":[]}}"#
    )
}
