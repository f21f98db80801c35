//! Games stored with `serde`.

use std::fmt::Display;

use qilu::{AnyGame, Game, GameKind, Notation, game_core::History};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{bytes, facts, rows};

/// The facts of a game from each of its two forms, or why that does not open.
fn open<G: DeserializeOwned>(
    json: &str,
    binary: &[u8],
    facts: fn(&G) -> Value,
) -> [Result<Value, String>; 2] {
    let words = |error: &dyn Display| error.to_string();
    [
        serde_json::from_str(json).map_err(|error| words(&error)),
        postcard::from_bytes(binary).map_err(|error| words(&error)),
    ]
    .map(|game| game.map(|game| facts(&game)))
}

fn open_typed<P>(json: &str, binary: &[u8]) -> [Result<Value, String>; 2]
where
    P: History + Notation,
    Game<P>: DeserializeOwned,
{
    open(json, binary, facts::of_game::<P>)
}

/// `amend` turns the facts that the release read from a named sample into those that hold now.
fn assert_opens(file: &str, amend: fn(&str, &mut Value)) {
    for [name, json, hex, frozen] in rows(file) {
        let (binary, mut frozen) = (bytes(&hex), serde_json::from_str::<Value>(&frozen).unwrap());
        amend(&name, &mut frozen);
        let any = open::<AnyGame>(&json, &binary, facts::of_any_game);

        // The release stored an `AnyGame` as its kind and then the typed game, byte for byte.
        let (kind, binary) = postcard::take_from_bytes::<GameKind>(&binary).unwrap();
        let json = &json[format!("[\"{kind}\",").len()..json.len() - 1];
        let typed = for_kind!(kind, open_typed(json, binary));

        let forms = ["JSON", "postcard", "typed JSON", "typed postcard"];
        for (form, facts) in forms.into_iter().zip(any.into_iter().chain(typed)) {
            assert_eq!(facts.as_ref(), Ok(&frozen), "{kind}, {name}, from {form}");
        }
    }
}

#[test]
fn games_open_as_they_were_left() {
    assert_opens("games.tsv", |_, _| ());
}

/// The release saw no dead position but by material. Its results stand, and only a game that was still in play is
/// judged anew.
#[test]
fn games_played_through_a_dead_position_keep_their_moves_and_results() {
    assert_opens("games-in-dead-positions.tsv", |name, facts| match name {
        "still in play" => facts["claims"] = json!(["dead-position"]),
        "automatic draws, still in play" => facts["outcome"] = json!(["draw", "dead-position"]),
        _ => {}
    });
}

/// A claim is stored with the game, and stands. An automatic draw never was: it is worked out from
/// the moves, and the release's bytes are those of a game that is rightly still going on. Such a
/// game opens with all its moves, unfinished.
#[test]
fn games_drawn_by_a_mistaken_ruling_keep_their_result() {
    assert_opens("games-by-mistaken-rulings.tsv", |name, facts| {
        let claims = match name {
            "drawn automatically at a second occurrence" => json!(["threefold-repetition"]),
            "lone king counted from before the last crowning" => json!([]),
            _ => return,
        };
        (facts["outcome"], facts["claims"]) = (Value::Null, claims);
    });
}
