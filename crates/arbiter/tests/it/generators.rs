//! Programs that misbehave.

use std::time::Duration;

use arbiter::{
    Engine, Error, Launch,
    diff::{Difference, Script, compare, suite},
};
use qilu::prelude::*;

use qilu::GameKind;

use crate::{game, kind};

const PATIENCE: Duration = Duration::from_secs(60);

fn run(script: &str, timeout: Duration) -> Result<Option<Difference>, Error> {
    let mut engine = Script::new(format!("sh -c '{script}' engine"), timeout);
    compare(&game("chess", Some("7k/P7/8/8/8/8/5q2/7K w - - 0 1")), &mut engine, 1)
}

#[test]
fn a_script_may_write_loosely() {
    let script = r#"test "$1 $#" = "1 2" && printf "a7a8Q: 1\r\na7a8r 1\n a7a8B\t1\na7a8n 1\n\n4""#;
    assert_eq!(run(script, PATIENCE).unwrap(), None);
}

#[test]
fn each_failure_has_its_message() {
    for (script, code, words) in [
        ("echo out of memory >&2; exit 3", "engine-crashed", "3): out of memory"),
        ("kill -SEGV $$", "engine-crashed", "SIGSEGV"),
        ("true", "engine-output", "found nothing"),
        (r#"printf "\033[2Jhello""#, "engine-output", r"`\u{1b}[2Jhello`"),
        (r#"printf "a7a8q 1\n\n2""#, "engine-output", "the sum"),
        (r#"printf "what 1\n\n1""#, "engine-output", "a move of this game"),
        ("yes", "engine-output", "100,000 lines"),
        ("yes $(printf %016000d 1)", "engine-output", "16 MB"),
    ] {
        let error = run(script, PATIENCE).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{script}: {error}");
    }
    for hang in ["sleep 600; true", "exec >&- 2>&-; sleep 600"] {
        assert_eq!(run(hang, Duration::from_millis(50)).unwrap_err().code(), "engine-timeout");
    }
    assert_eq!(
        Engine::start(&Launch::new("./no-such-engine"), kind("chess"), &mut || false)
            .unwrap_err()
            .code(),
        "engine-not-started"
    );
    assert_eq!(
        Engine::start(&Launch::new("true"), kind("chess"), &mut || false).unwrap_err().code(),
        "engine-crashed"
    );
}

#[test]
fn a_child_that_holds_the_pipes_does_not_outlive_its_engine() {
    // The answer ends only once the child has been killed.
    let script = r#"sleep 600 & printf "a7a8q 1\na7a8r 1\na7a8b 1\na7a8n 1\n\n4""#;
    assert_eq!(run(script, PATIENCE).unwrap(), None);
    let error = run("sleep 600 & echo last words >&2; exit 3", PATIENCE).unwrap_err();
    assert!(error.to_string().contains("last words"), "{error}");
}

#[test]
fn a_uci_engine_is_ready_before_it_is_asked() {
    let script = r#"while read word rest; do case $word in
        uci) echo uciok;; position) ready=;; isready) ready=1; echo readyok;;
        go) test "$ready" || exit 1; printf "a7a8q 1\na7a8r 1\na7a8b 1\na7a8n 1\nNodes 4\n";;
    esac; done"#;
    let mut engine =
        Engine::start(&Launch::new(format!("sh -c '{script}'")), kind("chess"), &mut || false)
            .unwrap();
    let game = game("chess", Some("7k/P7/8/8/8/8/5q2/7K w - - 0 1"));
    assert_eq!(compare(&game, &mut engine, 1).unwrap(), None);
}

fn assert_agrees_on_the_suite(command: &str, kind: GameKind, extra_depth: u8) {
    let mut engine = Engine::start(&Launch::new(command), kind, &mut || false).unwrap();
    assert!(suite::cases(kind).count() > 0, "{kind}");
    for case in suite::cases(kind) {
        let difference = compare(&case.game, &mut engine, case.depth + extra_depth).unwrap();
        assert_eq!(difference, None, "{kind}: {}", case.rule);
    }
}

#[test]
#[ignore = "needs Stockfish on the PATH"]
fn stockfish_agrees_on_the_suite() {
    for kind in ["chess", "chess960"].map(kind) {
        assert_agrees_on_the_suite("stockfish", kind, 1);
    }
}

#[test]
#[ignore = "needs Fairy-Stockfish on the PATH"]
fn fairy_stockfish_agrees_on_the_variants_suites() {
    // Debian's version 11.1 has no atomic, and lists moves after a race has ended.
    let is_sound =
        |kind: &GameKind| !["atomic", "atomic960", "racing-kings"].contains(&kind.name());
    for kind in kind("horde").variants().filter(is_sound) {
        assert_agrees_on_the_suite("fairy-stockfish", kind, 0);
    }
}
