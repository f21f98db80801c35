//! Whatever is stored comes back, also through the buffers of `flatten` and of enums, where a binary
//! format claims to be readable.

use qilu::{
    AnyGame, Game, chaigou, chess, draughts,
    expr_solver::{Level, Value},
    game_core::{DrawPolicy, History, Named, Rng, Settings},
    shuqi,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

trait Stored: Serialize + DeserializeOwned + Clone {}

impl<T: Serialize + DeserializeOwned + Clone> Stored for T {}

#[derive(Clone, Serialize, Deserialize)]
struct Field<T> {
    value: T,
}

#[derive(Clone, Serialize, Deserialize)]
struct Flat<T> {
    id: u8,
    #[serde(flatten)]
    value: T,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Other(bool),
    Value(T),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Value(T),
}

#[track_caller]
fn assert_returns<T: Stored>(value: T) {
    let json = serde_json::to_string(&value).unwrap();
    let mut cbor = Vec::new();
    ciborium::into_writer(&value, &mut cbor).unwrap();
    let read: [T; 4] = [
        serde_json::from_str(&json).expect(&json),
        ciborium::from_reader(&cbor[..]).expect(&json),
        rmp_serde::from_slice(&rmp_serde::to_vec(&value).unwrap()).expect(&json),
        rmp_serde::from_slice(&rmp_serde::to_vec_named(&value).unwrap()).expect(&json),
    ];
    for value in read {
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
    }
}

fn check<T: Stored>(value: T) {
    assert_returns(value.clone());
    assert_returns(Untagged::Value(value.clone()));
    assert_returns(Flat { id: 1, value: Field { value: value.clone() } });
    assert_returns(Tagged::Value(Field { value }));
}

/// A struct's own fields can lie beside others.
fn check_struct<T: Stored>(value: T) {
    check(value.clone());
    assert_returns(Flat { id: 1, value: value.clone() });
    assert_returns(Tagged::Value(value));
}

fn check_game<P>()
where
    P: History<Move: Stored, Rules: Stored, Side: Stored, Reason: Stored> + Stored,
{
    P::Reason::ALL.iter().copied().for_each(check);
    P::Side::ALL.iter().copied().for_each(check);
    for &rules in P::Rules::ALL {
        let (mut game, mut rng) = (Game::new(P::initial(rules)), Rng::new(1));
        for _ in 0..4 {
            let mv = *rng.pick(&game.legal_moves()).unwrap();
            game.play(mv).unwrap();
            check(mv);
        }
        check(rules);
        check_struct(game.position().clone());
        game.offer_draw(P::Side::ALL[0]).unwrap();
        check_struct(game.clone());
        game.forfeit(P::Side::ALL[1]).unwrap();
        check_struct(game.outcome().unwrap());
        check_struct(game);
    }
}

#[test]
fn each_games_types_come_back() {
    check_game::<chaigou::Position>();
    check_game::<chess::Position>();
    check_game::<draughts::Position>();
    check_game::<shuqi::Position>();
}

#[test]
fn the_shared_types_come_back() {
    let game: AnyGame = crate::game("international", Some("W:W32:B19,28,K5:H0:F60"), "32x14");
    check(game.kind());
    check(game);
    check_struct(Settings::default().with_draws(DrawPolicy::Automatic).with_ply_limit(9));
    check(Level::Standard);
    check(Value::new(8, 9).unwrap());
}

#[test]
fn a_compact_form_is_checked_too() {
    assert!(serde_json::from_str::<chess::Rules>("256").is_err());
    assert!(serde_json::from_str::<chess::Rules>("-1").is_err());
    assert!(serde_json::from_str::<chess::Move>("65536").is_err());
    assert!(serde_json::from_str::<chess::Move>("[1]").is_err());
    assert!(serde_json::from_str::<chess::Position>(r#"{"rules":0,"position":[1]}"#).is_err());
    assert!(serde_json::from_str::<chess::Position>(r#"{"rules":0,"position":1}"#).is_err());
}
