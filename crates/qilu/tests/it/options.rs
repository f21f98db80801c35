//! The options that the command, Python and JavaScript share. JavaScript passes them as this JSON.

use std::time::Duration;

use qilu::{
    AnyGame, DrawPolicy, Error, Settings,
    expr_solver::{Budget, Level, SolverOptions, Style},
    prelude::*,
    records::ReadOptions,
    search::{Limits, SearchLimits},
};
use serde_json::from_str;

fn game(name: &str, options: &str) -> Result<AnyGame, Error> {
    AnyGame::with_options(name.parse()?, &from_str(options).unwrap())
}

#[test]
fn a_solver_has_a_thousand_million_steps_unless_it_is_told() {
    let options: SolverOptions = from_str("{}").unwrap();
    assert_eq!(options.budget(), Budget::steps(1_000_000_000));
    let options = from_str(r#"{"level": "rational", "style": "steps", "steps": 7}"#);
    let expected = SolverOptions { level: Level::Rational, style: Style::Steps, steps: 7 };
    assert_eq!(options.ok(), Some(expected));
}

#[test]
fn options_that_exclude_each_other_are_refused() {
    for options in [r#"{"plyLimit": 1, "timeCall": 2}"#, r#"{"position": "solo", "number": 0}"#] {
        assert_eq!(game("shuqi", options).unwrap_err().code(), "conflicting-options");
    }
    let settings = |options| game("shuqi", options).unwrap().settings();
    assert_eq!(settings(r#"{"plyLimit": 1}"#), Settings::default().with_ply_limit(1));
    assert_eq!(
        settings(r#"{"timeCall": 2, "draws": "none"}"#),
        Settings::default().with_time_call(2).with_draws(DrawPolicy::None)
    );
}

#[test]
fn only_a_search_without_limits_takes_a_second() {
    let limits = |json| from_str::<SearchLimits>(json).unwrap().to_limits().ok();
    assert_eq!(limits("{}"), Some(Limits::time(Duration::from_secs(1))));
    assert_eq!(limits(r#"{"nodes": 9}"#), Some(Limits::nodes(9)));
    assert_eq!(limits(r#"{"depth": 64}"#), Some(Limits::depth(64)));
    assert_eq!([r#"{"depth": 0}"#, r#"{"depth": 65}"#, r#"{"depth": 257}"#].map(limits), [None; 3]);
}

#[test]
fn an_unknown_option_or_name_is_refused() {
    assert!(from_str::<ReadOptions>(r#"{"gmae": "chess"}"#).is_err());
    let settings = |json| from_str::<ReadOptions>(json).unwrap().settings();
    assert_eq!(settings(r#"{"letters": "DE"}"#).unwrap().letters, Some("de"));
    for json in [r#"{"letters": "xx"}"#, r#"{"game": "go"}"#, r#"{"encoding": "runes"}"#] {
        assert_eq!(settings(json).unwrap_err().code(), "syntax");
    }
}
