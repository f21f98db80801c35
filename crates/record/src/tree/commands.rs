//! The operands of the commands in comments.

use std::{fmt, time::Duration};

/// Reads `1:02:03`, `2:03` or `3`, each perhaps with a fraction of a second.
pub fn read_time(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let add = |seconds: u64, part: &str| seconds.checked_mul(60)?.checked_add(part.parse().ok()?);
    let nanos = format!("{fraction:0<9.9}").parse().ok()?;
    Some(Duration::new(whole.splitn(3, ':').try_fold(0, add)?, nanos))
}

/// Reads a time, or the mover's of PDN's two. In `w0:02:58 B0:03:00` the capital marks the clock
/// that runs, which after a move is the opponent's.
pub fn read_clock(text: &str) -> Option<Duration> {
    let mut stopped = text.split_whitespace().filter(|time| !time.starts_with(['W', 'B']));
    let time = stopped.next().filter(|_| stopped.next().is_none())?;
    read_time(time.trim_start_matches(['w', 'b']))
}

pub fn write_time(time: Duration) -> String {
    let (seconds, fraction) = (time.as_secs(), format!(".{:09}", time.subsec_nanos()));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// An engine's judgement, for the side that a result names first: White, in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eval {
    value: i32,
    is_mate: bool,
    depth: Option<u16>,
}

impl Eval {
    /// An estimate, in hundredths of a pawn or a man.
    pub const fn hundredths(value: i32) -> Self {
        Self { value, is_mate: false, depth: None }
    }

    /// A forced win in so many moves, or a loss if that is negative.
    pub const fn mate(moves: i32) -> Self {
        Self { value: moves, is_mate: true, depth: None }
    }

    /// Adds the depth of the search.
    #[must_use]
    pub const fn with_depth(self, depth: u16) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// The estimate, unless it is a mate.
    pub fn as_hundredths(self) -> Option<i32> {
        (!self.is_mate).then_some(self.value)
    }

    /// The moves to mate, if it is one.
    pub fn as_mate(self) -> Option<i32> {
        self.is_mate.then_some(self.value)
    }

    /// The depth of the search, if it is given.
    pub const fn depth(self) -> Option<u16> {
        self.depth
    }

    /// Reads `0.25`, `#-3` or `-M3`, with any depth after `,` or `/`. ChessBase's `25,18` has
    /// hundredths, where all others have a decimal point or no depth.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (score, depth) = text.split_once([',', '/']).unwrap_or((text, ""));
        let eval = match score.trim().split_once(['#', 'M']) {
            Some((sign @ ("" | "+" | "-"), moves)) => {
                Self::mate([sign, moves].concat().parse().ok()?)
            }
            Some(_) => return None,
            None if text.contains(',') && !score.contains('.') => {
                Self::hundredths(score.trim().parse().ok()?)
            }
            None => {
                let pawns = score.trim().parse::<f64>().ok().filter(|pawns| pawns.is_finite())?;
                Self::hundredths((pawns * 100.0).round() as i32)
            }
        };
        Some(Self { depth: depth.trim().parse().ok(), ..eval })
    }
}

/// Writes `0.25`, `#-3` or `0.25,18`.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_mate {
            true => write!(f, "#{}", self.value)?,
            false => write!(f, "{:.2}", f64::from(self.value) / 100.0)?,
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}

game_core::names! {
    /// The colour of an [`Arrow`] or a [`Mark`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    #[allow(missing_docs)]
    pub enum MarkColor, "colour" {
        Green => "green",
        Red => "red",
        Yellow => "yellow",
        Blue => "blue",
    }
}

impl MarkColor {
    fn letter(self) -> char {
        b"GRYB"[self as usize].into()
    }

    fn split_off(text: &str) -> Option<(Self, &str)> {
        let mut all = <Self as game_core::Named>::ALL.iter();
        all.find_map(|&color| Some((color, text.strip_prefix(color.letter())?)))
    }
}

/// A point's name is a number, perhaps after a letter.
fn point(name: &str) -> Option<String> {
    let number = name.strip_prefix(|it: char| it.is_ascii_alphabetic()).unwrap_or(name);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| name.to_ascii_lowercase())
}

/// A coloured point. `Display` writes it as `%csl` does: `Re4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    color: MarkColor,
    point: String,
}

impl Mark {
    /// A mark, if `point` has the form of a point's name, such as `e4` or `28`.
    pub fn new(color: MarkColor, point: impl fmt::Display) -> Option<Self> {
        Some(Self { color, point: self::point(&point.to_string())? })
    }

    /// The colour.
    pub fn color(&self) -> MarkColor {
        self.color
    }

    /// The point's name.
    pub fn point(&self) -> &str {
        &self.point
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        MarkColor::split_off(text).and_then(|(color, point)| Self::new(color, point))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.letter(), self.point)
    }
}

/// A coloured arrow. `Display` writes it as `%cal` does: `Ge2e4`, or `G0712` between numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    color: MarkColor,
    from: String,
    to: String,
}

impl Arrow {
    /// An arrow, if both ends have the form of a point's name.
    pub fn new(color: MarkColor, from: impl fmt::Display, to: impl fmt::Display) -> Option<Self> {
        let (from, to) = (point(&from.to_string())?, point(&to.to_string())?);
        // Two numbers are told apart by having two digits each.
        let fits = to.starts_with(char::is_alphabetic)
            || [&from, &to].iter().all(|end| end.parse::<u8>().is_ok_and(|number| number < 100));
        fits.then_some(Self { color, from, to })
    }

    /// The colour.
    pub fn color(&self) -> MarkColor {
        self.color
    }

    /// The name of the point where it starts.
    pub fn from(&self) -> &str {
        &self.from
    }

    /// The name of the point where it ends.
    pub fn to(&self) -> &str {
        &self.to
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (color, ends) = MarkColor::split_off(text)?;
        let second = ends.rfind(char::is_alphabetic).or((ends.len() == 4).then_some(2))?;
        let (from, to) = ends.split_at_checked(second)?;
        Self::new(color, from.trim_start_matches('0'), to.trim_start_matches('0'))
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:0>2}{:0>2}", self.color.letter(), self.from, self.to)
    }
}
