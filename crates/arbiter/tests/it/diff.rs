//! Generators with a planted fault, in each game.

use arbiter::{
    Error,
    diff::{Counts, Difference, Engine, Query, compare, suite},
};
use qilu::{AnyGame, GameKind};

use crate::game;

/// A generator with its own idea of a position's moves. Those that are illegal lead nowhere.
struct Planted<F>(F);

impl<F: Fn(&AnyGame) -> Vec<String>> Planted<F> {
    fn counts(&self, game: &AnyGame, depth: u8) -> Counts {
        let count = |text: &String| {
            let mut child = game.clone();
            match (depth, child.play(text)) {
                (1, _) | (_, Err(_)) => 1,
                _ => {
                    child.forget_history();
                    self.counts(&child, depth - 1).iter().map(|(_, count)| count).sum()
                }
            }
        };
        self.0(game).iter().map(|text| (text.clone(), count(text))).collect()
    }
}

impl<F: Fn(&AnyGame) -> Vec<String>> Engine for Planted<F> {
    fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
        Ok(self.counts(query.after, query.depth))
    }
}

fn under_other_rules(name: &str) -> Planted<impl Fn(&AnyGame) -> Vec<String>> {
    Planted(move |ours: &AnyGame| game(name, Some(&ours.position())).legal_moves())
}

fn first_in_suite(name: &str, mut engine: impl Engine) -> Difference {
    let mut cases = suite::cases(name.parse().unwrap());
    cases
        .find_map(|case| compare(&case.game, &mut engine, case.depth).unwrap())
        .expect("the suite finds it")
}

#[test]
fn the_descent_ends_at_the_nearest_difference() {
    let mut without_en_passant = Planted(|game: &AnyGame| {
        let is_kept = |text: &String| {
            game.explain(text).unwrap().iter().all(|remark| remark.code != "en-passant")
        };
        game.legal_moves().into_iter().filter(is_kept).collect()
    });
    let start = game("chess", Some("4k3/3p4/8/8/4P3/8/8/4K3 w - - 0 1"));
    assert_eq!(compare(&start, &mut without_en_passant, 2).unwrap(), None);
    let difference = compare(&start, &mut without_en_passant, 5).unwrap().unwrap();
    assert_eq!(difference.moves, ["e4e5", "d7d5"]);
    assert_eq!(difference.position, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2");
    assert_eq!((difference.missing.len(), difference.missing[0].text.as_str()), (1, "e5d6"));
    assert!(
        difference.missing[0].rule.to_string().contains("en passant")
            && difference.extra.is_empty()
    );
}

#[test]
fn the_suite_finds_the_wrong_rules_in_each_game() {
    let draughts = first_in_suite("brazilian", under_other_rules("russian"));
    assert!(draughts.extra[0].rule.to_string().contains("capture"), "{draughts}");
    let chaigou = first_in_suite("chaigou", under_other_rules("chaigou-classic"));
    assert!(chaigou.extra[0].rule.to_string().contains("last villager"), "{chaigou}");
    let shuqi = first_in_suite("shuqi-grade4", under_other_rules("shuqi-grade3"));
    assert!(!shuqi.missing.is_empty() && shuqi.extra.is_empty(), "{shuqi}");
}

#[test]
fn a_move_listed_twice_is_extra() {
    let mut twice = Planted(|game: &AnyGame| [game.legal_moves(), vec!["E2E4".into()]].concat());
    let difference = compare(&game("chess", None), &mut twice, 1).unwrap().unwrap();
    assert_eq!((difference.extra.len(), difference.extra[0].code), (1, "duplicate"));
}

#[test]
fn a_wrong_count_over_right_lists_is_told_apart() {
    struct OffByOne;
    impl Engine for OffByOne {
        fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
            let mut counts = query.after.divide(query.depth, || false);
            counts[0].1 += u64::from(query.depth == 3);
            Ok(counts)
        }
    }
    let difference = compare(&game("chaigou", None), &mut OffByOne, 4).unwrap().unwrap();
    let miscount = difference.miscount.unwrap();
    assert_eq!(
        (difference.moves.len(), miscount.depth, miscount.theirs),
        (0, 3, miscount.ours + 1)
    );
}

#[test]
fn every_line_of_the_suite_is_a_case() {
    let lines = include_str!("../../src/diff/suite.tsv").lines().skip(1);
    for (line, case) in lines.clone().zip(GameKind::all().flat_map(suite::cases)) {
        assert!(line.ends_with(case.rule), "{line}");
        let answers = case.answers();
        assert_eq!(
            (answers.moves.len() as u64, answers.perft.len()),
            (answers.perft[0], case.depth.into())
        );
        assert!(AnyGame::from_position(answers.game, &answers.position).is_ok());
    }
    assert_eq!(GameKind::all().flat_map(suite::cases).count(), lines.count());
}
