use expr_solver::{Level, Solver, Value};

use crate::{numbers, rows};

#[test]
fn value_sets_match_the_vectors() {
    for row in rows(include_str!("../data/expression-values.tsv")) {
        let solver = || Solver::new(&numbers(row[1]), row[0].parse::<Level>().unwrap()).unwrap();
        let values = solver().values().unwrap();
        let missing =
            (0..).find(|&whole| values.binary_search(&Value::from(whole)).is_err()).unwrap();
        let largest = *values.last().unwrap();
        assert_eq!(
            [values.len().to_string(), missing.to_string(), largest.to_string()],
            row[2..],
            "{row:?}"
        );

        // A fresh solver has no table to look in, and must search.
        assert_eq!(solver().reaches(missing), Ok(false), "{row:?}");
        assert_eq!(solver().solution(largest).unwrap().unwrap().value(), Ok(largest), "{row:?}");
    }
}
