//! Makes a module compress better. Gzip looks back only 32 KB, so functions that are much
//! alike cost little if they lie side by side, and wasm-bindgen leaves them sorted by size.

use crate::likeness::chain;
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef,
};

const ONE_BYTE_INDICES: usize = 128;

struct Reorder {
    /// Imported functions come first, and stay where they are.
    imported: u32,
    /// The old place of each of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The reverse of that.
    places: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(index.checked_sub(self.imported).map_or(index, |own| self.imported + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        into: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            into.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        into: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(into, bodies[old].clone()))
    }

    /// Only a debugger needs these.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}

/// `wasm` with like functions side by side, and without their names.
pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    let mut calls: HashMap<usize, usize> = HashMap::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported = imports
                    .into_imports()
                    .flatten()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)))
                    .count();
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(body.as_bytes());
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        *calls.entry(function_index as usize).or_default() += 1;
                    }
                }
            }
            _ => {}
        }
    }
    let own = bodies.len();
    let mut order: Vec<usize> = (0..own).collect();
    // A call takes a byte less if the function is among the first.
    order.sort_by_key(|old| Reverse(calls.get(&(imported + old))));
    let others = order.split_off(ONE_BYTE_INDICES.saturating_sub(imported).min(own));
    let code: Vec<&[u8]> = others.iter().map(|&old| bodies[old]).collect();
    order.extend(chain(&code).into_iter().map(|index| others[index]));
    let mut places = vec![0; own];
    for (new, &old) in (0..).zip(&order) {
        places[old] = new;
    }
    let mut module = Module::new();
    Reorder { imported: imported as u32, order, places }.parse_core_module(
        &mut module,
        Parser::new(0),
        wasm,
    )?;
    let module = module.finish();
    wasmparser::validate(&module)?;
    Ok(module)
}
