//! NumPy arrays as the library's buffers.

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::{exceptions::PyValueError, prelude::*, sync::PyOnceLock};

use crate::data::Object;

static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();

/// An array that is being written.
pub struct Buffer<'py, T: Element>(PyReadwriteArrayDyn<'py, T>);

impl<'py, T: Element> Buffer<'py, T> {
    /// The caller's array, or a new one of this shape.
    pub fn new(py: Python<'py>, out: Option<Object<'py>>, shape: &[usize]) -> PyResult<Self> {
        let array = match out {
            Some(array) => array,
            // NumPy's own call raises where memory runs out.
            None => ZEROS.import(py, "numpy", "zeros")?.call1((shape, T::get_dtype(py)))?,
        };
        let array = array.cast_into::<PyArrayDyn<T>>().ok().filter(|it| it.is_c_contiguous());
        let array = array.filter(|array| array.shape() == shape);
        let array = array.and_then(|array| array.try_into_readwrite().ok());
        array.map(Self).ok_or_else(|| {
            let dtype = T::get_dtype(py);
            PyValueError::new_err(format!(
                "out must be a writeable C-contiguous array of {dtype}, of shape {shape:?}"
            ))
        })
    }

    pub fn cells(&mut self) -> PyResult<&mut [T]> {
        Ok(self.0.as_slice_mut()?)
    }

    pub fn into_array(self) -> Object<'py> {
        self.0.as_any().clone()
    }
}
