//! What the page draws.

use qilu::diagram::Trace;
use qilu::{AnyGame, chess, prelude::*, shuqi};
use serde_json::{Value as Json, json};

use crate::{entry::Entry, message::Message, session::Session, ways};

pub fn of(session: &Session, refusal: Option<Message>) -> Json {
    let (game, entered) = (session.sheet.game(), session.entry.trace());
    let shown =
        if entered.stops.is_empty() { game.last_trace().unwrap_or_default() } else { entered };
    let shuqi = as_shuqi(game);
    let choices = match &session.entry {
        Entry::Choosing(texts) => texts.iter().map(|text| choice(text)).collect(),
        _ => Vec::new(),
    };
    let proving = match &session.entry {
        Entry::Proving { routes, chosen, .. } => {
            let ways: Json = routes.iter().map(|route| ways::describe(route, None)).collect();
            json!({ "ways": ways, "chosen": chosen })
        }
        _ => Json::Null,
    };
    json!({
        "game": game.name(),
        "family": game.kind().family(),
        "sides": game.sides(),
        "turn": game.turn(),
        "outcome": game.outcome(),
        "claims": game.claims(),
        "position": game.position(),
        "link": session.sheet.link(),
        "record": session.sheet.written(),
        "ply": game.plies(),
        "svg": svg(session, &shown),
        "notes": shown.notes,
        "targets": session.entry.targets(),
        "choices": choices,
        "proving": proving,
        "scores": shuqi.map(|it| [shuqi::Side::Red, shuqi::Side::Green].map(|side| it.score(side))),
        "isSolitaire": shuqi.is_some_and(shuqi::Position::is_solitaire),
        "mayPass": shuqi.is_some_and(|it| it.is_legal(shuqi::Move::Pass)),
        "refusal": refusal,
    })
}

/// In Shuqi, the routes to a destination, with one of them drawn.
pub fn preview(session: &Session, point: &str, index: usize) -> Json {
    let (game, Entry::Lifted { from, .. }) = (session.sheet.game(), &session.entry) else {
        return Json::Null;
    };
    let routes = ways::routes(game, &format!("{from}-{point}"));
    let Some(route) = routes.get(index) else { return Json::Null };
    let level = as_shuqi(game).filter(|_| !session.is_practising).map(|it| it.rules().level());
    let ways: Json = routes.iter().map(|route| ways::describe(route, level)).collect();
    json!({ "svg": svg(session, &route.into()), "ways": ways, "chosen": index })
}

fn svg(session: &Session, trace: &Trace) -> String {
    let (mut diagram, mut trace) = (session.sheet.game().diagram(), trace.clone());
    if session.is_flipped {
        diagram.flip();
    }
    // The page sets the notes itself, so that the board keeps its size.
    trace.notes.clear();
    for end in [trace.stops.first(), trace.stops.last()].into_iter().flatten() {
        diagram.highlight(end).expect("a trace's points are on its board");
    }
    diagram.trace(&trace).expect("a trace's points are on its board");
    diagram.to_svg()
}

/// One of several moves with the same ends, and what sets it apart.
fn choice(text: &str) -> Json {
    let promotion = text.parse::<chess::Move>().ok().and_then(chess::Move::promotion);
    let calls_stop = text.parse().is_ok_and(shuqi::Move::calls_stop);
    let other = if calls_stop { "move-and-stop" } else { "move-only" };
    json!({ "text": text, "name": promotion.map_or(other, |promotion| promotion.role().name()) })
}

fn as_shuqi(game: &AnyGame) -> Option<&shuqi::Position> {
    match game {
        AnyGame::Shuqi(game) => Some(game.position()),
        _ => None,
    }
}
