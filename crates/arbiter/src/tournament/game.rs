//! One game between two engines.

use qilu::{
    AnyGame, AnyTree, Clock, Message, Request,
    game_core::{Coded, text::excerpt},
    record::{Eval, NodeId},
};

use super::{
    Adjudication, Entrant, Finished, Ruling,
    adjudication::value_of,
    identity::{ENGINE_TAGS, Identity},
};
use crate::{Engine, Error, Reply, SearchLimits, client::GiveUp, messages};

pub const ILLEGAL_MOVE: &str = "illegal-move";
const OVERSTEPPED: &str = "overstepped";

/// An entrant, with its engine while that runs.
pub struct Player<'a> {
    /// Its place among the entrants.
    pub index: usize,
    entrant: &'a Entrant,
    identity: &'a Identity,
    pub engine: Option<Engine>,
}

impl<'a> Player<'a> {
    pub fn new(index: usize, entrant: &'a Entrant, identity: &'a Identity) -> Self {
        Self { index, entrant, identity, engine: None }
    }

    fn engine(&mut self) -> Result<&mut Engine, Error> {
        self.engine.as_mut().ok_or(Error::Setup(messages::interrupted()))
    }

    fn get_ready(&mut self, game: &AnyGame, give_up: GiveUp<'_>) -> Result<(), Error> {
        // One that has failed between two games has spoilt neither, and is simply replaced.
        if self.engine.as_mut().is_some_and(|engine| engine.new_game(give_up).is_ok()) {
            return Ok(());
        }
        self.engine = None;
        self.identity.ensure_same_program().map_err(Error::Setup)?;
        let engine = Engine::start(&self.entrant.launch, game.kind(), give_up)?;
        self.engine.insert(engine).new_game(give_up)
    }
}

pub struct Played {
    pub game: Finished,
    /// Whether both engines got ready. In DXP, each does so when it is first to move.
    pub has_begun: bool,
}

struct Board<'a, 'b> {
    game: AnyGame,
    tree: AnyTree,
    node: NodeId,
    players: [&'b mut Player<'a>; 2],
    clocks: [Option<Clock>; 2],
    scores: Vec<Option<i64>>,
    has_begun: bool,
    ruling: Option<Ruling>,
}

/// Plays on from `opening`. An engine's misconduct ends the game, and any other error the tournament.
pub fn play(
    opening: AnyGame,
    players: [&mut Player<'_>; 2],
    adjudication: &Adjudication,
    give_up: GiveUp<'_>,
) -> Result<Played, Error> {
    let tree = AnyTree::from(&opening);
    let mut board = Board {
        game: opening,
        node: tree.end(),
        tree,
        clocks: players.each_ref().map(|player| player.entrant.clock()),
        players,
        scores: Vec::new(),
        has_begun: true,
        ruling: None,
    };
    board.seat_players(give_up)?;
    let verdict = loop {
        match board.game.outcome() {
            Some(verdict) => break verdict,
            None if !board.game.claims().is_empty() => {
                board.game.request(Request::ClaimDraw(board.game.turn()))?
            }
            None => match adjudication.apply(&mut board.game, &board.scores)? {
                None => board.ask_mover(give_up)?,
                adjudicated => board.ruling = adjudicated,
            },
        }
    };
    let Board { mut tree, node, players, has_begun, ruling, .. } = board;
    let engines = players.each_ref().map(|player| player.index);
    for Player { engine, .. } in players {
        engine.take_if(|it| {
            it.stop_pondering(give_up).is_err()
                || it.as_dxp().is_some_and(|dxp| dxp.end_game(Some(verdict), give_up).is_err())
        });
    }
    tree.set_ending(node, Some(verdict))?;
    if let Some(ruling) = &ruling {
        tree[node].add_comment(comment_on(&ruling.message));
    }
    Ok(Played { game: Finished { engines, tree, verdict, ruling }, has_begun })
}

/// What an engine has said must not close the comment, or pass for a clock or an ending.
fn comment_on(cause: &Message) -> String {
    cause.to_string().replace(['{', '['], "(").replace(['}', ']'], ")")
}

impl Board<'_, '_> {
    fn seat_players(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        for side in 0..2 {
            if let Err(error) = self.players[side].get_ready(&self.game, give_up) {
                self.has_begun = false;
                return self.rule_on_failure(side, error, false);
            }
            self.note_name(side)?;
        }
        Ok(())
    }

    /// Records what an engine calls itself, once that is known.
    fn note_name(&mut self, side: usize) -> Result<(), Error> {
        let Player { entrant, identity, engine, .. } = &*self.players[side];
        let (name, tag) = (engine.as_ref().and_then(Engine::name), ENGINE_TAGS[side]);
        let Some(name) = name.filter(|_| self.tree.tag(tag).is_none()) else { return Ok(()) };
        identity.ensure_same_name(name).map_err(|cause| Error::Setup(entrant.named(cause)))?;
        self.tree.set_tag(tag, name).map_err(|error| Error::Setup(error.to_message()))
    }

    /// Plays the next move, or ends the game and says why.
    fn ask_mover(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        let mover = self.game.turn();
        let side = usize::from(mover != self.game.sides()[0]);
        let limits = self.limits(side);
        let engine = self.players[side].engine()?;
        let reply = match engine.analyse(&self.game, &limits, &mut || false, &mut |_| {}, give_up) {
            Ok(reply) => reply,
            Err(error) => {
                self.has_begun = engine.as_dxp().is_none_or(|dxp| dxp.is_ready);
                let is_timed = self.has_begun && limits.time().is_some();
                return self.rule_on_failure(side, error, is_timed);
            }
        };
        let can_resign = engine.as_dxp().is_some();
        self.note_name(side)?;
        if let Some(clock) = &mut self.clocks[side] {
            clock.run(reply.elapsed);
            if clock.has_flag_fallen() {
                return self.rule_against(side, OVERSTEPPED, messages::overstepped());
            }
            clock.press();
        }
        let eval = reply.lines.first().and_then(|info| Some(self.game.eval_of(info.score?)));
        match reply.best.as_ref().map(|text| (text, self.game.play(text))) {
            None if can_resign => Ok(self.game.request(Request::Resign(mover))?),
            None => self.rule_against(side, ILLEGAL_MOVE, messages::no_move()),
            Some((_, Ok(plain))) => {
                self.record(side, &plain, &reply, eval)?;
                self.let_ponder(side, &reply, give_up)
            }
            Some((text, Err(refusal))) => {
                let cause =
                    messages::illegal_move(excerpt(text), refusal.code(), refusal.to_message());
                self.rule_against(side, ILLEGAL_MOVE, cause)
            }
        }
    }

    fn limits(&self, side: usize) -> SearchLimits {
        self.players[side].entrant.limits([side, 1 - side].map(|side| self.clocks[side].as_ref()))
    }

    fn let_ponder(&mut self, side: usize, reply: &Reply, give_up: GiveUp<'_>) -> Result<(), Error> {
        let (limits, player) = (self.limits(side), &mut *self.players[side]);
        let Some(expected) = reply.ponder.as_ref().filter(|_| player.entrant.ponders) else {
            return Ok(());
        };
        let pondered = player.engine()?.ponder(&self.game, expected, &limits, give_up);
        pondered.or_else(|error| self.rule_on_failure(side, error, false))
    }

    fn record(
        &mut self,
        side: usize,
        plain: &str,
        reply: &Reply,
        eval: Option<Eval>,
    ) -> Result<(), Error> {
        let sign = if side == 0 { 1 } else { -1 };
        let info = reply.lines.first().cloned().unwrap_or_default();
        let depth = info.depth.and_then(|depth| depth.try_into().ok());
        self.scores.push(info.score.map(|score| i64::from(sign) * value_of(score)));
        self.node = self.tree.play(self.node, plain)?;
        let notes = &mut self.tree[self.node];
        notes.set_eval(eval.map(|eval| depth.map_or(eval, |depth| eval.with_depth(depth))));
        notes.set_times(self.clocks[side].as_ref().map(Clock::left), reply.elapsed);
        Ok(())
    }

    /// Ends the game against an engine that has failed, and says why, if the engine is to blame.
    fn rule_on_failure(&mut self, side: usize, error: Error, is_timed: bool) -> Result<(), Error> {
        match error {
            Error::Timeout(_) if is_timed => {
                self.rule_against(side, OVERSTEPPED, messages::overstepped())
            }
            Error::Timeout(_) | Error::Crashed(_) | Error::Output(_) | Error::Protocol(_) => {
                self.rule_against(side, error.code(), error.to_message())
            }
            Error::Setup(cause) => Err(Error::Setup(self.players[side].entrant.named(cause))),
            _ => Err(error),
        }
    }

    /// The engine is dropped, as it may have lost track of more than this game.
    fn rule_against(
        &mut self,
        side: usize,
        code: &'static str,
        cause: Message,
    ) -> Result<(), Error> {
        let Player { index, entrant, engine, .. } = &mut *self.players[side];
        *engine = None;
        self.ruling = Some(Ruling { code, culprit: Some(*index), message: entrant.named(cause) });
        let loss = if code == OVERSTEPPED { Request::TimeOut } else { Request::Forfeit };
        Ok(self.game.request(loss(self.game.sides()[side]))?)
    }
}
