//! What a pasted text may mean.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMappingProxy};
use qilu::records;

use crate::data::{Data, Object, list, make, tag_dict};
use crate::{error::Result, tree::Tree};

/// What a text may mean: a position, or the records of any game. `game` is taken where the text
/// fits it as well as any other. There are several if it holds several games, or fits variants
/// that read it differently.
#[pyfunction]
#[pyo3(signature = (text, game = None))]
pub fn identify(text: &Object<'_>, game: Option<&str>) -> Result<Vec<Candidate>> {
    let bytes = match text.cast::<PyBytes>() {
        Ok(bytes) => bytes.as_bytes(),
        Err(_) => text.extract::<&str>()?.as_bytes(),
    };
    let found = records::identify(bytes, game.map(str::parse).transpose()?)?;
    Ok(found.into_iter().map(Candidate).collect())
}

/// One thing that a text may mean.
#[pyclass(module = "qilu", frozen)]
pub struct Candidate(records::Candidate);

#[pymethods]
impl Candidate {
    /// The name of the rules that it is read by.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The tags. A position has none.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let tags = tag_dict(py, self.0.record().map_or(&[], |record| &record.tags))?;
        Ok(PyMappingProxy::new(py, tags.as_mapping()))
    }

    /// The game, whatever its faults.
    fn open<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let opened = self.0.open()?;
        let faults = Vec::from_iter(opened.written.findings.into_iter().map(|it| Data(it.fault)));
        let (tree, repaired) = (Tree(opened.written.tree), opened.repaired.map(|it| Tree(it.tree)));
        Ok(make(py, "Opened", (tree, faults, list(opened.notices), repaired))?)
    }

    /// This game under each variant that takes it further, and under its own.
    fn rivals(&self) -> Vec<Self> {
        self.0.rivals().into_iter().map(Self).collect()
    }

    fn __repr__(&self) -> String {
        format!("<Candidate {}>", self.name())
    }
}
