/// Declares `Agent` from the table of agents. Each column becomes a function of its own, so that the
/// page's small wasm can list the agents without holding their code.
macro_rules! agents {
    ($(
        $(#[$about:meta])*
        $agent:ident = $name:literal, titled $title:literal, plays $games:expr, by $method:expr;
    )+) => {
        $crate::named::named_enum! {
            /// Names a built-in agent.
            #[non_exhaustive]
            pub enum Agent as "agent" {
                $($(#[$about])* $agent = $name,)+
            }
        }

        impl Agent {
            /// Returns the agent's name in a menu.
            pub(crate) fn title(self) -> &'static str {
                match self {
                    $(Self::$agent => $title,)+
                }
            }

            /// Returns the names of the games that the agent plays.
            #[doc(hidden)]
            pub fn games(self) -> &'static [&'static str] {
                match self {
                    $(Self::$agent => &$games,)+
                }
            }

            /// Says how the agent finds its move.
            pub(crate) fn method(self) -> Method {
                match self {
                    $(Self::$agent => $method,)+
                }
            }
        }
    };
}

pub(super) use agents;
