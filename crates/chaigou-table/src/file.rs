//! A layer on disk.
//!
//! A file is a header and then the values, in blocks. The header and each block end in a CRC-32,
//! which for a block also covers the layer and the block's number, so that none is believed out of
//! its place. Numbers are little-endian.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use crate::{Error, Totals, index::layer_len, messages};

pub const VERSION: u16 = 1;
const MAGIC: &[u8; 8] = b"QILU-CGT";
/// The magic, the version, the number of villagers, the four totals and the checksum.
const HEADER_LEN: usize = 8 + 2 + 2 + 4 * 8 + CHECKSUM_LEN;
const BLOCK_LEN: usize = 4096;
const CHECKSUM_LEN: usize = 4;

/// The name, in a table's folder, of the file for that number of villagers.
pub fn file_name(villagers: u8) -> String {
    format!("villagers-{villagers:02}.cgt")
}

fn header(villagers: u8, totals: Totals) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes(), &[villagers, 0]].concat();
    bytes.extend(totals.0.as_flattened().iter().flat_map(|total| total.to_le_bytes()));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn checksum(villagers: u8, number: usize, block: &[u8]) -> [u8; CHECKSUM_LEN] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&[villagers]);
    hasher.update(&(number as u32).to_le_bytes());
    hasher.update(block);
    hasher.finalize().to_le_bytes()
}

/// Writes a layer under another name, and renames it once it is safely on the disk.
pub fn write(folder: &Path, villagers: u8, values: &[u8], totals: Totals) -> Result<(), Error> {
    let path = folder.join(file_name(villagers));
    let partial = path.with_extension("partial");
    let write_partial = || {
        let mut writer = BufWriter::with_capacity(1 << 20, File::create(&partial)?);
        writer.write_all(&header(villagers, totals))?;
        for (number, block) in values.chunks(BLOCK_LEN).enumerate() {
            writer.write_all(block)?;
            writer.write_all(&checksum(villagers, number, block))?;
        }
        writer.into_inner()?.sync_all()
    };
    write_partial().and_then(|()| fs::rename(&partial, &path)).map_err(|cause| {
        // The first error is the one to report.
        let _ = fs::remove_file(&partial);
        Error::Io { path, cause }
    })
}

/// A file whose header and length are right.
#[derive(Debug)]
pub struct Layer {
    pub path: PathBuf,
    file: Mutex<File>,
    villagers: u8,
    len: usize,
    pub totals: Totals,
}

impl Layer {
    /// Opens a layer, unless its file does not exist.
    pub fn open(folder: &Path, villagers: u8) -> Result<Option<Self>, Error> {
        let path = folder.join(file_name(villagers));
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            metadata => metadata.map_err(Error::io(&path))?,
        };
        if !metadata.is_file() || metadata.len() < HEADER_LEN as u64 {
            return Err(Error::damaged(&path, messages::no_header()));
        }
        let mut file = File::open(&path).map_err(Error::io(&path))?;
        let mut bytes = [0; HEADER_LEN];
        file.read_exact(&mut bytes).map_err(Error::io(&path))?;
        let totals = read_header(&path, villagers, &bytes)?;

        let len = layer_len(villagers);
        let (found, wanted) =
            (metadata.len(), HEADER_LEN + len + len.div_ceil(BLOCK_LEN) * CHECKSUM_LEN);
        if found != wanted as u64 {
            return Err(Error::damaged(&path, messages::wrong_length(found, wanted)));
        }
        Ok(Some(Self { path, file: Mutex::new(file), villagers, len, totals }))
    }

    pub fn byte(&self, index: usize) -> Result<u8, Error> {
        self.with_block(index / BLOCK_LEN, |block| block[index % BLOCK_LEN])
    }

    /// Every value, in order.
    pub fn values(&self) -> Result<Vec<u8>, Error> {
        let mut values = Vec::with_capacity(self.len);
        for number in 0..self.len.div_ceil(BLOCK_LEN) {
            self.with_block(number, |block| values.extend_from_slice(block))?;
        }
        Ok(values)
    }

    fn with_block<T>(&self, number: usize, take: impl FnOnce(&[u8]) -> T) -> Result<T, Error> {
        let mut buffer = [0; BLOCK_LEN + CHECKSUM_LEN];
        let start = HEADER_LEN + number * buffer.len();
        let len = BLOCK_LEN.min(self.len - number * BLOCK_LEN);
        {
            // Every read seeks first, so a panic elsewhere leaves nothing to distrust.
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            let read = (file.seek(SeekFrom::Start(start as u64)))
                .and_then(|_| file.read_exact(&mut buffer[..len + CHECKSUM_LEN]));
            read.map_err(|cause| match cause.kind() {
                io::ErrorKind::UnexpectedEof => Error::damaged(&self.path, messages::cut_short()),
                _ => Error::io(&self.path)(cause),
            })?;
        }
        let (block, stored) = (&buffer[..len], &buffer[len..][..CHECKSUM_LEN]);
        if stored != checksum(self.villagers, number, block) {
            return Err(Error::damaged(&self.path, messages::bad_block(start)));
        }
        Ok(take(block))
    }
}

fn read_header(path: &Path, villagers: u8, bytes: &[u8; HEADER_LEN]) -> Result<Totals, Error> {
    if !bytes.starts_with(MAGIC) {
        return Err(Error::damaged(path, messages::foreign()));
    }
    let found = u16::from_le_bytes([bytes[8], bytes[9]]);
    if found != VERSION {
        return Err(Error::Version { path: path.into(), found });
    }
    let mut totals = Totals::default();
    for (total, &word) in totals.0.as_flattened_mut().iter_mut().zip(bytes[12..].as_chunks().0) {
        *total = u64::from_le_bytes(word);
    }
    if bytes[..] != header(bytes[10], totals) {
        return Err(Error::damaged(path, messages::bad_header()));
    }
    if bytes[10] != villagers {
        return Err(Error::damaged(path, messages::other_layer(bytes[10])));
    }
    Ok(totals)
}
