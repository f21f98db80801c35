//! What people paste: it opens whole, or asks, or names its cause.

use qilu::record::{NodeId, Proofread};
use qilu::{AnyGame, AnyTree, GameKind, prelude::*, records::identify, shuqi::Lesson};

use crate::{game, play_at_random};

const COURSE: &str = include_str!("../../../shuqi/tests/data/course-records.txt");

fn kinds(text: &str, present: Option<&str>) -> Vec<&'static str> {
    let candidates = identify(text.as_bytes(), present.map(|it| it.parse().unwrap())).unwrap();
    assert!(candidates.iter().all(|it| it.open().unwrap().written.tree.kind() == it.kind()));
    candidates.iter().map(|it| it.kind().name()).collect()
}

#[track_caller]
fn open(text: impl AsRef<[u8]>, present: &str) -> Proofread<AnyTree> {
    let candidates = identify(text.as_ref(), present.parse().ok()).unwrap();
    assert_eq!(candidates.len(), 1);
    candidates[0].open().unwrap()
}

#[test]
fn the_course_opens_as_printed_with_each_fault_at_its_move() {
    let faulty: [&[usize]; 4] =
        [&[16, 17, 20, 21, 22], &[4, 17, 21, 22], &[17, 19], &[8, 12, 13, 20, 22]];
    for present in ["shuqi", "chess"] {
        let candidates = identify(COURSE.as_bytes(), present.parse().ok()).unwrap();
        assert_eq!(candidates.len(), 4);
        for (candidate, faulty) in candidates.iter().zip(faulty) {
            let Proofread { written, repaired, notices, .. } = candidate.open().unwrap();
            assert!(notices.iter().any(|it| it.kind == "start-assumed"));
            let (tree, repaired) = (&written.tree, repaired.unwrap());
            for marked in [&written, &repaired] {
                let plies = marked.findings.iter().map(|finding| {
                    marked.tree.ply(finding.node) + finding.unplayed.map_or(0, |index| index + 1)
                });
                let mut plies: Vec<_> = plies.collect();
                plies.dedup();
                assert_eq!(plies, faulty);
            }
            let moves = candidate.record().unwrap().line.moves().count();
            assert_eq!(tree.ply(tree.end()) + tree[tree.end()].unplayed().len(), moves);

            let mended = open(repaired.tree.write().unwrap(), present).written;
            assert!(mended.findings.is_empty());
            let tree = mended.tree;
            assert_eq!(tree.game(tree.end()).scores(), Some([285, 0]));
            let quoted = tree.main_line().filter(|&node| tree[node].as_written().is_some());
            assert_eq!(Vec::from_iter(quoted.map(|node| tree.ply(node))), faulty);
        }
    }
}

#[test]
fn the_courses_ending_finds_its_start() {
    let text = "第一步：◎右斜进跨⑨，左斜进跨④⑤，右斜退跨⑤④\n第二步：9右斜进移";
    let tree = open(text, "shuqi").written.tree;
    assert_eq!(
        tree.position(NodeId::ROOT),
        Lesson::named("zero-nine").unwrap().start().to_string()
    );
}

#[test]
fn what_cannot_be_played_is_kept_through_writing() {
    let text = "1. e4 e5 (1... e4 {Odd.} 2. d4) 2. Ke3 $2 {A slip.} (2. Nf3 Nc6) Nc6 1-0";
    let opened = open(text, "shuqi");
    assert!(opened.repaired.is_none());
    let findings = opened.written.findings.iter();
    let homes = findings.map(|it| (opened.written.tree.text(it.node), it.unplayed));
    assert_eq!(Vec::from_iter(homes), [("e4", Some(1)), ("e5", Some(0))]);

    let tree = open(opened.written.tree.write().unwrap(), "shuqi").written.tree;
    let [e4, e5] = [1, 2].map(|ply| &tree[tree.at_ply(ply).unwrap()]);
    assert_eq!(e4.unplayed(), ["(", "e4", "d4", ")"]);
    assert_eq!(e4.unplayed_comments(), ["", "Odd.", "", ""]);
    assert_eq!(e5.unplayed(), ["Ke3", "$2", "(", "Nf3", "Nc6", ")", "Nc6", "1-0"]);
    assert_eq!((&*e5.comment(), &*e5.unplayed_comments()[1]), ("", "A slip."));
}

#[test]
fn null_moves_and_bare_set_ups_open() {
    let tree = open("1. e4 -- 2. d4 *", "shuqi").written.tree;
    assert_eq!(Vec::from_iter(tree.main_line().map(|it| tree.text(it))), ["e4", "--", "d4"]);
    for (text, position) in [
        ("[FEN \"k7/8/8/8/8/8/8/KR6 w - - 0 1\"]\n*", "k7/8/8/8/8/8/8/KR6 w - - 0 1"),
        ("[FEN \"k7/8/8/8/8/8/8/KR6 w K - 0 1\"]\n*", "k7/8/8/8/8/8/8/KR6 w - - 0 1"),
        ("[GameType \"20\"]\n[FEN \"W:W32:B19\"]\n*", "W:W32:B19"),
        ("Mate in two\n\nk7/8/8/8/8/8/8/KR6 w - - 0 1", "k7/8/8/8/8/8/8/KR6 w - - 0 1"),
    ] {
        assert_eq!(open(text, "shuqi").written.tree.position(NodeId::ROOT), position);
    }
}

#[test]
fn every_games_own_record_and_position_come_back() {
    for kind in GameKind::all() {
        play_at_random(AnyGame::new(kind), 3, 4, |game, _| {
            let record = game.write_record().unwrap();
            assert_eq!(open(&record, "").written.tree.write().unwrap(), record);

            let offered = kinds(&game.position(), None);
            let is_said = || !open(game.position(), "").notices.is_empty();
            assert!(offered.contains(&kind.name()) || is_said(), "{kind}: {offered:?}");
            assert_eq!(kinds(&game.position(), Some(kind.name()))[0], kind.name());
        });
    }
}

#[test]
fn a_russian_position_is_a_question_wherever_it_is_pasted() {
    let position = game("russian", None, "c3-d4").position();
    for present in [None, Some("shuqi"), Some("international")] {
        let offered = kinds(&position, present);
        assert!(offered.len() > 1 && offered.contains(&"russian"), "{offered:?}");
    }
}

#[test]
fn moves_without_tags_take_the_present_rules_if_they_fit() {
    assert_eq!(kinds("1. c3-d4 f6-e5", Some("brazilian")), ["brazilian"]);
    assert_eq!(kinds("1. 32-28 19-23", Some("russian")), ["international"]);
    assert_eq!(kinds("1. a3-a4 h6-h5", Some("turkish")), ["turkish"]);
    let offered = kinds("1. 22-18 11-14", None);
    assert!(offered.len() > 1 && offered.contains(&"italian"), "{offered:?}");
    assert_eq!(kinds("a1-e8\no1-k8", Some("shuqi-grade4")), ["shuqi-grade4"]);
}

#[test]
fn a_fen_is_a_variant_of_chess_only_where_it_must_be() {
    let (usual, pawns) = ("4k3/8/8/8/8/8/8/R3K3 w", "8/pp6/8/8/8/8/PP6/8 w KQkq");
    let horde = AnyGame::new("horde".parse().unwrap()).position();
    for (fen, present, kind, notice) in [
        (usual, "chess", "chess", None),
        (usual, "shuqi", "chess", Some("rules-assumed")),
        (usual, "three-check", "three-check", None),
        ("4k3/8/8/8/8/8/8/R3K3[Nq] w", "chess", "crazyhouse", Some("rules-assumed")),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+0", "atomic", "three-check", Some("rules-assumed")),
        (&horde, "chess", "horde", Some("rules-assumed")),
        (pawns, "chess", "chess", Some("missing-king")),
        ("8/pp6/8/8/8/8/PP6/8 w", "antichess", "antichess", None),
    ] {
        let opened = open(fen, present);
        let found = (opened.written.tree.kind().name(), opened.notices.first().map(|it| it.kind));
        assert_eq!(found, (kind, notice), "{fen} on {present}");
    }
}

#[test]
fn a_game_of_chess_goes_by_its_tag_whatever_variant_is_on_the_board() {
    let games = "[Variant \"Horde\"]\n1. a5 *\n\n[Variant \"Standard\"]\n1. e4 *";
    for present in [None, Some("chess"), Some("atomic")] {
        assert_eq!(kinds(games, present), ["horde", "chess"]);
    }
    for (game, kind) in [
        ("1. e4 d5 2. exd5 *", "atomic"),
        ("[Event \"Blitz\"]\n1. e4 d5 2. exd5 *", "chess"),
        ("1. e4 d5 2. exd5 a6 3. d6 *", "chess"),
    ] {
        assert_eq!(kinds(game, Some("atomic")), [kind], "{game}");
    }
}

#[test]
fn what_is_no_game_names_its_cause() {
    let (huge, many) = (" ".repeat((8 << 20) + 1), "1. e4 *\n".repeat(1001));
    for (text, code) in [
        ("", "no-game"),
        ("Dear parents,\nthe club meets on Friday.", "no-game"),
        ("k7/8/8/8/8/8/8/R6K w - -", "impossible-position"),
        ("1. Ke3 e5", "no-such-move"),
        (&huge, "too-long"),
        (&many, "too-long"),
    ] {
        assert_eq!(identify(text.as_bytes(), None).unwrap_err().code(), code, "{text:.30}");
    }
}

#[test]
fn a_long_capture_is_entered_by_its_end() {
    let round_trip = game("draughts", Some("W:W32:B27,17,18,28"), "");
    assert_eq!(round_trip.click(&["32".into()], "32").unwrap().moves, round_trip.legal_moves());

    let two_ways = game("english", Some("W:W30:B26,25,17,18"), "");
    assert_eq!(two_ways.click(&["30".into()], "14").unwrap().moves.len(), 2);
}

#[test]
fn only_a_jump_without_its_equations_lacks_proof() {
    let game = game("shuqi", None, "");
    let lacks = |text| game.lacks_proof(text).unwrap();
    assert!(lacks("a1-e8") && lacks("0右斜进跨871"));
    assert!(!lacks("0右斜进跨871（8-(7+1)=0）") && !lacks("d4-e8"));
}

#[test]
fn a_chosen_level_gives_way_to_the_one_that_a_solitaire_needs() {
    let levels = ["shuqi-grade3", "shuqi-grade3", "shuqi", "shuqi"];
    assert_eq!(kinds(COURSE, Some("shuqi-grade1")), levels);
}

#[test]
fn one_game_of_several_has_its_rivals_too() {
    let file = "[Event \"A\"]\n1. 22-18 11-14 *\n\n[Event \"B\"]\n1. 22-18 11-14 2. 18x11 6x15 *";
    let second = identify(file.as_bytes(), None).unwrap().remove(1);
    let rivals = second.rivals();
    let italian = rivals.iter().find(|it| it.kind().name() == "italian").unwrap();
    assert!(italian.open().unwrap().written.findings.is_empty());
}

#[test]
fn a_faulty_record_that_was_stored_is_proofread_as_its_text_was() {
    let ambiguous =
        "1. e4 e5 2. Sc3 Sc6 3. Se2 $2 {Which?} (3. Sf3 {Plain.} Sf6) Sf6 4. Sg3 d5 5. Sxd5 1-0";
    let courses = identify(COURSE.as_bytes(), None).unwrap();
    let texts = courses.iter().map(|it| it.open().unwrap()).chain([open(ambiguous, "")]);
    for Proofread { written, repaired, .. } in texts {
        let stored = open(written.tree.write().unwrap(), "").written.tree;
        let again = stored.proofread(stored.kind()).unwrap();
        let facts = |tree: &AnyTree| {
            let node = |node| {
                (tree.text(node).to_owned(), tree[node].comment(), tree[node].glyphs.clone())
            };
            (Vec::from_iter(tree.nodes().map(node)), tree.result())
        };
        assert_eq!(facts(&again.repaired.unwrap().tree), facts(&repaired.unwrap().tree));
        assert_eq!(again.written.findings.len(), written.findings.len());
        assert_eq!(again.written.tree.write().unwrap(), written.tree.write().unwrap());
    }
}

#[test]
fn a_comment_on_the_last_sound_move_leaves_those_after_the_fault() {
    let mut tree =
        open("1. e4 {Old.} e4 {First. [%clk 0:01:00]} 2. d4 {Second.} *", "").written.tree;
    let e4 = tree.end();
    tree[e4].set_comment("New.");
    let tree = open(tree.write().unwrap(), "").written.tree;
    assert_eq!((&*tree[e4].comment(), tree[e4].clock()), ("New.", None));
    assert_eq!(tree[e4].unplayed_comments(), ["First.", "Second."]);
}

#[test]
fn a_pinned_result_outlasts_every_edit_and_the_record() {
    for kind in GameKind::all() {
        play_at_random(AnyGame::new(kind), 5, 3, |game, _| {
            for reason in [None, Some("resignation")] {
                let mut tree = AnyTree::from(game);
                let (last, second) = (tree.end(), game.sides()[1]);
                match reason {
                    Some(it) => tree.set_ending(last, kind.verdict(Some(second), it).ok()).unwrap(),
                    None => tree.set_tag("Result", "0-1").unwrap(),
                }
                let result = tree.result();
                tree.pin_result();
                let repeated = tree.repeat(last);
                assert_eq!(tree.repeat(last), repeated);
                let tried = tree.play(repeated, &game.legal_moves()[0]).unwrap();
                tree.promote_to_main(tried);

                let text = tree.write().unwrap();
                let read = open(&text, "").written.tree;
                assert_eq!(
                    (tree.result(), read.result(), tree.last_played()),
                    (result, result, last)
                );
                assert_eq!(read.position(read.last_played()), game.position());
                assert_ne!(read.last_played(), read.end());
                assert_eq!(read.write().unwrap(), text);
            }
        });
    }
}

#[test]
fn a_comment_comes_back_as_it_was_typed() {
    let typed = "Words and words. ".repeat(20) + "End.\n\nMore.";
    for name in ["chess", "draughts", "chaigou", "shuqi"] {
        let game = game(name, None, "");
        let mut tree = AnyTree::from(&game);
        let node = tree.play(NodeId::ROOT, &game.legal_moves()[0]).unwrap();
        tree[node].set_comment(&typed);
        assert_eq!(open(tree.write().unwrap(), "").written.tree[node].comment(), typed, "{name}");
    }
}

#[test]
fn moves_that_were_tried_at_a_fault_become_its_variations() {
    let dragon = COURSE.split("过河拆桥").next().unwrap();
    for (text, ply) in [("1、0左斜进跨871（7+1-8=0）\n2、1右斜进移", 0), (dragon, 15)] {
        let Proofread { written, repaired, .. } = open(text, "shuqi");
        let mut tree = written.tree;
        tree.pin_result();
        let (last, repeated) = (tree.end(), tree.repeat(tree.end()));
        let tried = tree.play(repeated, &tree.game(last).legal_moves()[0]).unwrap();
        tree.promote_to_main(tried);

        let stored = open(tree.write().unwrap(), "shuqi").written.tree;
        assert_eq!(stored.ply(stored.last_played()), ply);
        let again = stored.proofread(stored.kind()).unwrap();
        assert_eq!(again.written.findings.len(), written.findings.len());
        let [mended, expected] = [again.repaired, repaired].map(|it| it.unwrap().tree);
        assert!(
            mended.nodes().any(|it| mended.text(it) == tree.text(tried) && !mended.is_main(it))
        );
        assert_eq!(mended.position(mended.end()), expected.position(expected.end()));
    }
}

#[test]
fn a_record_comes_back_whole_from_the_rules_of_each_variant() {
    let text = "[GameType \"22\"]\n1. 22-18 {A.} 11-14 (1... 9-13 {B.} 2. 18x9) 2. 18x11 6x15 *";
    let italian = open(text, "").written.tree;
    let texts = |tree: &AnyTree| {
        Vec::from_iter(tree.nodes().map(|it| (tree.text(it).to_owned(), tree[it].comment())))
    };
    assert_eq!(italian.nodes().count(), 7);
    for other in italian.kind().variants() {
        let there =
            open(italian.proofread(other).unwrap().written.tree.write().unwrap(), "").written;
        let back = there.tree.proofread(italian.kind()).unwrap().written;
        assert_eq!((texts(&back.tree), back.findings.len()), (texts(&italian), 0), "{other}");
    }
}

#[test]
fn a_mate_in_promoted_analysis_does_not_contradict_the_result() {
    let text = "1. f3 e5 2. g4 (2. g4 {[%last played]}) Qh4# 1-0";
    assert!(open(text, "").notices.is_empty());
    assert_eq!(open(text.replace("%last played", "x"), "").notices[0].kind, "odd-result");
}
