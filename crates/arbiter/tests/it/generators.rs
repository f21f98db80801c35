//! Programs that misbehave.

use std::time::Duration;

use arbiter::{
    Engine, Error, Launch,
    diff::{Difference, Script, compare, suite},
};
use qilu::prelude::*;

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

#[test]
#[ignore = "needs Stockfish on the PATH"]
fn stockfish_agrees_on_the_suite() {
    for kind in ["chess", "chess960"].map(kind) {
        let mut stockfish = Engine::start(&Launch::new("stockfish"), kind, &mut || false).unwrap();
        for case in suite::cases(kind) {
            let difference = compare(&case.game, &mut stockfish, case.depth + 1).unwrap();
            assert_eq!(difference, None, "{}", case.rule);
        }
    }
}
