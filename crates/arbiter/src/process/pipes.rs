//! A thread for each pipe, so that no read or write can block the caller.

use std::{
    io::{BufRead, BufReader, Read, Write},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use qilu::game_core::text;

const MAX_LINE_BYTES: u64 = 16 << 10;
/// An engine that ponders is not read, and stands still once it has printed this many.
const MAX_UNREAD_LINES: usize = 4096;
const KEPT_STDERR_BYTES: usize = 400;

pub fn writer_to(pipe: Option<impl Write + Send + 'static>) -> Sender<String> {
    let (sender, receiver) = mpsc::channel::<String>();
    thread::spawn(move || {
        let mut pipe = pipe?;
        receiver.iter().try_for_each(|text| pipe.write_all(text.as_bytes())).ok()
    });
    sender
}

/// The lines as they are, with their ends. A longer line comes in pieces.
pub fn lines_of(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(MAX_UNREAD_LINES);
    thread::spawn(move || -> Option<()> {
        let mut pipe = BufReader::new(pipe?);
        loop {
            let mut line = Vec::new();
            pipe.by_ref()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .ok()
                .filter(|&n| n > 0)?;
            sender.send(line).ok()?;
        }
    });
    receiver
}

/// The last words of a pipe, once it has closed.
pub fn end_of(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut kept, mut is_cut) = (pipe?, Vec::new(), false);
        while pipe.by_ref().take(MAX_LINE_BYTES).read_to_end(&mut kept).is_ok_and(|n| n > 0) {
            is_cut |= kept.drain(..kept.len().saturating_sub(KEPT_STDERR_BYTES)).len() > 0;
        }
        let words = String::from_utf8_lossy(&kept).split_whitespace().collect::<Vec<_>>().join(" ");
        sender.send(format!("{}{}", if is_cut { "…" } else { "" }, text::printable(&words))).ok()
    });
    receiver
}
