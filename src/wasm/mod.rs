//! The boundary to JavaScript. It converts, and decides nothing.

#[cfg(feature = "full-wasm")]
mod arena;
#[cfg(feature = "full-wasm")]
mod editor;
#[cfg(feature = "full-wasm")]
mod game;
#[cfg(feature = "full-wasm")]
mod homework;
#[cfg(feature = "full-wasm")]
mod learn;
mod page_game;
#[cfg(feature = "full-wasm")]
mod puzzle;
#[cfg(feature = "full-wasm")]
mod study;

use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

use crate::Error;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Js<T> = Result<T, JsValue>;

fn send<T: Tsify + serde::Serialize>(value: T) -> Js<Ts<T>> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

/// A JavaScript `Error` that also has the `kind` and the `place`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        #[derive(serde::Serialize, Tsify)]
        struct Refusal {
            kind: crate::ErrorKind,
            #[tsify(optional)]
            place: Option<crate::Place>,
        }
        let thrown = js_sys::Error::new(&error.to_string());
        if let Ok(details) = send(Refusal { kind: error.kind(), place: error.place() }) {
            js_sys::Object::assign(&thrown, &JsValue::from(details).into());
        }
        thrown.into()
    }
}
