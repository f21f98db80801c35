//! Work that is measured, through the generic trait alone.

use std::{
    hint::black_box,
    ops::ControlFlow::{self, Break, Continue},
};

use qilu::game_core::{DrawPolicy, Game, History, Position, Rng, Settings};

/// Random moves would hardly ever end a game of Shuqi.
const PLY_LIMIT: usize = 1000;

/// Plays every move down to `depth`, hands each leaf to `visit`, and gives their number.
pub fn every_leaf<P: Position>(position: &P, depth: u8, visit: &impl Fn(&P)) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        position.for_each_child(|_, leaf| {
            visit(leaf);
            leaves += 1;
        });
    } else {
        position.for_each_child(|_, child| leaves += every_leaf(child, depth - 1, visit));
    }
    leaves
}

/// Plays and hashes every position down to `depth`, and gives the number of leaves. It would stop
/// at once on meeting the hash `sought`, as a search does at a cutoff.
pub fn play_and_hash<P: Position>(position: &P, depth: u8, sought: u64) -> ControlFlow<(), u64> {
    let mut leaves = 0;
    if depth == 1 {
        position.try_for_each_child(
            #[inline(always)]
            |_, leaf| {
                stop_if(leaf.hash64() == sought)?;
                black_box(leaf);
                leaves += 1;
                Continue(())
            },
        )?;
    } else {
        position.try_for_each_child(|_, child| {
            stop_if(child.hash64() == sought)?;
            leaves += play_and_hash(child, depth - 1, sought)?;
            Continue(())
        })?;
    }
    Continue(leaves)
}

/// Breaks if `is_found`.
#[inline(always)]
pub fn stop_if(is_found: bool) -> ControlFlow<()> {
    if is_found { Break(()) } else { Continue(()) }
}

/// The leaves of a walk that seeks a hash which no position has. The compiler cannot know that.
pub fn seeking_in_vain(walk: impl FnOnce(u64) -> ControlFlow<(), u64>) -> u64 {
    walk(black_box(0)).continue_value().expect("no position hashes to 0")
}

/// Plays seeded random games to their ends, or to `PLY_LIMIT`, and gives the number of plies.
pub fn random_games<P: History>(start: &P, draws: DrawPolicy, games: usize) -> u64 {
    let (mut rng, mut plies) = (Rng::new(1), 0);
    for _ in 0..games {
        let settings = Settings::default().with_draws(draws).with_ply_limit(PLY_LIMIT);
        let mut game = Game::with_settings(start.clone(), settings);
        while let Some(&mv) = rng.pick(&game.legal_moves()) {
            assert!(game.play(mv).is_ok());
        }
        black_box(game.outcome());
        plies += game.moves().len() as u64;
    }
    plies
}

/// Lists the moves of each position, and gives their number.
pub fn list_all<P: Position>(positions: &[P]) -> u64 {
    positions
        .iter()
        .map(|position| black_box(&black_box(position).legal_moves()).len() as u64)
        .sum()
}
