//! Names, pairings and standings.

use club::{Pairing, Roster, Round};
use qilu::prelude::*;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use super::{messages, sheet::Sheet};
use crate::data::message;
use crate::js::{Result, to_js};

#[wasm_bindgen]
pub fn read_names(bytes: &[u8], encoding: Option<String>) -> Result<JsValue> {
    let roster = Roster::read_with_encoding(bytes, encoding.map(|it| it.parse()).transpose()?)?;
    let (summary, notices) = (message(&roster.summary()), messages(roster.notices()));
    Ok(to_js(json!({ "names": roster.names(), "summary": summary, "notices": notices })))
}

#[wasm_bindgen]
pub struct Tournament(club::Tournament);

#[wasm_bindgen]
impl Tournament {
    #[wasm_bindgen(constructor)]
    pub fn new(
        title: &str,
        game: &str,
        system: &str,
        names: Vec<String>,
        seed: u32,
    ) -> Result<Self> {
        Ok(Self(club::Tournament::new(title, game.parse()?, system.parse()?, &names, seed)?))
    }

    pub fn open(bytes: &[u8]) -> Result<Self> {
        Ok(Self(club::Tournament::from_json(bytes)?))
    }

    pub fn save(&self) -> String {
        self.0.to_json()
    }

    pub fn state(&self) -> JsValue {
        let (tournament, names) = (&self.0, self.0.names());
        let pairing = |it: &Pairing| {
            let (players, result) =
                (it.players().map(|at| names[at]), it.result().map(|it| it.name()));
            json!({ "players": players, "result": result, "penalties": it.penalties() })
        };
        let round = |it: &Round| {
            let pairings = Json::from_iter(it.pairings().iter().map(pairing));
            json!({ "pairings": pairings, "bye": it.bye().map(|at| names[at]) })
        };
        let withdrawn = tournament.standings().into_iter().filter(|it| it.has_withdrawn);
        to_js(json!({
            "title": tournament.title(),
            "game": tournament.kind().name(),
            "system": tournament.system().name(),
            "names": names,
            "withdrawn": Json::from_iter(withdrawn.map(|it| it.name)),
            "rounds": Json::from_iter(tournament.rounds().iter().map(round)),
            "openRound": tournament.open_round(),
        }))
    }

    pub fn pair(&mut self) -> Result<()> {
        Ok(self.0.pair()?)
    }

    pub fn unpair(&mut self) -> Result<()> {
        Ok(self.0.unpair()?)
    }

    pub fn set_result(&mut self, round: usize, name: &str, result: Option<String>) -> Result<()> {
        Ok(self.0.set_result(round, name, result.map(|it| it.parse()).transpose()?)?)
    }

    pub fn set_penalty(&mut self, round: usize, name: &str, points: f32) -> Result<()> {
        Ok(self.0.set_penalty(round, name, points)?)
    }

    pub fn withdraw(&mut self, name: &str) -> Result<()> {
        Ok(self.0.withdraw(name)?)
    }

    pub fn enter(&mut self, name: &str) -> Result<()> {
        Ok(self.0.enter(name)?)
    }

    pub fn standings(&self) -> Sheet {
        Sheet(self.0.standings_sheet())
    }

    pub fn games(&self) -> Result<Sheet> {
        Ok(Sheet(self.0.games_sheet(None)?))
    }
}
