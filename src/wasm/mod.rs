//! The boundary to JavaScript. It converts, and decides nothing.

#[cfg(feature = "full-wasm")]
mod arena;
mod editor;
#[cfg(feature = "full-wasm")]
mod game;
#[cfg(feature = "full-wasm")]
mod study;
mod table;

use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

type Js<T> = Result<T, JsError>;

fn send<T: Tsify + serde::Serialize>(value: T) -> Js<Ts<T>> {
    Ok(value.into_ts()?)
}
