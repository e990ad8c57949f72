//! Usage: `bindgen INPUT.wasm OUTPUT_FOLDER NAME`.

use anyhow::bail;
use walrus::{ConstExpr, Data, DataKind, ir::Value};
use wasm_bindgen_cli_support::Bindgen;

/// Where a panic's message is put together. The wasm never shows one, and only traps.
const PANICS: [&str; 6] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
];

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output, name] = arguments.as_slice() else {
        bail!("usage: bindgen INPUT.wasm OUTPUT_FOLDER NAME");
    };
    let mut generated = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Trapping at once lets wasm-opt drop the code that words the message.
    for function in generated.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|part| name.contains(part)) {
            function.kind.unwrap_local_mut().builder_mut().func_body().unreachable_at(0);
        }
    }
    // It keeps every constant, though, so the places that the messages would name are erased here.
    let data = &mut generated.wasm_mut().data;
    for segment in data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let Data { kind, value, .. } = data.get_mut(segment);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = *kind {
            erase_locations(value, address.try_into()?);
        }
    }
    generated.emit(output)
}

/// Zeroes each `panic::Location` and its file's path, in constants that are loaded at `address`.
/// A location is four words: the path's address and length, a line and a column.
fn erase_locations(bytes: &mut [u8], address: usize) {
    let word = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let location = |at: usize| {
        let start = word(at)?.checked_sub(address)?;
        let end = start + word(at + 4)?;
        let (0, path) = bytes.get(start..=end)?.split_last()? else { return None };
        let is_path = path.ends_with(b".rs") && !path.contains(&0);
        (is_path && word(at + 12).is_some()).then_some([at..at + 16, start..end])
    };
    let unread: Vec<_> = (0..bytes.len()).step_by(4).filter_map(location).flatten().collect();
    for range in unread {
        bytes[range].fill(0);
    }
}
