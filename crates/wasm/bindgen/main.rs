//! `bindgen MODULE FOLDER` writes a WebAssembly module's script and types, and the module as shipped.

mod order;

use std::{fs, path::Path};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("module").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).generate(folder)?;
    let module = Path::new(folder).join("module_bg.wasm");
    Ok(fs::write(&module, order::by_name(&fs::read(&module)?)?)?)
}
