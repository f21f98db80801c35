//! `solve` and `solitaire`.

use crate::{fed, qilu};

#[test]
fn solve_answers_each_question() {
    assert_eq!(
        qilu(&["solve", "3", "3", "8", "8", "--target", "24", "--level", "rational"]).out,
        "8/(3-8/3)\n"
    );
    qilu(&["solve", "3", "3", "8", "8", "--target", "24"]).fails(1, "no solution");
    assert_eq!(
        qilu(&["solve", "8", "９", "--values", "--level", "grade4"]).out,
        "8/9\n1\n9/8\n17\n72\n89\n98\n"
    );
    assert_eq!(qilu(&["solve", "2", "2", "--target", "4", "--all"]).out.lines().count(), 2);
    assert_eq!(qilu(&["solve", "2", "2", "--target", "4", "--count"]).out, "2\n");
    qilu(&["solve", "1,2,3,4,5,6,7,8,9,10,11", "--target", "4"]).fails(2, "the limit is 10");
    qilu(&["solve", "1,2,3,4,5,6,7,8", "--values", "--budget", "0"]).fails(2, "budget");
    assert!(qilu(&["solve", "--help"]).out.contains("millions of steps [default: 1000]"));
}

#[test]
fn pasted_numbers_read_as_clean_ones() {
    for numbers in [&["8 9"][..], &["8,", "9"], &["８，９"], &["8、9"]] {
        assert_eq!(qilu(&[&["solve", "--values"], numbers].concat()).out, "1\n17\n72\n");
    }
    qilu(&["solve", "--values", "8 x"]).fails(2, "expected a whole number");
}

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
