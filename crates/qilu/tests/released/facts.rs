//! What a sample means, in names and codes that no release may change.

use qilu::{
    AnyGame, Game, Notation, Verdict,
    game_core::History,
    prelude::*,
    record::{Item, Line, Record, Text},
    records::Report,
};
use serde_json::{Value, json};

pub fn of_game<P: History + Notation>(game: &Game<P>) -> Value {
    let moves = game.positions().zip(game.moves()).map(|(before, &mv)| before.write_move(mv));
    let take_backs = P::Side::ALL.iter().map(|&side| game.take_backs_left(side));
    json!({
        "rules": game.position().rules().name(),
        "start": game.start().to_string(),
        "moves": moves.collect::<Vec<_>>().join(" "),
        "position": game.position().to_string(),
        "draws": game.settings().draws().name(),
        "ply_limit": game.settings().ply_limit(),
        "outcome": of_outcome(game.outcome().map(Verdict::from)),
        "offer": game.draw_offer().map(|side| side.name()),
        "claims": game.claims().iter().map(|reason| reason.name()).collect::<Vec<_>>(),
        "take_backs": take_backs.collect::<Vec<_>>(),
    })
}

pub fn of_any_game(game: &AnyGame) -> Value {
    fn typed<P: History + Notation>(game: &AnyGame) -> Value {
        of_game::<P>(game.typed().unwrap())
    }
    for_kind!(game.kind(), typed(game))
}

pub fn of_record(record: &Record) -> Value {
    json!({
        "tags": record.tags.iter().map(|tag| [tag.name(), tag.value()]).collect::<Vec<_>>(),
        "line": of_line(&record.line),
        "result": record.result.as_ref().map(Text::as_str),
    })
}

pub fn of_replay(report: &Report) -> Value {
    json!({
        "rules": report.game.as_ref().map(|game| game.name()),
        "position": report.game.as_ref().map(|game| game.position()),
        "plies": report.plies,
        "outcome": of_outcome(report.outcome),
        "faults": report.faults.iter().map(|fault| fault.kind).collect::<Vec<_>>(),
    })
}

fn of_outcome(outcome: Option<Verdict>) -> Value {
    json!(outcome.map(|outcome| [outcome.winner.unwrap_or("draw"), outcome.reason]))
}

fn of_line(line: &Line) -> Value {
    let of_item = |item: &Item| match item {
        Item::Move(text) => json!(text.as_str()),
        Item::Glyph(glyph) => json!({ "glyph": glyph }),
        Item::Comment(comment) => json!({ "comment": comment }),
        Item::Variation(line) => json!({ "variation": of_line(line) }),
        Item::SetUp(text) => json!({ "set_up": text.as_str() }),
        other => panic!("the release had no {other:?}"),
    };
    line.items.iter().map(of_item).collect()
}
