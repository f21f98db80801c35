//! What it costs to know whether a side can still mate in chess.

use std::hint::black_box;

use benches::walks;
use criterion::{Criterion, Throughput};
use qilu::chess::{Budget, Color, Game, Position};
use qilu::{DrawPolicy, prelude::*};

/// The positions in a file of the corpus, each after a label of so many bytes.
fn corpus(name: &str, label: usize) -> Vec<Position> {
    let path = format!("{}/../../shared/corpus/dead-positions/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line[label..].parse().unwrap()).collect()
}

/// An element is one question, about one side. The claims are asked for both at once.
fn questions(criterion: &mut Criterion, name: &str, positions: &[Position]) {
    let mut group = criterion.benchmark_group(name);
    let sides =
        || black_box(positions).iter().flat_map(|it| [(it, Color::White), (it, Color::Black)]);
    group.sample_size(10).throughput(Throughput::Elements(2 * positions.len() as u64));
    group.bench_function("flag fall", |bencher| {
        bencher.iter(|| sides().filter(|&(position, side)| position.can_win(side)).count());
    });
    group.bench_function("large budget", |bencher| {
        bencher.iter(|| {
            sides().filter_map(|(it, side)| it.winnability(side, Budget::Large).to_bool()).count()
        });
    });
    let games: Vec<_> = positions.iter().copied().map(Game::new).collect();
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("claims", |bencher| {
        bencher.iter(|| black_box(&games).iter().flat_map(Game::claims).count());
    });
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    questions(criterion, "real", &corpus("lichess-final-positions.txt", 0));
    questions(criterion, "labelled", &corpus("test-vector.txt", 3));
    let mut group = criterion.benchmark_group("random games");
    for draws in [DrawPolicy::Official, DrawPolicy::Automatic] {
        let play = || walks::random_games(&Position::default(), draws, 1000);
        group.throughput(Throughput::Elements(play()));
        group.bench_function(draws.name(), |bencher| bencher.iter(play));
    }
    group.finish();
    criterion.final_summary();
}
