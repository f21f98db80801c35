//! Files of records, and pasted text.

use std::io::Cursor;

use qilu::game_core::SyntaxError;
use qilu::record::{Finding, Marked, Proofread};
use qilu::records::{self, AnyRecord, Games, Settings};
use qilu::{AnyTree, GameKind};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, to_js};
use crate::tree::{self, Tree};

#[derive(serde::Deserialize)]
struct Options {
    game: Option<String>,
    position: Option<String>,
    encoding: Option<String>,
    letters: Option<String>,
    repair: bool,
    lenient: bool,
}

fn kind(name: Option<String>) -> Result<Option<GameKind>> {
    Ok(name.map(|name| name.parse()).transpose()?)
}

fn settings(options: &str) -> Result<Settings> {
    let (options, mut settings) = (js::from_json::<Options>(options)?, Settings::default());
    let known: Vec<_> = records::letters().collect();
    let find = |tag: String| {
        let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(&tag));
        found.ok_or_else(|| SyntaxError::not_among("name", &tag, &known))
    };
    (settings.kind, settings.position) = (kind(options.game)?, options.position);
    (settings.repair, settings.lenient) = (options.repair, options.lenient);
    settings.encoding = options.encoding.map(|name| name.parse()).transpose()?;
    settings.letters = options.letters.map(find).transpose()?;
    Ok(settings)
}

#[wasm_bindgen]
pub struct Reader(Games<'static, AnyRecord>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, options: &str) -> Result<Self> {
        Ok(Self(records::read(Cursor::new(bytes), &settings(options)?)?))
    }

    pub fn read(&mut self) -> Result<Option<Record>> {
        Ok(self.0.next().transpose()?.map(Record))
    }
}

#[wasm_bindgen]
pub struct Record(pub(crate) AnyRecord);

#[wasm_bindgen]
impl Record {
    pub fn header(&self) -> JsValue {
        to_js(tree::header(self.0.record()))
    }

    pub fn check(&self) -> JsValue {
        let report = self.0.check();
        let game = report.game.as_ref();
        to_js(json!({
            "game": game.map(|game| game.name()),
            "position": game.map(|game| game.position()),
            "plies": report.plies,
            "outcome": game.map(|game| js::outcome(game.kind(), report.outcome)),
            "soundPlies": report.sound_plies,
            "isWhole": report.is_whole,
            "movers": report.movers,
            "result": report.result.map(|it| json!({ "winner": it.winner, "reason": it.reason })),
            "faults": js::faults(&report.faults),
            "notices": js::faults(&report.notices),
        }))
    }

    pub fn to_tree(&self) -> Result<Tree> {
        Ok(Tree(self.0.to_tree()?))
    }

    pub fn proofread(&self) -> Result<Opened> {
        Ok(Opened(self.0.proofread()?))
    }
}

#[wasm_bindgen]
pub fn convert(bytes: &[u8], options: &str, notation: Option<String>) -> Result<String> {
    let games = records::convert(bytes, &settings(options)?, notation.as_deref())?;
    games.map(|game| Ok(game??.text)).collect()
}

#[wasm_bindgen]
pub fn identify(bytes: &[u8], present: Option<String>) -> Result<Vec<Candidate>> {
    Ok(records::identify(bytes, kind(present)?)?.into_iter().map(Candidate).collect())
}

#[wasm_bindgen]
pub struct Candidate(records::Candidate);

#[wasm_bindgen]
impl Candidate {
    pub fn name(&self) -> String {
        self.0.kind().name().into()
    }

    pub fn header(&self) -> JsValue {
        to_js(tree::header(self.0.record().unwrap_or(&Default::default())))
    }

    pub fn index(&self) -> usize {
        self.0.record().map_or(0, |record| record.index)
    }

    pub fn move_count(&self) -> usize {
        self.0.record().map_or(0, |record| record.line.all_moves().count())
    }

    pub fn open(&self) -> Result<Opened> {
        Ok(Opened(self.0.open()?))
    }
}

#[wasm_bindgen]
pub struct Opened(Proofread<AnyTree>);

#[wasm_bindgen]
impl Opened {
    fn version(&self, is_repaired: bool) -> Option<&Marked<AnyTree>> {
        if is_repaired { self.0.repaired.as_ref() } else { Some(&self.0.written) }
    }

    pub fn tree(&self, is_repaired: bool) -> Option<Tree> {
        self.version(is_repaired).map(|marked| Tree(marked.tree.clone()))
    }

    pub fn findings(&self, is_repaired: bool) -> JsValue {
        let describe = |Finding { node, unplayed, fault, .. }: &Finding| json!({ "node": node.number(), "unplayed": unplayed, "fault": js::fault(fault) });
        let findings = self.version(is_repaired).into_iter().flat_map(|marked| &marked.findings);
        to_js(Json::from_iter(findings.map(describe)))
    }

    pub fn notices(&self) -> JsValue {
        to_js(js::faults(&self.0.notices))
    }
}
