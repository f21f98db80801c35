//! Each target on its seeds, and on seeded mutations of them. This needs no libFuzzer.

use std::{fs, panic, path::Path};

use game_core::Rng;
use qilu_fuzz::targets;

#[test]
fn every_target_passes_its_seeds() {
    replay(0);
}

#[test]
#[ignore = "takes half a minute"]
fn every_target_passes_mutations_of_its_seeds() {
    replay(500);
}

fn replay(mutations: usize) {
    let mut rng = Rng::new(1);
    for (name, run) in targets::ALL {
        let seeds = seeds(name, &mut rng);
        let mutants: Vec<_> = (0..mutations).map(|_| mutant(&seeds, &mut rng)).collect();
        for input in seeds.iter().chain(&mutants) {
            let passed = panic::catch_unwind(|| run(input)).is_ok();
            assert!(passed, "{name} fails on b\"{}\"", input.escape_ascii());
        }
    }
}

/// A target that sets out pieces, or damages a file, reads any bytes and has no folder of seeds.
fn seeds(name: &str, rng: &mut Rng) -> Vec<Vec<u8>> {
    if name.ends_with("_moves") || name == "table_file" {
        return (1..10).map(|size| (0..8 * size).map(|_| rng.next_u64() as u8).collect()).collect();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{name} has no seeds");
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

/// A seed with a few short runs cut out, or replaced by random bytes or by a part of another seed.
fn mutant(seeds: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    let run = |bytes: &[u8], rng: &mut Rng| {
        let start = rng.below(bytes.len() + 1);
        start..bytes.len().min(start + rng.below(8))
    };
    let mut bytes = rng.pick(seeds).unwrap().clone();
    for _ in 0..=rng.below(3) {
        let other = rng.pick(seeds).unwrap();
        let new = match rng.below(3) {
            0 => vec![],
            1 => vec![rng.next_u64() as u8],
            _ => other[run(other, rng)].to_vec(),
        };
        bytes.splice(run(&bytes, rng), new);
    }
    bytes
}
