//! The sequences in `fixtures/golden.json`, which every release deals alike.

use serde_json::Value;

use crate::game::tests::driver::*;
use crate::records::*;

fn golden(kind: &str) -> serde_json::Map<String, Value> {
    let golden: Value = serde_json::from_str(include_str!("../../../../fixtures/golden.json")).unwrap();
    let entries = golden[kind].as_object().unwrap().clone();
    assert!(entries.len() >= 4);
    entries
}

fn colours(seed: u32, length: usize) -> Value {
    dealt(seed, length).iter().map(|pad| pad.name()).collect()
}

#[test]
fn golden_seeds_deal_their_sequences() {
    for (seed, sequence) in golden("seeds") {
        assert_eq!(colours(seed.parse().unwrap(), 20), sequence, "{seed}");
    }
}

#[test]
fn golden_dates_deal_their_dailies() {
    for (date, sequence) in golden("days") {
        assert_eq!(colours(daily::seed(date.parse().unwrap()), 10), sequence, "{date}");
    }
}
