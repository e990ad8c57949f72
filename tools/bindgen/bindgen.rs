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
    generated.emit(output)
}
