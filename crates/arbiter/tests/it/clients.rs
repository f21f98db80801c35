//! What engines are told, and how they are understood.

use arbiter::{Engine, Launch, Reply, SearchLimits};
use qilu::{AnyGame, Clock, search::Score};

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
    Engine::start(&Launch::new(format!("sh -c '{script}'")), kind(game), &mut || false).unwrap()
}

fn ask(name: &str, first_move: &str, answer: &str) -> Reply {
    let (mut game, mut limits) = (AnyGame::new(kind(name)), SearchLimits::default());
    game.play(first_move).unwrap();
    limits.clock = Some((&Clock::new("40/60+0.5".parse().unwrap())).into());
    limits.other_clock = Some((&Clock::new("90+2".parse().unwrap())).into());
    scripted(name, answer).play(&game, &limits).unwrap()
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
    let Reply { best, ponder, lines, .. } = ask("chess", "e4", answer);
    let [info] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!(ponder.unwrap(), "g1f3");
    assert_eq!(
        (best.unwrap(), info.score, info.depth),
        ("e7e5".into(), Some(Score::LossIn(4)), Some(9))
    );
    assert_eq!(info.line, ["e7e5", "g1f3"]);
    for (men, score) in [
        ("-0.07", Score::Estimate(-7)),
        ("99.95", Score::WinIn(5)),
        ("-89.5", Score::Estimate(-8950)),
    ] {
        let answer = format!("echo info depth = 3 odd score={men}; echo done move=19-23");
        assert_eq!(ask("draughts", "32-28", &answer).lines[0].score, Some(score));
    }
}

#[test]
fn an_analysis_reports_until_it_is_stopped() {
    let mut engine = scripted("chess", "echo info depth 1 score cp 3");
    let (game, has_reported) = (AnyGame::new(kind("chess")), std::cell::Cell::new(false));
    let reply = engine.analyse(
        &game,
        &SearchLimits::default(),
        &mut || has_reported.get(),
        &mut |_| has_reported.set(true),
        &mut || false,
    );
    assert_eq!(reply.unwrap().best.unwrap(), "a2a3");
    assert!(engine.play(&game, &SearchLimits::default()).is_err());
}

/// What an engine that greets with `declared` is told of one option, or why it is not.
fn option_told(game: &str, declared: &str, option: Option<(&str, &str)>) -> Result<String, String> {
    let script = format!(
        r#"while read -r line; do case $line in
            uci) echo "{declared}"; echo uciok;; hub) echo "{declared}"; echo wait;;
            isready) echo readyok;; init) echo ready;; ping) echo pong;; quit) exit;;
            set*) told=$(echo $line | tr " =" _:);; go*) echo bestmove x$told; echo done move=x$told;;
        esac; done"#
    );
    let (mut launch, mut limits) =
        (Launch::new(format!("sh -c '{script}'")), SearchLimits::default());
    launch.options.extend(option.map(|(name, value)| (name.into(), value.into())));
    limits.depth = Some(1);
    let mut engine =
        Engine::start(&launch, kind(game), &mut || false).map_err(|error| error.to_string())?;
    Ok(engine.play(&AnyGame::new(kind(game)), &limits).unwrap().best.unwrap().replace('_', " "))
}

#[test]
fn a_value_is_sent_as_the_engine_spells_it_or_is_refused() {
    let combo = "combo default Solid var Solid var Very Risky";
    for (declared, good, sent, bad, expected) in [
        ("check default false", "True", "X value true", "1", "true or false"),
        ("spin default 20 min 0 max 20", "+05", "X value 5", "-1", "from 0 to 20"),
        ("spin default 20 min -5 max 20", "-5", "X value -5", "1.5", "from -5 to 20"),
        (combo, "very risky", "X value Very Risky", "Very", "one of Solid, Very Risky"),
        ("button", "", "name X", "false", "a button"),
    ] {
        let told =
            |it| option_told("chess", &format!("option name X type {declared}"), Some(("x", it)));
        assert!(told(good).unwrap().ends_with(sent), "{declared}");
        assert!(told(bad).unwrap_err().contains(expected), "{declared}");
    }
    for (declared, good, sent, bad, expected) in [
        ("bool", "FALSE", "value:false", "no", "true or false"),
        ("int min=16 max=30", "30", "value:30", "31", "from 16 to 30"),
        ("real min=0.5", "0.75", "value:0.75", "nan", "from 0.5 to …"),
        (r#"enum values=\"a b\""#, "B", "value:b", "c", "one of a, b"),
    ] {
        let told =
            |it| option_told("draughts", &format!("param name=x type={declared}"), Some(("X", it)));
        assert!(told(good).unwrap().ends_with(sent), "{declared}");
        assert!(told(bad).unwrap_err().contains(expected), "{declared}");
    }
}

#[test]
fn frysk_is_frisian_to_an_engine_that_knows_no_better() {
    let declared = r#"param name=variant type=enum values=\"normal frisian\""#;
    assert!(option_told("frysk", declared, None).unwrap().ends_with("value:frisian"));
    assert!(option_told("turkish", declared, None).unwrap_err().contains("does not offer"));
}

#[test]
fn a_variant_is_chosen_if_the_engine_offers_it() {
    let declared =
        "option name UCI_Variant type combo default 3check var 3check var chess var giveaway";
    let told = |game, option| option_told(game, declared, option);
    assert!(told("three-check", None).unwrap().ends_with("UCI Variant value 3check"));
    assert!(told("chess", None).unwrap().ends_with("UCI Variant value chess"));
    assert!(told("three-check960", None).unwrap_err().contains("no option `UCI_Chess960`"));
    assert!(told("antichess", None).unwrap_err().ends_with("one of 3check, chess, giveaway"));
    assert!(told("antichess", Some(("uci_variant", "giveaway"))).unwrap().ends_with("giveaway"));
    for declared in ["", "option name Hash type spin"] {
        let refusal = option_told("atomic", declared, None).unwrap_err();
        assert!(refusal.ends_with("it has no option `UCI_Variant`"), "{refusal}");
    }
}

#[test]
fn a_best_line_may_hold_drops() {
    let answer = "echo info depth 3 score cp 5 pv e7e5 N@f3 P@e4 string x; echo bestmove e7e5";
    assert_eq!(ask("chess", "e4", answer).lines[0].line, ["e7e5", "N@f3", "P@e4"]);
}

#[test]
fn a_word_for_no_move_is_no_move() {
    for answer in ["echo bestmove 0000", r#"echo "bestmove (none)""#, "echo bestmove"] {
        assert_eq!(ask("chess", "e4", answer).best, None);
    }
    for answer in ["echo done", "echo done move=0-0"] {
        assert_eq!(ask("draughts", "32-28", answer).best, None);
    }
    // Hub forbids the question, so this engine is not asked.
    let (game, mut limits) =
        (AnyGame::from_position(kind("draughts"), "W:W:B1").unwrap(), SearchLimits::default());
    limits.depth = Some(1);
    assert_eq!(scripted("draughts", "exit").play(&game, &limits).unwrap().best, None);
}

/// An engine with some options, whose move is all that it was told since its last. Each search
/// prints `info` first.
fn talkative(info: &str, options: &[(&str, &str)]) -> Engine {
    let script = format!(
        r#"answer() {{ {info}; echo bestmove $(echo $told | tr " " _) ponder e7e5; told=; }}
        while read -r line; do case $line in uci|isready) ;; *) told="$told|$line";; esac; case $line in
            uci) echo option name MultiPV type spin min 1 max 4; echo option name Ponder type check
                 echo option name Hash type spin min 1 max 9; echo uciok;;
            isready) echo readyok;; "go ponder"*) ;; go*|stop|ponderhit) answer;; quit) exit;;
        esac; done"#
    );
    let mut launch = Launch::new(format!("sh -c '{script}'"));
    launch.options.extend(options.iter().map(|&(name, value)| (name.into(), value.into())));
    Engine::start(&launch, kind("chess"), &mut || false).unwrap()
}

fn told(engine: &mut Engine, game: &AnyGame, limits: &SearchLimits) -> String {
    engine.play(game, limits).unwrap().best.unwrap().replace('_', " ")
}

fn at_depth_one(multipv: u32) -> SearchLimits {
    let mut limits = SearchLimits::default();
    (limits.depth, limits.multipv) = (Some(1), multipv.try_into().ok());
    limits
}

#[test]
fn several_lines_are_asked_for_one_search_and_kept_apart() {
    // It is stopped in its second depth, where d4 has overtaken e4.
    let info = "echo info depth 1 multipv 1 score cp 9 pv e2e4; echo info depth 1 multipv 2 score cp 5 pv d2d4; \
                echo info depth 1 multipv 3 score cp 1 pv c2c4; echo info depth 2 multipv 1 score cp 20 wdl 90 900 10 pv d2d4 d7d5";
    let (mut engine, game) = (talkative(info, &[("multipv", "2")]), AnyGame::new(kind("chess")));
    let mut ask = |multipv| {
        let Reply { best, lines, .. } = engine.play(&game, &at_depth_one(multipv)).unwrap();
        assert_eq!(lines[0].wdl, Some([90, 900, 10]));
        let told = best
            .unwrap()
            .split('|')
            .filter_map(|it| it.strip_prefix("setoption_name_MultiPV_value_"))
            .collect::<String>();
        format!("{told} {}", Vec::from_iter(lines.iter().map(|it| &*it.line[0])).join(" "))
    };
    assert_eq!(
        [0, 9, 1, 0, 0].map(&mut ask),
        ["2 d2d4 e2e4", "4 d2d4 e2e4 c2c4", "1 d2d4", "2 d2d4 e2e4", " d2d4 e2e4"]
    );
    let refusal = scripted("chess", "exit").play(&game, &at_depth_one(2)).unwrap_err();
    assert!(refusal.to_string().contains("only one line"), "{refusal}");
}

#[test]
fn moves_to_search_are_sent_last_and_in_the_protocols_form() {
    let (mut engine, game, mut limits) =
        (talkative(":", &[]), AnyGame::new(kind("chess")), at_depth_one(0));
    limits.moves = vec!["Nf3".into(), "e4".into()];
    assert!(told(&mut engine, &game, &limits).ends_with("|go depth 1 searchmoves g1f3 e2e4"));
    limits.moves.push("Ke2".into());
    assert!(matches!(engine.play(&game, &limits), Err(arbiter::Error::Rules(_))));
    let refusal = scripted("draughts", "exit").play(&AnyGame::new(kind("draughts")), &limits);
    assert!(refusal.unwrap_err().to_string().contains("only UCI"));
}

#[test]
fn an_option_changes_between_searches_unless_it_is_refused() {
    let (mut engine, game) = (talkative(":", &[]), AnyGame::new(kind("chess")));
    for (name, value) in [("Hash", "10"), ("Threads", "1"), ("Hash", "1\nquit")] {
        assert!(engine.set_options(&[(name.into(), value.into())], &mut || false).is_err());
    }
    engine.set_options(&[("hash".into(), "8".into())], &mut || false).unwrap();
    assert!(
        told(&mut engine, &game, &at_depth_one(0))
            .starts_with("|setoption name Hash value 8|position")
    );
}

#[test]
fn pondering_goes_on_only_if_the_move_and_the_limits_are_those_foreseen() {
    let mut engine = talkative(":", &[]);
    let mut after = |answer: &str, control: &str| {
        let mut game = AnyGame::new(kind("chess"));
        game.play("e4").unwrap();
        game.set_clocks(["60".parse().unwrap(); 2].map(Clock::new));
        engine.ponder(&game, "e7e5", &SearchLimits::by_clocks(&game), &mut || false).unwrap();
        game.play(answer).unwrap();
        game.set_clocks([control.parse().unwrap(); 2].map(Clock::new));
        told(&mut engine, &game, &SearchLimits::by_clocks(&game))
    };
    assert_eq!(
        after("e5", "59"),
        "|setoption name Ponder value true|position startpos moves e2e4 e7e5\
         |go ponder wtime 60000 btime 60000 winc 0 binc 0|ponderhit"
    );
    assert!(after("c5", "60").starts_with("|position startpos moves e2e4 c7c5|go wtime 60000"));
    assert!(after("e5", "600").ends_with("|go wtime 600000 btime 600000 winc 0 binc 0"));
    assert!(after("e5", "20").starts_with("|position startpos moves e2e4 e7e5|go wtime 20000"));
}

#[test]
fn a_hub_engine_is_initialised_again_after_its_options_change() {
    let mut engine = scripted("draughts", r#"echo done move=\"$told\""#);
    engine.set_options(&[("size".into(), "8".into())], &mut || false).unwrap();
    let told = told(&mut engine, &AnyGame::new(kind("draughts")), &at_depth_one(0));
    assert!(told.starts_with("|set-param name=size value=8|init|pos "), "{told}");
}
