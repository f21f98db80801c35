//! A game under the referee's clocks.

use std::time::Duration;

use qilu::game_core::SyntaxError;
use qilu::prelude::*;
use qilu::shuqi::referee::{Event, Limits, OFFENCES_TO_LOSE};
use qilu::shuqi::{self, Rules, Side};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use super::messages;
use crate::data::message;
use crate::js::{Result, to_js};
use crate::{game::Game, tree::Tree};

const EVENTS: [&str; 8] =
    ["tick", "start", "time-call", "absent", "present", "walk-out", "move", "offence"];

#[wasm_bindgen]
pub fn club_limits() -> JsValue {
    let limits = Limits::default();
    to_js(json!({
        "moveMillis": in_millis(limits.per_move),
        "roundMillis": in_millis(limits.round),
        "penalty": f64::from(OFFENCES_TO_LOSE) / 2.0,
    }))
}

#[wasm_bindgen]
pub struct Bout(club::RefereedGame);

#[wasm_bindgen]
impl Bout {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        first: &str,
        red: &str,
        green: &str,
        per_move: Option<u32>,
        round: Option<u32>,
    ) -> Result<Self> {
        let start = club::started_by(game.parse::<Rules>()?.into(), first)?;
        let start = *start.typed::<shuqi::Position>().expect("the rules are Shuqi's").position();
        let mut limits = Limits::default();
        limits.per_move = per_move.map_or(limits.per_move, millis);
        limits.round = round.map_or(limits.round, millis);
        Ok(Self(club::RefereedGame::new(start, limits, [red, green])?))
    }

    pub fn handle(&mut self, now: u32, kind: &str, side: &str, text: &str) -> Result<JsValue> {
        let event = match kind {
            "tick" => Event::Tick,
            "start" => Event::Start,
            "time-call" => Event::TimeCall,
            "absent" => Event::Absent(side.parse()?),
            "present" => Event::Present(side.parse()?),
            "walk-out" => Event::WalkOut(side.parse()?),
            "move" => Event::Move { side: side.parse()?, text },
            "offence" => Event::Offence { side: side.parse()?, offence: text.parse()? },
            _ => Err(SyntaxError::not_among("name", kind, &EVENTS))?,
        };
        Ok(to_js(messages(&self.0.handle(millis(now), event))))
    }

    pub fn state(&self) -> JsValue {
        let referee = self.0.referee();
        let barred = referee.barred().filter_map(|piece| referee.position().point_of(piece));
        to_js(json!({
            "moveMillis": referee.move_time_left().map(in_millis),
            "roundMillis": referee.round_time_left().map(in_millis),
            "penalties": Json::from_iter(Side::ALL.iter().map(|&side| referee.penalty_points(side))),
            "barred": Json::from_iter(barred.map(|point| point.to_string())),
            "outcome": referee.outcome().map(|outcome| message(&outcome.to_message())),
            "result": self.0.result().map(|result| result.name()),
        }))
    }

    pub fn game(&self) -> Game {
        Game(shuqi::Game::new(*self.0.referee().position()).into())
    }

    pub fn tree(&self) -> Tree {
        Tree(self.0.tree().clone())
    }
}

fn in_millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}
