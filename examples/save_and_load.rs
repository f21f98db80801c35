//! Three ways to keep a game: JSON, compact bytes, and a record that other programs read.

use qilu::{AnyGame, records};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = AnyGame::new("international".parse()?);
    for text in ["32-28", "19-23", "28x19", "14x23"] {
        game.play(text)?;
    }

    let json = serde_json::to_string(&game)?;
    println!("{json}\n");
    let from_json: AnyGame = serde_json::from_str(&json)?;

    let bytes = postcard::to_allocvec(&game)?;
    println!("{} bytes\n", bytes.len());
    let from_bytes: AnyGame = postcard::from_bytes(&bytes)?;

    let pdn = game.write_record()?;
    println!("{pdn}");
    let report = records::check(pdn.as_bytes(), &Default::default())?.next().ok_or("no game")??;
    let from_pdn = report.game.ok_or("no start")?;

    for loaded in [from_json, from_bytes, from_pdn] {
        assert_eq!(loaded.history("plain")?, game.history("plain")?);
    }

    // Loading replays the moves, so a game that was tampered with does not load.
    let refusal = serde_json::from_str::<AnyGame>(&json.replace("28x19", "31-27")).unwrap_err();
    println!("{refusal}");
    Ok(())
}
