//! What a caller adds to a diagram.

use std::num::NonZeroU32;

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use qilu::diagram::{Diagram, Paint};

use crate::{data::Object, error::Result};

#[derive(Default)]
pub struct Drawing<'py> {
    /// Points, or `Mark`s.
    pub highlights: Vec<Object<'py>>,
    /// Pairs of points, or `Arrow`s.
    pub arrows: Vec<Object<'py>>,
    pub flipped: bool,
    pub size: Option<NonZeroU32>,
    pub coordinates: bool,
}

impl Drawing<'_> {
    pub fn to_svg(&self, mut diagram: Diagram) -> Result<String> {
        for mark in &self.highlights {
            match mark.is_instance_of::<PyString>() {
                true => diagram.highlight(mark.extract()?)?,
                false => diagram.highlight_in(&field(mark, "point")?, paint(mark)?)?,
            }
        }
        for arrow in &self.arrows {
            let ((tail, head), paint) = match arrow.is_instance_of::<PyTuple>() {
                true => (arrow.extract()?, None),
                false => ((field(arrow, "tail")?, field(arrow, "head")?), paint(arrow)?),
            };
            diagram.arrow_in(&tail, &head, paint)?;
        }
        if self.flipped {
            diagram.flip();
        }
        if !self.coordinates {
            diagram.hide_coordinates();
        }
        self.size.into_iter().for_each(|pixels| diagram.set_width(pixels.get()));
        Ok(diagram.to_svg())
    }
}

fn field(mark: &Object<'_>, name: &str) -> PyResult<String> {
    let wrong = || pyo3::exceptions::PyTypeError::new_err(format!("{mark:?} has no {name}"));
    mark.getattr_opt(name)?.ok_or_else(wrong)?.extract()
}

fn paint(mark: &Object<'_>) -> Result<Option<Paint>> {
    Ok(Some(field(mark, "color")?.parse()?))
}
