//! A legal move in words.

use alloc::{format, string::String, vec::Vec};

use expr_solver::Style;
use game_core::{Coded, Explain, Position as _, Remark};

use crate::refusal::Spaced;
use crate::{Game, Kind, Move, Position, Proof};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let (before, side) = (game.position(), game.position().turn);
        let mut remarks = before.proof(mv).map_or_else(Vec::new, |proof| describe(&proof));
        let mut add = |code, text: String| remarks.push(Remark::new(code, text));
        let Ok(after) = before.after(mv) else { return remarks };
        if mv == Move::Pass {
            add("pass", format!("{side} can move no piece, and passes"));
        }
        if before.must_yield() && !side.camp().is_subset(after.all_points()) && mv != Move::Stop {
            add("yield", format!("it leaves {side}'s camp an empty point, as it must (五子让位)"));
        }
        let (was, now) = (before.score(side), after.score(side));
        if was != now {
            add("score", format!("{side}'s score goes from {was} to {now}"));
        }
        if let Some(outcome) = after.outcome() {
            add("stop", format!("{side} calls stop at {now} to {}: {outcome}", after.score(!side)));
        }
        add("spoken", format!("spoken: {}", before.speak(mv)));
        remarks
    }
}

fn describe(proof: &Proof) -> Vec<Remark> {
    let (route, kind) = (proof.route(), proof.route().kind());
    let (piece, mv, name) = (route.piece(), route.to_move(), kind.chinese());
    let reason = match (kind, proof.value()) {
        (Kind::Chain, Some(value)) => {
            format!("over {} segments that each make {value}", route.legs().len())
        }
        (Kind::Span, _) => "over one segment that makes its own digit".into(),
        (Kind::Hop, _) => format!("over the adjacent {}", Spaced(route.legs()[0].digits())),
        _ => "to an adjacent point".into(),
    };
    let headline =
        Remark::new(kind.code(), format!("{mv} is a {kind} ({name}) by {piece}, {reason}"));
    let legs = route.legs().iter().zip(proof.equations()).zip(1..).map(|((leg, expr), number)| {
        let (from, to, digits) = (leg.from(), leg.to(), Spaced(leg.digits()));
        let value = proof.value().filter(|_| leg.digits().len() > 1);
        let equation = value.map(|value| format!(": {} = {value}", expr.display(Style::School)));
        let equation = equation.unwrap_or_default();
        Remark::new("leg", format!("leg {number}, {from} to {to} over {digits}{equation}"))
    });
    let tactics = route.tactics().into_iter();
    let tactics =
        tactics.map(|it| Remark::new("tactic", format!("tactic: {it} ({})", it.chinese())));
    [headline].into_iter().chain(legs).chain(tactics).collect()
}
