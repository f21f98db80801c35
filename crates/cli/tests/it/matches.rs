//! Whole matches.

mod dxp;
mod resuming;

use std::{
    collections::BTreeSet,
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::{QILU, Run, fed, qilu};

pub fn own(game: &str, depth: u8) -> String {
    format!("'{QILU}' engine {game} --depth {depth}")
}

/// A UCI engine that runs `action` when it is asked for a move.
fn mock(action: &str) -> String {
    format!(
        "sh -c 'while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; \
         go) {action};; quit) exit;; esac; done'"
    )
}

fn arguments<'a>(
    game: &'a str,
    engines: &'a [String],
    flags: &'a str,
    output: &'a Path,
) -> Vec<&'a str> {
    let mut arguments = vec!["match", game, "--json", "--output", output.to_str().unwrap()];
    arguments.extend(engines.iter().flat_map(|engine| ["--engine", engine]));
    arguments.extend(flags.split_whitespace());
    arguments
}

/// The lines of JSON and the records, which must pass `check`.
#[track_caller]
pub fn played(game: &str, engines: &[String], flags: &str) -> (Vec<Value>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = qilu(&arguments(game, engines, flags, file.path()));
    assert_eq!(run.status, 0, "{run:?}");
    let (lines, checked) = (run.json(), qilu(&["check", "--json", file.path().to_str().unwrap()]));
    assert_eq!((checked.status, checked.json().len()), (0, lines.len() - 1), "{checked:?}");
    assert!(checked.json().iter().all(|game| game["notices"] == json!([])), "{checked:?}");
    (lines, fs::read_to_string(file.path()).unwrap())
}

fn score(result: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|key| result[key].as_u64().unwrap())
}

fn tags<'a>(records: &'a str, name: &str) -> Vec<&'a str> {
    let value = |line: &'a str| line.strip_prefix(&format!("[{name} \""))?.strip_suffix("\"]");
    records.lines().filter_map(value).collect()
}

#[test]
#[ignore = "slow"]
fn every_family_is_played_and_recorded() {
    for game in ["chess960", "english", "frisian", "turkish", "chaigou", "shuqi"] {
        let flags = "--tc 600+1 --opening-plies 2 --concurrency 2";
        let (lines, records) = played(game, &[own(game, 2), own(game, 1)], flags);
        let first = &lines[2]["name"];
        let mut expected = [0; 3];
        for line in &lines[..2] {
            assert!(line["ruling"].is_null(), "{line}");
            let winner = line["outcome"]["winner"].as_str();
            let seat = winner.map(|it| usize::from(!["white", "red", "jackals"].contains(&it)));
            expected[seat.map_or(1, |seat| if line["engines"][seat] == *first { 0 } else { 2 })] +=
                1;
        }
        assert_eq!(score(&lines[2]), expected, "{game}");
        assert!(
            ["[%clk 0:", "[%emt 0:", "[%eval "].iter().all(|it| records.contains(it)),
            "{game}"
        );
    }
}

#[test]
fn a_side_that_cannot_mate_does_not_win_on_time_and_a_dead_position_ends_the_game() {
    let sleepers = [mock("sleep 600"), mock("sleep 600")];
    for (fen, ending) in [
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", "dead-position"),
        ("K3Q2k/2r3pp/8/8/8/8/8/4r3 b", "timeout"),
    ] {
        let openings = tempfile::NamedTempFile::new().unwrap();
        fs::write(&openings, fen).unwrap();
        let flags = format!("--tc 0.05 --openings {}", openings.path().display());
        let (lines, records) = played("chess", &sleepers, &flags);
        assert_eq!((score(&lines[2]), tags(&records, "Ending")), ([0, 2, 0], vec![ending; 2]));
    }
}

#[test]
fn an_engine_that_misbehaves_loses_and_is_started_again() {
    for (action, flags, kind, words) in [
        ("echo bestmove a1a8", "--depth 1", "illegal-move", "illegal move `a1a8` ("),
        ("echo bestmove }[%clk", "--depth 1", "illegal-move", "illegal move `)(%clk` (syntax"),
        ("echo out of memory >&2; exit 3", "--depth 1", "engine-crashed", "out of memory"),
        ("sleep 600 & exit 0", "--depth 1", "engine-crashed", "crashed or quit"),
        ("yes", "--depth 1", "engine-output", "100,000 lines"),
        ("cat /dev/zero", "--depth 1", "engine-output", "16 MB"),
        ("sleep 600", "--depth 1 --with tc=0.05", "overstepped", "overstepped"),
        ("true", "--depth 1 --with move-time=0.01", "overstepped", "overstepped"),
    ] {
        let (lines, records) = played("chess", &[own("chess", 1), mock(action)], flags);
        assert_eq!(score(&lines[2]), [2, 0, 0], "{action}");
        assert!(lines[..2].iter().all(|line| line["ruling"]["kind"] == kind), "{lines:?}");
        assert_eq!(lines[2]["engines"][1]["forfeits"], 2);
        let termination = match kind {
            "illegal-move" => "rules infraction",
            "overstepped" => "time forfeit",
            _ => "abandoned",
        };
        assert_eq!(tags(&records, "Termination"), [termination; 2]);
        let movetext = records.lines().filter(|line| !line.starts_with('[')).collect::<Vec<_>>();
        assert_eq!(movetext.join(" ").matches(words).count(), 2, "{records}");
    }
}

#[test]
fn false_starts_count_unless_they_stop_the_match() {
    let folder = tempfile::tempdir().unwrap();
    let (tries, file) = (folder.path().join("tries"), folder.path().join("games"));
    let run = |failures: u32, games: u32| {
        fs::write(&tries, "\n".repeat(failures as usize)).unwrap();
        let (tries, engine) = (tries.display(), own("chess", 1).replace('\'', ""));
        let flaky = format!(
            "sh -c '[ -s {tries} ] || exec {engine}; rest=$(wc -l <{tries}); \
             yes | head -n $((rest - 1)) >{tries}'"
        );
        let flags = format!("--depth 1 --max-plies 2 --games {games}");
        qilu(&arguments("chess", &[own("chess", 1), flaky], &flags, &file))
    };
    let score_of = |run: Run| score(run.json().last().unwrap());
    run(10, 12).fails(2, "ready 10 times in a row");
    assert_eq!(fs::read_to_string(&file).unwrap(), "");
    assert_eq!(score_of(run(9, 12)), [9, 3, 0]);
    assert_eq!(score_of(run(9, 14)), [11, 3, 0]);
}

#[test]
fn a_hub_engine_may_chatter_between_games() {
    let chatty = "sh -c 'while read word rest; do case $word in hub) echo wait;; \
         init) echo ready; while echo chat; do sleep 0.002; done & ;; \
         go) echo done move=32-28;; quit) exit;; esac; done'";
    let engines = [chatty.into(), own("draughts", 1)];
    let (lines, _) = played("draughts", &engines, "--depth 1 --max-plies 1 --timeout 10");
    assert_eq!(score(&lines[2]), [0, 2, 0], "{lines:?}");
}

#[test]
fn the_margin_is_for_the_whole_game() {
    let slow = own("chess", 1).replace('\'', "");
    let slow = format!(
        "sh -c 'while read line; do case $line in go*) sleep 0.1;; esac; echo $line; done | {slow}'"
    );
    let (lines, _) = played(
        "chess",
        &[slow, own("chess", 1)],
        "--depth 1 --with move-time=60 --tc 0.01 --with tc=600 --margin 0.45 --games 1",
    );
    assert!(
        lines[0]["ruling"]["kind"] == "overstepped" && lines[0]["plies"].as_u64() <= Some(8),
        "{lines:?}"
    );
}

#[test]
fn a_spare_answer_is_not_taken_into_the_next_game() {
    for pong in ["echo pong", "true"] {
        let twice = format!(
            "sh -c 'while read word rest; do case $word in hub) echo wait;; init) echo ready;; ping) {pong};; \
             go) printf \"done move=32-28\\ndone move=1-2\\n\";; esac; done'"
        );
        let (lines, _) =
            played("draughts", &[twice, own("draughts", 1)], "--depth 1 --max-plies 1 --games 3");
        assert_eq!(score(&lines[3]), [0, 3, 0], "{lines:?}");
    }
}

#[test]
fn openings_that_repeat_get_a_notice() {
    let engine = own("english", 1);
    let run = |games| {
        qilu(&[
            "match",
            "english",
            "-e",
            &engine,
            "-e",
            &engine,
            "-d",
            "1",
            "--max-plies",
            "1",
            "--opening-plies",
            "1",
            "--games",
            games,
        ])
        .err
    };
    assert_eq!((&*run("14"), run("16").matches("the openings repeat after 7").count()), ("", 1));
}

#[test]
fn a_match_that_cannot_work_is_refused() {
    let pair = [own("chess", 1), own("chess", 2)];
    let refused = |engines: &[String], flags| {
        qilu(&arguments(
            "chess",
            engines,
            flags,
            &tempfile::tempdir().unwrap().path().join("games"),
        ))
    };
    refused(&pair[..1], "").fails(2, "two engines");
    refused(&[own("chess", 1), "./none".into()], "").fails(2, "could not be started");
    refused(&pair, "--with option.Hsah=1").fails(2, "there is no option `Hsah`");
    refused(&pair, "--with option.Hash=0").fails(2, "a whole number from 1 to");
    refused(&pair, "--with colour=red").fails(2, "--with colour");
    refused(&pair, "--protocol dxp").fails(2, "dxp is not for");
    refused(&pair, "--with dir=nowhere").fails(2, "nowhere is no folder");
    refused(&[own("chess", 1), "false".into()], "--sprt 0,5").fails(2, "ready 10 times in a row");

    let squatter = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("address={}", squatter.local_addr().unwrap());
    let dxp = ["match", "draughts", "-e", "true", "-e", "true", "--protocol", "dxp", "--tc"];
    qilu(&[&dxp[..], &["1"]].concat()).fails(2, "the time control 60 works");
    qilu(&[
        "match",
        "draughts",
        "-e",
        "true",
        "--with",
        "protocol=dxp",
        "--with",
        &address,
        "-e",
        "true",
    ])
    .fails(2, "already listens");
}

#[test]
fn each_pairing_plays_each_opening_with_both_colours() {
    let engines = [1, 2, 3].map(|depth| own("chess", depth));
    for (format, pairings) in [("", 3), ("--gauntlet", 2)] {
        let flags =
            format!("--depth 1 --games 4 --opening-plies 2 --max-plies 2 --concurrency 2 {format}");
        let (lines, records) = played("chess", &engines, &flags);
        let moves = records.lines().filter_map(|line| line.strip_prefix("1. ")?.split('{').next());
        let games: BTreeSet<_> =
            moves.zip(tags(&records, "White")).zip(tags(&records, "Black")).collect();
        assert_eq!(games.len(), 4 * pairings);
        assert!(
            games.iter().all(|&((moves, white), black)| games.contains(&((moves, black), white)))
        );
        assert_eq!(lines.last().unwrap()["engines"][0]["pairs"], json!([0, 0, 4, 0, 0]));
    }
}

#[test]
fn adjudication_needs_both_scores() {
    let knights = |score: i32| {
        let shuffle = "set -- g1f3 g8f6 f3g1 f6g8; shift $(($(echo $moves | wc -w) % 4))";
        mock(&format!("{shuffle}; echo info score cp {score}; echo bestmove $1"))
            .replace("go)", "position) moves=${rest#startpos}; moves=${moves# moves};; go)")
    };
    for (scores, expected, plies) in
        [([700, -700], [2, 0, 0], 4), ([700, 700], [0, 2, 0], 8), ([5, -5], [0, 2, 0], 6)]
    {
        let (lines, _) =
            played("chess", &scores.map(knights), "--depth 1 --win 600,2 --draw 10,1,6");
        assert_eq!((score(&lines[2]), &lines[0]["plies"]), (expected, &json!(plies)), "{scores:?}");
    }
    let (lines, records) =
        played("shuqi", &[own("shuqi", 1), own("shuqi", 1)], "--depth 1 --max-plies 12");
    assert!(lines[0]["plies"] == 12 && !tags(&records, "Ending").contains(&"adjudication"));
}

#[test]
#[ignore = "slow"]
fn the_table_plays_and_adjudicates() {
    let folder = tempfile::tempdir().unwrap();
    let (table, position) = (folder.path().to_str().unwrap(), "5/3v1/1v1v1/1v2j/v1j1j v");
    assert_eq!(qilu(&["table", "build", table, "--villagers", "5"]).status, 0);
    let at = ["chaigou", "--position", position, "--table", table];
    assert_eq!(qilu(&[&["best"], &at[..]].concat()).last_line(), "d3-d2");
    let served = fed(
        format!("pos pos=\"{position}\"\nlevel depth=1\ngo think\n"),
        &["engine", "chaigou", "--table", table],
    );
    assert_eq!(served.last_line(), "done move=d3-d2");
    let saved = folder.path().join("saved");
    fed(
        format!("export {}\n", saved.display()),
        &[&["play", "--computer", "villagers"], &at[..]].concat(),
    );
    let shown = |more: &[&str]| qilu(&[&["show", "chaigou", "--json"], more].concat()).out;
    assert_eq!(
        shown(&["--record", saved.to_str().unwrap()]),
        shown(&["-p", position, "-m", "d3-d2"])
    );

    let openings = folder.path().join("openings");
    fs::write(&openings, shown(&["-p", position, "-m", "a1-a2"]).split('"').nth(3).unwrap())
        .unwrap();
    let flags = format!("--depth 1 --table {table} --openings {}", openings.display());
    let (lines, _) = played("chaigou", &[own("chaigou", 1), own("chaigou", 2)], &flags);
    assert_eq!(lines[0]["outcome"], json!({"winner": "jackals", "reason": "adjudication"}));
    qilu(&["best", "chess", "--table", table]).fails(2, "Syzygy");
}

#[test]
fn an_sprt_stops_the_match_and_stays_decided() {
    let (engines, file) =
        ([own("chess", 1), mock("exit")], tempfile::NamedTempFile::new().unwrap());
    let run = || qilu(&arguments("chess", &engines, "--depth 1 --sprt 0,200", file.path())).json();
    // Each pair that is won adds ln(0.76 / 0.5) = 0.418, and the bound is ln(19) = 2.944.
    let (first, again) = (run(), run());
    assert_eq!((score(&first[16]), &first[16]["sprt"]["accepted"]), ([16, 0, 0], &json!("H1")));
    assert_eq!(again, first[16..]);
}

#[test]
fn games_that_repeat_make_no_result_surer() {
    let engines = [own("english", 1), own("english", 2)];
    let result = |flags| {
        played("english", &engines, &format!("-d 1 --max-plies 2 {flags}")).0.pop().unwrap()
    };
    let (once, test) = (result("--games 2"), result("--sprt 0,200"));
    assert_eq!((score(&test), &test["repeats"]), ([0, 42, 0], &json!([0, 0, 20, 0, 0])));
    assert_eq!((&test["elo"], &test["sprt"]["accepted"]), (&once["elo"], &Value::Null));
}

#[test]
fn dxp_engines_get_ports_of_their_own() {
    let engines = [3, 1].map(|depth| own("russian --listen {port}", depth));
    let flags = "--protocol dxp --tc 8/600 --games 4 --opening-plies 1 --concurrency 2";
    let (lines, _) = played("russian", &engines, flags);
    assert!(
        lines[..4].iter().all(|line| line["ruling"].is_null() && line["plies"].as_u64() > Some(9))
    );
}

/// Runs the command until an engine opens `pipe`, interrupts it, and waits until no process has that open.
fn interrupted(signal: &str, arguments: &[&str], pipe: &Path) -> Run {
    assert!(Command::new("mkfifo").arg(pipe).status().unwrap().success());
    let mut command = Command::new(QILU);
    let child = command
        .env("LC_ALL", "C")
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = BufReader::new(fs::File::open(pipe).unwrap());
    pipe.read_line(&mut String::new()).unwrap();
    let signal = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let (began, output) = (std::time::Instant::now(), child.wait_with_output().unwrap());
    pipe.read_to_end(&mut Vec::new()).unwrap();
    assert!(began.elapsed().as_secs() < 100, "the engine's child was left to sleep");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

#[test]
fn a_signal_leaves_no_child_running_and_no_game_counted() {
    // Where these tests themselves run under `nohup`, a hang-up is rightly ignored.
    let hangs_up = !Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
    for signal in ["INT", "TERM", "QUIT"].into_iter().chain(hangs_up.then_some("HUP")) {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, games] = ["a", "b", "games"].map(|name| folder.path().join(name));
        let sleeper = |pipe: &Path| mock(&format!("(echo; sleep 120) >{} & wait", pipe.display()));
        let engines = [sleeper(&first), own("chess", 1)];
        let run = interrupted(signal, &arguments("chess", &engines, "--depth 1", &games), &first);
        run.fails(130, "interrupted");
        assert_eq!((score(&run.json()[0]), fs::read(&games).unwrap()), ([0; 3], vec![]));
        let diff = ["diff", "chess", "--uci", "--engine", &sleeper(&second)];
        let run = interrupted(signal, &diff, &second);
        assert_eq!((run.status, &*run.err), (130, ""));
    }
}

#[test]
fn under_nohup_a_match_outlives_a_hang_up() {
    let engine = mock("kill -HUP $PPID; echo bestmove e2e4");
    let flags = ["match", "chess", "-e", &engine, "-e", &engine, "--max-plies", "1", "--json"];
    let output = Command::new("nohup").arg(QILU).args(flags).output().unwrap();
    assert!(output.status.success() && output.stdout.lines().count() == 3, "{output:?}");
}

#[test]
fn an_engine_without_a_move_forfeits_and_does_not_resign() {
    let (lines, _) = played("chess", &[own("chess", 1), mock("echo bestmove 0000")], "--depth 1");
    assert!(lines[..2].iter().all(|line| line["ruling"]["kind"] == "illegal-move"), "{lines:?}");
}

#[test]
fn each_format_gets_its_own_tags_for_the_clocks() {
    for (game, flags, expected) in [
        ("chess", "--tc 40/10:30+1", &["TimeControl \"40/630+1"][..]),
        (
            "chess",
            "--tc 600 --with tc=900+0.5",
            &["WhiteTimeControl \"600", "BlackTimeControl \"900+0.5"],
        ),
        ("draughts", "--tc 40/10:00", &["TimeControl \"40/600"]),
        ("draughts", "--tc 40/600+1", &["TimeControl \"?", "Timing \"40/600+1"]),
        (
            "draughts",
            "--tc 600+1 --with tc=900+0.5",
            &["TimeControlWhite \"600+1", "TimeControlBlack \"?", "TimingBlack \"900+0.5"],
        ),
    ] {
        let flags = format!("{flags} --max-plies 1 --games 1");
        let (_, records) = played(game, &[own(game, 1), own(game, 1)], &flags);
        let tags = records.lines().filter_map(|it| it.strip_prefix('[')?.strip_suffix("\"]"));
        let tags: BTreeSet<_> = tags.filter(|tag| tag.contains("Tim")).collect();
        assert_eq!(tags, expected.iter().copied().collect());
    }
}

#[test]
fn a_position_text_carries_a_kings_run() {
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/matches/frisian-run.pdn");
    let text = "W:WK38,45:B3,6,11:+0+338";
    for command in [&["show", "frisian", "--record"][..], &["check"]] {
        assert_eq!(qilu(&[command, &[record, "--json"]].concat()).json()[0]["position"], text);
    }
    assert_eq!(qilu(&["moves", "frisian", "-p", text]).out, "45-40\n");
    // Perft goes by the position alone.
    assert_eq!(qilu(&["perft", "frisian", "1", "-p", text, "-m", "38-47"]).status, 0);
    let record = "[GameType \"40\"]\n[FEN \"W:WK26,50:B1:+0+326\"]\n\n1. 50-45 *";
    let lettered = fed(record, &["convert", "-", "--notation", "algebraic"]).out;
    assert!(lettered.contains(":+0+3a5\"]"), "{lettered}");
    assert_eq!(fed(lettered, &["check", "-"]).status, 0);
}

#[test]
fn engines_ponder_on_a_clock_in_stages() {
    for (game, control) in [("chess", "2/600+1:300"), ("draughts", "?")] {
        let flags = "--tc 2/10:00+1,5:00 --ponder --max-plies 8 --sprt 0,5 --sprt-scale normalized --games 2";
        let (lines, records) = played(game, &[own(game, 3), own(game, 2)], flags);
        assert!(lines[..2].iter().all(|line| line["ruling"]["kind"] == "by-length"), "{lines:?}");
        assert_eq!(tags(&records, "TimeControl"), [control; 2]);
        // The second stage adds five minutes to the ten.
        assert!(records.replace('\n', " ").contains("[%clk 0:15:0"), "{records}");
    }
}

#[test]
fn an_engine_judges_a_review() {
    let review = |record: &str, engine: &str| {
        fed(record, &["review", "-", "--depth", "6", "--engine", engine])
    };
    let pgn = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    let pdn = "1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26";
    for (record, game, lost) in [(pgn, "chess", "Nf6 $4"), (pdn, "draughts", "37-32 $")] {
        let run = review(record, &own(game, if game == "chess" { 3 } else { 6 }));
        assert!(run.status == 0 && run.out.contains("The judge is Qilu"), "{run:?}");
        assert!(run.out.replace('\n', " ").contains(lost), "{run:?}");
        assert!(run.out.contains("[%eval "), "{run:?}");
    }
    review(pgn, &mock("echo bestmove e2e4")).fails(2, "no score");
    // A position without a score makes no mistake of the move before it or of its own.
    let every_other =
        "case $n in x) n=;; *) n=x; echo info score cp 900 pv h2h3;; esac; echo bestmove h2h3";
    let run = review("1. e4 e5 2. Bc4 Nc6 3. Qh5", &mock(every_other));
    assert!(run.status == 0 && !run.out.contains("Better was"), "{run:?}");
}
