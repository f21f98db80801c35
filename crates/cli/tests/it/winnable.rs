//! `qilu winnable`.

use serde_json::json;

use crate::fed;

const LOCKED: &str = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1";
const ROOK: &str = "k7/8/1K6/8/8/8/8/7R w - - 0 1";

#[test]
fn each_position_gets_a_line_of_json() {
    let chess960 = "4k3/8/8/8/8/8/8/1R3K2 w B - 0 1";
    let run =
        fed(format!("# Three\r\n{LOCKED}\r\n\r\n {ROOK}\r\n{chess960}"), &["winnable", "--json"]);
    let lines = run.json();
    assert_eq!(lines[0], json!({ "position": LOCKED, "white": false, "black": false }));
    assert_eq!(lines[1], json!({ "position": ROOK, "white": true, "black": false }));
    assert_eq!((run.status, lines.len(), &lines[2]["white"]), (0, 3, &json!(true)));
}

#[test]
fn the_words_give_the_mate() {
    let english = fed(ROOK, &["winnable"]);
    assert_eq!(english.out, format!("{ROOK}\n  white can mate: Rh8#\n  black cannot mate\n"));
    assert_eq!(fed(ROOK, &["--lang", "zh", "winnable"]).last_line(), "  黑方不可能将死对方");
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let run = fed(format!("{LOCKED}\nno position\n{ROOK}\n"), &["winnable", "--json"]);
    run.fails(2, "line 2");
    assert_eq!(run.json().len(), 2);

    let unreachable = "4k3/8/8/8/8/8/8/P3K3 w";
    fed(unreachable, &["winnable"]).fails(1, "line 1");
    assert_eq!(fed(unreachable, &["winnable", "--json", "--lenient"]).json()[0]["white"], true);
}
