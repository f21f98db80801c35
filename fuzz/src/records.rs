//! What holds for every file of records.

use game_core::Named;
use record::{Format, Item, Line, Options, Record, Source};

use crate::check_message;

fn read<P: Format>(file: &[u8]) -> Vec<Record> {
    P::records(Source::new(file)).map_while(|game| game.map_err(check_message).ok()).collect()
}

/// Checks, writes and converts each game. The file's length chooses the options.
pub fn check<P: Format>(file: &[u8]) {
    let (dice, rules, styles) = (file.len(), P::Rules::ALL, P::Style::ALL);
    let mut options = Options::<P>::default().with_repair(dice % 2 == 1);
    options.rules = rules.get(dice / 2 % (rules.len() + 1)).copied();
    let style = styles[dice / 3 % styles.len()];

    for record in read::<P>(file) {
        let report = P::check(&record, &options);
        report.faults.iter().chain(&report.notices).for_each(check_message);
        let is_whole = report.game.is_some() && report.plies == record.line.moves().count();
        assert!(is_whole || !report.faults.is_empty(), "a replay stops without a fault");
        let end = (report.plies, report.position());

        // A line of EPD is written in its standard form, which changes the tags that hold it.
        let is_epd = record.tag("EPDOperations").is_some();
        if let Some(again) = rewritten(&record, &options).filter(|_| !is_epd) {
            assert!(again.tags.starts_with(&record.tags), "{record:?} became {again:?}");
            assert!(again.line.moves().eq(record.line.moves()), "{record:?} became {again:?}");
            // A result may move into a tag or a comment, once.
            let is_kept = outline(&again.line) == outline(&record.line);
            assert!(record.result.is_some() || is_kept, "{record:?} {again:?}");
            assert_eq!(rewritten(&again, &options).as_ref(), Some(&again));
        }
        let converted = P::convert(&record, &options, style).map_err(check_message).ok();
        let again = converted.as_ref().and_then(|converted| rewritten(converted, &options));
        // Legal moves can always be written. Only the text around them may be refused.
        if let Some(mut bare) = converted.filter(|_| again.is_none() && report.plies > 0) {
            bare.tags.clear();
            bare.line.items.retain(|item| matches!(item, Item::Move(_)));
            P::write(&bare, &options).unwrap();
        }
        if let Some(again) = &again
            && report.game.is_none()
        {
            // An impossible board is copied as a diagram, but only without moves.
            assert_eq!(again.line.moves().count(), 0, "{again:?}");
        } else if let Some(again) = again {
            // A converted record says all that the caller knew, and needs no repair.
            let replayed = P::check(&again, &Options::default());
            assert_eq!(replayed.faults, [], "{again:?}");
            assert_eq!((replayed.plies, replayed.position()), end, "{again:?}");
        }
    }
}

/// The record after it is written and read again, unless the writer refuses it.
fn rewritten<P: Format>(record: &Record, options: &Options<P>) -> Option<Record> {
    let text = P::write(record, options).map_err(check_message).ok()?;
    let [again] = read::<P>(text.as_bytes()).try_into().unwrap_or_else(|games: Vec<_>| {
        panic!("{text:?} reads as {} games", games.len());
    });
    // A start that only the caller knows may be any number of moves into a game.
    assert!(again.faults.iter().all(|fault| fault.kind == "misnumbered"), "{text:?}");
    Some(again)
}

/// A line with its comments as words, since the writer makes their spaces and breaks anew.
fn outline(line: &Line) -> Vec<Item> {
    let parts = |item: &Item| match item {
        Item::Comment(text) => text.split_whitespace().map(|it| Item::Comment(it.into())).collect(),
        Item::Variation(line) => vec![Item::Variation(Line { items: outline(line) })],
        other => vec![other.clone()],
    };
    line.items.iter().flat_map(parts).collect()
}
