use std::{env, process::Command, time::Duration};

use qilu::{
    draughts::{Position, Rules},
    prelude::*,
};

use super::{Comparison, Entrant, entrant};
use crate::positions::{INTERNATIONAL, Root};

/// One call into the peer's native code, timed without Python's start.
const DAME_PERFT: &str = "
import sys, time, dame
board, start = dame.Board(sys.argv[1]), time.process_time_ns()
print(dame.perft(board, int(sys.argv[2])), time.process_time_ns() - start)";

pub fn comparisons() -> Vec<Comparison> {
    let perft =
        |root: Position, depth| entrant("qilu", &root, move |root| qilu::perft(root, depth));
    let large = INTERNATIONAL.map(|root @ (name, fen, depth)| {
        let work = format!("International perft: {name}, depth {depth}");
        Comparison::new(work, "nodes", perft(fen.parse().unwrap(), depth), vec![dame(root)])
    });
    let small =
        [("Russian", Rules::Russian), ("Brazilian", Rules::Brazilian), ("English", Rules::English)];
    let small = small.map(|(name, rules)| {
        let work = format!("{name} perft: start, depth 11");
        Comparison::beside(
            work,
            "nodes",
            perft(Position::initial(rules), 11),
            dame(INTERNATIONAL[0]),
        )
    });
    large.into_iter().chain(small).collect()
}

fn dame((_, fen, depth): Root) -> Entrant {
    let run = move || {
        let python = env::var("QILU_PYTHON").unwrap_or("python3".into());
        let output = Command::new(python)
            .args(["-c", DAME_PERFT, fen, &depth.to_string()])
            .output()
            .unwrap();
        assert!(output.status.success(), "QILU_PYTHON must name a Python that has dame-rs");
        let text = String::from_utf8(output.stdout).unwrap();
        let (nodes, nanoseconds) = text.trim().split_once(' ').unwrap();
        (nodes.parse().unwrap(), Duration::from_nanos(nanoseconds.parse().unwrap()))
    };
    Entrant { name: "dame-rs", run: Box::new(run) }
}
