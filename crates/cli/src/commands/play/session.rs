//! The conversation with the players.

use std::{
    io::{self, BufRead, Read, Write},
    path::Path,
};

use qilu::{
    AnyGame, AnyTree, Computer, Message, Request,
    game_core::text,
    record::{NodeId, Text},
    search::Score,
};

use super::{
    Play, saved,
    words::{self, Word},
};
use crate::{
    commands::show::{for_terminal, standing, state},
    console::Console,
    failure::{Failure, Result},
    files::{Kind, Records},
    language::{self, tell},
    messages,
    position::Cursor,
};

pub fn other_side(game: &AnyGame, side: &str) -> &'static str {
    let [first, second] = game.sides();
    if side == first { second } else { first }
}

fn result_of(tree: &AnyTree) -> Option<Text> {
    tree.to_record().ok()?.result.filter(|result| result.as_str() != "*")
}

/// A game in progress, and who sits at it.
struct Session<'a> {
    args: &'a Play,
    cursor: Cursor,
    computer: Vec<&'static str>,
    player: Computer,
    out: &'a mut Console,
    /// The nodes that this sitting has added. Only those are forgotten when they are taken back.
    played: Vec<NodeId>,
    /// The result that the game had in the file that it came from.
    result: Option<Text>,
}

pub fn run(args: &Play, cursor: Cursor, out: &mut Console) -> Result {
    let computer = args.computer_sides(&cursor.game)?;
    let (player, result) = (args.thinking.computer.at(&cursor.game)?, result_of(&cursor.tree));
    out.say(messages::welcome())?;
    let mut session = Session { args, cursor, computer, player, out, played: Vec::new(), result };
    session.go_on()?;
    if session.computer.len() < 2 { session.converse() } else { Ok(()) }
}

impl Session<'_> {
    /// Two computers that make no headway are stopped here.
    const MOST_PLIES_IN_A_ROW: usize = 2000;

    fn converse(&mut self) -> Result {
        loop {
            write!(self.out, "{}> ", tell(&self.term(self.cursor.game.turn())))?;
            self.out.flush()?;
            let mut line = Vec::new();
            let limit = text::MAX_LENGTH + 1;
            let length = io::stdin().lock().take(limit as u64).read_until(b'\n', &mut line);
            let length = length.map_err(Failure::input)?;
            if length == limit && !line.ends_with(b"\n") {
                return Err(messages::long_line(text::MAX_LENGTH).into());
            }
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_start_matches('\u{feff}').trim();
            if length == 0 || words::split(line) == Some((Word::Quit, "")) {
                return Ok(writeln!(self.out)?);
            }
            match self.obey(line) {
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(refusal) => self.out.say(refusal.to_message())?,
                Ok(()) => {}
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result {
        let game = &mut self.cursor.game;
        let answer = match words::split(line) {
            None if line.is_empty() => return Ok(()),
            Some((Word::Help, "")) => {
                return self.out.print(messages::play_help().render(language::chosen()));
            }
            Some((Word::Moves, "")) => vec![Message::text(game.legal_moves().join(" "))],
            Some((Word::Hint, "")) => {
                let found = self.think()?;
                let (best, _) = found.ok_or_else(|| Failure::Refused(state(&self.cursor.game)))?;
                vec![messages::hint(self.announcement(&best)?)]
            }
            Some((Word::Why, text)) => {
                game.explain(text)?.iter().map(|remark| remark.message().clone()).collect()
            }
            Some((Word::Undo, "")) => return self.undo(),
            Some((Word::Draw, "")) => vec![self.draw()?],
            Some((Word::Resign, "")) => {
                let side = game.turn();
                game.request(Request::Resign(side))?;
                vec![state(game)]
            }
            Some((Word::Time, "")) => {
                game.request(Request::CallTime)?;
                standing(game)
            }
            Some((Word::Save | Word::Export, "")) => vec![messages::name_a_file(line)],
            Some((word @ (Word::Save | Word::Export), path)) => self.save(word, path)?,
            _ => {
                self.play(line)?;
                return self.go_on();
            }
        };
        self.out.say_all(answer)
    }

    /// Lets the computer move while it is its turn, and shows the board.
    fn go_on(&mut self) -> Result {
        for _ in 0..Self::MOST_PLIES_IN_A_ROW {
            let found = if self.is_computers_turn() { self.think()? } else { None };
            let Some((best, score)) = found else { break };
            let game = &mut self.cursor.game;
            if is_ahead(score) || game.request(Request::ClaimDraw(game.turn())).is_err() {
                self.play(&best)?;
            }
        }
        let Cursor { tree, node, game, .. } = &self.cursor;
        let mut diagram = game.diagram();
        if self.computer == game.sides()[..1] {
            diagram.flip();
        }
        for point in tree.trace(*node).iter().flat_map(|trace| &trace.stops) {
            diagram.highlight(point)?;
        }
        writeln!(self.out, "\n{}", for_terminal(&diagram))?;
        self.out.say_all(standing(game))
    }

    fn play(&mut self, text: &str) -> Result {
        let announcement =
            Message::text(self.announcement(text)?).at(self.term(self.cursor.game.turn()));
        let known = self.cursor.tree.children(self.cursor.node).to_vec();
        self.cursor.play(text)?;
        self.played.extend(Some(self.cursor.node).filter(|node| !known.contains(node)));
        self.out.say(announcement)?;
        Ok(self.out.flush()?)
    }

    /// A move as records have it, which in Shuqi is with its equations, and in plain form.
    fn announcement(&self, text: &str) -> Result<String> {
        let game = &self.cursor.game;
        let (usual, plain) =
            (game.write_move(text, game.record_notation())?, game.write_move(text, "plain")?);
        Ok(if usual == plain { plain } else { format!("{usual} ({plain})") })
    }

    /// The game so far as the main line. What a resumed record had beyond it becomes a variation.
    fn record(&self) -> Result<AnyTree> {
        let Cursor { tree, node, game, .. } = &self.cursor;
        let mut tree = tree.clone();
        tree.end_at(*node);
        while let Some(next) = tree.next(*node) {
            tree.remove(next);
        }
        // A game that was played on did not end where its record said.
        if let Some(left) = self.played.first().and_then(|&first| tree.parent(first)) {
            tree.set_ending(left, None)?;
        }
        if game.outcome() != tree.game(*node).outcome() {
            tree.set_ending(*node, game.outcome())?;
        }
        Ok(tree)
    }

    /// `word` says whether to save the game, or to export its record.
    fn save(&self, word: Word, path: &str) -> Result<Vec<Message>> {
        let (Cursor { tree, node, game, is_whole }, record) = (&self.cursor, self.record()?);
        let text = record.write()?;
        let is_same_family = |old: &str| saved::family(old) == Some(game.kind().family());
        let (kind, text) = match word {
            Word::Save => (Kind::Text(&is_same_family), saved::write(game, &text)?),
            _ => (Kind::Records(Records::new(game.kind().record_format(), 1)), text),
        };
        let is_cut = *node == NodeId::ROOT && tree.next(*node).is_some();
        let loses_result = self.result.is_some() && result_of(&record) != self.result;
        let source = self.args.resume.as_ref().or(self.args.game.position.record.as_ref());
        let kept = source.filter(|_| is_cut || loses_result || !is_whole);
        self.args.force.outputs(kept).claim(Path::new(path), kind)?.save(text)?;
        Ok([messages::saved(path)].into_iter().chain(is_cut.then(messages::left_out)).collect())
    }

    fn undo(&mut self) -> Result {
        let (mut earlier, mut node) = (self.cursor.game.clone(), self.cursor.node);
        while let Some(parent) = self.cursor.tree.parent(node).filter(|_| earlier.undo()) {
            node = parent;
            if !self.computer.contains(&earlier.turn()) {
                let tree = &mut self.cursor.tree;
                while let Some(gone) = self.played.pop_if(|it| tree.ply(*it) > tree.ply(node)) {
                    tree.remove(gone);
                }
                (self.cursor.game, self.cursor.node) = (earlier, node);
                return self.go_on();
            }
        }
        Err(Failure::Refused(messages::no_undo()))
    }

    fn draw(&mut self) -> Result<Message> {
        let side = self.cursor.game.turn();
        let opponent = other_side(&self.cursor.game, side);
        let game = &mut self.cursor.game;
        if game.request(Request::ClaimDraw(side)).is_ok()
            || game.request(Request::AcceptDraw(side)).is_ok()
        {
            return Ok(state(game));
        }
        game.request(Request::OfferDraw(side))?;
        if self.computer.is_empty() {
            return Ok(messages::offered(self.term(opponent)));
        }
        if self.think()?.is_some_and(|(_, score)| is_ahead(score)) {
            self.cursor.game.request(Request::AcceptDraw(opponent))?;
            return Ok(state(&self.cursor.game));
        }
        self.cursor.game.request(Request::DeclineDraw(opponent))?;
        Ok(messages::plays_on())
    }

    fn term(&self, name: &str) -> Message {
        self.cursor.game.kind().term(name)
    }

    fn is_computers_turn(&self) -> bool {
        self.computer.contains(&self.cursor.game.turn())
    }

    fn think(&mut self) -> Result<Option<(String, Score)>> {
        let found = self.args.thinking.search(&mut self.player, &self.cursor.game, 1)?;
        Ok(found.map(|found| (found.best[0].clone(), found.score)))
    }
}

/// Whether the side to move is clearly better.
fn is_ahead(score: Score) -> bool {
    matches!(score, Score::WinIn(_) | Score::Estimate(50..))
}
