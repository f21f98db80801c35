//! The heart of a game server: a request comes in as text, and the state goes out as JSON, with each
//! refusal in the player's language. It serves every game, and knows none.

use qilu::{AnyGame, Error, GameKind, Language, Message, Request, prelude::*};
use serde_json::{Value, json};

/// Does what `side` asks, and gives the effects of a move, for the clients to animate.
fn obey(game: &mut AnyGame, side: &str, request: &str) -> Result<Value, Message> {
    let requests = [
        ("resign", Request::Resign(side)),
        ("draw", Request::OfferDraw(side)),
        ("undo", Request::TakeBackByConsent(side)),
    ];
    let refused = |error: Error| error.to_message();
    if let Some(&(_, request)) = requests.iter().find(|(word, _)| *word == request) {
        return game.request(request).map(|()| Value::Null).map_err(refused);
    }
    if side != game.turn() {
        return Err(not_your_turn(game.kind().term(game.turn())));
    }
    let effects = game.effects(request).map_err(refused)?;
    game.play(request).map(|_| json!(effects)).map_err(refused)
}

qilu::game_core::message::phrases! {
    not_your_turn(side) = "server.not-your-turn", "it is the turn of {side}", "现在轮到{side}";
}

fn answer(game: &mut AnyGame, side: &str, request: &str, language: Language) -> Value {
    let done = obey(game, side, request);
    json!({
        "effects": done.as_ref().ok(),
        "refusal": done.as_ref().err().map(|it| json!({ "data": it, "text": it.render(language) })),
        "pieces": game.pieces(),
        "turn": game.turn(),
        "check": game.point_in_check(),
        "scores": game.scores(),
        "offer": game.draw_offer(),
        "outcome": game.outcome().map(|outcome| game.kind().describe(outcome).render(language)),
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for kind in GameKind::all() {
        let mut game = AnyGame::from_number(kind, 2026 % kind.start_count())?;
        let mut last = String::new();
        for _ in 0..2 {
            let side = game.turn();
            last = game.legal_moves().remove(0);
            assert!(answer(&mut game, side, &last, Language::English)["effects"].is_object());
        }
        let side = game.turn();
        let refusal = answer(&mut game, side, &last, Language::Chinese)["refusal"]["text"].take();
        let [_, agreed] =
            game.sides().map(|side| answer(&mut game, side, "draw", Language::Chinese));
        println!("{kind:16} {refusal} {}", agreed["outcome"]);
    }
    Ok(())
}
