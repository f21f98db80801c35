//! The annotated game, by name and through each record format.

use std::time::Duration;

use qilu::game_core::Rng;
use qilu::record::{Arrow, Eval, Mark, MarkColor, NodeId, Notes, Step};
use qilu::{AnyGame, AnyTree, GameKind, Request, Settings, prelude::*, records};

use crate::game;

fn record(text: &str) -> records::AnyRecord {
    records::read(text.as_bytes(), &Default::default()).unwrap().next().unwrap().unwrap()
}

#[track_caller]
fn read(text: &str) -> AnyTree {
    record(text).to_tree().unwrap_or_else(|fault| panic!("{fault} in\n{text}"))
}

/// All that a tree says, node by node.
fn contents(tree: &AnyTree) -> Vec<String> {
    let node = |node| {
        let (notes, outcome) = (&tree[node], tree.game(node).outcome());
        let shape =
            (tree.ply(node), tree.children(node).len(), tree.text(node), tree.position(node));
        let commands =
            (notes.clock(), notes.elapsed(), notes.eval(), notes.arrows(), notes.marks());
        format!(
            "{shape:?} {:?} {commands:?} {outcome:?}",
            (notes.comment(), &notes.glyphs, &notes.preface)
        )
    };
    tree.nodes().map(node).collect()
}

fn grown(kind: GameKind, rng: &mut Rng) -> AnyTree {
    let (mut tree, mut node) = (AnyTree::from(&AnyGame::new(kind)), NodeId::ROOT);
    tree.set_tag("White", "O'Hara \"Ann\" \\ 小明").unwrap();
    tree[node].set_comment("Before the first move");
    for count in 0..60 {
        if rng.below(4) == 0 {
            node = *rng.pick(&tree.nodes().collect::<Vec<_>>()).unwrap();
        }
        let game = tree.game(node);
        let Some(text) = rng.pick(&game.legal_moves()).cloned() else { continue };
        let (parent, moved) = (node, game.effects(&text).unwrap().moved);
        node = tree.play(parent, &text).unwrap();
        let notes = &mut tree[node];
        match rng.below(9) {
            0 => {
                notes.set_comment(["好棋", "a (b) $1 1-0", "two\nlines", "; 1. e4 # %"][count % 4])
            }
            1 => notes.glyphs.push(rng.below(200) as u16),
            2 => notes.set_clock(Some(Duration::from_millis(rng.below(9_000_000) as u64))),
            3 => notes.set_elapsed(Some(Duration::from_secs(count as u64))),
            4 => notes.set_eval(Some(Eval::hundredths(count as i32 - 30).with_depth(9))),
            5 | 6 if moved.is_empty() => {}
            5 => notes.set_arrows(
                Arrow::new(MarkColor::Blue, &moved[0].piece.point, &moved[0].to).as_slice(),
            ),
            6 => notes.set_marks(Mark::new(MarkColor::Red, &moved[0].to).as_slice()),
            7 => notes.preface.push("Or".into()),
            _ => {}
        }
    }
    tree
}

#[test]
fn random_trees_come_back_whole_from_every_format() {
    for (kind, seed) in GameKind::all().flat_map(|kind| [1, 2, 3].map(|seed| (kind, seed))) {
        let tree = grown(kind, &mut Rng::new(seed));
        let text = tree.write().unwrap();
        let again = read(&text);
        assert_eq!((contents(&again), again.tags()), (contents(&tree), tree.tags()), "{text}");
        assert_eq!((again.kind(), again.write().unwrap()), (kind, text));
    }
}

#[test]
fn every_ending_comes_back() {
    const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    let mut games = Vec::new();
    for kind in GameKind::all() {
        let mut game = AnyGame::new(kind);
        for _ in 0..2 {
            let text = game.legal_moves().remove(0);
            game.play(&text).unwrap();
        }
        let [first, second] = game.sides();
        for requests in [
            &[Request::Resign(first)][..],
            &[Request::Resign(second)],
            &[Request::TimeOut(first)],
            &[Request::Forfeit(second)],
            &[Request::Adjudicate(None)],
            &[Request::OfferDraw(first), Request::AcceptDraw(second)],
        ] {
            games.push((game.clone(), requests.to_vec()));
        }
        game.set_settings(Settings::default().with_ply_limit(2));
        games.push((game, vec![]));
    }
    games.extend([
        (game("chess", None, SHUFFLE), vec![Request::ClaimDraw("white")]),
        (
            game("chess", None, SHUFFLE),
            vec![Request::OfferDraw("white"), Request::AcceptDraw("black")],
        ),
        (game("chess", Some("7k/8/8/8/8/8/8/KQ6 w"), ""), vec![Request::TimeOut("white")]),
        (game("chess", None, "f3 e5 g4 Qh4"), vec![]),
        (game("shuqi", None, "a1-e8"), vec![Request::CallTime]),
        (qilu::shuqi::Lesson::named("tiger").unwrap().game().into(), vec![Request::CallTime]),
    ]);
    for (mut game, requests) in games {
        requests.into_iter().for_each(|request| game.request(request).unwrap());
        let text = game.write_record().unwrap();
        let tree = read(&text);
        assert!(game.outcome().is_some());
        assert_eq!(tree.game(tree.end()).outcome(), game.outcome(), "{text}");
        assert_eq!(tree.write().unwrap(), text);
        let names: Vec<_> = tree.tags().iter().map(|tag| tag.name()).collect();
        assert_eq!(names[..7], ["Event", "Site", "Date", "Round", "White", "Black", "Result"]);
        let stored: AnyGame = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!(stored.outcome(), game.outcome());
    }
}

#[test]
fn other_programs_endings_are_read_and_a_bare_result_is_kept() {
    for (termination, result, reason) in [
        ("Time forfeit", "0-1", Some("timeout")),
        ("Ann won by resignation", "1-0", Some("resignation")),
        ("Normal", "1/2-1/2", Some("agreement")),
        ("death", "1-0", None),
        ("", "1-0", None),
    ] {
        let tree = read(&format!("[Termination \"{termination}\"]\n\n1. e4 e5 {result}"));
        assert_eq!(tree.game(tree.end()).outcome().map(|outcome| outcome.reason), reason);
        let text = tree.write().unwrap();
        assert!(text.contains(termination) && text.trim_end().ends_with(result), "{text}");
    }
}

#[test]
fn an_ending_stays_with_its_node_when_the_main_line_changes() {
    let mut tree = read("[Termination \"time forfeit\"]\n1. e4 e5 (1... c5) 0-1");
    let (ended, sicilian) = (tree.end(), tree.children(tree.at_ply(1).unwrap())[1]);
    tree.promote(sicilian);
    let mut again = read(&tree.write().unwrap());
    assert_eq!((again.tag("Result"), again.tag("Termination")), (Some("*"), None));
    assert_eq!(contents(&again), contents(&tree));
    assert_eq!(tree.game(ended).outcome().unwrap().reason, "timeout");

    let sicilian = again.end();
    again.demote(sicilian);
    assert_eq!(read(&again.write().unwrap()).tag("Result"), Some("0-1"));
    let impossible = qilu::Verdict { winner: None, reason: "threefold-repetition" };
    assert_eq!(again.set_ending(sicilian, Some(impossible)).unwrap_err().code(), "cannot-end");
}

#[test]
fn a_reloaded_game_is_drawn_by_repetition_and_may_be_played_past_a_draw() {
    let tree = read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5));
    let mut game = tree.game(tree.at_ply(7).unwrap());
    game.play("Ng8").unwrap();
    assert_eq!(game.claims(), ["threefold-repetition"]);
    assert_eq!(
        tree.game(tree.at_ply(16).unwrap()).outcome().unwrap().reason,
        "fivefold-repetition"
    );
    assert_eq!(tree.ply(tree.end()), 20);
}

#[test]
fn bans_apply_inside_variations() {
    let line = "[Variant \"chaigou\"]\n[FEN \"4v/5/5/v4/j2jj j\"]\n\
                1. a1-b1 a2-b2 2. b1-a1 b2-a2 3. a1-b1 a2-b2 4. b1-c1 e5-d5";
    let mut tree = read(line);
    assert_eq!(tree.play(tree.at_ply(7).unwrap(), "b2-c2").unwrap_err().code(), "following");
    assert_eq!(record(&format!("{line} (4... b2-c2)")).to_tree().unwrap_err().kind, "following");
}

#[test]
fn null_moves_and_set_ups_are_nodes() {
    let pgn = "1. e4 -- (1... e5 2. -- (2. Nf3) 2... Nc6) 2. d4 (2. -- -- (2... d5)) 2... d5 *";
    let mut tree = read(pgn);
    assert!(tree.write().unwrap().ends_with(&format!("{pgn}\n\n")));
    let null = tree.at_ply(2).unwrap();
    assert_eq!((tree.plain_move(null), tree.game(tree.end()).plies()), (None, 2));
    assert_eq!(tree.play(tree.at_ply(1).unwrap(), "Z0").unwrap(), null);

    let mut tree =
        read("[GameType \"20\"]\n1. 32-28 /FEN \"W:W31:B1\"/ {Later} (1. 33-28) 31-27 *");
    let (first, set_up) = (tree.next(NodeId::ROOT).unwrap(), tree.at_ply(1).unwrap());
    assert_eq!((tree.text(set_up), &*tree[set_up].comment()), ("W:W31:B1", "Later"));
    assert_eq!(tree.children(NodeId::ROOT).len(), 2);
    assert_eq!(contents(&read(&tree.write().unwrap())), contents(&tree));

    // PDN has no alternative to a set-up, so the move before it is written again.
    tree.play(first, "19-23").unwrap();
    assert!(tree.write().unwrap().contains("(1. 32-28 19-23)"));
}

#[test]
fn variations_keep_their_order_and_their_words_wherever_they_stand() {
    let tree = read(
        "[Event \"a\"] {Intro} (1. c4) 1. e4 ({Or} 1. d4 (1. b3)) ({no moves} $2) {after} 1... e5 *",
    );
    let first = tree.children(NodeId::ROOT);
    assert_eq!(first.iter().map(|&it| tree.text(it)).collect::<Vec<_>>(), ["e4", "c4", "d4", "b3"]);
    assert_eq!(
        (&*tree[first[0]].comment(), &tree[first[0]].glyphs[..]),
        ("no moves\nafter", &[2][..])
    );
    assert_eq!((&*tree[NodeId::ROOT].comment(), &*tree[first[2]].preface[0]), ("Intro", "Or"));
    assert!(tree.is_main(tree.end()) && !tree.is_main(first[1]));
}

#[test]
fn a_shuqi_node_keeps_its_players_route_and_equations() {
    let start = "./../.../..../...9......./..5......./.3......./......../1......../7........./4........../..../.../../. r";
    let mut tree = AnyTree::from(&game("shuqi", Some(start), ""));
    let chain = tree.play(NodeId::ROOT, "4右斜进跨7/1（7*1=7）；右斜进跨3/5/9（9+3-5=7）").unwrap();
    let plain = tree.plain_move(chain).unwrap();
    assert_eq!(tree.text(chain), "④右斜进跨⑦①（7×1＝7），右斜进跨③⑤⑨（9＋3－5＝7）");
    assert_eq!(tree.play(NodeId::ROOT, &plain).unwrap(), chain);
    assert_eq!(tree.game(NodeId::ROOT).explain(&plain).unwrap()[0].code, "span");

    let again = read(&tree.write().unwrap());
    let remarks = again.explain(again.end());
    assert!(
        remarks[0].code == "chain" && remarks[1].to_string().ends_with("7×1 = 7"),
        "{remarks:?}"
    );
    assert!(again.trace(again.end()).unwrap().notes[1].ends_with("9+3-5 = 7"));
    assert_eq!(again.effects(again.end()).unwrap().moved[0].via.len(), 1);

    let other = tree.play(NodeId::ROOT, "4右斜进跨71（7÷1=7）右斜进跨359（9-5+3=7）").unwrap();
    assert_eq!(tree.children(NodeId::ROOT), [chain, other]);
}

#[test]
fn a_faulty_record_gives_what_is_legal() {
    let faulty = record("[Termination \"normal\"]\n1. e4 (1. d4 d4) 1... e5 2. Ke3 Nc6 1-0");
    assert_eq!(faulty.to_tree().unwrap_err().ply, 2);
    let (tree, report) = faulty.salvage();
    let tree = tree.unwrap();
    assert_eq!((tree.nodes().count(), report.faults.len()), (4, 2));
    assert_eq!(tree.game(tree.end()).outcome(), None);
    assert_eq!(written(&tree), ("*".into(), "1. e4 (1. d4) 1... e5 *".into()));
}

#[test]
fn commands_are_read_in_their_usual_forms_and_strange_ones_are_kept() {
    let mut notes = Notes::default();
    notes.add_comment("[%clk\n1:02:03.25] see [1] [%emt 12] [%eval -0.07,21] [%own x] [%cal Ge2e4, R0712,Ya1e11] [%csl Bd5,Q]");
    assert_eq!(
        (notes.clock(), notes.elapsed()),
        (Some(Duration::from_millis(3_723_250)), Some(Duration::from_secs(12)))
    );
    assert_eq!(notes.eval(), Some(Eval::hundredths(-7).with_depth(21)));
    let arrows = notes.arrows();
    let ends: Vec<_> = arrows.iter().map(|arrow| (arrow.from(), arrow.to())).collect();
    assert_eq!(ends, [("e2", "e4"), ("7", "12"), ("a1", "e11")]);
    assert_eq!((notes.marks().len(), &*notes.comment()), (1, "see [1]"));
    notes.set_comment("");
    assert!(notes.comments()[0].contains("[%own x]"));
    assert_eq!(Mark::new(MarkColor::Red, "e4] {"), None);

    for hostile in
        ["[%clk 99999999999999999999:0:0]", "[%clk 1.é]", "[%eval nan]", "[%cal Gé1é]", "[%]", "[%"]
    {
        let mut notes = Notes::default();
        notes.add_comment(hostile);
        assert_eq!((notes.clock(), notes.eval(), notes.arrows()), (None, None, vec![]));
    }
}

#[test]
fn a_long_line_is_built_and_a_deep_tree_is_refused() {
    let (mut tree, mut node) = (AnyTree::from(&game("chess", None, "")), NodeId::ROOT);
    for text in ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(40_000) {
        node = tree.play(node, text).unwrap();
    }
    assert_eq!(read(&tree.write().unwrap()).main_line().count(), 40_000);

    let (mut tree, mut node) = (AnyTree::from(&game("chess", None, "")), NodeId::ROOT);
    for text in ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(600) {
        tree.play(node, "--").unwrap();
        node = tree.play(node, text).unwrap();
    }
    assert_eq!(tree.write().unwrap_err().kind, "too-deep");
}

/// The result and the cause in a tree's written tags, and its moves.
fn written(tree: &AnyTree) -> (String, String) {
    let text = tree.write().unwrap();
    let again = read(&text);
    assert_eq!(contents(&again), contents(tree), "{text}");
    let tags = ["Result", "Termination", "Ending"].iter().filter_map(|name| again.tag(name));
    (tags.collect::<Vec<_>>().join(", "), text.split("\n\n").nth(1).unwrap().replace('\n', " "))
}

#[test]
fn a_bare_result_belongs_to_its_node() {
    let mut tree = read("[Result \"1-0\"] 1. e4 e5 2. Nf3 Nc6 1-0");
    let (end, d4) = (tree.end(), tree.play(tree.at_ply(2).unwrap(), "d4").unwrap());
    tree.promote_to_main(d4);
    assert_eq!(written(&tree), ("*".into(), "1. e4 e5 2. d4 (2. Nf3 Nc6) *".into()));
    tree.promote_to_main(end);
    assert_eq!(written(&tree).0, "1-0");
    tree.set_ending(end, None).unwrap();
    assert_eq!(written(&tree).0, "*");
}

/// A tree as it reads back, with its game named.
fn reread(tree: &AnyTree) -> AnyTree {
    let (mut settings, text) = (records::Settings::default(), tree.write().unwrap());
    settings.kind = Some(tree.kind());
    records::read(text.as_bytes(), &settings).unwrap().next().unwrap().unwrap().to_tree().unwrap()
}

#[test]
fn a_line_is_ended_early_in_every_format() {
    for kind in GameKind::all() {
        let mut tree = grown(kind, &mut Rng::new(1));
        let (node, count) = (tree.at_ply(1).unwrap(), tree.nodes().count());
        let added = usize::from(tree.next(node).is_some());
        tree.end_at(node);
        assert_eq!((tree.end(), tree.nodes().count()), (node, count + added));
        assert_eq!(contents(&reread(&tree)), contents(&tree));
    }
}

const ON_TIME: &str = "[Result \"1-0\"] [Termination \"Time forfeit\"] 1. f3 e5 1-0";

#[test]
fn analysis_after_the_end_leaves_the_result() {
    let mut played = game("chess", None, "f3 e5");
    played.request(Request::TimeOut("black")).unwrap();
    for (mut tree, tags) in [
        (read(ON_TIME), "1-0, Time forfeit"),
        (AnyTree::from(&played), "1-0, time forfeit, timeout"),
    ] {
        let g4 = tree.play(tree.end(), "g4").unwrap();
        assert_eq!(
            written(&tree),
            (tags.into(), "1. f3 e5 {[%end timeout white]} 2. g4 1-0".into())
        );
        tree.play(g4, "Qh4").unwrap();
        assert_eq!(written(&tree).0, tags);
    }
}

#[test]
fn the_tags_of_the_end_change_the_ending() {
    for (name, value, tags, reason) in [
        ("Result", Some("1-0"), "1-0, Time forfeit", Some("timeout")),
        ("result", Some("0-1"), "0-1", None),
        ("Result", Some("*"), "*", None),
        ("Termination", Some("normal"), "1-0, normal", Some("resignation")),
        ("Termination", None, "1-0", None),
        ("Ending", Some("forfeit"), "1-0, abandoned, forfeit", Some("forfeit")),
    ] {
        let mut tree = read(ON_TIME);
        match value {
            Some(value) => tree.set_tag(name, value).unwrap(),
            None => tree.remove_tag(name),
        }
        assert_eq!(tree.game(tree.end()).outcome().map(|it| it.reason), reason, "{name}");
        assert_eq!(written(&tree).0, tags);
    }
    let mut tree = AnyTree::from(&game("chess", None, "e4"));
    tree.set_tag("Termination", "time forfeit").unwrap();
    tree.set_tag("Result", "0-1").unwrap();
    assert_eq!(tree.game(tree.end()).outcome().unwrap().reason, "timeout");
    assert_eq!(written(&tree).0, "0-1, time forfeit");
}

#[test]
fn what_could_never_be_written_is_refused() {
    let mut tree = read("1. e4 e5 2. Nf3 *");
    let (e5, end) = (tree.at_ply(2).unwrap(), tree.end());
    tree.remove(e5);
    tree.remove(NodeId::ROOT);
    assert_eq!([0, 1, 2, 3].map(|number| tree.node(number).is_some()), [true, true, false, false]);
    assert_eq!(tree.play(end, "Nc6").unwrap_err().code(), "removed-node");
    assert_eq!(tree.set_ending(e5, None).unwrap_err().code(), "removed-node");

    for kind in GameKind::all() {
        let (mut tree, mut game) = (AnyTree::from(&AnyGame::new(kind)), AnyGame::new(kind));
        let text = game.legal_moves().remove(0);
        game.play(&text).unwrap();
        let node = tree.play(NodeId::ROOT, &text).unwrap();
        let refusal = tree.set_up(node, &game.position()).err().map(|error| error.code());
        assert_eq!(refusal, (kind.family() != "draughts").then_some("no-set-up"), "{kind}");
        assert_eq!(contents(&reread(&tree)), contents(&tree));
    }
}

#[test]
fn steps_and_the_record_are_given_by_name() {
    let tree = read("1. e4 -- *");
    let steps: Vec<_> = tree.nodes().map(|node| tree.step(node)).collect();
    assert_eq!(steps, [Step::SetUp, Step::Move("e2e4".into()), Step::Null]);
    assert_eq!(tree.to_record().unwrap().line, record("1. e4 -- *").record().line);
}

#[test]
fn a_mark_after_a_move_is_its_glyph() {
    let mut tree = read("1. e4 *");
    for (text, glyphs) in [("e4", &[][..]), ("e4!? ", &[5]), ("e2e4!?", &[5]), ("e4??", &[5, 4])] {
        let node = tree.play(NodeId::ROOT, text).unwrap();
        assert_eq!((node, &tree[node].glyphs[..]), (tree.end(), glyphs));
    }
}

#[test]
fn arrows_and_marks_that_cannot_be_read_outlast_the_others() {
    let mut notes = Notes::default();
    notes.add_comment("[%cal Oa1a2,Ge2e4] [%csl Rd4,Oa1]");
    notes.set_arrows(&notes.arrows());
    notes.set_marks(&[]);
    assert_eq!(notes.comments(), ["[%cal Ge2e4,Oa1a2] [%csl Oa1]"]);
}

#[test]
fn a_promoted_variation_keeps_its_preface() {
    let mut tree = read("1. e4 {Best} 1... e5 ({Or} 1... c5) *");
    tree.promote(tree.children(tree.at_ply(1).unwrap())[1]);
    assert_eq!(written(&tree).1, "1. e4 {Best} {[%preface] Or} 1... c5 (1... e5) *");
}

#[test]
fn a_nodes_game_and_place_are_right_whatever_was_asked_or_changed_before() {
    let replayed = |tree: &AnyTree, node| {
        let mut moves: Vec<_> = tree.ancestors(node).flat_map(|it| tree.plain_move(it)).collect();
        let mut game = AnyGame::new(tree.kind());
        while let Some(text) = moves.pop() {
            game.play(&text).unwrap();
        }
        game
    };
    let facts = |it: &AnyGame| (it.history("plain").unwrap(), it.legal_moves(), it.claims());
    for (seed, name) in (0..).zip(["chess", "chaigou", "frisian"]) {
        let mut rng = Rng::new(seed);
        let (mut tree, mut held) = (grown(name.parse().unwrap(), &mut rng), Vec::new());
        for _ in 0..150 {
            let nodes: Vec<_> = tree.nodes().collect();
            let node = *rng.pick(&nodes).unwrap();
            let (mut game, mut expected) = (tree.game(node), replayed(&tree, node));
            if let Some(text) = rng.pick(&game.legal_moves()).filter(|_| rng.below(2) == 0) {
                tree.play(node, text).unwrap();
                game.play(text).and(expected.play(text)).unwrap();
            }
            held.push((game, expected));
            match rng.below(12) {
                0 => tree.promote_to_main(node),
                1 => tree.demote(node),
                2 => tree.end_at(node),
                3 if tree.next(node).is_none() => tree.remove(node),
                _ => {}
            }
            let main: Vec<_> = [NodeId::ROOT].into_iter().chain(tree.main_line()).collect();
            assert!(nodes.iter().all(|it| tree.is_main(*it) == main.contains(it)));
            assert!((0..=main.len()).all(|ply| tree.at_ply(ply) == main.get(ply).copied()));
        }
        held.iter().for_each(|(game, expected)| assert_eq!(facts(game), facts(expected)));
    }
}

#[test]
fn a_shared_history_counts_only_its_own_repetitions() {
    let tree = read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(3));
    let _last = tree.game(tree.end());
    let repetitions = [0, 4, 8].map(|ply| {
        let game = tree.game(tree.at_ply(ply).unwrap());
        let typed = game.typed::<qilu::chess::Position>().unwrap();
        typed.occurrences(typed.start())
    });
    assert_eq!(repetitions, [1, 2, 3]);
}
