//! The quick way through a record of which there is nothing to say.
//!
//! It keeps no [`Game`](game_core::Game), and gives up at the first doubt. Every fault and notice
//! is the walker's to find.

use game_core::Past;

use super::Event;
use crate::{Format, Item, MAX_NESTING, Opening, Record, Report, Text};

/// Enough that the positions of a real game seldom share one.
const SLOTS: usize = 4096;

/// The report on a record whose moves are all sound, with a game of its last position alone.
pub fn glide<P: Format>(
    record: &Record,
    opening: &Opening<P>,
    mut visit: impl FnMut(Event<'_, P>),
) -> Option<Report<P>> {
    visit(Event::Start(&opening.start));
    let mut glider = Glider { opening, visit, seen: [0; SLOTS] };
    let start = Stop { position: opening.start.clone(), tally: opening.start.first_tally() };
    glider.arrive(&start)?;
    let (end, plies) = glider.line(&record.line.items, start, 0)?;
    Some(Report { plies, ..Report::new(end.position) })
}

struct Glider<'a, P, V> {
    opening: &'a Opening<P>,
    visit: V,
    /// How often the main line has met the hashes of each slot. A count that is too high only
    /// makes the glide give up.
    seen: [u8; SLOTS],
}

#[derive(Clone)]
struct Stop<P: Format> {
    position: P,
    tally: P::Tally,
}

impl<P: Format, V: FnMut(Event<'_, P>)> Glider<'_, P, V> {
    /// The end of a line, and the number of its moves.
    fn line(&mut self, items: &[Item], mut now: Stop<P>, depth: usize) -> Option<(Stop<P>, usize)> {
        let (mut before, mut plies) = (now.clone(), 0);
        for item in items {
            match item {
                Item::Move(text) => {
                    before.clone_from(&now);
                    self.play(&before, &mut now, text, depth == 0)?;
                    plies += 1;
                }
                Item::Variation(variation) if depth < MAX_NESTING => {
                    (self.visit)(Event::Open);
                    self.line(&variation.items, before.clone(), depth + 1)?;
                    (self.visit)(Event::Close);
                }
                Item::Glyph(_) | Item::Comment(_) => (self.visit)(Event::Note(item)),
                Item::Variation(_) | Item::SetUp(_) => return None,
            }
        }
        Some((now, plies))
    }

    #[inline]
    fn play(
        &mut self,
        before: &Stop<P>,
        now: &mut Stop<P>,
        text: &Text,
        is_main: bool,
    ) -> Option<()> {
        let written = &self.opening.standard(text.as_str());
        let mv = now.position.play_unremarkable(written)?;
        now.tally = before.position.next_tally(&before.tally, mv, &now.position);
        if is_main {
            self.arrive(now)?;
        }
        (self.visit)(Event::Move {
            before: &before.position,
            mv,
            written,
            place: text.place(),
            says_more: false,
        });
        Some(())
    }

    /// Counts a position of the main line, and gives up if its history may have drawn the game.
    #[inline]
    fn arrive(&mut self, stop: &Stop<P>) -> Option<()> {
        let count = &mut self.seen[slot(&stop.position)];
        *count = count.checked_add(1)?;
        let past = Estimate { stop, repetitions: *count, seen: &self.seen };
        P::automatic_draw_in(&past).is_none().then_some(())
    }
}

#[inline]
fn slot(position: &impl Format) -> usize {
    position.hash64() as usize % SLOTS
}

/// A past whose counts are never too low.
struct Estimate<'a, P: Format> {
    stop: &'a Stop<P>,
    repetitions: u8,
    seen: &'a [u8; SLOTS],
}

impl<P: Format> Past<P> for Estimate<'_, P> {
    fn position(&self) -> &P {
        &self.stop.position
    }

    fn tally(&self) -> &P::Tally {
        &self.stop.tally
    }

    fn occurrences(&self, position: &P) -> usize {
        self.seen[slot(position)].into()
    }

    fn repetitions(&self) -> usize {
        self.repetitions.into()
    }
}
