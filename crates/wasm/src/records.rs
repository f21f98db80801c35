//! Files of records, and pasted text.

use std::io::Cursor;

use qilu::record::{self, Finding, Marked, Proofread};
use qilu::records::{self, AnyRecord, Games, Indexed, ReadOptions, Settings, Summary};
use qilu::{AnyTree, GameKind};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::data::{self, Fault, Outcome};
use crate::js::{self, Result, to_js};
use crate::tree::{self, Tree};

/// What a replay found.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    pub summary: Summary<Outcome, Fault>,
    /// The plies before the first move that is missing.
    pub sound_plies: usize,
    /// Whether those are the whole game.
    pub is_whole: bool,
    /// The side that played each move, as far as that is known.
    pub movers: Vec<&'static str>,
}

/// Where a game starts in its file.
#[derive(Serialize, Deserialize, TS)]
pub struct Bookmark {
    /// Its first byte, from 0.
    offset: u64,
    /// Its place among the file's games, from 0.
    index: usize,
    line: usize,
    column: usize,
    encoding: Option<String>,
}

fn kind(name: Option<String>) -> Result<Option<GameKind>> {
    Ok(name.map(|name| name.parse()).transpose()?)
}

fn settings(options: &str) -> Result<Settings> {
    Ok(js::options::<ReadOptions>(options)?.settings()?)
}

#[wasm_bindgen]
pub struct Reader(Games<'static, AnyRecord>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, options: &str, from: &str) -> Result<Self> {
        let (file, settings) = (Cursor::new(bytes), settings(options)?);
        let Some(Bookmark { offset, index, line, column, encoding }) = js::options(from)? else {
            return Ok(Self(records::read(file, &settings)?));
        };
        let mut from = record::Bookmark::default();
        (from.offset, from.index, from.place) = (offset, index, record::Place { line, column });
        from.encoding = encoding.map(|label| label.parse()).transpose()?;
        Ok(Self(records::read_from(file, &settings, &from)?))
    }

    pub fn read(&mut self) -> Result<Option<Record>> {
        Ok(self.0.next().transpose()?.map(Record))
    }
}

#[wasm_bindgen]
pub struct Index(Games<'static, Indexed>);

#[wasm_bindgen]
impl Index {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, options: &str) -> Result<Self> {
        Ok(Self(records::index(Cursor::new(bytes), &settings(options)?)?))
    }

    pub fn read(&mut self) -> Result<JsValue> {
        Ok(self.0.next().transpose()?.map_or(JsValue::UNDEFINED, |Indexed { bookmark, tags, .. }| {
            let record::Bookmark { offset, index, place, encoding, .. } = bookmark;
            let encoding = encoding.map(|it| it.to_string());
            to_js((Bookmark { offset, index, line: place.line, column: place.column, encoding }, tags))
        }))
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
        let summary = report.summary(data::outcome, data::fault);
        let records::Report { sound_plies, is_whole, movers, .. } = report;
        to_js(Report { summary, sound_plies, is_whole, movers })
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

    pub fn rivals(&self) -> Vec<Self> {
        self.0.rivals().into_iter().map(Self).collect()
    }

    pub fn open(&self) -> Result<Opened> {
        Ok(Opened(self.0.open()?))
    }
}

#[wasm_bindgen]
impl Tree {
    pub fn proofread(&self, game: Option<String>) -> Result<Opened> {
        Ok(Opened(self.0.proofread(kind(game)?.unwrap_or(self.0.kind()))?))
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
        let describe = |Finding { node, unplayed, fault, .. }: &Finding| json!({ "node": node.number(), "unplayed": unplayed, "fault": data::fault(fault) });
        let findings = self.version(is_repaired).into_iter().flat_map(|marked| &marked.findings);
        to_js(Json::from_iter(findings.map(describe)))
    }

    pub fn notices(&self) -> JsValue {
        to_js(Vec::from_iter(self.0.notices.iter().map(data::fault)))
    }
}
