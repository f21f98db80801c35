//! Orders a module's functions by name, and drops the names.
//!
//! Each game has its own copy of all generic code. gzip sees only 32 kB back, so it profits from
//! the likeness of those copies only if they lie together. This saves about 6% of the download.

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

type Result<T> = std::result::Result<T, Error<Infallible>>;

pub fn by_name(module: &[u8]) -> Result<Vec<u8>> {
    let mut ordered = Module::new();
    Order::of(module)?.parse_core_module(&mut ordered, Parser::new(0), module)?;
    Ok(ordered.finish())
}

struct Order {
    /// The places of the module's own functions, in their new order.
    places: Vec<usize>,
    /// The new index of each of them. Imported functions come first, and keep theirs.
    indices: HashMap<u32, u32>,
}

impl Order {
    fn of(module: &[u8]) -> Result<Self> {
        let (mut imported, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let index = |place: usize| imported + place as u32;
        let mut places: Vec<_> = (0..bodies.len()).collect();
        places.sort_by_key(|&place| (names.get(&index(place)), bodies[place]));
        let indices = places.iter().map(|&place| index(place)).zip(imported..).collect();
        Ok(Self { places, indices })
    }
}

/// The names in a section, without the hashes that tell the copies of a generic function apart.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(Vec::new()) };
    let mut names = Vec::new();
    for part in parts {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let wasmparser::Naming { index, name } = function?;
            let path = name.rsplit_once("::h").map_or(name, |(path, _)| path);
            names.push((index, path.trim_start_matches(['<', '&'])));
        }
    }
    Ok(names)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32> {
        Ok(self.indices.get(&index).copied().unwrap_or(index))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<()> {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &place in &self.places {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<()> {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        let places = self.places.clone();
        places
            .into_iter()
            .try_for_each(|place| self.parse_function_body(code, bodies[place].clone()))
    }

    fn parse_custom_section(
        &mut self,
        module: &mut Module,
        section: CustomSectionReader<'_>,
    ) -> Result<()> {
        if section.name() != "name" {
            module.section(&self.custom_section(section)?);
        }
        Ok(())
    }
}
