//! Prints the comparison with the peers as a Markdown table. `benches/compare.sh` runs it.
//!
//! Arguments: `--rounds N`, `--chart FILE`, and words that a row's name must hold.

mod builds;
mod chart;
mod cold_start;

use std::{env, fs, iter};

use benches::comparisons::{self, Comparison};

/// A comparison's result: the best rate of Qilu, and of each peer, the fastest first.
struct Row {
    comparison: Comparison,
    ours: f64,
    peers: Vec<(&'static str, f64)>,
}

fn main() {
    let (mut rounds, mut chart_path, mut words) = (5, None, Vec::new());
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--bench" => {}
            "--rounds" => rounds = arguments.next().and_then(|n| n.parse().ok()).expect("a number"),
            "--chart" => chart_path = arguments.next(),
            builds::FLAG => return builds::time_one(arguments),
            cold_start::FLAG => return cold_start::time_one(arguments),
            _ => words.push(argument),
        }
    }
    let is_wanted = |name: &str| words.iter().all(|word| name.contains(word.as_str()));

    println!("| work | Qilu | fastest peer | its rate | ratio | other peers |");
    println!("|---|--:|---|--:|--:|---|");
    let comparisons = comparisons::all().into_iter().chain(builds::comparisons());
    let comparisons = comparisons.filter(|comparison| is_wanted(&comparison.work));
    let rows: Vec<_> =
        comparisons.map(|comparison| measure(comparison, rounds)).inspect(print).collect();
    let bulk: Vec<_> = rows.iter().filter(|row| row.comparison.work.contains("bulk")).collect();
    if !bulk.is_empty() {
        let mean =
            bulk.iter().map(|row| row.ratio()).product::<f64>().powf(1.0 / bulk.len() as f64);
        println!("\nThe geometric mean of chess's bulk perft is {}.", times(mean));
    }
    if is_wanted("cold start") {
        cold_start::print_table();
    }
    if let Some(path) = chart_path {
        fs::write(path, chart::draw(&rows)).expect("the chart can be written");
    }
}

/// The entrants take turns, so that noise falls on all alike, and each keeps its best round.
fn measure(mut comparison: Comparison, rounds: usize) -> Row {
    let mut rates = vec![0_f64; 1 + comparison.peers.len()];
    for _ in 0..rounds {
        let mut our_count = None;
        for (entrant, best) in
            iter::once(&mut comparison.ours).chain(&mut comparison.peers).zip(&mut rates)
        {
            let (count, time) = (entrant.run)();
            let agrees = count == *our_count.get_or_insert(count);
            assert!(
                agrees || comparison.is_yardstick,
                "{}: {} counts {count}",
                comparison.work,
                entrant.name
            );
            *best = best.max(count as f64 / time.as_secs_f64());
        }
    }
    let mut peers: Vec<(&str, f64)> = Vec::new();
    for (entrant, &rate) in comparison.peers.iter().zip(&rates[1..]) {
        match peers.iter_mut().find(|(name, _)| *name == entrant.name) {
            Some((_, best)) => *best = best.max(rate),
            None => peers.push((entrant.name, rate)),
        }
    }
    peers.sort_by(|left, right| right.1.total_cmp(&left.1));
    Row { comparison, ours: rates[0], peers }
}

impl Row {
    fn ratio(&self) -> f64 {
        self.ours / self.peers[0].1
    }
}

fn print(row: &Row) {
    let Comparison { work, unit, is_yardstick, .. } = &row.comparison;
    let rate = |rate: f64, unit: &str| match unit {
        "bytes" => format!("{:.0} MB/s", rate / 1e6),
        "hands" if rate < 100.0 => format!("{rate:.1} {unit}/s"),
        "hands" => format!("{rate:.0} {unit}/s"),
        _ if rate < 1e6 => format!("{:.0} k {unit}/s", rate / 1e3),
        _ if rate < 2e7 => format!("{:.1} M {unit}/s", rate / 1e6),
        _ => format!("{:.0} M {unit}/s", rate / 1e6),
    };
    let (peer, their_rate) = row.peers[0];
    let others: Vec<_> = row.peers[1..]
        .iter()
        .map(|(name, rate)| format!("{} {name}", times(row.ours / rate)))
        .collect();
    println!(
        "| {work} | {} | {peer}{} | {} | **{}** | {} |",
        rate(row.ours, unit),
        if *is_yardstick { " (yardstick)" } else { "" },
        rate(their_rate, if *is_yardstick { "nodes" } else { unit }),
        times(row.ratio()),
        others.join(", "),
    );
}

fn times(ratio: f64) -> String {
    match ratio {
        ..0.5 => format!("1/{:.1}", 1.0 / ratio).replace(".0", ""),
        ..10.0 => format!("{ratio:.2} ×"),
        _ => format!("{ratio:.1} ×"),
    }
}
