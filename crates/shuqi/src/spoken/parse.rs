//! From text to [`Speech`].

use alloc::{string::String, vec::Vec};

use expr_solver::{Equation, ParseEquationError};
use game_core::{Named, SyntaxError};

use super::{MAX_SPOKEN_LEGS, PASS, STOP, Speech, SpokenLeg, Utterance, Verb, spelling};
use crate::{Digit, Direction, Move, Piece, Point, Position, Side, messages};

/// Words that add nothing. One that starts another comes after it.
const FILLERS: [&str; 26] = [
    "因为",
    "号棋子",
    "号棋",
    "号子",
    "号",
    "棋子",
    "一步",
    "一段",
    "两段",
    "二段",
    "三段",
    "四段",
    "五段",
    "六段",
    "归位",
    "到位",
    "然后",
    "接着",
    "最后",
    "算式",
    "先",
    "再",
    "又",
    "向",
    "单",
    "连",
];

/// Words that lead to the name of a point.
const LANDS_ON: [&str; 5] = ["落于", "落在", "落到", "到", "至"];

type Parsed<T> = Result<T, SyntaxError>;

pub(super) fn utterance(position: &Position, tidy: &str) -> Parsed<Utterance> {
    if tidy.is_ascii() {
        return position.read_plain(tidy).map(Utterance::Plain);
    }
    let (text, misspelt) = spelling::standard(tidy);
    let (side, text) = side_label(&text);
    let text = text.trim_matches(is_separator);
    let (text, stop) = match text.strip_suffix(STOP) {
        Some(before) => (before.trim_end_matches(is_separator), true),
        None => (text, false),
    };
    let plain = |mv| match mv {
        Move::Piece { from, to, .. } if stop => Utterance::Plain(Move::Piece { from, to, stop }),
        mv => Utterance::Plain(mv),
    };
    match text {
        "" if stop => return Ok(plain(Move::Stop)),
        PASS | "过" if !stop => return Ok(plain(Move::Pass)),
        _ if text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '(') => {
            return position.read_plain(text).map(plain);
        }
        _ => {}
    }

    let mut characters = text.chars();
    let piece = characters.next().and_then(digit);
    let piece = piece.ok_or_else(|| SyntaxError::expecting("piece", text, messages::a_digit()))?;
    let text = characters.as_str();
    let (head, mut rest) = text.split_at(next_leg(text));
    let mut before = SpokenLeg::default();
    read_tail(head, position.turn, &mut before)
        .ok()
        .filter(|()| before.digits.is_empty())
        .ok_or_else(|| {
            SyntaxError::in_field(messages::direction(), head, messages::six_directions())
        })?;
    if rest.is_empty() {
        // ④到(1.4)
        let ends =
            position.point_of(Piece { side: position.turn, digit: piece }).zip(before.landing);
        let (from, to) = ends.ok_or_else(|| {
            SyntaxError::in_field(messages::direction(), "", messages::a_direction())
        })?;
        return Ok(plain(Move::new(from, to)));
    }

    let mut legs = Vec::new();
    while !rest.is_empty() {
        if legs.len() == MAX_SPOKEN_LEGS {
            return Err(SyntaxError::expecting(
                "move",
                rest,
                messages::fewer_legs(MAX_SPOKEN_LEGS),
            ));
        }
        let mut leg = SpokenLeg { direction: take_direction(&mut rest), ..SpokenLeg::default() };
        rest = rest.trim_start_matches([' ', '单', '连']);
        leg.verb = take_verb(&mut rest);
        let tail;
        (tail, rest) = rest.split_at(next_leg(rest));
        read_tail(tail, position.turn, &mut leg)?;
        legs.push(leg);
    }
    Ok(Utterance::Spoken(Speech { side, piece, legs, stop, misspelt }))
}

pub(crate) fn is_separator(character: char) -> bool {
    " ,;:、。.!".contains(character)
}

/// Takes `红`, `绿方` or the like off the front.
pub(super) fn side_label(text: &str) -> (Option<Side>, &str) {
    let labelled = [('红', Side::Red), ('绿', Side::Green)].into_iter().find_map(|(word, side)| {
        Some((Some(side), text.strip_prefix(word)?.trim_start_matches(['方', '棋'])))
    });
    labelled.unwrap_or((None, text))
}

pub(crate) fn digit(character: char) -> Option<Digit> {
    let number = match character {
        '◎' | '⓪' | '〇' | '○' | '⓿' => 0,
        '①'..='⑨' => character as u32 - '①' as u32 + 1,
        '❶'..='❾' => character as u32 - '❶' as u32 + 1,
        _ => character.to_digit(10)?,
    };
    Digit::new(number as u8)
}

fn take_word<T: Copy>(text: &mut &str, all: &[T], word: fn(T) -> &'static str) -> Option<T> {
    let (found, rest) = all.iter().find_map(|&it| Some((it, text.strip_prefix(word(it))?)))?;
    *text = rest;
    Some(found)
}

fn take_direction(text: &mut &str) -> Option<Direction> {
    take_word(text, Direction::ALL, Direction::spoken)
}

fn take_verb(text: &mut &str) -> Option<Verb> {
    let verb = take_word(text, &Verb::ALL, Verb::word)?;
    *text = text.trim_start_matches(['过', '动']);
    Some(verb)
}

/// Whether the text starts a leg.
pub(super) fn is_direction_or_verb(mut text: &str) -> bool {
    take_direction(&mut text).is_some() || take_verb(&mut text).is_some()
}

fn next_leg(text: &str) -> usize {
    let mut starts = text.char_indices().map(|(at, _)| at);
    starts.find(|&at| is_direction_or_verb(&text[at..])).unwrap_or(text.len())
}

/// Reads what follows a verb: digits, then arithmetic, with a landing and filler anywhere.
fn read_tail(mut tail: &str, side: Side, leg: &mut SpokenLeg) -> Parsed<()> {
    let mut text = String::new();
    while let Some(character) = tail.chars().next() {
        let word = |words: &[&str]| words.iter().find_map(|word| tail.strip_prefix(word));
        tail = if let Some(rest) = word(&FILLERS) {
            text.push(' ');
            rest
        } else if let Some((point, rest)) = point_name(word(&LANDS_ON).unwrap_or(tail), side) {
            leg.landing = Some(point);
            rest
        } else if let Some(rest) = word(&LANDS_ON).filter(|rest| rest.contains("前方")) {
            // 落于④前方 says again where the jump lands.
            rest.trim_start_matches(|character| !",;。(".contains(character))
        } else if character.is_alphabetic() && !"xX〇".contains(character) {
            return Err(SyntaxError::expecting("move", tail, messages::spoken_words()));
        } else {
            text.push(character);
            &tail[character.len_utf8()..]
        };
    }
    let (digits, arithmetic) = text.split_at(arithmetic_start(&text));
    for character in digits.chars().filter(|&it| !is_separator(it) && !"/()".contains(it)) {
        let unreadable =
            || SyntaxError::in_field(messages::jumped_digits(), digits.trim(), messages::digits());
        leg.digits.push(digit(character).ok_or_else(unreadable)?);
    }
    if !arithmetic.is_empty() {
        let equation: Equation = arithmetic.trim_end_matches(is_separator).parse().map_err(
            |error: ParseEquationError| {
                let expected = messages::an_equation(error.to_message());
                SyntaxError::in_field(messages::equation_field(), arithmetic.trim(), expected)
            },
        )?;
        leg.steps = equation.into_steps().collect();
    }
    Ok(())
}

/// Takes `(4.8)` or `h8` off the front.
fn point_name(text: &str, side: Side) -> Option<(Point, &str)> {
    if text.starts_with('(') {
        let end = text.bytes().take("(1. 11) ".len()).position(|byte| byte == b')')? + 1;
        let point =
            Point::from_course_name(side, &text[..end]).filter(|_| text[..end].contains('.'));
        return Some((point?, &text[end..]));
    }
    let end = text.bytes().take_while(u8::is_ascii_alphanumeric).take(4).count();
    Some((Point::from_name(&text[..end])?, &text[end..]))
}

/// Where the jumped digits end. They may be parted by `/`, which the arithmetic also uses.
fn arithmetic_start(text: &str) -> usize {
    let Some(operator) = text.find(|character| "+-*×xX÷=^²³·".contains(character)) else {
        return text.len();
    };
    let sign = text[..operator].find(['(', '[', '【']).unwrap_or(operator);
    let mut before = &text[..sign];
    if sign == operator {
        before = without_number(before);
    }
    while let Some(dividend) = before.trim_end().strip_suffix('/') {
        before = without_number(dividend);
    }
    before.len()
}

fn without_number(text: &str) -> &str {
    let text = text.trim_end();
    let circled = text.strip_suffix(|last: char| !last.is_ascii() && digit(last).is_some());
    circled.unwrap_or_else(|| text.trim_end_matches(|last: char| last.is_ascii_digit()))
}
