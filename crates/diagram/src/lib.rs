#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod diagram;
mod drawable;
mod messages;
mod paint;
mod scene;
mod svg;
mod terminal;

pub use diagram::Diagram;
pub use drawable::{Drawable, Trace};
pub use messages::phrases;
pub use paint::Paint;
pub use scene::{Figure, Ink, Scene, Shape, Spot, Surface, Tally};
pub use svg::escape;
