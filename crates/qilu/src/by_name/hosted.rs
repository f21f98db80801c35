//! What is asked of a game in play, with its type erased.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{any::Any, panic::AssertUnwindSafe};

#[cfg(feature = "diagram")]
use diagram::{Diagram, Drawable, Trace};
#[cfg(not(feature = "diagram"))]
use game_core::Position as Drawable;
#[cfg(not(feature = "record"))]
use game_core::Position as Format;
#[cfg(not(feature = "search"))]
use game_core::Position as Evaluate;
use game_core::{Effects, Entry, Explain, Game, Message, Placed, Settings, Tabletop};
#[cfg(feature = "record")]
use record::Format;
#[cfg(feature = "search")]
use search::{Analysis, Evaluate};

#[cfg(feature = "search")]
use super::computer::Job;
use crate::{AnyGame, DynGame, Error, GameKind};

/// A game with all that this build's features ask for.
pub(crate) trait Complete: Tabletop + Explain + Drawable + Evaluate + Format {}

impl<P: Tabletop + Explain + Drawable + Evaluate + Format> Complete for P {}

/// A game that can be chosen by name, drawn, searched and recorded: any with these traits.
/// See [`GameKind::of`], and `examples/new_game.rs`.
#[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
pub trait Playable: Tabletop + Explain + Drawable + Evaluate + Format {}

#[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
impl<P: Tabletop + Explain + Drawable + Evaluate + Format> Playable for P {}

/// A game in play that is not one of Qilu's.
#[derive(Debug)]
pub struct OtherGame(AssertUnwindSafe<Box<dyn Hosted>>);

impl OtherGame {
    pub(crate) fn new(game: impl Hosted) -> Self {
        Self(AssertUnwindSafe(Box::new(game)))
    }

    pub(crate) fn hosted(&self) -> &dyn Hosted {
        &*self.0.0
    }

    pub(crate) fn hosted_mut(&mut self) -> &mut dyn Hosted {
        &mut *self.0.0
    }
}

impl Clone for OtherGame {
    fn clone(&self) -> Self {
        self.hosted().duplicate()
    }
}

/// [`AnyGame`] has a public method for each of these.
pub(crate) trait Hosted: DynGame + Any {
    fn duplicate(&self) -> OtherGame;
    fn kind(&self) -> GameKind;
    fn restarted(&self, settings: Settings) -> AnyGame;
    fn pieces(&self) -> Vec<Placed>;
    fn effects(&self, text: &str) -> Result<Effects, Error>;
    fn destinations(&self, point: &str) -> Result<Vec<String>, Error>;
    fn local_name(&self, point: &str) -> Result<Option<Message>, Error>;
    fn click(&self, earlier: &[String], point: &str) -> Result<Entry, Error>;
    fn choice(&self, text: &str) -> Result<Message, Error>;
    fn point_in_check(&self) -> Option<String>;
    fn scores(&self) -> Option<[u32; 2]>;
    fn is_played_alone(&self) -> bool;

    #[cfg(feature = "parallel")]
    fn parallel_divide(
        &self,
        depth: u8,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Vec<(String, u64)>;

    #[cfg(feature = "search")]
    fn analyse(&self, job: Job<'_>) -> Result<Option<Analysis<Vec<String>>>, Error>;

    #[cfg(feature = "diagram")]
    fn diagram(&self) -> Diagram;
    #[cfg(feature = "diagram")]
    fn trace(&self, text: &str) -> Result<Trace, Error>;
    #[cfg(feature = "diagram")]
    fn last_trace(&self) -> Option<Trace>;

    #[cfg(feature = "record")]
    fn to_tree(&self) -> super::AnyTree;
}

fn names(points: &[impl ToString]) -> Vec<String> {
    points.iter().map(ToString::to_string).collect()
}

impl<P: Complete> Hosted for Game<P> {
    fn duplicate(&self) -> OtherGame {
        OtherGame::new(self.clone())
    }

    fn kind(&self) -> GameKind {
        GameKind::host::<P>(self.position().rules())
    }

    fn restarted(&self, settings: Settings) -> AnyGame {
        AnyGame::host(Self::with_settings(self.restart_position(), settings))
    }

    fn pieces(&self) -> Vec<Placed> {
        self.position().placed_pieces().iter().map(Placed::by_name).collect()
    }

    fn effects(&self, text: &str) -> Result<Effects, Error> {
        Ok(self.position().effects_written(self.read_move(text)?, text).by_name())
    }

    fn destinations(&self, point: &str) -> Result<Vec<String>, Error> {
        Ok(names(&self.destinations(self.position().read_point(point)?)))
    }

    fn local_name(&self, point: &str) -> Result<Option<Message>, Error> {
        Ok(self.position().local_name(self.position().read_point(point)?))
    }

    fn click(&self, earlier: &[String], point: &str) -> Result<Entry, Error> {
        let position = self.position();
        let earlier = earlier.iter().map(|name| position.read_point(name));
        let typed =
            self.click(&earlier.collect::<Result<Vec<_>, _>>()?, position.read_point(point)?)?;
        let mut entry = Entry::default();
        (entry.clicks, entry.jumped) = (names(&typed.clicks), names(&typed.jumped));
        entry.targets = names(&typed.targets);
        entry.moves = typed.moves.iter().map(|&mv| position.write_move(mv)).collect();
        Ok(entry)
    }

    fn choice(&self, text: &str) -> Result<Message, Error> {
        Ok(self.position().choice(self.read_move(text)?))
    }

    fn point_in_check(&self) -> Option<String> {
        self.position().point_in_check().map(|point| point.to_string())
    }

    fn scores(&self) -> Option<[u32; 2]> {
        self.position().side_scores()
    }

    fn is_played_alone(&self) -> bool {
        self.position().is_played_alone()
    }

    #[cfg(feature = "parallel")]
    fn parallel_divide(
        &self,
        depth: u8,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Vec<(String, u64)> {
        crate::dyn_game::by_text(
            self.position(),
            crate::parallel::divide(self.position(), depth, progress),
        )
    }

    #[cfg(feature = "search")]
    fn analyse(&self, job: Job<'_>) -> Result<Option<Analysis<Vec<String>>>, Error> {
        job.run(self)
    }

    #[cfg(feature = "diagram")]
    fn diagram(&self) -> Diagram {
        Diagram::of(self.position())
    }

    #[cfg(feature = "diagram")]
    fn trace(&self, text: &str) -> Result<Trace, Error> {
        Ok(self.position().trace_written(self.read_move(text)?, text))
    }

    #[cfg(feature = "diagram")]
    fn last_trace(&self) -> Option<Trace> {
        Some(self.positions().nth_back(1)?.trace(*self.moves().last()?))
    }

    #[cfg(feature = "record")]
    fn to_tree(&self) -> super::AnyTree {
        super::AnyTree::host(record::Tree::from(self))
    }
}
