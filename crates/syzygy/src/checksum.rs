//! The checksum that ends a file. It is built on CityHash 1.0.3, by Geoff Pike and Jyrki Alakuijala.

use std::{
    array,
    io::{self, Read},
    num::Wrapping,
};

type Word = Wrapping<u64>;

const CHUNK_LEN: u64 = 1 << 24;
const K0: Word = Wrapping(0xc3a5_c85c_97cb_3127);

/// The 16 bytes that follow `content` at the end of a Syzygy file, as `tbcheck` verifies them.
///
/// [`Tables`](crate::Tables) verifies each file by itself.
pub fn checksum(mut content: impl Read) -> io::Result<[u8; 16]> {
    let (mut chunk, mut digests) = (Vec::new(), Vec::new());
    while content.by_ref().take(CHUNK_LEN).read_to_end(&mut chunk)? > 0 {
        digests.extend(city_crc_256(&chunk).iter().flat_map(|word| word.0.to_le_bytes()));
        chunk.clear();
    }
    Ok(city_crc_128(&digests).to_le_bytes())
}

fn city_crc_128(bytes: &[u8]) -> u128 {
    if bytes.len() <= 900 {
        // The crate has the first word in the high half.
        return cityhash_rs::cityhash_103_128(bytes).rotate_left(64);
    }
    let [.., low, high] = city_crc_256(bytes);
    u128::from(high.0) << 64 | u128::from(low.0)
}

fn city_crc_256(bytes: &[u8]) -> [Word; 4] {
    if bytes.len() >= 240 {
        return city_crc_256_long(bytes, 0);
    }
    let mut padded = [0; 240];
    padded[..bytes.len()].copy_from_slice(bytes);
    city_crc_256_long(&padded, !(bytes.len() as u32))
}

/// The hash of at least 240 bytes. The letters are those of CityHash's definition.
fn city_crc_256_long(bytes: &[u8], seed: u32) -> [Word; 4] {
    let word = |at: usize| Wrapping(u64::from_le_bytes(bytes[at..].as_chunks().0[0]));
    let len = Wrapping(bytes.len() as u64);
    let (a, b) = (word(56) + K0, word(96) + K0);
    let (first, second) = (mix(b, len), word(120) * K0 + len);
    let mut state = [a, b, first, second, word(184) + Wrapping(seed.into()), first + second];

    // Each of five words feeds a CRC, which is much faster to take in one call than word by word.
    let mut histories: [_; 5] = array::from_fn(|_| Vec::with_capacity(bytes.len() / 5 + 8));
    for round in 0..bytes.len().div_ceil(40) {
        let start = (round * 40).min(bytes.len() - 40);
        let is_light = round % 2 == 0 && round < bytes.len() / 240 * 6;
        let (factor, twist) = if is_light { (Wrapping(1), 1) } else { (K0, 0) };
        let oldest = state[0];
        for (lane, turn) in [41, 27, 41, 33, 25].into_iter().enumerate() {
            let turned = Wrapping(state[lane + 1].0.rotate_right(turn ^ twist));
            state[lane] = turned * factor + word(start + 8 * lane);
            histories[lane].extend_from_slice(&state[lane].0.to_le_bytes());
        }
        state[5] = oldest;
    }
    let [f, g, h, i, j] = array::from_fn(|lane| {
        let start = if lane == 0 { seed } else { 0 };
        Wrapping(u64::from(!crc32c::crc32c_append(!start, &histories[lane])))
    });

    let [a, b, c, d, e, t] = state;
    let (h, j) = (h + (g << 32), j + (i << 32));
    let (a, b, c, d) = (mix(a, j), b + h, mix(c, f) + i, mix(d, e + first));
    let (i, j) = (i + mix(h, t), j + e);
    let (e, f, g) = (mix(a, d) + j, mix(b, c) + a, mix(j, i) + c);
    let x = shift_mix((a + g) * K0) * K0 + b;
    let y = shift_mix(x * K0) * K0 + c;
    let z = shift_mix((y + e) * K0) * K0;
    let sum = e + f + g + h;
    [sum, sum + second + x, sum + second + x + y, sum + second + x + y + z]
}

fn mix(low: Word, high: Word) -> Word {
    const FACTOR: Word = Wrapping(0x9ddf_ea08_eb38_2d69);
    shift_mix((high ^ shift_mix((low ^ high) * FACTOR)) * FACTOR) * FACTOR
}

fn shift_mix(word: Word) -> Word {
    word ^ (word >> 47)
}
