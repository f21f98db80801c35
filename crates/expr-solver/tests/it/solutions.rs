use std::collections::HashSet;

use expr_solver::{Budget, Error, Level, Solver, Style, Value};

use crate::{numbers, rows};

#[test]
fn counts_match_the_vectors() {
    for row in rows(include_str!("../data/expression-counts.tsv")) {
        let solver = Solver::new(&numbers(row[1]), row[0].parse::<Level>().unwrap()).unwrap();
        let target: Value = row[2].parse().unwrap();
        assert_eq!(solver.count(target).unwrap().to_string(), row[3], "{row:?}");
        assert_eq!(solver.solutions(target).count().to_string(), row[3], "{row:?}");
    }
}

fn positive_formulas(count: usize) -> u64 {
    let mut solver = Solver::new(&[1009, 20_011, 307, 4001, 53][..count], Level::Rational).unwrap();
    let values = solver.values().unwrap();
    values.into_iter().map(|value| solver.count(value).unwrap()).sum()
}

#[test]
fn numbers_in_general_position_have_the_known_counts_of_formulas() {
    assert_eq!([1, 2, 3, 4].map(positive_formulas), [1, 5, 47, 733]);
}

#[test]
#[ignore = "takes ten seconds"]
fn five_numbers_in_general_position_have_15907_formulas() {
    assert_eq!(positive_formulas(5), 15_907);
}

#[test]
fn of_the_1820_hands_1362_make_24() {
    let cards = (0..13u64.pow(4)).map(|hand| [1, 13, 169, 2197].map(|place| hand / place % 13 + 1));
    let hands: Vec<_> = cards.filter(|hand| hand.is_sorted()).collect();
    let solvable = hands.iter().filter(|hand| {
        let mut solver = Solver::new(&hand[..], Level::Rational).unwrap();
        assert_eq!(solver.reaches(24), Ok(solver.solutions(24).next().is_some()));
        solver.count(24).unwrap() > 0
    });
    assert_eq!((solvable.count(), hands.len()), (1362, 1820));
}

#[test]
fn the_first_thousand_solutions_of_nine_or_ten_digits_cost_little() {
    for level in [Level::Standard, Level::Grade3, Level::Grade4, Level::Rational] {
        for (first, target) in [(1, 0), (1, 24), (1, 100), (1, 2024), (0, 0), (0, 7)] {
            let digits: Vec<u64> = (first..10).collect();
            let solver =
                Solver::new(&digits, level).unwrap().with_budget(Budget::steps(30_000_000));
            let found: HashSet<_> =
                solver.solutions(target).take(1000).map(Result::unwrap).collect();
            assert_eq!(found.len(), 1000);
            for solution in found {
                let mut used = solution.numbers();
                used.sort_unstable();
                assert_eq!((solution.value(), &used), (Ok(target.into()), &digits));
            }
        }
    }
}

#[test]
fn an_interruption_ends_a_call_only_if_it_says_so() {
    let solver = Solver::new(&[1, 2, 3, 4, 5, 6, 7, 8], Level::Rational).unwrap();
    let endless = Budget::UNLIMITED.with_interruption(|| true);
    assert_eq!(solver.clone().with_budget(endless).values(), Err(Error::Interrupted));
    assert_eq!(solver.clone().with_budget(endless).count(24), Err(Error::Interrupted));

    let steps = 3_000_000;
    let patient = solver.with_budget(Budget::steps(steps).with_interruption(|| false));
    assert_eq!(patient.count(24), Err(Error::BudgetSpent { steps }));
}

#[test]
fn every_open_ended_call_says_when_its_budget_ran_out() {
    let spent = Error::BudgetSpent { steps: 500 };
    let solver = Solver::new(&[1, 2, 3, 4, 5, 6, 7, 8], Level::Rational).unwrap();
    let solver = || solver.clone().with_budget(Budget::steps(500));
    assert_eq!(solver().values(), Err(spent));
    assert_eq!(solver().count(24), Err(spent));
    assert_eq!(solver().reaches(40_009), Err(spent));
    assert_eq!(solver().simplest(40_009), Err(spent));
    assert_eq!(solver().solutions(24).last(), Some(Err(spent)));
}

#[test]
fn overflow_is_an_error_and_never_a_wrong_answer() {
    let mut solver = Solver::new(&[u64::MAX; 6], Level::Standard).unwrap();
    assert_eq!(solver.values(), Err(Error::Overflow));
    // One solution is a×a×a÷a÷a÷a, which no step may overflow on the way to.
    assert_eq!(solver.count(1), Err(Error::Overflow));
    assert_eq!(solver.solution(1).unwrap().unwrap().value(), Ok(Value::ONE));
}

#[test]
fn one_to_ten_numbers_are_taken() {
    assert_eq!(Solver::new(&[], Level::Standard).unwrap_err(), Error::NoNumbers);
    let error = Solver::new(&[1; 11], Level::Standard).unwrap_err();
    assert_eq!(error, Error::TooManyNumbers { count: 11 });
}

#[test]
fn an_expression_prints_in_three_styles() {
    let solution =
        Solver::new(&[3, 3, 8, 8], Level::Rational).unwrap().solution(24).unwrap().unwrap();
    let texts =
        [Style::Ascii, Style::School, Style::Steps].map(|s| solution.display(s).to_string());
    assert_eq!(texts, ["8/(3-8/3)", "8÷(3-8÷3)", "8÷3=8/3, 3-(8/3)=1/3, 8÷(1/3)=24"]);
}

#[cfg(feature = "serde")]
#[test]
fn values_and_levels_are_stored_as_text() {
    let stored = r#"["8/9","grade4"]"#;
    let pair: (Value, Level) = serde_json::from_str(stored).unwrap();
    assert_eq!(pair, (Value::new(8, 9).unwrap(), Level::Grade4));
    assert_eq!(serde_json::to_string(&pair).unwrap(), stored);
    assert!(serde_json::from_str::<Value>(r#""1/0""#).is_err());
}

#[test]
fn brackets_count_as_difficulty() {
    let simplest = |numbers: &[u64], target: u64| {
        Solver::new(numbers, Level::Standard).unwrap().simplest(target).unwrap().unwrap()
    };
    assert_eq!(simplest(&[7, 4, 5], 2).to_string(), "5+4-7");
    assert!(!simplest(&[7, 1, 4, 5], 2).to_string().contains('('));
    // Only (3+2)×5 will do.
    assert_eq!(simplest(&[2, 3, 5], 25).difficulty(), 2);
}
