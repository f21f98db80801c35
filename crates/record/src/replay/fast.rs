//! The fast replay of a record that has no fault and no notice.
//!
//! It keeps no [`Game`](game_core::Game), and gives up at the first doubt. Every fault and notice
//! is the walker's to find.

use game_core::{Past, cpu::accelerated};

use super::{Event, Visitor};
use crate::{
    BareGame, Format, Item, MAX_NESTING, Opening, Place, Record, Report, report::without_draws,
};

/// Enough that the positions of a real game seldom share one.
const SLOTS: usize = 4096;

/// The report on a record whose moves are all sound, with a game of its last position alone.
pub fn replay<P: Format>(
    record: &Record,
    bare: Option<&BareGame<'_>>,
    opening: &Opening<P>,
    visit: &mut Visitor<'_, P>,
) -> Option<Report<P>> {
    // A spelling that was chosen without seeing the moves may not be theirs.
    if bare.is_some() && opening.has_spelling() {
        return None;
    }
    Event::Start(&opening.start).show(visit);
    let mut replay = Replay { opening, visit, seen: &mut [0; SLOTS] };
    let mut start = State { position: opening.start.clone(), tally: opening.start.first_tally() };
    replay.arrive(&start)?;
    if let Some(bare) = bare {
        replay.bare_moves(bare, &mut start)?;
    }
    let (end, plies) = replay.line(&record.line.items, start, 0)?;
    let plies = plies + bare.map_or(0, |bare| bare.plies);
    Some(Report { plies, ..Report::of(Some(without_draws(end.position))) })
}

struct Replay<'a, 'v, P: Format> {
    opening: &'a Opening<P>,
    visit: &'a mut Visitor<'v, P>,
    /// How often the main line has met the hashes of each slot. A count that is too high only
    /// makes it give up.
    seen: &'a mut [u8; SLOTS],
}

#[derive(Clone)]
struct State<P: Format> {
    position: P,
    tally: P::Tally,
}

impl<P: Format> Replay<'_, '_, P> {
    fn bare_moves(&mut self, game: &BareGame<'_>, end: &mut State<P>) -> Option<()> {
        accelerated(
            #[inline(always)]
            move || {
                let mut now = end.clone();
                for text in game.text.moves() {
                    self.play(&now.clone(), &mut now, text, Place::default(), true)?;
                }
                *end = now;
                Some(())
            },
        )
    }

    /// The end of a line, and the number of its moves.
    fn line(&mut self, items: &[Item], now: State<P>, depth: usize) -> Option<(State<P>, usize)> {
        accelerated(
            #[inline(always)]
            move || self.play_all(items, now, depth),
        )
    }

    #[inline(always)]
    fn play_all(
        &mut self,
        items: &[Item],
        mut now: State<P>,
        depth: usize,
    ) -> Option<(State<P>, usize)> {
        let (mut before, mut plies) = (now.clone(), 0);
        for item in items {
            match item {
                Item::Move(text) => {
                    before.clone_from(&now);
                    self.play(&before, &mut now, text.as_str(), text.place(), depth == 0)?;
                    plies += 1;
                }
                Item::Variation(variation) if depth < MAX_NESTING => {
                    Event::Open.show(self.visit);
                    self.line(&variation.items, before.clone(), depth + 1)?;
                    Event::Close.show(self.visit);
                }
                Item::Glyph(_) | Item::Comment(_) => Event::Note(item).show(self.visit),
                Item::Variation(_) | Item::SetUp(_) => return None,
            }
        }
        Some((now, plies))
    }

    #[inline(always)]
    fn play(
        &mut self,
        before: &State<P>,
        now: &mut State<P>,
        text: &str,
        place: Place,
        is_main: bool,
    ) -> Option<()> {
        let written = &self.opening.standard(text);
        let mv = now.position.play_unremarkable(written)?;
        now.tally = before.position.next_tally(&before.tally, mv, &now.position);
        if is_main {
            self.arrive(now)?;
        }
        if let Some(visit) = self.visit {
            let before = &before.position;
            let is_exact = before.is_exact(written, mv, &now.position);
            visit(Event::Move { before, mv, written, place, says_more: false, is_exact });
        }
        Some(())
    }

    /// Counts a position of the main line, and gives up if its history may have drawn the game.
    #[inline(always)]
    fn arrive(&mut self, state: &State<P>) -> Option<()> {
        let count = &mut self.seen[slot(&state.position)];
        *count = count.checked_add(1)?;
        let past = Estimate { state, repetitions: *count, seen: self.seen };
        P::automatic_draw_in(&past).is_none().then_some(())
    }
}

#[inline]
fn slot(position: &impl Format) -> usize {
    position.hash64() as usize % SLOTS
}

/// A past whose counts are never too low.
struct Estimate<'a, P: Format> {
    state: &'a State<P>,
    repetitions: u8,
    seen: &'a [u8; SLOTS],
}

impl<P: Format> Past<P> for Estimate<'_, P> {
    fn position(&self) -> &P {
        &self.state.position
    }

    fn tally(&self) -> &P::Tally {
        &self.state.tally
    }

    fn occurrences(&self, position: &P) -> usize {
        self.seen[slot(position)].into()
    }

    fn repetitions(&self) -> usize {
        self.repetitions.into()
    }
}
