//! What the page draws.

use qilu::diagram::Trace;
use qilu::game_core::{Way, Working};
use serde_json::{Value as Json, json};

use crate::message::{Refusal, rendered};
use crate::session::{Proving, Session};

pub fn of(session: &Session, refusal: Option<Refusal>) -> Json {
    let (sheet, entry, game) = (&session.sheet, &session.entry, session.sheet.game());
    let shown = match &session.proving {
        Some(Proving { ways, chosen, .. }) => route_of(session, &ways[*chosen]),
        None if entry.clicks.is_empty() => sheet.tree().trace(sheet.shown()).unwrap_or_default(),
        None => Trace::new(&entry.clicks, &entry.jumped),
    };
    let choice = |text| Some(json!({ "text": text, "name": rendered(&game.choice(text).ok()?) }));
    let proving = session.proving.as_ref().map(|Proving { ways, chosen, .. }| {
        json!({ "ways": ways.iter().map(|way| describe(way, &[])).collect::<Json>(), "chosen": chosen })
    });
    let pieces = game.pieces();
    let names = game.sides().into_iter().chain(pieces.iter().map(|piece| &*piece.kind));
    let names = names.chain(game.outcome().map(|outcome| outcome.reason));
    json!({
        "game": game.name(),
        "family": game.kind().family(),
        "sides": game.sides(),
        "turn": game.turn(),
        "outcome": game.outcome(),
        "claims": game.claims(),
        "terms": names.map(|name| (name, rendered(&game.kind().term(name)))).collect::<Json>(),
        "position": game.position(),
        "link": sheet.link(),
        "record": sheet.written(),
        "ply": sheet.tree().ply(sheet.shown()),
        "svg": svg(session, &shown),
        "notes": shown.notes,
        "targets": entry.targets,
        "choices": entry.moves.iter().map(String::as_str).filter_map(choice).collect::<Json>(),
        "proving": proving,
        "scores": game.scores(),
        "isSolitaire": game.is_played_alone(),
        "mayPass": game.write_move("pass", "plain").is_ok(),
        "refusal": refusal,
    })
}

/// The ways to a destination, with one of them drawn. In practice they give nothing away.
pub fn preview(session: &Session, point: &str, index: usize) -> Option<Json> {
    let game = session.sheet.game();
    let text = game.click(&session.entry.clicks, point).ok()?.moves.into_iter().next()?;
    let ways = game.ways(&text).ok()?;
    let describe = |(index, way)| {
        let workings = (!session.is_practising).then(|| game.workings(&text, index).ok());
        describe(way, &workings.flatten().unwrap_or_default())
    };
    let svg = svg(session, &route_of(session, ways.get(index)?));
    Some(
        json!({ "svg": svg, "ways": ways.iter().enumerate().map(describe).collect::<Json>(), "chosen": index }),
    )
}

fn describe(way: &Way, workings: &[Working]) -> Json {
    let Way { text, points, terms, legs, .. } = way;
    let terms: Json = terms.iter().map(rendered).collect();
    json!({ "terms": terms, "spoken": text, "points": points, "legs": legs, "workings": workings })
}

/// A way's arrows, without the equations.
fn route_of(session: &Session, way: &Way) -> Trace {
    let mut trace = session.sheet.game().trace(&way.text).unwrap_or_default();
    trace.notes.clear();
    trace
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
