//! A first program: play some moves, have one refused, and see the game end.

use qilu::{chess, prelude::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = chess::Game::default();
    for text in ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6"] {
        game.play_text(text)?;
    }
    print!("{}", game.position().board_text());
    println!("{} has {} moves.", game.position().turn(), game.legal_moves().len());

    if let Err(refusal) = game.play_text("O-O") {
        println!("O-O is refused ({}): {refusal}", refusal.code());
    }

    game.play_text("Qxf7")?;
    println!("Qxf7 is {}.", game.outcome().ok_or("the game should be over")?);
    Ok(())
}
