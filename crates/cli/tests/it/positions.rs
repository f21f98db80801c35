//! The commands that take a position or numbers.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::{QILU, qilu};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn moves_are_listed_after_a_pasted_line() {
    assert_eq!(qilu(&["moves", "draughts", "--moves", "“1. 32-28, 19-23”"]).out, "28x19\n");
    let san = qilu(&["moves", "chess", "-m", "1.f3 e5 2.g4", "--notation", "san"]);
    assert!(san.out.lines().any(|line| line == "Qh4#"));
    assert_eq!(qilu(&["moves", "chess", "-m", "f3 e5 g4 Qh4"]).out, "");
    assert_eq!(
        qilu(&["moves", "chess", "-p", "7k/8/8/8/8/8/8/K7 w - - 0 1"]).out.lines().count(),
        3
    );
}

#[test]
fn perft_ignores_history() {
    assert_eq!(qilu(&["perft", "chess", "5", "--threads", "2"]).out, "4865609\n");
    assert_eq!(qilu(&["perft", "chess", "0", "--divide"]).out, "\n1\n");
    assert_eq!(
        qilu(&["perft", "russian", "2", "--divide", "-m", "c3-d4 f6-e5"]).out,
        "d4xf6 2\n\n2\n"
    );
    let repeated = SHUFFLE.repeat(6);
    assert_eq!(qilu(&["perft", "chess", "2", "--moves", &repeated]).out, "400\n");
    qilu(&["moves", "chess", "--moves", &repeated]).fails(1, "move 17 (`Nf3`): the game is over");
}

#[test]
fn the_status_tells_a_broken_rule_from_unreadable_input() {
    qilu(&["moves", "chess", "-m", "e4 Ke7"]).fails(1, "move 2");
    qilu(&["moves", "chess", "-p", "8/8/8/8/8/8/8/8 w - - 0 1"]).fails(1, "no king");
    qilu(&["moves", "chess", "-m", "e4 \x1b[31m"]).fails(2, r"\u{1b}");
    qilu(&["moves", "chess", "-p", "8/8 w"]).fails(2, "--position");
    qilu(&["moves", "chess", "-n", "morse"]).fails(2, "figurine");
    qilu(&["moves", "go"]).fails(2, "shuqi-grade4");
    qilu(&["perft", "chess", "65"]).fails(2, "64");
    qilu(&["best", "chess", "--seconds", "NaN"]).fails(2, "seconds");
}

#[test]
fn show_gives_json_svg_and_text() {
    let mut mate = qilu(&["show", "chess", "--json", "-m", "f3 e5 g4 Qh4"]).json().remove(0);
    let pieces = mate.as_object_mut().unwrap().shift_remove("pieces").unwrap();
    assert_eq!(pieces[0], json!({ "point": "a1", "side": "white", "kind": "rook" }));
    assert_eq!(pieces.as_array().unwrap().len(), 32);
    let position = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    let outcome = json!({ "winner": "black", "reason": "checkmate" });
    assert_eq!(
        mate,
        json!({ "position": position, "turn": "white", "outcome": outcome, "claims": [] })
    );
    let repeated = qilu(&["show", "chess", "--json", "-m", &SHUFFLE.repeat(2)]).json().remove(0);
    assert_eq!(
        (&repeated["outcome"], &repeated["claims"]),
        (&json!(null), &json!(["threefold-repetition"]))
    );

    assert!(qilu(&["show", "shuqi", "--svg", "--route", "d1-e4"]).out.starts_with("<svg"));
    let detour = "◎左斜进跨⑨⑤④，右斜退跨④⑤⑨，右斜进跨⑧⑦①";
    assert!(qilu(&["show", "shuqi", "--route", detour]).out.contains("3. a1-e8"));
    assert!(qilu(&["show", "chaigou", "--arrow", "c1-c3"]).out.contains("c1 → c3"));
    qilu(&["show", "chaigou", "--highlight", "f6"]).fails(2, "f6");
}

#[test]
fn show_has_pockets_and_checks() {
    let drops = ["show", "crazyhouse", "-m", "e4 d5 exd5 Qxd5 @e4", "--last-move"];
    assert!(qilu(&drops).out.contains("P@ → e4"));
    let json = qilu(&[&drops[..], &["--json"]].concat()).json().remove(0);
    assert_eq!(json["pockets"], json!([{ "point": "p@", "side": "black", "kind": "pawn" }]));

    let checks = ["show", "three-check", "-m", "e4 f5 Qh5+"];
    assert!(qilu(&checks).out.contains("Checks still to give: white 2, black 3."));
    let json = qilu(&[&checks[..], &["--json"]].concat()).json().remove(0);
    assert_eq!(json["remaining_checks"], json!({ "white": 2, "black": 3 }));
}

#[test]
fn why_gives_the_effect_or_the_rule() {
    let legal = qilu(&["why", "chaigou", "c1xc3"]);
    assert!(legal.status == 0 && legal.out.contains("captures"), "{legal:?}");
    let illegal = qilu(&["why", "international", "31-27", "-m", "32-28 19-23"]);
    assert!(illegal.status == 1 && illegal.out.contains("compulsory"), "{illegal:?}");
    qilu(&["why", "chess", "hello"]).fails(2, "hello");
}

#[test]
fn best_prints_its_move_last() {
    let run = qilu(&["best", "chess", "--depth", "2", "-m", "f3 e5 g4"]);
    assert_eq!(run.last_line(), "d8h4");
    qilu(&["best", "chess", "-m", "f3 e5 g4 Qh4"]).fails(1, "checkmate");
}

#[cfg(unix)]
#[test]
fn diff_runs_a_script() {
    let ourselves =
        |name| format!(r#"sh -c '"$0" perft {name} "$1" --divide -p "$2" -m "$3"' "{QILU}""#);
    assert_eq!(qilu(&["diff", "russian", "--suite", "--engine", &ourselves("russian")]).status, 0);
    // Russian draughts allows the shorter capture, which Brazilian forbids.
    let (position, russian) = ("W:Wa1,h2:Bb2,d4,g3", ourselves("russian"));
    let run = qilu(&["diff", "brazilian", "-p", position, "--engine", &russian]);
    assert!(run.status == 1 && run.out.contains("extra:    h2xf4"), "{run:?}");
    qilu(&["diff", "chess", "--engine", "false"]).fails(2, "crashed");
}

#[test]
fn the_suite_and_completions_are_exported() {
    let first = qilu(&["suite", "chess"]).json().remove(0);
    assert_eq!((&first["perft"], &first["moves"][0]), (&json!([20, 400, 8902]), &json!("a2a3")));
    assert!(qilu(&["completions", "bash"]).out.contains("shuqi-grade3"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in ["solve 1 2 3 4 5 6 7 --target 24 --all", "completions zsh", "suite"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(QILU);
        let output = command
            .args(arguments.split(' '))
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn a_pasted_list_of_moves_reads_as_a_clean_one() {
    let after = |moves| qilu(&["show", "chess", "--json", "--moves", moves]).json();
    assert_eq!(after("1、e4，d5 2.e5,f5 3．exf6 e.p.")[0], after("e4 d5 e5 f5 exf6")[0]);
}

#[test]
fn a_lone_knight_moves_on_and_on() {
    let run = qilu(&["show", "chess", "--lenient", "-p", "8/8/8/8/3N4/8/8/8 w", "-m", "Nf5 Ng7"]);
    assert!(
        run.out.contains("8/6N1/8/8/8/8/8/8 w - - 4 3") && run.err.contains("no king"),
        "{run:?}"
    );
}

#[test]
fn a_variant_is_taken_from_a_tag_before_the_callers_game_but_not_from_a_fen() {
    let game = |pgn: &str, arguments: &[&str]| {
        let report =
            crate::fed(pgn, &[&["check", "--json", "-"], arguments].concat()).json().remove(0);
        (report["game"].clone(), report["plies"].clone())
    };
    let pockets = "[FEN \"7k/8/8/8/8/8/8/K7[N] w\"] 1. N@e4 *";
    assert_eq!(game(pockets, &[]), ("crazyhouse".into(), 1.into()));
    assert_eq!(game(pockets, &["-g", "chess"]).1, 0);
    let tagged = "[Variant \"Atomic\"] 1. Rb7 *";
    assert_eq!(
        game(tagged, &["-g", "chess", "-p", "7k/p7/8/8/8/8/8/KR6 w"]),
        ("atomic".into(), 1.into())
    );
}
