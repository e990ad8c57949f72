/// Marks the start of work that the page's first, small wasm is built without. There it traps, so
/// the compiler leaves out all that follows, and the page gives the job to the full wasm. In every
/// other build it does nothing.
#[inline(always)]
pub fn needs_full_wasm() {
    #[cfg(feature = "small-page")]
    std::process::abort();
}
