#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod argument;
mod language;
mod message;
mod messages;
mod phrase;
#[cfg(feature = "serde")]
mod serialization;
mod template;

pub use argument::Argument;
pub use language::Language;
pub use message::Message;
pub use messages::phrases;
pub use phrase::Phrase;
