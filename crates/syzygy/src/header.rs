//! Reads the start of a file in order.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek},
    ops::Range,
};

/// A place in a file. Numbers are little-endian.
pub struct Header<'a>(BufReader<&'a File>);

impl<'a> Header<'a> {
    pub fn new(file: &'a File) -> Self {
        Self(BufReader::new(file))
    }

    pub fn bytes<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.0.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn u8(&mut self) -> io::Result<u8> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> io::Result<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn list<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(&mut Self) -> io::Result<T>,
    ) -> io::Result<Vec<T>> {
        (0..len).map(|_| item(self)).collect()
    }

    /// Passes over a section that is read only on demand, and returns where it is.
    pub fn skip(&mut self, len: u64) -> io::Result<Range<u64>> {
        let start = self.0.stream_position()?;
        if start + len > self.0.get_ref().metadata()?.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.0.seek_relative(len as i64)?;
        Ok(start..start + len)
    }

    /// Passes over the padding up to a multiple of `step`.
    pub fn align(&mut self, step: u64) -> io::Result<()> {
        let offset = self.0.stream_position()?;
        self.0.seek_relative((offset.next_multiple_of(step) - offset) as i64)
    }
}
