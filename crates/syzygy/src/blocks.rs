//! A list of values in compressed blocks, which stay on disk.

use std::{io, ops::Range};

use positioned_io::{RandomAccessFile, ReadAt};

use crate::{
    error::{damage, ensure},
    header::Header,
    huffman::Huffman,
    messages,
};

/// A block's number and an offset into its values.
const SIGNPOST_LEN: u64 = 6;
/// The number of values in a block, less one.
const COUNT_LEN: u64 = 2;
/// How many counts are read at once.
const PAGE: u64 = 128;

pub struct Blocks {
    code: Huffman,
    block_len: u64,
    /// A signpost points to the middle of each span of this many values.
    span: u64,
    /// Where the signposts, the counts and the blocks are in the file.
    sections: [Range<u64>; 3],
}

impl Blocks {
    /// The boundary on which each section starts.
    pub const ALIGNMENTS: [u64; 3] = [1, 1, 64];

    /// Reads how `len` values are stored. Each section must then be located.
    pub fn read(header: &mut Header, len: u64) -> io::Result<Self> {
        let [block_bits, span_bits, spare_counts] = header.bytes()?;
        ensure(block_bits <= 16 && span_bits <= 32, messages::bad_header)?;
        let (block_len, span) = (1 << block_bits, 1 << span_bits);
        let blocks = u64::from(u32::from_le_bytes(header.bytes()?));
        let sections = [
            0..len.div_ceil(span) * SIGNPOST_LEN,
            0..(blocks + u64::from(spare_counts)) * COUNT_LEN,
            0..blocks * block_len,
        ];
        Ok(Self { code: Huffman::read(header)?, block_len, span, sections })
    }

    /// Notes that a section comes next in the file.
    pub fn locate(&mut self, section: usize, header: &mut Header) -> io::Result<()> {
        self.sections[section] = header.skip(self.sections[section].end)?;
        Ok(())
    }

    pub fn get(&self, file: &RandomAccessFile, index: u64) -> io::Result<u16> {
        let (block, skip) = self.find(file, index)?;
        let [.., blocks] = &self.sections;
        let mut bytes = read(file, blocks, block, self.block_len)?;
        bytes.extend([0; 8]);
        self.code.decode(&bytes, skip).ok_or_else(bad_data)
    }

    /// The block that holds a value, and how many values come before it there.
    fn find(&self, file: &RandomAccessFile, index: u64) -> io::Result<(u64, u32)> {
        let [signposts, counts, _] = &self.sections;
        let signpost = read(file, signposts, index / self.span, SIGNPOST_LEN)?;
        let (block, offset) = signpost.split_at(4);
        let mut block = number(block);
        let mut skip = (number(offset) + index % self.span) as i64 - (self.span / 2) as i64;

        let mut page = (u64::MAX, Vec::new());
        let mut count = |block: u64| {
            if page.0 != block / PAGE {
                page = (block / PAGE, read(file, counts, block / PAGE, PAGE * COUNT_LEN)?);
            }
            let count = page.1.chunks(COUNT_LEN as usize).nth((block % PAGE) as usize);
            count.map(|bytes| number(bytes) as i64 + 1).ok_or_else(bad_data)
        };
        while skip < 0 {
            block = block.checked_sub(1).ok_or_else(bad_data)?;
            skip += count(block)?;
        }
        while skip >= count(block)? {
            skip -= count(block)?;
            block += 1;
        }
        Ok((block, skip as u32))
    }
}

/// The `nth` run of `len` bytes in a section. The last run may be shorter.
fn read(file: &RandomAccessFile, section: &Range<u64>, nth: u64, len: u64) -> io::Result<Vec<u8>> {
    let start = section.start + nth * len;
    ensure(start < section.end, messages::bad_data)?;
    let mut bytes = vec![0; len.min(section.end - start) as usize];
    file.read_exact_at(start, &mut bytes)?;
    Ok(bytes)
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte))
}

fn bad_data() -> io::Error {
    damage(messages::bad_data())
}
