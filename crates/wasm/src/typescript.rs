//! The TypeScript types of the options and the results, generated from their Rust types.

use qilu::expr_solver::{Level, SolverOptions, Style};
use qilu::game_core::Moved;
use qilu::search::{Score, SearchLimits};
use qilu::{BookMove, DraughtsVariant, MoveDetails};
use qilu::{DrawPolicy, Effects, Entry, GameOptions, Language, Placed, Verdict};
use qilu::{record::GameResult, records::ReadOptions};
use ts_rs::{Config, TS};
use wasm_bindgen::prelude::*;

use crate::analysis::{Analysis, Line, Winnability};
use crate::data::{Coded, Fault, Field, Message, Outcome, Place};
use crate::proofs::{Proof, Way, Working};
use crate::records::{Bookmark, Report};
use crate::{clocks::Clock, drawing::Trace, setup, solver::Judgement};

const HEADER: &str = "\
// Generated from the Rust types. All of this data survives `JSON.stringify` and `postMessage`.

/** Each option may be left out, or be `undefined`. */
export type Optional<T> = { [K in keyof T]?: T[K] | undefined };
";

/// The declarations of some types, each inside a generic type such as `Readonly` if one is named.
macro_rules! declare {
    ($wrapper:literal: $($type:ty),+) => {
        [$($crate::typescript::declaration::<$type>($wrapper)),+].concat()
    };
}
pub(crate) use declare;

/// The text of `types.d.ts`, which `build.sh` asks for.
#[wasm_bindgen]
pub fn typescript() -> String {
    let tags: Vec<_> = Language::ALL.iter().map(|it| format!("{:?}", it.tag())).collect();
    [
        format!("{HEADER}export type Language = {};\n", tags.join(" | ")),
        declare!("": DrawPolicy, DraughtsVariant, Field, Level, Style),
        declare!("Optional": GameOptions, ReadOptions, SearchLimits, SolverOptions),
        declare!("Readonly": Message, Coded, Place, Fault, Verdict, Outcome, GameResult, Report),
        declare!("Readonly": Placed, Moved, Effects, Entry, Trace, Way, Working, Proof),
        declare!("Readonly": Analysis, Line, Judgement, Score, Winnability),
        declare!("Readonly": MoveDetails, Clock, setup::Fault, Bookmark, BookMove),
    ]
    .concat()
}

pub fn declaration<T: TS>(wrapper: &str) -> String {
    let config = Config::new().with_large_int("number");
    let (docs, name, body) = (T::docs().unwrap_or_default(), T::ident(&config), T::inline(&config));
    let body = if wrapper.is_empty() { body } else { format!("{wrapper}<{body}>") };
    format!("\n{docs}export type {name} = {body};\n").replace("Array<", "ReadonlyArray<")
}
