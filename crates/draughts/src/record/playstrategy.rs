//! The records of playstrategy.org, whose first player starts from rank 1 in every variant.

use alloc::{format, vec::Vec};

use record::{Item, Record, Text};

/// They call the players `P1` and `P2`, and have no `GameType`.
pub fn is_its(record: &Record) -> bool {
    record.tag("P1").is_some() && record.tag("GameType").is_none()
}

/// Joins the hops of a capture that stand as plies of their own. No reply can start where a move
/// has just ended, so this changes no game that was sound.
pub fn join_hops(record: &mut Record) {
    if !is_its(record) {
        return;
    }
    let (mut items, mut last) = (Vec::with_capacity(record.line.items.len()), None);
    for item in core::mem::take(&mut record.line.items) {
        if let (Item::Move(hop), Some(Item::Move(before))) =
            (&item, last.and_then(|at: usize| items.get_mut(at)))
            && let Some((from, rest)) = hop.as_str().split_once('x')
            && before.as_str().rsplit_once('x').is_some_and(|(_, to)| to == from)
            && before.as_str().len() < game_core::text::MAX_LENGTH
        {
            *before = Text::new(format!("{}x{rest}", before.as_str()), before.place());
            continue;
        }
        match item {
            Item::Move(_) => last = Some(items.len()),
            Item::Comment(_) | Item::Glyph(_) => {}
            _ => last = None,
        }
        items.push(item);
    }
    record.line.items = items;
}
