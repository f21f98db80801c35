//! A table on disk.
//!
//! A file is a [header](super::header) and then the values, in blocks. Each block ends in a CRC-32,
//! which also covers the table's key and the block's number, so that none is believed out of its
//! place.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::header::{self, Header};
use crate::{Error, Material, Table, messages, table::Codes};

const BLOCK_LEN: usize = 4096;
const CHECKSUM_LEN: usize = 4;
/// The most blocks of one file that are kept in memory.
const KEPT_BLOCKS: usize = 4096;

fn checksum(header: &Header, number: usize, block: &[u8]) -> [u8; CHECKSUM_LEN] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header.key);
    hasher.update(&(number as u32).to_le_bytes());
    hasher.update(block);
    hasher.finalize().to_le_bytes()
}

/// Writes a table under another name, and renames it once it is safely on the disk.
pub fn write(folder: &Path, material: impl Material, table: &Table) -> Result<(), Error> {
    let (width, bytes) = match &table.codes {
        Codes::Narrow(codes) => (1, codes),
        Codes::Wide(codes) => (2, &codes.iter().flat_map(|code| code.to_le_bytes()).collect()),
        Codes::File(_) => unreachable!("the solver leaves its table in memory"),
    };
    let header = Header::new(material, width, table.totals);
    let path = folder.join(material.file_name());
    let partial = path.with_extension("partial");
    let write_partial = || {
        let mut writer = BufWriter::with_capacity(1 << 20, File::create(&partial)?);
        writer.write_all(&header.to_bytes(material))?;
        for (number, block) in bytes.chunks(BLOCK_LEN).enumerate() {
            writer.write_all(block)?;
            writer.write_all(&checksum(&header, number, block))?;
        }
        writer.into_inner()?.sync_all()
    };
    write_partial().and_then(|()| fs::rename(&partial, &path)).map_err(|cause| {
        // The first error is the one to report.
        let _ = fs::remove_file(&partial);
        Error::Io { path, cause }
    })
}

/// Opens a table, unless its file does not exist.
pub fn open(folder: &Path, material: impl Material) -> Result<Option<Table>, Error> {
    let table = |file: TableFile| Table { totals: file.header.totals, codes: Codes::File(file) };
    Ok(TableFile::open(folder, material)?.map(table))
}

/// Reads a whole table into memory, unless its file does not exist.
pub fn load(folder: &Path, material: impl Material) -> Result<Option<Table>, Error> {
    let Some(file) = TableFile::open(folder, material)? else { return Ok(None) };
    let codes = match file.header.width {
        1 => Codes::Narrow(file.all(|bytes: &[u8; 1]| file.header.code(bytes) as u8)?),
        _ => Codes::Wide(file.all(|bytes: &[u8; 2]| file.header.code(bytes))?),
    };
    Ok(Some(Table { totals: file.header.totals, codes }))
}

/// A file whose header and length are right.
pub struct TableFile {
    path: PathBuf,
    header: Header,
    /// The bytes of the values.
    len: usize,
    /// Every read seeks first, so a panic elsewhere leaves nothing to distrust.
    file: Mutex<File>,
    kept: Mutex<HashMap<usize, Vec<u8>>>,
}

impl TableFile {
    fn open<M: Material>(folder: &Path, material: M) -> Result<Option<Self>, Error> {
        let path = folder.join(material.file_name());
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            metadata => metadata.map_err(Error::io(&path))?,
        };
        if !metadata.is_file() {
            return Err(Error::damaged(&path, messages::foreign()));
        }
        let file = File::open(&path).map_err(Error::io(&path))?;
        let header = Header::read(&file, &path, material)?;

        let sides = if M::STORES_ONE_SIDE { 1 } else { 2 };
        let len = sides * material.indices() as usize * usize::from(header.width);
        let wanted = header::len(header.version) + len + len.div_ceil(BLOCK_LEN) * CHECKSUM_LEN;
        if metadata.len() != wanted as u64 {
            return Err(Error::damaged(&path, messages::wrong_length(metadata.len(), wanted)));
        }
        Ok(Some(Self { path, header, len, file: Mutex::new(file), kept: Mutex::default() }))
    }

    pub fn code(&self, index: usize) -> Result<u16, Error> {
        let width = usize::from(self.header.width);
        let (number, start) = (index * width / BLOCK_LEN, index * width % BLOCK_LEN);
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(block) = kept.get(&number) {
            return Ok(self.header.code(&block[start..][..width]));
        }
        if kept.len() == KEPT_BLOCKS {
            kept.clear();
        }
        let block = kept.entry(number).insert_entry(self.block(number)?);
        Ok(self.header.code(&block.get()[start..][..width]))
    }

    fn all<T, const WIDTH: usize>(
        &self,
        code: impl Fn(&[u8; WIDTH]) -> T,
    ) -> Result<Vec<T>, Error> {
        let mut codes = Vec::with_capacity(self.len / WIDTH);
        for number in 0..self.len.div_ceil(BLOCK_LEN) {
            codes.extend(self.block(number)?.as_chunks().0.iter().map(&code));
        }
        Ok(codes)
    }

    fn block(&self, number: usize) -> Result<Vec<u8>, Error> {
        let start = header::len(self.header.version) + number * (BLOCK_LEN + CHECKSUM_LEN);
        let len = BLOCK_LEN.min(self.len - number * BLOCK_LEN);
        let mut block = vec![0; len + CHECKSUM_LEN];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let read =
            file.seek(SeekFrom::Start(start as u64)).and_then(|_| file.read_exact(&mut block));
        read.map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => Error::damaged(&self.path, messages::cut_short()),
            _ => Error::io(&self.path)(cause),
        })?;
        if block.split_off(len) != checksum(&self.header, number, &block) {
            return Err(Error::damaged(&self.path, messages::bad_block(start)));
        }
        Ok(block)
    }
}
