//! What engines are told, and how they are understood.

use arbiter::{Budget, Clock, Engine, Launch, Reply, TimeControl};
use qilu::{AnyGame, search::Score};

use crate::kind;

/// An engine that answers `go` with `answer`, where `$told` is the lines since its handshake.
fn scripted(game: &str, answer: &str) -> Engine {
    let script = format!(
        r#"while read -r line; do told="$told|$line"; case $line in
            uci) echo uciok;; isready) told=; echo readyok;; hub) echo wait;; init) echo ready;;
            ping) told=; echo pong;;
            go*) {answer};; stop) echo bestmove a2a3;; quit) exit;;
        esac; done"#
    );
    Engine::start(&Launch::new(format!("sh -c '{script}'")), kind(game)).unwrap()
}

fn ask(name: &str, first_move: &str, answer: &str) -> Reply {
    let (mut game, mut budget) = (AnyGame::new(kind(name)), Budget::default());
    game.play(first_move).unwrap();
    budget.clock = Some(Clock::new("40/60+0.5".parse().unwrap()));
    budget.other_clock = Some(Clock::new("90+2".parse().unwrap()));
    scripted(name, answer).play(&game, &budget).unwrap()
}

#[test]
fn each_side_is_told_its_own_clock() {
    let told = |name, first, answer| ask(name, first, answer).best.unwrap().replace('_', " ");
    assert_eq!(
        told("chess", "e4", r#"echo bestmove $(echo $told | tr " " _)"#),
        "|position startpos moves e2e4|go wtime 90000 btime 60000 winc 2000 binc 500 movestogo 40"
    );
    let start = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    assert_eq!(
        told("draughts", "32-28", r#"echo done move=\"$told\""#),
        format!("|pos pos={start} moves=32-28|level moves=40 time=59.500 inc=0.500|go think")
    );
}

#[test]
fn the_last_score_of_the_best_line_is_kept() {
    let answer = "echo info depth 9 score mate -2 pv e7e5 g1f3; echo info multipv 2 score cp 5; \
                  echo info string score cp 7; echo info score cp 9 lowerbound; echo bestmove e7e5 ponder g1f3";
    let Reply { best, thought, .. } = ask("chess", "e4", answer);
    assert_eq!(
        (best.unwrap(), thought.score, thought.depth),
        ("e7e5".into(), Some(Score::LossIn(4)), Some(9))
    );
    assert_eq!(thought.line, ["e7e5", "g1f3"]);
    for (men, score) in [
        ("-0.07", Score::Estimate(-7)),
        ("99.95", Score::WinIn(5)),
        ("-89.5", Score::Estimate(-8950)),
    ] {
        let answer = format!("echo info depth = 3 odd score={men}; echo done move=19-23");
        assert_eq!(ask("draughts", "32-28", &answer).thought.score, Some(score));
    }
}

#[test]
fn an_analysis_reports_until_it_is_stopped() {
    let mut engine = scripted("chess", "echo info depth 1 score cp 3");
    let (game, has_reported) = (AnyGame::new(kind("chess")), std::cell::Cell::new(false));
    let reply = engine.analyse(
        &game,
        &Budget::default(),
        || has_reported.get(),
        |_| has_reported.set(true),
    );
    assert_eq!(reply.unwrap().best.unwrap(), "a2a3");
    assert!(engine.play(&game, &Budget::default()).is_err());
}

#[test]
fn a_time_control_is_read_as_typed_or_refused() {
    assert_eq!("２／１０ ＋ １".parse::<TimeControl>().unwrap().to_string(), "2/10+1");
    for text in ["", "0", "1:00+2", "0/60", "-1+1", "1e99", "nan", "1+2+3"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}
