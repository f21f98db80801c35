//! One file: its header, and the numbers that it stores for a position.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::Path,
};

use chess::{Color, Position, prelude::*};
use positioned_io::RandomAccessFile;

use crate::{
    Wdl, checksum,
    error::{damage, ensure},
    header::Header,
    material::Material,
    messages,
    part::Part,
    probe::Dtz,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Wdl,
    Dtz,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Wdl, Self::Dtz];

    pub fn extension(self) -> &'static str {
        ["rtbw", "rtbz"][self as usize]
    }

    fn magic(self) -> [u8; 4] {
        [[0x71, 0xe8, 0x23, 0x5d], [0xd7, 0x66, 0x0c, 0xa5]][self as usize]
    }
}

pub struct Table {
    file: RandomAccessFile,
    material: Material,
    /// By the file of the leading pawn, and then by the side to move if both are stored.
    parts: Vec<Vec<Part>>,
}

impl Table {
    pub fn open(path: &Path, material: Material, kind: Kind) -> io::Result<Self> {
        let file = File::open(path)?;
        verify(&file, kind)?;
        let parts = Part::read_all(&mut Header::new(&file), material, kind)?;
        Ok(Self { file: RandomAccessFile::try_new(file)?, material, parts })
    }

    /// The stored result. It ignores en passant, and may be too low if a capture is best.
    pub fn wdl(&self, position: &Position) -> io::Result<Wdl> {
        let (parts, turn, flip) = self.orient(position);
        let value = parts[turn as usize].get(&self.file, position.board(), flip)?;
        Wdl::ALL.get(usize::from(value)).copied().ok_or_else(|| damage(messages::bad_data()))
    }

    /// The stored distance, unless only the other side's are stored. It is arbitrary for a draw, and
    /// where a capture or a pawn move wins.
    pub fn dtz(&self, position: &Position, wdl: Wdl) -> io::Result<Option<Dtz>> {
        let (parts, turn, flip) = self.orient(position);
        let part = &parts[0];
        if part.turn() != turn && !self.material.is_symmetric() {
            return Ok(None);
        }
        part.dtz(part.get(&self.file, position.board(), flip)?, wdl).map(Some)
    }

    /// The parts for a position's pawns, who is to move there, and whether the sides are swapped.
    fn orient(&self, position: &Position) -> (&[Part], Color, bool) {
        let turn = position.turn();
        let flip = Material::from(position) != self.material
            || (self.material.is_symmetric() && turn == Color::Black);
        let file = self.parts[0][0].layout.file(position.board(), flip);
        (&self.parts[file], if flip { !turn } else { turn }, flip)
    }
}

/// Checks the magic number and the checksum, and rewinds the file.
fn verify(mut file: &File, kind: Kind) -> io::Result<()> {
    let (mut magic, mut stored) = ([0; 4], [0; 16]);
    file.read_exact(&mut magic)?;
    ensure(magic == kind.magic(), messages::foreign)?;
    let len = file.metadata()?.len();
    ensure(len % 64 == 16, || messages::wrong_length(len))?;
    file.rewind()?;
    let found = checksum(file.take(len - 16))?;
    file.read_exact(&mut stored)?;
    ensure(found == stored, messages::bad_checksum)?;
    file.rewind()
}
