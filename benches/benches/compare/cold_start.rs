//! The first move list of a new process, in each game's slowest positions.

use std::{env, process::Command, time::Instant};

use benches::positions;
use qilu::AnyGame;

pub const FLAG: &str = "--cold-start-of";

/// Prints the microseconds from a position's text to its moves, and their number.
pub fn time_one(mut arguments: impl Iterator<Item = String>) {
    let (kind, text) = (arguments.next().unwrap().parse().unwrap(), arguments.next().unwrap());
    let start = Instant::now();
    let moves =
        positions::list_moves(&AnyGame::from_position_waiving(kind, &text, |_| true).unwrap());
    println!("{} {moves}", start.elapsed().as_micros());
}

pub fn print_table() {
    let mut worst: Vec<(&str, u64, String)> = Vec::new();
    for (kind, text) in positions::slowest() {
        let run = |_| {
            let output =
                Command::new(env::current_exe().unwrap()).args([FLAG, kind.name(), text]).output();
            let output = String::from_utf8(output.unwrap().stdout).unwrap();
            let (micros, moves) = output.trim().split_once(' ').unwrap();
            (kind.family(), micros.parse().unwrap(), format!("{kind}, {moves} moves"))
        };
        let mut runs: Vec<_> = (0..5).map(run).collect();
        runs.sort();
        worst.push(runs.swap_remove(2));
    }
    worst.sort_by(|a, b| a.0.cmp(b.0).then(b.1.cmp(&a.1)));
    worst.dedup_by_key(|row| row.0);
    println!(
        "\n| slowest position found | its first move list in a new process (median of 5) |\n|---|--:|"
    );
    for (_, micros, name) in worst {
        println!("| {name} | {:.2} ms |", micros as f64 / 1e3);
    }
}
