//! `bindgen MODULE FOLDER` writes a WebAssembly module's script and types.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("module").web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).omit_default_module_path(true).generate(folder)?)
}
