//! The answers that the suite exports, which other engines are tested against.

use arbiter::diff::suite;
use qilu::GameKind;

#[test]
fn every_case_has_its_frozen_answers() {
    let mut frozen = include_str!("../data/suite-answers.tsv").lines().skip(1);
    for case in GameKind::all().flat_map(suite::cases) {
        let suite::Answers { game, position, perft, moves, .. } = case.answers();
        let perft: Vec<_> = perft.iter().map(u64::to_string).collect();
        let row = format!("{game}\t{position}\t{}\t{}", perft.join(" "), moves.join(" "));
        assert_eq!(Some(row.as_str()), frozen.next(), "{}", case.rule);
    }
    assert_eq!(frozen.next(), None, "a case is lost");
}
