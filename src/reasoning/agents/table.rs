/// Declares `Agent` from the table of agents. Each column becomes a function of its own, so that the
/// page's small wasm can list the agents without holding their code.
macro_rules! agents {
    ($(
        $(#[$about:meta])*
        $agent:ident = $name:literal, titled $title:literal, plays $games:expr, by $method:expr;
    )+) => {
        $crate::named::named_enum! {
            /// A built-in player.
            #[non_exhaustive]
            pub enum Agent as "agent" {
                $($(#[$about])* $agent = $name,)+
            }
        }

        impl Agent {
            /// Gives its name in a menu.
            pub(crate) fn title(self) -> &'static str {
                match self {
                    $(Self::$agent => $title,)+
                }
            }

            /// Gives the names of the games that it plays.
            #[doc(hidden)]
            pub fn games(self) -> &'static [&'static str] {
                match self {
                    $(Self::$agent => &$games,)+
                }
            }

            /// Says how it finds its move.
            pub(crate) fn method(self) -> Method {
                match self {
                    $(Self::$agent => $method,)+
                }
            }
        }
    };
}

pub(super) use agents;
