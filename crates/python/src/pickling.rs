//! What `pickle` is given.

use pyo3::{PyTypeInfo, prelude::*, types::PyTuple};
use qilu::{DraughtsVariant, GameKind};

use crate::data::Object;
use crate::error::{Error, Result};

/// A function that makes the object again, and its arguments.
pub type Recipe<'py> = (Object<'py>, Bound<'py, PyTuple>);

/// The call of a method of the class `T`. A variant that this process defined is defined first.
pub fn recipe<'py, T: PyTypeInfo>(
    py: Python<'py>,
    kind: GameKind,
    method: &str,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> Result<Recipe<'py>> {
    let (make, arguments) = (py.get_type::<T>().getattr(method)?, arguments.into_pyobject(py)?);
    let Some(variant) = DraughtsVariant::of(kind) else { return Ok((make, arguments)) };
    let variant = serde_json::to_string(&variant).map_err(Error::unreadable)?;
    let define = py.import("qilu._variants")?.getattr("define_then")?;
    Ok((define, (variant, make, arguments).into_pyobject(py)?))
}
