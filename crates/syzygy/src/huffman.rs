//! The compression: a canonical Huffman code of symbols, each a value or a pair of other symbols.

use std::io;

use crate::{
    error::{damage, ensure},
    header::Header,
    messages,
};

/// The most values that a symbol stands for.
const MAX_RUN: u32 = 256;
const MAX_CODE_BITS: u8 = 32;

pub struct Huffman {
    /// The shortest codes first. They are the greatest.
    levels: Vec<Level>,
    symbols: Vec<Symbol>,
    /// How many values each symbol stands for.
    runs: Vec<u32>,
}

/// The codes of one length, which are consecutive, as their symbols are.
struct Level {
    bits: u8,
    first_code: u64,
    first_symbol: u64,
}

#[derive(Clone, Copy)]
enum Symbol {
    Value(u16),
    Pair(usize, usize),
}

impl Huffman {
    pub fn read(header: &mut Header) -> io::Result<Self> {
        let invalid = || damage(messages::bad_header());
        let levels = read_levels(header)?;
        let count = header.u16()?.into();
        let symbols = header.list(count, |header| header.bytes().map(Symbol::new))?;
        header.skip(count as u64 % 2)?;
        let mut code = Self { levels, symbols, runs: vec![0; count] };
        for symbol in 0..count {
            code.measure(symbol, 0).ok_or_else(invalid)?;
        }
        Ok(code)
    }

    /// Fills in the run of a symbol, unless it is too long, which it is if it contains itself.
    fn measure(&mut self, symbol: usize, depth: u32) -> Option<u32> {
        if *self.runs.get(symbol)? == 0 && depth < MAX_RUN {
            self.runs[symbol] = match self.symbols[symbol] {
                Symbol::Value(_) => 1,
                Symbol::Pair(left, right) => {
                    self.measure(left, depth + 1)? + self.measure(right, depth + 1)?
                }
            };
        }
        Some(self.runs[symbol]).filter(|run| (1..=MAX_RUN).contains(run))
    }

    /// The value that comes after `skip` others in a block. Eight spare bytes must follow the block.
    pub fn decode(&self, block: &[u8], mut skip: u32) -> Option<u16> {
        let mut bit = 0;
        let mut symbol = loop {
            let window = u64::from_be_bytes(*block.get(bit / 8..)?.first_chunk()?) << (bit % 8);
            let (symbol, bits) = self.levels.iter().find_map(|level| {
                let rank = (window >> (64 - level.bits)).checked_sub(level.first_code)?;
                Some(((level.first_symbol + rank) as usize, level.bits))
            })?;
            let Some(rest) = skip.checked_sub(*self.runs.get(symbol)?) else { break symbol };
            (skip, bit) = (rest, bit + usize::from(bits));
        };
        loop {
            (symbol, skip) = match self.symbols[symbol] {
                Symbol::Value(value) => return Some(value),
                Symbol::Pair(left, _) if skip < self.runs[left] => (left, skip),
                Symbol::Pair(left, right) => (right, skip - self.runs[left]),
            };
        }
    }
}

fn read_levels(header: &mut Header) -> io::Result<Vec<Level>> {
    let [longest, shortest] = header.bytes()?;
    ensure(0 < shortest && shortest <= longest && longest <= MAX_CODE_BITS, messages::bad_header)?;
    let level = |bits| Ok(Level { bits, first_code: 0, first_symbol: header.u16()?.into() });
    let mut levels: Vec<_> = (shortest..=longest).map(level).collect::<io::Result<_>>()?;
    for at in (1..levels.len()).rev() {
        let count = levels[at - 1].first_symbol.checked_sub(levels[at].first_symbol);
        let count = count.ok_or_else(|| damage(messages::bad_header()))?;
        levels[at - 1].first_code = (levels[at].first_code + count) / 2;
    }
    Ok(levels)
}

impl Symbol {
    /// Unpacks two numbers of 12 bits.
    fn new([low, middle, high]: [u8; 3]) -> Self {
        let packed = u32::from_le_bytes([low, middle, high, 0]);
        match ((packed & 0xfff) as u16, packed >> 12) {
            (value, 0xfff) => Self::Value(value),
            (left, right) => Self::Pair(left.into(), right as usize),
        }
    }
}
