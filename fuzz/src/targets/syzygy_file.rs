//! A forged Syzygy table, whose checksum fits, can give any value but no panic.

use std::fs;

use crate::check_message;
use chess::{Color, Piece, Position, Rules, Setup, Square, prelude::*};
use game_core::Rng;
use syzygy::{Error, FiftyMoves, Tables};

const DTZ_MAGIC: [u8; 4] = [0xd7, 0x66, 0x0c, 0xa5];

/// The bytes are a name such as `KRvK`, the WDL file and the DTZ file, both without their checksums.
pub fn run(bytes: &[u8]) {
    let name_len = bytes.iter().take(9).take_while(|byte| b"KQRBNPv".contains(byte)).count();
    let (name, files) = bytes.split_at(name_len);
    let name = str::from_utf8(name).unwrap();
    let wdl_len = files.windows(4).position(|start| start == DTZ_MAGIC).unwrap_or(files.len());
    let (wdl, dtz) = files.split_at(wdl_len);

    let folder = tempfile::tempdir().unwrap();
    for (extension, content) in [("rtbw", wdl), ("rtbz", dtz)] {
        let mut file = content.to_vec();
        file.resize(content.len().next_multiple_of(64), 0);
        file.extend(syzygy::checksum(&file[..]).unwrap());
        fs::write(folder.path().join(format!("{name}.{extension}")), file).unwrap();
    }
    let Ok(tables) = Tables::open(&folder).map_err(check_message) else { return };
    let mut rng = Rng::new(bytes.len() as u64);
    for position in (0..8).filter_map(|_| scattered(name, &mut rng)) {
        probe(&tables, &position).unwrap_or_else(check_message);
    }
}

fn probe(tables: &Tables, position: &Position) -> Result<(), Error> {
    assert!(tables.covers(position));
    // A search starts at the edge of the clock. A short one shows as much as a long one.
    let plies = tables.dtz(position)?.unsigned_abs();
    let mut setup = Setup::from(position);
    setup.halfmove_clock = if plies <= 3 { 100 - plies as u16 } else { 0 };
    let position = setup.validate(Rules::Standard).unwrap();
    tables.value(&position, FiftyMoves::Counted)?;
    assert_eq!(tables.moves(&position, FiftyMoves::Counted)?.len(), position.count_moves());
    Ok(())
}

fn scattered(name: &str, rng: &mut Rng) -> Option<Position> {
    let (white, black) = name.split_once('v')?;
    let (mut setup, mut squares) = (Setup::empty(), Vec::from_iter(0..64));
    rng.shuffle(&mut squares);
    for (letter, square) in white.chars().chain(black.to_lowercase().chars()).zip(squares) {
        setup.board.set(Square::new(square)?, Piece::from_letter(letter));
    }
    setup.turn = *rng.pick(&[Color::White, Color::Black])?;
    setup.validate(Rules::Standard).ok()
}
