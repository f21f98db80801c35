//! A program from outside the workspace. It prints a digest of seeded play in every game, which
//! must be the same however Qilu was built and fetched.

use qilu::game_core::{Rng, hash_words};
use qilu::{AnyGame, GameKind};

fn main() -> Result<(), qilu::Error> {
    for kind in GameKind::all() {
        let (mut game, mut rng, mut digest) = (AnyGame::new(kind), Rng::new(1), 0);
        let leaves = game.perft(2);
        while game.plies() < 120 {
            let moves = game.legal_moves();
            let Some(text) = rng.pick(&moves) else { break };
            game.play(text)?;
            let bytes = moves.concat().into_bytes();
            digest = bytes.into_iter().fold(digest, |hash, byte| hash_words([hash, byte.into()]));
        }
        let refusal = game.play("a1a1").unwrap_err();
        println!("{kind} {leaves} {digest:016x} {} {refusal}", game.position());
    }
    Ok(())
}
