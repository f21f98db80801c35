//! The heart of a game server: a request comes in as text, and the state goes out as JSON, with each
//! refusal in the player's language. It serves every game, and knows none.

use std::time::Duration;

use qilu::{AnyGame, Clock, Error, GameKind, Language, Request, prelude::*};
use serde_json::{Value, json};

/// Does what `side` asks, and gives the effects of a move, for the clients to animate.
fn obey(game: &mut AnyGame, side: &str, text: &str) -> Result<Value, Error> {
    let effects = json!(game.effects(text).ok());
    game.request(match text {
        "resign" => Request::Resign(side),
        "draw" => Request::OfferDraw(side),
        "claim" => Request::ClaimDraw(side),
        "undo" => Request::TakeBackByConsent(side),
        _ => Request::Play(side, text),
    })?;
    Ok(effects)
}

/// `waited` is the time since the last request. A real server reads it from an `Instant`, and also
/// runs the clock when the mover's time should be up.
fn answer(
    game: &mut AnyGame,
    waited: Duration,
    side: &str,
    text: &str,
    language: Language,
) -> Value {
    game.run_clock(waited);
    let done = obey(game, side, text).map_err(|error| error.to_message());
    json!({
        "effects": done.as_ref().ok(),
        "refusal": done.as_ref().err().map(|it| json!({ "data": it, "text": it.render(language) })),
        "pieces": game.pieces(),
        "turn": game.turn(),
        "clocks": game.clocks().map(|clocks| clocks.each_ref().map(|it| it.left().as_secs_f64())),
        "check": game.point_in_check(),
        "scores": game.scores(),
        "offer": game.draw_offer(),
        "outcome": game.outcome().map(|outcome| game.kind().describe(outcome).render(language)),
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (second, control) = (Duration::from_secs(1), "3:00+2".parse()?);
    for kind in GameKind::all() {
        let mut game = AnyGame::from_number(kind, 2026 % kind.start_count())?;
        game.set_clocks([control; 2].map(Clock::new));
        let mut last = String::new();
        for _ in 0..2 {
            let side = game.turn();
            last = game.legal_moves().remove(0);
            assert!(
                answer(&mut game, second, side, &last, Language::English)["effects"].is_object()
            );
        }
        // The server restarts, and the clocks come back with the game.
        let mut game: AnyGame = serde_json::from_str(&serde_json::to_string(&game)?)?;
        let side = game.turn();
        let refused = answer(&mut game, second, side, &last, Language::Chinese);
        let too_late = answer(&mut game, 200 * second, side, "draw", Language::Chinese);
        let (refusal, clocks) = (&refused["refusal"]["text"], &refused["clocks"]);
        println!("{kind:16} {refusal} {clocks} {}", too_late["outcome"]);
    }
    Ok(())
}
