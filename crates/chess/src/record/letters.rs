//! Which language's letters a record has, and putting them into English and back.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::hint::select_unpredictable;

use game_core::{Argument, Message, Notation, text::excerpt};
use record::{Fault, Format, Item, Opening, Options, Record, Tag, Text};

use crate::notation::letters::{ALL, Letters, ROLES};
use crate::{Move, messages};

/// The tag that names the letters of a record.
const TAG: &str = "PieceLetters";
const ENGLISH: Letters = ALL[0];

pub const LANGUAGES: [&str; ALL.len()] = {
    let (mut languages, mut index) = ([""; ALL.len()], 0);
    while index < ALL.len() {
        languages[index] = ALL[index].language;
        index += 1;
    }
    languages
};

/// Has the replay read the letters that the record or the caller names, else those that it shows.
pub fn apply<P: Format<Move = Move>>(
    mut opening: Opening<P>,
    record: &Record,
    options: &Options<P>,
) -> Result<Opening<P>, Fault> {
    let named = match record.find_tag(TAG) {
        Some(tag) => Some(find(tag.value()).ok_or_else(|| {
            let cause = messages::no_letters(excerpt(tag.value()), Argument::list(LANGUAGES));
            record.finding(tag.place(), "unknown-letters", cause)
        })?),
        None => options.letters.and_then(find),
    };
    let letters = match named {
        Some(letters) if !is_plainly_english(record, letters) => letters,
        _ => evident(&mut opening, record)?,
    };
    Ok(match letters {
        ENGLISH => opening,
        _ => opening.with_spelling(move |text| translate(text, letters, ENGLISH)),
    })
}

/// Gives a record with English moves the letters of a language, and says so in a tag.
pub fn export(record: &mut Record, language: Option<&str>) {
    record.remove_tag(TAG);
    if let Some(letters) = language.and_then(find).filter(|&letters| letters != ENGLISH) {
        record.line.respell(&|text| translate(text, ENGLISH, letters));
        record.tags.extend(Tag::new(TAG, letters.language));
    }
}

/// The languages in which a move that English cannot read is legal.
pub fn advice(position: &impl Notation, text: &str) -> Option<Message> {
    let fits =
        |&&letters: &&Letters| position.read_move(&translate(text, letters, ENGLISH)).is_ok();
    let languages: Vec<_> = ALL.iter().filter(fits).map(|letters| letters.language).collect();
    (has_foreign(text) && !languages.is_empty())
        .then(|| messages::other_letters(Argument::list(languages)))
}

fn find(language: &str) -> Option<Letters> {
    ALL.into_iter().find(|letters| letters.language.eq_ignore_ascii_case(language.trim()))
}

fn is_foreign(letter: &str) -> bool {
    !matches!(letter, "K" | "Q" | "R" | "B" | "N")
}

pub fn has_foreign(text: &str) -> bool {
    in_move(text).any(is_foreign)
}

fn in_record(record: &Record) -> impl Iterator<Item = &str> {
    record.line.all_moves().flat_map(|text| in_move(text.as_str()))
}

/// A file in one language may have some games in English.
fn is_plainly_english(record: &Record, named: Letters) -> bool {
    !in_record(record).any(is_foreign) && in_record(record).any(|it| named.role(it).is_none())
}

/// Shows each game without a foreign letter the last one that had some, as long as one language
/// can hold both: in a French file, `Rf1` moves the king.
pub fn link_sibling(record: &mut Record, last: &mut Option<Arc<Record>>) {
    const TELLING_PLIES: usize = 80;
    if first_foreign(record).is_none() {
        let fits = |last: &Arc<Record>| {
            ALL.iter().any(|&letters| has_all(letters, last) && has_all(letters, record))
        };
        *last = last.take().filter(fits);
        return record.sibling.clone_from(last);
    }
    let mut start = Record::default();
    start.tags.extend(["Variant", "FEN"].iter().flat_map(|it| record.find_tag(it).cloned()));
    start.line.items.extend(record.line.moves().take(TELLING_PLIES).cloned().map(Item::Move));
    // A game that has to name its letters says nothing of its neighbours'.
    let tells = record.find_tag(TAG).is_none() && first_foreign(&start).is_some();
    *last = tells.then(|| Arc::new(start));
}

fn first_foreign(record: &Record) -> Option<&Text> {
    let is_usual = |item: &Item| matches!(item, Item::Move(text) if is_usual(text.as_str()));
    let is_telling = |text: &&Text| has_foreign(text.as_str());
    record.line.items.iter().filter(|item| !is_usual(item)).find_map(|item| match item {
        Item::Move(text) => Some(text).filter(is_telling),
        Item::Variation(line) => line.all_moves().find(is_telling),
        _ => None,
    })
}

fn has_all(letters: Letters, record: &Record) -> bool {
    in_record(record).all(|letter| letters.role(letter).is_some())
}

type Fit = (Letters, Vec<Option<Move>>);

/// Those of the candidates with which the main line gets furthest, each with its moves.
fn best_fits<P: Format<Move = Move>>(
    start: &P,
    record: &Record,
    candidates: &[Letters],
) -> Vec<Fit> {
    let candidates = candidates.iter().filter(|&&it| it == ENGLISH || has_all(it, record));
    let mut fits: Vec<_> = candidates.map(|&it| (it, main_line(start, record, it))).collect();
    let most = fits.iter().map(|(_, moves)| moves.len()).max();
    fits.retain(|(_, moves)| Some(moves.len()) == most);
    fits
}

/// The letters of the game's sibling, unless English takes it further or reads it alike.
fn inherited<P: Format<Move = Move>>(start: &P, record: &Record) -> Option<Vec<Fit>> {
    let sibling = record.sibling.as_deref()?;
    let its_start: P = record::start_of(sibling, &Options::default()).ok()?;
    let shown: Vec<_> = best_fits(&its_start, sibling, &ALL).into_iter().map(|it| it.0).collect();
    let (fits, english) = (best_fits(start, record, &shown), main_line(start, record, ENGLISH));
    let (letters, moves) = fits.first()?;
    let differs = in_record(record).any(|it| letters.role(it) != ENGLISH.role(it));
    (differs && moves.len() >= english.len()).then_some(fits)
}

/// The letters with which the main line gets furthest, unless several do by different moves.
fn evident<P: Format<Move = Move>>(
    opening: &mut Opening<P>,
    record: &Record,
) -> Result<Letters, Fault> {
    let (place, fits) = match first_foreign(record) {
        Some(first) => (first.place(), best_fits(&opening.start, record, &ALL)),
        None if let Some(fits) = inherited(&opening.start, record) => (record.place, fits),
        None => return Ok(ENGLISH),
    };
    let (best, moves) = &fits[0];
    if fits.iter().any(|(_, others)| others != moves) {
        let languages = Argument::list(fits.iter().map(|(letters, _)| letters.language));
        return Err(record.finding(place, "unknown-letters", messages::which_letters(languages)));
    }
    if *best != ENGLISH {
        let cause = messages::letters_inferred(best.language);
        opening.notices.push(record.finding(place, "letters-inferred", cause));
    }
    Ok(*best)
}

/// The legal start of the main line.
fn main_line<P: Format<Move = Move>>(
    start: &P,
    record: &Record,
    letters: Letters,
) -> Vec<Option<Move>> {
    let mut position = start.clone();
    let play = |text: &Text| match position.read_null_move(text.as_str()) {
        Some(after) => after.ok().map(|after| position = after).map(|()| None),
        None => {
            let mv = position.read_move(&translate(text.as_str(), letters, ENGLISH)).ok()?;
            position.play_unchecked(mv);
            Some(Some(mv))
        }
    };
    record.line.moves().map_while(play).collect()
}

/// Whether a move starts with an English piece or a file, and promotes nothing. Nearly all do.
#[inline]
fn is_usual(text: &str) -> bool {
    const STARTS: [bool; 256] = {
        let (mut table, mut rest) = ([false; 256], b"KQRBNabcdefgh".as_slice());
        while let [first, others @ ..] = rest {
            (table[*first as usize], rest) = (true, others);
        }
        table
    };
    let bytes = text.as_bytes();
    let [.., before, last] = *bytes else { return false };
    let rank = select_unpredictable(last == b'+', before, last);
    STARTS[usize::from(bytes[0])] & matches!(rank, b'1'..=b'8') || text == "O-O"
}

/// A move's piece, what follows up to its last digit, and the rest.
#[inline]
fn split(text: &str) -> (&str, &str, &str) {
    let end = text.bytes().rposition(|byte| matches!(byte, b'1'..=b'8')).map_or(0, |at| at + 1);
    let (body, tail) = text.split_at(end);
    let first = body.chars().next().filter(|first| first.is_uppercase()).map_or(0, char::len_utf8);
    let length = if body.starts_with("Кр") { "Кр".len() } else { first };
    // In `E4` and `NF3` the capitals say nothing.
    let is_piece = length > 0 && body[length..].contains(|it: char| it.is_lowercase() && it != 'x');
    let (piece, middle) = body.split_at(if is_piece { length } else { 0 });
    (piece, middle, tail)
}

/// The letter of a promotion in what follows a move's target.
#[inline]
fn promotion(tail: &str) -> &str {
    let letter = tail.trim_matches(|it: char| !it.is_alphabetic());
    let is_one = letter.chars().count() == 1 || letter == "Кр";
    if is_one && letter.starts_with(char::is_uppercase) { letter } else { "" }
}

#[inline]
fn in_move(text: &str) -> impl Iterator<Item = &str> {
    // A dropped pawn may have its letter in any language, though that is also the Dutch knight's.
    let (piece, _, tail) = split(text.strip_prefix("P@").unwrap_or(text));
    [piece, promotion(tail)].into_iter().filter(|letter| !letter.is_empty())
}

fn translate(text: &str, from: Letters, to: Letters) -> String {
    let letter = |own| {
        let index = from.role(own).and_then(|role| ROLES.iter().position(|&it| it == role));
        index.map_or(own, |index| to.letters[index])
    };
    let (piece, middle, tail) = split(text);
    // Russian players type the Cyrillic letters that look like the files.
    let latin =
        |it| "асех".chars().zip("acex".chars()).find(|pair| pair.0 == it).map_or(it, |pair| pair.1);
    let middle: String = middle.chars().map(latin).collect();
    [letter(piece), &middle, &tail.replacen(promotion(tail), letter(promotion(tail)), 1)].concat()
}
