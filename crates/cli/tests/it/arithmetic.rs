//! `solitaire`.

use crate::{fed, qilu};

#[test]
fn a_solitaire_is_printed_in_words_and_in_plain_moves() {
    let run = qilu(&["solitaire", "--level", "grade3", "--seconds", "0"]);
    let (spoken, plain) = run.out.trim_end().rsplit_once('\n').unwrap();
    for record in [spoken, plain] {
        let check = ["check", "--game", "shuqi-grade3", "--position", "solo", "--json", "-"];
        let report = &fed(record, &check).json()[0];
        assert!(report["position"].as_str().unwrap().starts_with("0/89/765/1324/"), "{report}");
        assert_eq!(report["plies"], plain.split(' ').count());
        assert_eq!(report["faults"], serde_json::json!([]));
    }
    qilu(&["solitaire", "--level", "rational"]).fails(2, "the levels are");
}
