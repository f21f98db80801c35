//! DXP: ASCII messages of fixed widths over TCP, each ending in NUL.

use std::{
    fmt,
    io::{self, ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpStream},
    time::Duration,
};

/// Where DXP engines listen by custom, on loopback.
pub const ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 27531));

const MAX_MESSAGE_BYTES: usize = 4096;
pub const NAME: &str = concat!("Qilu ", env!("CARGO_PKG_VERSION"));
const POLL_TIME: Duration = Duration::from_millis(20);
const WRITE_TIME: Duration = Duration::from_secs(5);

/// Positions and moves are held in Hub's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Request {
        follower_is_white: bool,
        minutes: u32,
        moves: u32,
        position: Option<String>,
    },
    /// 0 accepts the game.
    Answer {
        name: String,
        code: u32,
    },
    Move {
        seconds: u64,
        text: String,
    },
    End {
        claim: Claim,
        is_last: bool,
    },
    Chat(String),
    TakeBack,
    NoTakeBack,
}

/// What the sender says of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Unknown,
    Loss,
    Draw,
    Win,
}

impl Claim {
    pub fn of(side: &str, verdict: Option<qilu::Verdict>) -> Self {
        match verdict.map(|verdict| verdict.winner) {
            None => Self::Unknown,
            Some(None) => Self::Draw,
            Some(Some(winner)) if winner == side => Self::Win,
            Some(Some(_)) => Self::Loss,
        }
    }

    /// What the other side would say.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }
}

/// Black is `Z` (zwart) in DXP, and `B` in Hub.
fn respell(position: &str, from: char, to: char) -> String {
    let small = |letter: char| letter.to_ascii_lowercase();
    position.replace(from, &to.to_string()).replace(small(from), &small(to).to_string())
}

impl Message {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        // Widths count bytes, and a name may be in any encoding.
        let text: String =
            bytes.iter().map(|&it| if it.is_ascii() { it.into() } else { '?' }).collect();
        let number = |at: usize, width: usize| text.get(at..at + width)?.trim().parse::<u32>().ok();
        Some(match text.get(..1)? {
            "R" => Self::Request {
                follower_is_white: ["Z", "W"].iter().position(|it| text.get(35..36) == Some(it))?
                    == 1,
                minutes: number(36, 3)?,
                moves: number(39, 3)?,
                position: match text.get(42..43)? {
                    "A" => None,
                    _ => Some(respell(text[43..].trim(), 'Z', 'B')),
                },
            },
            "A" => Self::Answer { name: text.get(1..33)?.trim().into(), code: number(33, 1)? },
            "M" => {
                let taken = (0..number(9, 2)? as usize).map(|index| number(11 + 2 * index, 2));
                let squares = [number(5, 2), number(7, 2)].into_iter().chain(taken);
                let squares: Vec<_> =
                    squares.map(|it| Some(it?.to_string())).collect::<Option<_>>()?;
                let text = squares.join(if squares.len() > 2 { "x" } else { "-" });
                Self::Move { seconds: number(1, 4)?.into(), text }
            }
            "E" => {
                let claims = [Claim::Unknown, Claim::Loss, Claim::Draw, Claim::Win];
                let claim = *claims.get(number(1, 1)? as usize)?;
                Self::End { claim, is_last: number(2, 1) == Some(1) }
            }
            "C" => Self::Chat(text[1..].into()),
            "B" => Self::TakeBack,
            "K" => Self::NoTakeBack,
            _ => return None,
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Request { follower_is_white, minutes, moves, position } => {
                let colour = if *follower_is_white { 'W' } else { 'Z' };
                write!(f, "R01{NAME:32}{colour}{minutes:03}{moves:03}")?;
                match position {
                    Some(position) => write!(f, "B{}", respell(position, 'B', 'Z')),
                    None => write!(f, "A"),
                }
            }
            Self::Answer { name, code } => write!(f, "A{name:32}{code}"),
            Self::Move { seconds, text } => {
                let squares: Vec<_> =
                    text.split(['-', 'x']).map(|it| format!("{it:0>2}")).collect();
                let (ends, taken) = squares.split_at(squares.len().min(2));
                let seconds = seconds.min(&9999);
                write!(f, "M{seconds:04}{}{:02}{}", ends.concat(), taken.len(), taken.concat())
            }
            Self::End { claim, is_last } => write!(f, "E{}{}", *claim as u8, u8::from(*is_last)),
            Self::Chat(text) => write!(f, "C{}", text.replace(|it| !matches!(it, ' '..='~'), "?")),
            Self::TakeBack => write!(f, "B001W"),
            Self::NoTakeBack => write!(f, "K1"),
        }
    }
}

#[derive(Debug)]
pub struct Link {
    stream: TcpStream,
    unread: Vec<u8>,
}

impl Link {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(POLL_TIME))?;
        stream.set_write_timeout(Some(WRITE_TIME))?;
        Ok(Self { stream, unread: Vec::new() })
    }

    pub fn send(&mut self, message: &Message) -> io::Result<()> {
        self.stream.write_all(format!("{message}\0").as_bytes())
    }

    /// The next message, if it comes within a moment. One that never ends comes in pieces.
    pub fn poll(&mut self) -> io::Result<Option<Vec<u8>>> {
        if let Some(message) = self.take_message() {
            return Ok(Some(message));
        }
        let mut buffer = [0; MAX_MESSAGE_BYTES];
        let pauses = [ErrorKind::WouldBlock, ErrorKind::TimedOut, ErrorKind::Interrupted];
        match self.stream.read(&mut buffer) {
            Ok(0) => return Err(ErrorKind::ConnectionAborted.into()),
            Ok(count) => self.unread.extend(&buffer[..count]),
            Err(error) if pauses.contains(&error.kind()) => {}
            Err(error) => return Err(error),
        }
        Ok(self.take_message())
    }

    fn take_message(&mut self) -> Option<Vec<u8>> {
        let overlong = (self.unread.len() > MAX_MESSAGE_BYTES).then_some(MAX_MESSAGE_BYTES);
        let end = self.unread.iter().position(|&byte| byte == 0).or(overlong)?;
        Some(self.unread.drain(..=end).take(end).collect())
    }
}
