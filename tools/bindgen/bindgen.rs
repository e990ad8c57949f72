//! Usage: `bindgen INPUT.wasm OUTPUT_FOLDER NAME`.

use anyhow::bail;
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
/// The small module uses `Debug` only in such messages. The full one words refusals with it too.
const DEBUG: &str = "::fmt::Debug>::fmt";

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
    let is_small = name == "wumpus";
    // Trapping at once lets wasm-opt drop the code that words the message.
    for function in generated.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|part| name.contains(part)) || (is_small && name.contains(DEBUG)) {
            function.kind.unwrap_local_mut().builder_mut().func_body().unreachable_at(0);
        }
    }
    let data = &mut generated.wasm_mut().data;
    let constants = data.iter().next().map(|segment| segment.id());
    if let Some(constants) = constants {
        blank_places(&mut data.get_mut(constants).value);
    }
    generated.emit(output)
}

/// Each panic has a record of its place in the source: the address and the length of the file's
/// name, a line and a column. Nothing reads those now, and zeros cost nothing once they are gzipped.
fn blank_places(constants: &mut [u8]) {
    /// The constants lie just above the stack, which takes the first megabyte.
    const ADDRESS: usize = 1 << 20;
    let word =
        |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| constants[at + byte])) as usize;
    let mut blanks = Vec::new();
    for record in (0..constants.len().saturating_sub(15)).step_by(4) {
        let Some(start) = word(record).checked_sub(ADDRESS) else { continue };
        let name = start..start + word(record + 4);
        let is_path = |text: &[u8]| text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic);
        if constants.get(name.clone()).is_some_and(is_path) && constants.get(name.end) == Some(&0) {
            blanks.extend([name, record..record + 16]);
        }
    }
    blanks.into_iter().for_each(|range| constants[range].fill(0));
}
