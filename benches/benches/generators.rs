//! Each generator on its own: listing, counting, playing and perft.

use std::hint::black_box;

use benches::{positions, walks};
use criterion::{Criterion, Throughput};
use qilu::{AnyGame, Position, chaigou, chess, draughts, prelude::*, shuqi};

fn generator<P: Position>(criterion: &mut Criterion, positions: &[P], depth: u8) {
    let start = P::initial(positions[0].rules());
    let mut group = criterion.benchmark_group(start.rules().name());

    group.throughput(Throughput::Elements(walks::list_all(positions)));
    group.bench_function("list", |bencher| bencher.iter(|| walks::list_all(positions)));
    group.bench_function("count", |bencher| {
        bencher.iter(|| black_box(positions).iter().map(P::count_moves).sum::<usize>());
    });
    let lists: Vec<_> =
        positions.iter().map(|position| (position, position.legal_moves())).collect();
    group.bench_function("play", |bencher| {
        bencher.iter(|| {
            for (position, moves) in &lists {
                for &mv in moves.iter() {
                    let mut child = P::clone(position);
                    child.play_unchecked(mv);
                    black_box(&child);
                }
            }
        });
    });

    group.throughput(Throughput::Elements(qilu::perft(&start, depth)));
    group.bench_function("perft", |bencher| bencher.iter(|| qilu::perft(black_box(&start), depth)));
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    generator::<chess::Position>(criterion, &positions::played(chess::Rules::Standard, 500), 5);
    use draughts::Rules::{Brazilian, English, International, Russian};
    for rules in [International, Brazilian, Russian, English] {
        generator::<draughts::Position>(criterion, &positions::played(rules, 500), 8);
    }
    for &rules in chaigou::Rules::ALL {
        generator::<chaigou::Position>(criterion, &positions::played(rules, 500), 7);
    }
    for &rules in shuqi::Rules::ALL {
        generator(criterion, &positions::shuqi_races(rules), 3);
    }
    for (index, (kind, text)) in positions::slowest().enumerate() {
        let game = AnyGame::from_position_waiving(kind, text, |_| true).unwrap();
        let name = format!("slowest/{kind}/{index}");
        criterion.bench_function(&name, |bencher| bencher.iter(|| positions::list_moves(&game)));
    }
    criterion.final_summary();
}
