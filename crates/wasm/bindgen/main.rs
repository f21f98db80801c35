//! `bindgen MODULE FOLDER` writes a WebAssembly module's script and types, and the module plain and packed.

mod order;

use std::{fs, io::Write, path::Path};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("module").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).generate(folder)?;
    let module = Path::new(folder).join("module_bg.wasm");
    let ordered = order::by_name(&fs::read(&module)?)?;
    fs::write(module.with_extension("lzma"), pack(&ordered)?)?;
    Ok(fs::write(&module, ordered)?)
}

/// The module's length in four bytes, and then raw LZMA as `js/module/unpack.ts` reads it.
fn pack(module: &[u8]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let length = u32::try_from(module.len())?.to_le_bytes().to_vec();
    let mut writer = LzmaWriter::new_no_header(length, &options, false)?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}
