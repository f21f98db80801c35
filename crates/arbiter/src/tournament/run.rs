//! Playing a tournament's games on several threads, and counting them on one.

use std::{
    collections::HashSet,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, SyncSender},
    },
    thread,
};

use qilu::{
    AnyGame,
    game_core::{Coded, text::printable},
};

use super::{
    Event, Finished, Standings, Tournament,
    game::{self, Player},
    identity::{Identity, PROGRAM_TAGS},
    inbox::{Inbox, Report},
    journal::Journal,
    schedule::Slot,
    standings::MAX_REPEATS,
};
use crate::{Error, messages};

type Fixture = Result<(Slot, AnyGame), Error>;
type Observer<'a> = &'a mut dyn FnMut(Event<'_>, &Standings);

/// Stops the other threads, even if the caller's closure panics.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Tournament {
    /// Plays until the last game, the end of the test, or `should_stop`. Games that are then in
    /// progress are dropped, and no engine is left running.
    ///
    /// An engine that misbehaves loses its game and is started again. One that cannot be started or
    /// set up is an error, and so is one that fails to get ready ten times in a row. Those ten do not count.
    pub fn run(
        &self,
        mut should_stop: impl FnMut() -> bool,
        mut observe: impl FnMut(Event<'_>, &Standings),
    ) -> Result<Standings, Error> {
        self.conduct(&mut should_stop, &mut observe)
    }

    fn conduct(
        &self,
        should_stop: &mut dyn FnMut() -> bool,
        observe: Observer<'_>,
    ) -> Result<Standings, Error> {
        self.validate()?;
        let mut standings = Standings::new(self);
        let mut identities: Vec<_> = self.entrants.iter().map(Identity::of).collect();
        let open = |path| Journal::open(path, self, &mut standings, &mut identities);
        let mut journal = self.output.as_deref().map(open).transpose()?;
        let notices = [
            journal.as_ref().is_some_and(|journal| journal.was_torn).then(messages::torn),
            (standings.games() > 0).then(|| messages::resumed(standings.games())),
            identities.iter().any(|identity| identity.is_unproven).then(messages::unproven),
            (self.openings.left_out > 0).then(|| messages::left_out(self.openings.left_out)),
        ];
        notices.iter().flatten().for_each(|notice| observe(Event::Notice(notice), &standings));

        let (earlier, is_over) = (standings.clone(), AtomicBool::new(false));
        let first_repeat = OnceLock::new();
        let fixtures = Mutex::new(self.fixtures(&earlier, &first_repeat));
        let next = || fixtures.lock().unwrap_or_else(PoisonError::into_inner).next();
        let threads = if standings.accepted().is_some() { 0 } else { self.concurrency.max(1) };
        thread::scope(|scope| {
            let _stop = StopOnDrop(&is_over);
            let (sender, reports) = mpsc::sync_channel(0);
            for sender in vec![sender; threads] {
                scope.spawn(|| self.play_all(&next, &identities, sender, &is_over));
            }
            let mut inbox = Inbox::new(reports, self.entrants.len());
            let (event, mut has_warned) = (self.event(), false);
            while let Some((slot, mut finished)) = inbox.next(should_stop)? {
                self.add_tags(&mut finished, slot, &event, &identities)?;
                journal.as_mut().map_or(Ok(()), |journal| journal.append(&finished.tree))?;
                standings.add(slot, finished.verdict, &finished.tree);
                if let Some(&count) =
                    first_repeat.get().filter(|&&it| slot.round >= it && !has_warned)
                {
                    has_warned = true;
                    observe(Event::Notice(&messages::few_openings(count)), &standings);
                }
                observe(Event::Game(&finished), &standings);
                if standings.is_stalled() {
                    observe(Event::Notice(&messages::stalled(MAX_REPEATS)), &standings);
                }
                if standings.accepted().is_some() || standings.is_stalled() {
                    break;
                }
            }
            Ok(standings)
        })
    }

    /// The games that are not among the `earlier` results, each with its opening. `first_repeat` is
    /// set to the first round whose opening has been used.
    fn fixtures(
        &self,
        earlier: &Standings,
        first_repeat: &OnceLock<u32>,
    ) -> impl Iterator<Item = Fixture> + Send {
        let mut seen = HashSet::new();
        let (rounds, pairings) = (0..self.games.div_ceil(2), self.pairings().len());
        rounds.zip(self.openings.draw(self.seed)).flat_map(move |(round, opening)| {
            if opening.as_ref().is_ok_and(|opening| !seen.insert(opening.hash64())) {
                first_repeat.get_or_init(|| round);
            }
            let slots = Slot::of_round(round, pairings, self.games).filter(|&it| !earlier.has(it));
            match opening {
                Ok(opening) => slots.map(|slot| Ok((slot, opening.clone()))).collect(),
                Err(error) => vec![Err(error)],
            }
        })
    }

    fn play_all(
        &self,
        next: &impl Fn() -> Option<Fixture>,
        identities: &[Identity],
        reports: SyncSender<Report>,
        is_over: &AtomicBool,
    ) {
        let entered = self.entrants.iter().zip(identities).enumerate();
        let mut players: Vec<_> = entered
            .map(|(index, (entrant, identity))| Player::new(index, entrant, identity))
            .collect();
        let pairings = self.pairings();
        while let Some(fixture) = next() {
            let report = fixture.and_then(|(slot, opening)| {
                let seats = slot.seat(pairings[slot.pairing]);
                // An engine that waits for a later game would only hold memory.
                players
                    .iter_mut()
                    .filter(|it| !seats.contains(&it.index))
                    .for_each(|it| it.engine = None);
                let seated = players.get_disjoint_mut(seats).expect("a pairing is of two entrants");
                let give_up = &mut || is_over.load(Relaxed);
                Ok((slot, game::play(opening, seated, &self.adjudication, give_up)?))
            });
            if reports.send(report).is_err() {
                return;
            }
        }
    }

    fn add_tags(
        &self,
        Finished { engines, tree, ruling, .. }: &mut Finished,
        slot: Slot,
        event: &str,
        identities: &[Identity],
    ) -> Result<(), Error> {
        let [white, black] = engines.map(|index| &self.entrants[index]);
        let format = self.openings.kind().record_format();
        let controls =
            qilu::record::time_control_tags([white.time_control, black.time_control], format);
        let controls = controls.into_iter().map(|(name, value)| (name, Some(value)));
        let programs =
            [0, 1].map(|side| (PROGRAM_TAGS[side], identities[engines[side]].checksums()));
        let is_infraction = ruling.as_ref().is_some_and(|it| it.code == game::ILLEGAL_MOVE);
        let tags = [
            ("Event", Some(event.into())),
            ("Date", Some(today())),
            ("Round", Some(slot.label())),
            ("White", Some(white.name.clone())),
            ("Black", Some(black.name.clone())),
            ("Termination", is_infraction.then(|| "rules infraction".into())),
        ];
        for (name, value) in tags.into_iter().chain(programs).chain(controls) {
            let Some(value) = value else { continue };
            tree.set_tag(name, &printable(&value)).map_err(|it| Error::Setup(it.to_message()))?;
        }
        Ok(())
    }
}

/// The date in UTC, as a record has it.
fn today() -> String {
    let date = time::UtcDateTime::now().date();
    format!("{:04}.{:02}.{:02}", date.year(), u8::from(date.month()), date.day())
}
