//! `--record`, and resuming an exported game.

use serde_json::json;

use crate::{fed, qilu};

const GAMES: &str =
    "1. d4 *\n\n[Termination \"time forfeit\"]\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 0-1";

fn on(record: &str, call: &str) -> crate::Run {
    fed(record, &call.split(' ').chain(["--record", "-"]).collect::<Vec<_>>())
}

#[test]
fn a_record_gives_its_position_with_its_history() {
    let shown = |flags| on(GAMES, &format!("show chess --json {flags}")).json().remove(0);
    assert_eq!(shown("--index 0")["turn"], "black");
    assert_eq!(shown("--index 1")["outcome"], json!({ "winner": "black", "reason": "timeout" }));
    assert_eq!(shown("--index 1 --ply 7 -m Ng8")["claims"], json!(["threefold-repetition"]));
    assert_eq!(on(GAMES, "moves chess --index 1").out.lines().count(), 20);
    assert_eq!(on(GAMES, "perft chess 2 --ply 0").last_line(), "400");
    assert_eq!(on(GAMES, "best chess -d 1 --index 1").status, 0);

    on(GAMES, "moves chess --index 2").fails(2, "no game with the index 2");
    on(GAMES, "moves chess --ply 2").fails(2, "has 1 ply, not 2");
    on(GAMES, "moves russian").fails(2, "game 1");
    qilu(&["moves", "chess", "--ply", "1"]).fails(2, "--record");
}

#[test]
fn a_fault_refuses_only_the_positions_after_it() {
    on("1. e4 e5 2. Ke3 *", "moves chess").fails(1, "Ke3");
    let before = on("1. e4 e5 2. Ke3 *", "moves chess --ply 2");
    assert!(before.status == 0 && before.err.contains("Ke3"), "{before:?}");
}

#[test]
fn why_and_diagrams_show_the_players_own_equation() {
    let record = "1、0右斜进跨871（7+1-8=0）\n2、0右斜进跨871（8-7-1=1）";
    for call in [
        "why shuqi --ply 1",
        "why shuqi a1-e8 --ply 0",
        "show shuqi --ply 1 --last-move",
        "show shuqi --svg --ply 0 --route a1-e8",
    ] {
        assert!(on(record, call).out.contains("7+1-8 = 0"), "{call}");
    }
    assert!(on(record, "why shuqi").out.starts_with("Illegal (false-step)"));
    assert_eq!(
        on(record, "show shuqi --json").json()[0]["scores"],
        json!({ "red": 0, "green": 0 })
    );
}

#[test]
fn an_exported_game_is_resumed_with_its_words_and_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt").to_str().unwrap().to_owned();
    let play = |input: String, flags: &[&str]| {
        fed(input, &[&["play", "shuqi", "-c", "none"], flags].concat())
    };
    play(format!("0右斜进跨871（7+1-8=0）\nd4-e8\nl1-k5\nundo\nexport {path}"), &[]);
    let exported = std::fs::read_to_string(&path).unwrap();
    assert!(exported.contains("（7＋1－8＝0）") && !exported.contains("第二步"), "{exported}");

    std::fs::write(&path, exported.replace("\n*", "\n# 好棋\n*")).unwrap();
    play(format!("o1-k8\nresign\nexport {path}"), &["--resume", &path]);
    let exported = std::fs::read_to_string(&path).unwrap();
    assert!(exported.contains("（7＋1－8＝0）\n# 好棋\n第二步"), "{exported}");
    assert!(
        play(String::new(), &["--resume", &path]).out.contains("a win for green (resignation)")
    );
}

#[test]
fn a_pasted_list_is_cut_as_a_record_is() {
    for (game, pasted, plain) in [
        ("chess", "“1.e4, e5 2. Nf3! {good} (2. f4) 2... Nc6”", "e2e4 e7e5 g1f3 b8c6"),
        ("draughts", "1. 32 - 28 19-23 2. 28x19[23] 14x23", "32-28 19-23 28x19 14x23"),
        ("chaigou", "1、豺狗C1進C3，村民D3落D2", "c1xc3 d3-d2"),
        ("shuqi", "1. 0右斜进跨871 0右斜进跨8、7、1 2. d4-e9", "a1-e8 o1-k4 d4-e9"),
    ] {
        let position =
            |moves| qilu(&["show", game, "--json", "-m", moves]).json()[0]["position"].take();
        assert_eq!(position(pasted), position(plain));
        qilu(&["show", game, "-m", &format!("oops {plain}")]).fails(2, "oops");
    }
}

const WON: &str = "[Result \"1-0\"] 1. e4 e5 2. Nf3 Nc6 1-0";

/// What `play` prints and exports after `typed`. The last flag takes a file that holds `stored`.
fn sitting(game: &str, stored: &str, flags: &str, typed: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&old, stored).unwrap();
    let call = ["play", game, "-c", "none"].into_iter().chain(flags.split(' ')).chain([&*old]);
    let run = fed(format!("{} {new}", typed.replace(", ", "\n")), &call.collect::<Vec<_>>());
    let text = std::fs::read_to_string(&new).unwrap_or_else(|_| panic!("{run:?}"));
    (run.out, text)
}

#[test]
fn a_game_that_is_played_on_loses_its_result() {
    for (typed, moves) in [
        ("export", "2. Nf3 Nc6 1-0"),
        ("Bb5, undo, export", "2. Nf3 Nc6 1-0"),
        ("Bb5, export", "2. Nf3 Nc6 3. Bb5 *"),
        ("undo, undo, d4, export", "2. d4 (2. Nf3 Nc6) *"),
    ] {
        let (_, text) = sitting("chess", WON, "--resume", typed);
        assert!(text.trim_end().ends_with(moves), "{typed}: {text}");
    }
}

#[test]
fn an_export_ends_at_the_point_reached() {
    let (_, resigned) = sitting("chess", WON, "--resume", "undo, undo, resign, export");
    assert!(resigned.contains("[Result \"0-1\"]"), "{resigned}");
    assert!(resigned.ends_with("1. e4 e5 (1... e5 2. Nf3 Nc6) 0-1\n\n"), "{resigned}");
    let (out, again) = sitting("chess", &resigned, "--resume", "export");
    assert!(out.contains("a win for black (resignation)") && again == resigned, "{out}{again}");

    let (_, text) =
        sitting("chess", &format!("[PlyCount \"4\"] {WON}"), "--ply 2 --record", "export");
    assert!(text.ends_with("[PlyCount \"2\"]\n\n1. e4 e5 (1... e5 2. Nf3 Nc6) *\n\n"), "{text}");
    let (out, text) = sitting("chess", WON, "--ply 0 --record", "export");
    assert!(out.contains("left out") && text.ends_with("\n\n*\n\n"), "{out}{text}");
}

#[test]
fn why_finds_a_legal_move_legal_whatever_its_record_does() {
    let past_a_draw = on(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5), "why chess --ply 17");
    assert!(
        past_a_draw.status == 0 && past_a_draw.out.starts_with("g1f3 is legal."),
        "{past_a_draw:?}"
    );
    let miscounted = on("第一步：0右斜进跨871（8+7+1=0）", "why shuqi --ply 0 a1-e8");
    assert!(
        miscounted.status == 0 && miscounted.out.starts_with("a1-e8 is legal."),
        "{miscounted:?}"
    );
}

#[test]
fn a_saved_game_keeps_its_record() {
    for (game, record, kept) in [
        ("shuqi", "第一步：0右斜进跨871（7+1-8=0）", "（7＋1－8＝0）"),
        ("chess", "[White \"Ann\"] 1. e4 {Best} -- (1... c5) 2. d4 1-0", "{Best}"),
        ("draughts", "[White \"Ann\"] 1. 32-28 *", "Ann"),
        ("chaigou", "1. c1xc3 {好} *", "好"),
    ] {
        let (_, saved) = sitting(game, record, "--resume", "save");
        let (_, text) = sitting(game, &saved, "--resume", "export");
        assert!(text.contains(kept), "{text}");
        assert_eq!(text, sitting(game, record, "--resume", "export").1);
    }
}

#[test]
fn a_game_that_was_saved_alone_opens_and_one_with_anothers_record_does_not() {
    let (_, saved) = sitting("chess", WON, "--resume", "save");
    let mut saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    let (_, text) = sitting("chess", &saved["game"].to_string(), "--resume", "export");
    assert!(text.ends_with("1. e4 e5 2. Nf3 Nc6 *\n\n"), "{text}");

    saved["record"] = "1. d4 *".into();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, saved.to_string()).unwrap();
    qilu(&["play", "chess", "--resume", file.path().to_str().unwrap()]).fails(2, "does not match");
}
