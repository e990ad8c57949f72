/// Declares, from the table of games, the two enums that have a variant for each: `GameKind` and
/// `Position`. No other code has a case for every game.
macro_rules! games {
    ($($game:ident = $name:literal, described by $descriptor:path, played on $state:ty;)+) => {
        $crate::named::named_enum! {
            /// Names one of the games.
            #[non_exhaustive]
            pub enum GameKind as "game" {
                $($game = $name,)+
            }
        }

        impl GameKind {
            #[doc(hidden)]
            pub fn descriptor(self) -> &'static Descriptor {
                match self {
                    $(Self::$game => &$descriptor,)+
                }
            }
        }

        /// Holds the state of any game. It has the methods of `Playable` and `Engine`.
        #[derive(Debug, Clone)]
        pub enum Position {
            $($game(Box<$state>),)+
        }

        impl Position {
            /// Starts the game that this cave's rules name.
            pub fn new(cave: $crate::world::cave::Cave) -> Self {
                match GameKind::of(cave.rules.game) {
                    $(GameKind::$game => Self::$game(Box::new(<$state>::new(cave))),)+
                }
            }

            pub fn solvable(&self) -> &dyn Solvable {
                match self {
                    $(Self::$game(state) => &**state,)+
                }
            }
        }

        impl std::ops::Deref for Position {
            type Target = dyn Playable;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$game(state) => &**state,)+
                }
            }
        }

        impl std::ops::DerefMut for Position {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$game(state) => &mut **state,)+
                }
            }
        }
    };
}

pub(super) use games;
