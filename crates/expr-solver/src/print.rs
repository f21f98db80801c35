//! Writing expressions.

use alloc::{format, string::String};
use core::fmt::{self, Write};

use crate::value::Signed;
use crate::{Expr, Operation, Operator};

/// How an [`Expr`] is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Style {
    /// `(3^2-1)*6/4`
    #[default]
    Ascii,
    /// `(3²-1)×6÷4`
    School,
    /// `3²=9, 9-1=8, 8×6=48, 48÷4=12`
    Steps,
}

impl Expr {
    /// The expression written in a style.
    pub fn display(&self, style: Style) -> impl fmt::Display + '_ {
        fmt::from_fn(move |f| match (style, self) {
            (Style::Steps, Self::Number(number) | Self::Numeral(number)) => {
                write!(f, "{number}={number}")
            }
            (Style::Steps, _) if self.signed_value().is_ok() => {
                write_steps(f, self, &mut "").map(drop)
            }
            // An expression that has no value has no steps either, and is written whole.
            _ => write_whole(f, self, style),
        })
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Style::Ascii).fmt(f)
    }
}

impl Operator {
    /// The operator's sign in a style.
    pub const fn symbol(self, style: Style) -> char {
        match (self, style) {
            (Self::Add, _) => '+',
            (Self::Subtract, _) => '-',
            (Self::Multiply, Style::Ascii) => '*',
            (Self::Multiply, _) => '×',
            (Self::Divide, Style::Ascii) => '/',
            (Self::Divide, _) => '÷',
        }
    }
}

fn write_whole(f: &mut fmt::Formatter<'_>, expr: &Expr, style: Style) -> fmt::Result {
    let Operation { left, operator, right } = match expr {
        Expr::Number(number) | Expr::Numeral(number) => return write!(f, "{number}"),
        Expr::Power { base, exponent: 2 } if style != Style::Ascii => return write!(f, "{base}²"),
        Expr::Power { base, exponent: 3 } if style != Style::Ascii => return write!(f, "{base}³"),
        Expr::Power { base, exponent } => return write!(f, "{base}^{exponent}"),
        Expr::Operation(step) => &**step,
    };
    let operand = |f: &mut fmt::Formatter<'_>, operand: &Expr, is_first: bool| {
        let bracketed = operand.needs_brackets(*operator, is_first);
        f.write_str(if bracketed { "(" } else { "" })?;
        write_whole(f, operand, style)?;
        f.write_str(if bracketed { ")" } else { "" })
    };
    operand(f, left, true)?;
    f.write_char(operator.symbol(style))?;
    operand(f, right, false)
}

/// Writes the steps that lead to the expression's value, and returns that value.
fn write_steps(
    f: &mut fmt::Formatter<'_>,
    expr: &Expr,
    separator: &mut &str,
) -> Result<Signed, fmt::Error> {
    let value = expr.signed_value().map_err(|_| fmt::Error)?;
    match expr {
        Expr::Number(_) | Expr::Numeral(_) => return Ok(value),
        Expr::Power { .. } => write!(f, "{separator}{}", expr.display(Style::School))?,
        Expr::Operation(step) => {
            let (left, right) =
                (write_steps(f, &step.left, separator)?, write_steps(f, &step.right, separator)?);
            let sign = step.operator.symbol(Style::School);
            write!(f, "{separator}{}{sign}{}", operand(left), operand(right))?;
        }
    }
    *separator = ", ";
    write!(f, "={value}")?;
    Ok(value)
}

/// An earlier result, in brackets unless it is a whole number.
fn operand(value: Signed) -> String {
    if value.negative || !value.size.is_whole() { format!("({value})") } else { format!("{value}") }
}
