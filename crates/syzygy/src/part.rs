//! A part of a table: the values for one side to move and one file of the leading pawn.

use std::io;

use chess::{Board, Color};
use positioned_io::RandomAccessFile;

use crate::{
    Wdl, blocks::Blocks, error::damage, header::Header, layout::Layout, material::Material,
    messages, probe::Dtz, table::Kind,
};

const BLACK_TO_MOVE: u8 = 1;
const HAS_MAPS: u8 = 2;
const WINS_IN_PLIES: u8 = 4;
const LOSSES_IN_PLIES: u8 = 8;
const WIDE_MAPS: u8 = 16;
const CONSTANT: u8 = 128;

/// The order of the maps.
const MAPPED: [Wdl; 4] = [Wdl::Win, Wdl::Loss, Wdl::CursedWin, Wdl::BlessedLoss];

pub struct Part {
    pub layout: Layout,
    flags: u8,
    values: Values,
    /// The distance that each value stands for, by result. Without maps, it stands for itself.
    maps: Vec<(Wdl, Vec<u16>)>,
}

enum Values {
    Constant(u16),
    Compressed(Blocks),
}

impl Part {
    /// Reads a file's header, in which each kind of section comes for all the parts in turn.
    pub fn read_all(
        header: &mut Header,
        material: Material,
        kind: Kind,
    ) -> io::Result<Vec<Vec<Self>>> {
        // The magic number, and flags that the material implies.
        header.skip(5)?;
        let layouts = read_layouts(header, material, kind)?;
        header.align(2)?;
        let mut read = |layout| Self::read(header, layout, kind);
        let parts = layouts.into_iter().map(|sides| sides.into_iter().map(&mut read).collect());
        let mut parts: Vec<Vec<_>> = parts.collect::<io::Result<_>>()?;
        if kind == Kind::Dtz {
            parts.iter_mut().flatten().try_for_each(|part| part.read_maps(header))?;
            header.align(2)?;
        }
        for (section, alignment) in Blocks::ALIGNMENTS.into_iter().enumerate() {
            for part in parts.iter_mut().flatten() {
                header.align(alignment)?;
                if let Values::Compressed(blocks) = &mut part.values {
                    blocks.locate(section, header)?;
                }
            }
        }
        Ok(parts)
    }

    fn read(header: &mut Header, layout: Layout, kind: Kind) -> io::Result<Self> {
        let flags = header.u8()?;
        let values = if flags & CONSTANT == 0 {
            Values::Compressed(Blocks::read(header, layout.size)?)
        } else {
            let value = header.u8()?;
            Values::Constant(if kind == Kind::Wdl { value.into() } else { 0 })
        };
        Ok(Self { layout, flags, values, maps: Vec::new() })
    }

    fn read_maps(&mut self, header: &mut Header) -> io::Result<()> {
        if self.flags & HAS_MAPS == 0 {
            return Ok(());
        }
        let is_wide = self.flags & WIDE_MAPS != 0;
        let number = |header: &mut Header| {
            if is_wide { header.u16() } else { header.u8().map(u16::from) }
        };
        header.align(if is_wide { 2 } else { 1 })?;
        for wdl in MAPPED {
            let len = number(header)?;
            self.maps.push((wdl, header.list(len.into(), number)?));
        }
        Ok(())
    }

    pub fn get(&self, file: &RandomAccessFile, board: &Board, flip: bool) -> io::Result<u16> {
        match &self.values {
            Values::Constant(value) => Ok(*value),
            Values::Compressed(blocks) => {
                let index = self.layout.index(board, flip);
                blocks.get(file, index.ok_or_else(|| damage(messages::bad_data()))?)
            }
        }
    }

    /// The side to move, in a DTZ table.
    pub fn turn(&self) -> Color {
        if self.flags & BLACK_TO_MOVE == 0 { Color::White } else { Color::Black }
    }

    /// The distance that a value of a DTZ table stands for.
    pub fn dtz(&self, value: u16, wdl: Wdl) -> io::Result<Dtz> {
        let value = match self.maps.iter().find(|(mapped, _)| *mapped == wdl) {
            Some((_, map)) => {
                *map.get(usize::from(value)).ok_or_else(|| damage(messages::bad_data()))?
            }
            None => value,
        };
        let is_rounded = match wdl {
            Wdl::Win => self.flags & WINS_IN_PLIES == 0,
            Wdl::Loss => self.flags & LOSSES_IN_PLIES == 0,
            _ => true,
        };
        let plies = Dtz::zeroing(wdl).plies + u32::from(value) * if is_rounded { 2 } else { 1 };
        Ok(Dtz { wdl, plies, is_rounded })
    }
}

/// Each byte has White to move in its low half, and Black to move in its high half.
fn read_layouts(
    header: &mut Header,
    material: Material,
    kind: Kind,
) -> io::Result<Vec<Vec<Layout>>> {
    let files = if material.sides_with_pawns() > 0 { 4 } else { 1 };
    let sides = if kind == Kind::Wdl && !material.is_symmetric() { 2 } else { 1 };
    let places = material.sides_with_pawns().max(1);
    let read = |file| {
        let bytes = header.list(places + material.len() as usize, Header::u8)?;
        let layout = |side: u8| {
            let halves: Vec<_> = bytes.iter().map(|byte| (byte >> (4 * side)) & 15).collect();
            let (places, pieces) = halves.split_at(places);
            Layout::new(material, file, places, pieces)
                .ok_or_else(|| damage(messages::other_pieces()))
        };
        (0..sides).map(layout).collect()
    };
    (0..files).map(read).collect()
}
