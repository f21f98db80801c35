//! Which compiled form of the generator serves a position.

use crate::geometry::Layout;
use crate::{Goal, Rules};

/// A compiled form of the generator.
///
/// Those with a variant's name have its board and movement as constants. The others have only its
/// [`Lines`](crate::geometry::Lines), and read the rest from its row at run time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    // The classic variants, at their places in `Rules::ALL`. Each of these serves that one alone.
    International,
    Brazilian,
    Russian,
    English,
    BrazilianCbd,
    // These also serve any other variant with the same moves.
    Frisian,
    Canadian,
    Turkish,
    Diagonals,
    WideDiagonals,
    EightWays,
    RanksAndFiles,
}

impl Form {
    /// The forms that are compiled into each caller's loop.
    pub const INLINED: [Self; 9] = [
        Self::International,
        Self::Brazilian,
        Self::Russian,
        Self::English,
        Self::BrazilianCbd,
        Self::Frisian,
        Self::Canadian,
        Self::Turkish,
        Self::Diagonals,
    ];

    pub fn of(rules: Rules) -> Self {
        let play = |it: Rules| (it.board(), &it.row().movement, it.row().goal == Goal::FirstKing);
        let is_like = |model| play(rules) == play(model);
        match (rules.place(), rules.board().layout()) {
            (Some(place @ ..5), _) => Self::INLINED[place],
            _ if is_like(Rules::Frisian) => Self::Frisian,
            _ if is_like(Rules::Canadian) => Self::Canadian,
            _ if is_like(Rules::Turkish) => Self::Turkish,
            _ if rules.row().movement.captures_eight_ways => Self::EightWays,
            (_, Layout::Dark) => Self::Diagonals,
            (_, Layout::WideDark) => Self::WideDiagonals,
            (_, Layout::Full) => Self::RanksAndFiles,
        }
    }

    /// Whether the variant's moves have the [short form](crate::Move#stored-forms), and its hashes
    /// include the variant.
    #[inline(always)]
    pub const fn is_classic(self) -> bool {
        self as u8 <= Self::BrazilianCbd as u8
    }

    /// Whether the board needs more than 64 bits.
    #[inline(always)]
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::Canadian | Self::WideDiagonals)
    }
}

/// Evaluates `$body` with `$lines` as the [`Lines`](crate::geometry::Lines) of a position.
macro_rules! with_lines {
    ($position:expr, |$lines:ident| $body:expr) => {
        with_lines!(
            $position, $lines, $body,
            Diagonals: International Brazilian Russian English BrazilianCbd,
            WideDiagonals: Canadian, EightWays: Frisian, RanksAndFiles: Turkish
        )
    };
    ($position:expr, $lines:ident, $body:expr, $($form:ident: $($fixed:ident)+),+) => {
        match $position.form {$(
            $crate::dispatch::Form::$form $(| $crate::dispatch::Form::$fixed)+ => {
                type $lines = $crate::geometry::$form;
                $body
            }
        )+}
    };
}

/// Evaluates `$body` with a position's [`Spec`](crate::movegen::Spec), and with its [`Form`] as a
/// constant. Each form costs two copies of `$body`, one for each side to move.
///
/// It covers `all` the forms, or the `inlined` ones, the `classic` ones among those, or the
/// `outlined` rest.
macro_rules! with_spec {
    (all $position:expr, |$spec:ident| $body:expr) => {
        with_spec!(@match $position, _FORM, $spec, $body, [],
            [Frisian EightWays, Canadian WideDiagonals, Turkish RanksAndFiles],
            [Diagonals WideDiagonals EightWays RanksAndFiles])
    };
    (inlined $position:expr, |$form:ident, $spec:ident| $body:expr, else $otherwise:expr) => {
        with_spec!(@match $position, $form, $spec, $body,
            [WideDiagonals EightWays RanksAndFiles => $otherwise],
            [Frisian EightWays, Canadian WideDiagonals, Turkish RanksAndFiles], [Diagonals])
    };
    (classic $position:expr, |$form:ident, $spec:ident| $body:expr, else $otherwise:expr) => {
        with_spec!(@match $position, $form, $spec, $body,
            [Frisian Canadian Turkish Diagonals WideDiagonals EightWays RanksAndFiles => $otherwise],
            [], [])
    };
    (outlined $position:expr, |$spec:ident| $body:expr) => {
        with_spec!(@arms $position, _FORM, $spec, $body,
            [International Brazilian Russian English BrazilianCbd Frisian Canadian Turkish Diagonals
                => unreachable!("the form is inlined")],
            [WideDiagonals EightWays RanksAndFiles],)
    };
    (@match $position:expr, $form:ident, $spec:ident, $body:expr, $otherwise:tt,
        [$($fixed:ident $lines:ident),*], $dynamic:tt) => {
        with_spec!(@arms $position, $form, $spec, $body, $otherwise, $dynamic,
            International Diagonals, Brazilian [BrazilianCbd] Diagonals, Russian Diagonals,
            English Diagonals $(, $fixed $lines)*)
    };
    (@arms $position:expr, $form:ident, $spec:ident, $body:expr,
        [$($($other:ident)+ => $otherwise:expr)?],
        [$($dynamic:ident)*], $($fixed:ident $([$alike:ident])? $lines:ident),*) => {
        match $position.form {
            $(Form::$fixed $(| Form::$alike)? => with_spec!(@side $position, Turn, {
                const $form: Form = Form::$fixed;
                const PLACE: usize = Rules::$fixed.place().unwrap();
                let $spec = Fixed::<$crate::geometry::$lines, PLACE, Turn>(PhantomData);
                $body
            }),)*
            $(Form::$dynamic => with_spec!(@side $position, Turn, {
                const $form: Form = Form::$dynamic;
                let $spec = Dynamic::<$crate::geometry::$dynamic, Turn>($position.row(), PhantomData);
                $body
            }),)*
            $($(Form::$other)|+ => $otherwise,)?
        }
    };
    (@side $position:expr, $turn:ident, $body:expr) => {
        if $position.turn == Color::White {
            type $turn = $crate::movegen::White;
            $body
        } else {
            type $turn = $crate::movegen::Black;
            $body
        }
    };
}

pub(crate) use {with_lines, with_spec};
