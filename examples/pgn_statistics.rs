//! Statistics from a PGN file of any size.
//!
//! `cargo run --release -p qilu-examples --example pgn_statistics FILE`

use std::{collections::BTreeMap, env, fs::File, io::Read};

use qilu::chess::{Position, Style};
use qilu::prelude::*;
use qilu::record::{Format, Options, Source};

const SAMPLE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n1. f3 e5 2. g4 Qh4# 0-1\n
1. e4 c5 2. Nf3 d6 1/2-1/2\n\n1. d4 d5 2. Ke3 *";

fn main() -> std::io::Result<()> {
    let file: Box<dyn Read> = match env::args_os().nth(1) {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(SAMPLE.as_bytes()),
    };

    let mut counts = BTreeMap::<String, u64>::new();
    for record in Position::records(Source::new(file)) {
        let record = record?;
        let report = Position::check(&record, &Options::default());
        if let Some(fault) = report.faults.first() {
            eprintln!("skipped {fault}");
            continue;
        }
        let Some(game) = &report.game else { continue };

        let mut add = |what: String, count| *counts.entry(what).or_default() += count;
        add("games".into(), 1);
        add("plies".into(), report.plies as u64);
        add(format!("result {}", record.result.as_ref().map_or("*", |text| text.as_str())), 1);
        if let Some(&first) = game.moves().first() {
            add(format!("first move {}", game.start().write_move_as(first, Style::San)), 1);
        }
        if let Some(outcome) = report.outcome() {
            add(format!("ended by {}", outcome.reason.code()), 1);
        }
    }
    counts.iter().for_each(|(what, count)| println!("{count:>10}  {what}"));
    Ok(())
}
