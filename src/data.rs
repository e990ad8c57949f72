//! Declares plain data that leaves the crate: as JSON, or as JavaScript with a TypeScript declaration.

/// Declares types that only our own page reads. Their fields are named in JavaScript's camel case.
macro_rules! view_type {
    ($($item:item)+) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "page", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )+};
}

/// Declares types that users' programs read. Their fields have the same names in every language,
/// and one that is missing is null.
macro_rules! json_type {
    ($($item:item)+) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "page", derive(tsify::Tsify), tsify(missing_as_null))]
        $item
    )+};
}

pub(crate) use {json_type, view_type};
