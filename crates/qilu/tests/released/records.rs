//! Records, as the release wrote them.

use std::fs;

use qilu::{
    GameKind,
    record::{Format, Source},
    records::{self, Settings},
};
use serde_json::Value;

use crate::{facts, path, rows};

fn trees<P: Format>(file: &[u8]) -> Vec<Value> {
    P::records(Source::new(file)).map(|record| facts::of_record(&record.unwrap())).collect()
}

fn assert_reads(name: &str, game: &str) {
    let file = fs::read(path(name)).unwrap();
    let trees = for_kind!(game.parse::<GameKind>().unwrap(), trees(&file));
    let reports = records::check(&file[..], &Settings::default()).unwrap();
    let replays: Vec<_> = reports.map(|report| facts::of_replay(&report.unwrap())).collect();

    let frozen = rows(&format!("{name}.tsv"));
    assert_eq!((trees.len(), replays.len()), (frozen.len(), frozen.len()));
    for (index, row) in frozen.into_iter().enumerate() {
        let [tree, replay] = row.map(|facts| serde_json::from_str::<Value>(&facts).unwrap());
        assert_eq!(trees[index], tree, "game {}", index + 1);
        assert_eq!(replays[index], replay, "game {}", index + 1);
    }
}

#[test]
fn pgn_reads_as_it_did() {
    assert_reads("chess.pgn", "chess");
}

#[test]
fn results_in_dead_positions_stand() {
    let file = fs::read(path("dead-positions.pgn")).unwrap();
    let ends = records::read(&file[..], &Settings::default()).unwrap().map(|record| {
        let (tree, report) = record.unwrap().salvage();
        assert!(report.faults.is_empty() && report.notices.is_empty(), "{report:?}");
        let end = tree.and_then(|tree| tree.game(tree.end()).outcome()).unwrap();
        (end.winner, end.reason)
    });
    let white = Some("white");
    assert!(ends.eq([(white, "timeout"), (white, "resignation"), (None, "agreement")]));
}

#[test]
fn pdn_reads_as_it_did() {
    assert_reads("draughts.pdn", "international");
    assert_reads("variants.pdn", "international");
}

#[test]
fn chaigou_records_read_as_they_did() {
    assert_reads("chaigou.txt", "chaigou");
}

#[test]
fn shuqi_records_read_as_they_did() {
    assert_reads("shuqi.txt", "shuqi");
}
