//! The referee through its public API. Whole matches are among the command's tests.

#[cfg(unix)]
mod clients;
mod diff;
#[cfg(unix)]
mod generators;
mod openings;
mod server;
mod statistics;
mod suite;

use qilu::{AnyGame, GameKind, Language};

fn kind(name: &str) -> GameKind {
    name.parse().unwrap()
}

fn game(name: &str, position: Option<&str>) -> AnyGame {
    let start = |text| AnyGame::from_position(kind(name), text).unwrap();
    position.map_or_else(|| AnyGame::new(kind(name)), start)
}

#[test]
fn every_phrase_is_its_own_and_has_its_facts_in_both_languages() {
    let mut keys: Vec<_> = qilu::phrases().iter().map(|phrase| phrase.key()).collect();
    for phrase in arbiter::phrases() {
        assert!(!keys.contains(&phrase.key()), "{}", phrase.key());
        keys.push(phrase.key());
        for (&language, name) in Language::ALL
            .iter()
            .flat_map(|it| phrase.arguments().iter().map(move |name| (it, name)))
        {
            assert!(phrase.template(language).contains(&format!("{{{name}")), "{}", phrase.key());
        }
    }
}
