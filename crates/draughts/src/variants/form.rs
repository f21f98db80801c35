//! Which of the generator's compiled forms serves a variant.

use super::{Goal, Variant};
use crate::geometry::Layout;

/// The [`Lines`](crate::geometry::Lines) of a variant, as a value. With these alone, and its row
/// read as it goes, the generator serves any variant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Diagonals,
    WideDiagonals,
    EightWays,
    RanksAndFiles,
}

/// The forms that are also compiled into each caller's loop. Those with a variant's name serve
/// every variant that has its board, movement and goal, and have them as constants.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FastForm {
    Diagonals,
    Frisian,
    Canadian,
    Turkish,
}

impl FastForm {
    pub const ALL: [Self; 4] = [Self::Diagonals, Self::Frisian, Self::Canadian, Self::Turkish];
}

impl Form {
    #[inline]
    pub fn of(variant: Variant) -> (Self, Option<FastForm>) {
        let play = |it: Variant| (it.board(), &it.row().movement, it.row().goal == Goal::FirstKing);
        let like = |model, fast| (play(variant) == play(model)).then_some(fast);
        match (variant.board().layout(), variant.row().movement.captures_eight_ways) {
            (Layout::Dark, false) => (Self::Diagonals, Some(FastForm::Diagonals)),
            (Layout::Dark, true) => (Self::EightWays, like(Variant::FRISIAN, FastForm::Frisian)),
            (Layout::WideDark, _) => {
                (Self::WideDiagonals, like(Variant::CANADIAN, FastForm::Canadian))
            }
            (Layout::Full, _) => (Self::RanksAndFiles, like(Variant::TURKISH, FastForm::Turkish)),
        }
    }
}

/// A variant's place in `Variant::ALL`.
pub const fn place(variant: Variant) -> usize {
    let (all, mut place) = (<Variant as game_core::Named>::ALL, 0);
    while !all[place].row().name.eq_ignore_ascii_case(variant.row().name) {
        place += 1;
    }
    place
}

/// Evaluates `$body` with `$lines` as the [`Lines`](crate::geometry::Lines) of a position.
macro_rules! with_lines {
    ($position:expr, |$lines:ident| $body:expr) => {
        with_lines!($position, $lines, $body, Diagonals WideDiagonals EightWays RanksAndFiles)
    };
    ($position:expr, $lines:ident, $body:expr, $($form:ident)+) => {
        match $position.form {$(
            $crate::variants::form::Form::$form => {
                type $lines = $crate::geometry::$form;
                $body
            }
        )+}
    };
}

/// Evaluates `$body` with `$white` as a constant that says whether White is to move.
macro_rules! with_side {
    ($position:expr, |$white:ident| $body:expr) => {
        if $position.turn == game_core::Color::White {
            const $white: bool = true;
            $body
        } else {
            const $white: bool = false;
            $body
        }
    };
}

/// Evaluates `$body` with the [`Generator`](crate::movegen::Generator) that reads a position's row.
macro_rules! with_generator {
    ($position:expr, |$generator:ident| $body:expr) => {
        with_lines!($position, |L| with_side!($position, |WHITE| {
            let $generator = $position.generator(Driven::<L, WHITE>::new($position.row()));
            $body
        }))
    };
}

/// Evaluates `$body` with a position's [`FastForm`] as a constant, and with its
/// [`Spec`](crate::movegen::Spec).
macro_rules! with_fast_form {
    ($position:expr, |$form:ident, $spec:ident| $body:expr, else $otherwise:expr) => {
        with_side!($position, |WHITE| with_fast_form!(
            $position, $form, $spec, $body, $otherwise,
            Frisian FRISIAN EightWays, Canadian CANADIAN WideDiagonals, Turkish TURKISH RanksAndFiles
        ))
    };
    ($position:expr, $form:ident, $spec:ident, $body:expr, $otherwise:expr,
        $($fast:ident $variant:ident $lines:ident),+) => {
        match $position.fast_form {
            Some(FastForm::Diagonals) => {
                const $form: FastForm = FastForm::Diagonals;
                let $spec = Driven::<$crate::geometry::Diagonals, WHITE>::new($position.row());
                $body
            }
            $(Some(FastForm::$fast) => {
                const $form: FastForm = FastForm::$fast;
                const PLACE: usize = $crate::variants::form::place(Variant::$variant);
                let $spec = Fixed::<$crate::geometry::$lines, PLACE, WHITE>(core::marker::PhantomData);
                $body
            })+
            None => $otherwise,
        }
    };
}

pub(super) use {with_fast_form, with_generator, with_lines, with_side};
