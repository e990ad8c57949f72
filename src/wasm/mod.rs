//! The boundary to JavaScript. It converts, and decides nothing.

#[cfg(not(feature = "small-page"))]
mod arena;
#[cfg(not(feature = "small-page"))]
mod editor;
#[cfg(not(feature = "small-page"))]
mod game;
#[cfg(not(feature = "small-page"))]
mod homework;
#[cfg(not(feature = "small-page"))]
mod learn;
mod page_game;
#[cfg(not(feature = "small-page"))]
mod puzzle;
#[cfg(not(feature = "small-page"))]
mod study;

use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

use crate::Error;

#[cfg(feature = "small-page")]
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
