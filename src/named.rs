//! Enums whose variants each have one public name: in files, links, flags and JSON alike.

/// Declares such an enum, with `ALL`, `name`, `Display`, `FromStr` and its JSON.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $noun:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "page", derive(tsify::Tsify))]
        pub enum $type {
            $($(#[$variant_meta])* #[serde(rename = $name)] $variant,)+
        }

        impl $type {
            /// Every variant.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Its name in files, links, flags and JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }


        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::named::find($noun, &[$($name),+], text).map(|index| Self::ALL[index])
            }
        }
    };
}

/// Declares such an enum from a table, in which each name has a function beside it. `$column` is the
/// method that gives a variant's function.
macro_rules! named_table {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $noun:literal, with $column:ident: $function:ty {
            $($variant:ident = $name:literal => $value:expr,)+
        }
    ) => {
        $crate::named::named_enum! {
            $(#[$meta])*
            pub enum $type as $noun {
                $($variant = $name,)+
            }
        }

        impl $type {
            fn $column(self) -> $function {
                match self {
                    $(Self::$variant => $value,)+
                }
            }
        }
    };
}

pub(crate) use {named_enum, named_table};

use crate::error::{Result, error, quoted};

/// Where `text` stands among `names`, in any letter case.
pub(crate) fn find(noun: &str, names: &[&str], text: &str) -> Result<usize> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| {
        error!(Syntax, "unknown {noun} {}: choose from {}", quoted(text), names.join(", "))
    })
}
