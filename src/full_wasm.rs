//! Lets the page's first, small wasm decline the work that it is built without.

/// Marks the start of such work. The small wasm answers the page there with `{declined: true}`, so
/// the compiler leaves out all that follows, and the page gives the job to the full wasm. In every
/// other build it does nothing.
#[inline(always)]
pub fn needs_full_wasm() {
    #[cfg(feature = "small-page")]
    {
        #[derive(serde::Serialize, tsify::Tsify)]
        struct Declined {
            declined: bool,
        }

        let answer = tsify::Tsify::into_ts(&Declined { declined: true });
        wasm_bindgen::throw_val(answer.map(Into::into).unwrap_or_default());
    }
}
