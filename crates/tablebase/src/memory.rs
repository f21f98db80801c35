//! Endings that are solved in memory, once for the whole program.

use std::{
    any::Any,
    sync::{Arc, Mutex, PoisonError},
};

use crate::solver::{self, Agenda, Work};
use crate::{Error, Material, Table, Tables, tables::in_order};

/// A `Memory` for each type of material.
static MEMORIES: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());

struct Memory<M> {
    solved: Tables<M>,
    begun: Vec<(M, Agenda, Box<dyn Work>)>,
}

impl<M: Material> Tables<M> {
    /// Solves these materials and their exits in memory, on this thread. The tables are kept until
    /// the program ends, so each is solved only once.
    ///
    /// If `should_stop` says so, it gives those that are ready, and a later call goes on with the
    /// others. It is asked between tasks, which take milliseconds.
    ///
    /// ```
    /// use tablebase::{Endgame, Scope, Tables, Value};
    ///
    /// let game = draughts::Game::new("W:WK1,K2:BK50".parse()?);
    /// let tables = Tables::solve(&game.position().small_endings(Scope::Rules), &mut || false)?;
    /// assert_eq!(tables.probe(&game)?.value, Value::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(materials: &[M], should_stop: &mut dyn FnMut() -> bool) -> Result<Self, Error> {
        let (order, mut tables) = (in_order(materials), Self::default());
        order.iter().try_for_each(|&material| Error::check_size(material))?;
        for material in order {
            let table = loop {
                match step(material, &tables)? {
                    Some(table) => break table,
                    None if should_stop() => return Ok(tables),
                    None => {}
                }
            };
            tables.tables.push((material, table));
        }
        Ok(tables)
    }
}

/// The table if it is solved. Otherwise it does one task, so that no thread waits long for the lock.
fn step<M: Material>(material: M, exits: &Tables<M>) -> Result<Option<Arc<Table>>, Error> {
    let mut memories = MEMORIES.lock().unwrap_or_else(PoisonError::into_inner);
    if !memories.iter().any(|memory| memory.is::<Memory<M>>()) {
        memories.push(Box::new(Memory::<M> { solved: Tables::default(), begun: Vec::new() }));
    }
    let memory = memories.iter_mut().find_map(|memory| memory.downcast_mut());
    let Memory { solved, begun } = memory.expect("it has been added");
    if let Some(table) = solved.find(material) {
        return Ok(Some(table.clone()));
    }
    // While the work is out of the list, a failure drops it whole.
    let (mut agenda, work) = match begun.iter().position(|(other, ..)| *other == material) {
        Some(place) => {
            let (_, agenda, work) = begun.swap_remove(place);
            (agenda, work)
        }
        None => solver::start(material, exits.clone()),
    };
    match agenda.take(1).pop() {
        Some(task) => {
            agenda.add(work.run(task)?);
            begun.push((material, agenda, work));
        }
        None => solved.tables.push((material, Arc::new(work.finish()))),
    }
    Ok(None)
}
