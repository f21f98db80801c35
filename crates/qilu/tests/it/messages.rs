//! Every message is data, in both languages.

use std::collections::BTreeSet;

use qilu::game_core::Argument;
use qilu::{AnyGame, GameKind, Language, Message, prelude::*, records};

use crate::{game, play_at_random};

fn placeholders(template: &str) -> BTreeSet<&str> {
    let insides = template.split('{').skip(1).map(|part| part.split_once('}').unwrap().0);
    insides.map(|inside| inside.split([':', '|', '?']).next().unwrap()).collect()
}

#[test]
fn every_key_has_the_same_facts_in_both_languages() {
    let phrases = qilu::phrases();
    assert!(
        phrases.len() > 400 && phrases.is_sorted_by(|a, b| a.key() < b.key()),
        "keys are unique"
    );
    for phrase in phrases {
        let [english, chinese] =
            [Language::English, Language::Chinese].map(|it| phrase.template(it));
        let arguments: BTreeSet<_> = phrase.arguments().iter().copied().collect();
        assert_eq!(placeholders(english), arguments, "{}", phrase.key());
        // An argument that is named after a language is a quotation for English readers.
        let quotations = BTreeSet::from(["english", "chinese"]);
        assert_eq!(
            &placeholders(chinese) - &quotations,
            &arguments - &quotations,
            "{}",
            phrase.key()
        );
        let words = english.split(['{', '}']).step_by(2).collect::<String>();
        let has_chinese = chinese.contains(|it| ('一'..='龥').contains(&it));
        assert!(has_chinese || !words.contains(char::is_alphabetic), "{}", phrase.key());
    }
}

/// No part of the message is English that was only passed along, and the catalogue lists each.
#[track_caller]
fn assert_translated(message: &Message) {
    thread_local!(static KEYS: BTreeSet<&'static str> = qilu::phrases().iter().map(|it| it.key()).collect());
    fn is_translated(argument: &Argument) -> bool {
        match argument {
            // Names of formats are the same in both languages.
            Argument::Message(it) if it.key() == "text" => {
                !it.to_string().contains(char::is_lowercase)
            }
            Argument::Message(it) => {
                KEYS.with(|keys| keys.contains(it.key()))
                    && it.arguments().all(|it| is_translated(it.1))
            }
            Argument::List(items) => items.iter().all(is_translated),
            _ => true,
        }
    }
    assert!(is_translated(&message.clone().into()), "{message:?}");
}

#[test]
fn refusals_remarks_and_endings_in_play_are_translated() {
    for kind in GameKind::all() {
        assert_translated(&kind.title());
        let mut stale = vec!["?".to_string(), "z9-z9".into(), "9左平跨".into()];
        play_at_random(AnyGame::new(kind), 4, 60, |game, text| {
            game.explain(text)
                .unwrap()
                .iter()
                .for_each(|remark| assert_translated(remark.message()));
            for error in stale.iter().filter_map(|text| game.write_move(text, "plain").err()) {
                assert_translated(&error.to_message());
                assert_eq!(error.to_message().to_string(), error.to_string());
            }
            stale.push(game.write_move(text, game.record_notation()).unwrap());
        });
        let mut game = AnyGame::new(kind);
        let side = game.turn();
        game.request(qilu::Request::Resign(side)).unwrap();
        assert_translated(&kind.describe(game.outcome().unwrap()));
    }
}

#[test]
fn damaged_positions_are_refused_in_both_languages() {
    for kind in GameKind::all() {
        let text: Vec<char> = AnyGame::new(kind).position().chars().collect();
        for (at, other) in
            (0..text.len()).flat_map(|at| ["", "K", "1", "j", "?", "/"].map(|it| (at, it)))
        {
            let damaged =
                String::from_iter(&text[..at]) + other + &String::from_iter(&text[at + 1..]);
            AnyGame::from_position(kind, &damaged)
                .err()
                .inspect(|it| assert_translated(&it.to_message()));
        }
    }
}

#[test]
fn faults_and_notices_of_records_are_translated() {
    let mut keys = BTreeSet::new();
    for text in [
        "[Result \"0-1\"]\n[Bad\n1. e4 ) e5 (1... Ke7 2. -- {open",
        "[Variant \"Atomic\"]\n1. e4 *",
        "[Result \"1-0\"]\n1. e4 -- 2. d4 0-1",
        "[GameType \"99\"]\n1. 32-28 *",
        "1. c3-d4 f6-e5 *",
        "1、0右斜进夸871（8-7-1=1）\n3、9左斜进跨54（5+4=）",
        "1、0右斜进跨871（8-7-1=0）\n2、9左斜进跨54（54=9）\n3、4左平跨9",
    ] {
        let report =
            records::check(text.as_bytes(), &Default::default()).unwrap().next().unwrap().unwrap();
        for finding in report.faults.iter().chain(&report.notices) {
            assert_translated(&finding.to_message());
            assert_eq!(finding.to_message().to_string(), finding.to_string());
            keys.insert(finding.cause().root_cause().key());
        }
    }
    assert!(keys.len() >= 12, "{keys:?}");
}

#[test]
fn one_code_has_a_key_for_each_meaning() {
    let refusal = game("chess", None, "").play("Ra3").unwrap_err();
    let message = refusal.to_message();
    assert_eq!((refusal.code(), message.key()), ("blocked", "chess.refusal.blocked"));
    assert_eq!(message.argument("blocker"), Some(&"a2".into()));
    assert_eq!(message.render(Language::Chinese), "途中被 a2 上的棋子挡住");

    let stuck = game("draughts", Some("W:W46:B41,37"), "");
    let reason = stuck.outcome().unwrap().reason;
    assert_eq!((reason, stuck.kind().term(reason).key()), ("blocked", "draughts.ending.blocked"));
}
