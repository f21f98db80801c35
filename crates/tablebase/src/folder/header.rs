//! The start of a file.
//!
//! Numbers are little-endian. A header is the magic, the version, two bytes and then 64-bit totals,
//! and ends in its CRC-32.
//!
//! | format | the two bytes | the totals |
//! |---|---|---|
//! | 2 | the bytes of a value; 0 | the key; for each side, its wins, draws and losses, and its longest win plus one |
//! | 1, Chaigou's alone | the number of villagers; 0 | the jackals' and the villagers' wins with the jackals to move, and then with the villagers |

use std::{io::Read, path::Path};

use crate::{Error, Material, Totals, choose, messages};

pub const VERSION: u16 = 2;
const MAGIC: &[u8; 8] = b"QILU-CGT";

pub struct Header {
    pub version: u16,
    /// The bytes of each value.
    pub width: u8,
    /// What ties each block to its table.
    pub key: Vec<u8>,
    pub totals: [Totals; 2],
}

impl Header {
    pub fn new(material: impl Material, width: u8, totals: [Totals; 2]) -> Self {
        Self { version: VERSION, width, key: key(material).to_le_bytes().into(), totals }
    }

    pub fn to_bytes(&self, material: impl Material) -> Vec<u8> {
        let totals = self.totals.iter().flat_map(|it| {
            [it.wins, it.draws, it.losses, it.longest_win.map_or(0, |plies| u64::from(plies) + 1)]
        });
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes(), &[self.width, 0]].concat();
        bytes.extend([key(material).into()].into_iter().chain(totals).flat_map(u64::to_le_bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn read(file: impl Read, path: &Path, material: impl Material) -> Result<Self, Error> {
        let (mut bytes, damaged) = (Vec::new(), |cause| Error::damaged(path, cause));
        file.take(len(VERSION) as u64).read_to_end(&mut bytes).map_err(Error::io(path))?;
        let version = match bytes.strip_prefix(MAGIC) {
            Some(&[low, high, ..]) => u16::from_le_bytes([low, high]),
            _ => return Err(damaged(messages::foreign())),
        };
        if !(1..=VERSION).contains(&version) {
            return Err(Error::Version { path: path.into(), found: version, known: VERSION });
        }
        let header = bytes.get(..len(version)).ok_or_else(|| damaged(messages::cut_short()))?;
        let (content, checksum) = header.split_at(header.len() - 4);
        if checksum != crc32fast::hash(content).to_le_bytes() {
            return Err(damaged(messages::bad_header()));
        }
        let numbers = content[12..].as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
        match (content[10], &numbers.collect::<Vec<_>>()[..]) {
            (width @ (1 | 2), &[found, ref totals @ ..])
                if version == VERSION && found == key(material).into() =>
            {
                let side = |first: usize| Totals {
                    wins: totals[first],
                    draws: totals[first + 1],
                    losses: totals[first + 2],
                    longest_win: (totals[first + 3] as u16).checked_sub(1),
                };
                Ok(Self::new(material, width, [side(0), side(4)]))
            }
            (villagers, &[jackals_win, jackals_lose, villagers_lose, villagers_win])
                if material.file_name() == format!("villagers-{villagers:02}.cgt") =>
            {
                let all = choose(25, 3) * choose(22, villagers.into());
                let side = |(wins, losses)| {
                    let draws = all.saturating_sub(wins).saturating_sub(losses);
                    Totals { wins, draws, losses, longest_win: None }
                };
                let totals = [(villagers_win, villagers_lose), (jackals_win, jackals_lose)];
                Ok(Self { version, width: 1, key: vec![villagers], totals: totals.map(side) })
            }
            _ => Err(damaged(messages::other_table())),
        }
    }

    /// A value's code, from its bytes.
    pub fn code(&self, bytes: &[u8]) -> u16 {
        match *bytes {
            // Format 1 counts the villagers' moves, and has their wins two higher.
            [byte] if self.version == 1 && byte.is_multiple_of(2) => byte.saturating_sub(2).into(),
            [low, high] => u16::from_le_bytes([low, high]),
            _ => bytes[0].into(),
        }
    }
}

/// The bytes of a header.
pub const fn len(version: u16) -> usize {
    MAGIC.len() + 4 + 8 * if version == 1 { 4 } else { 9 } + 4
}

fn key(material: impl Material) -> u32 {
    crc32fast::hash((material.file_name() + &material.rules()).as_bytes())
}
