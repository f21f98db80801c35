//! Every comparison under Criterion, for its statistics. `compare` prints the same as one table.

use std::iter;

use criterion::{Criterion, SamplingMode, Throughput};

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for comparison in benches::comparisons::all() {
        let mut group = criterion.benchmark_group(&comparison.work);
        group.sampling_mode(SamplingMode::Flat);
        for (index, mut entrant) in iter::once(comparison.ours).chain(comparison.peers).enumerate()
        {
            group.throughput(Throughput::Elements((entrant.run)().0));
            group.bench_function(format!("{index} {}", entrant.name), |bencher| {
                bencher.iter_custom(|runs| (0..runs).map(|_| (entrant.run)().1).sum());
            });
        }
    }
    criterion.final_summary();
}
