//! What a user's own agent said during a game. A link carries it beside the moves.

/// The bytes that all the reasons may take, so that the link stays short enough to open.
const ROOM: usize = 45_000;
const LONGEST_FORFEIT: usize = 1_000;

/// Holds the reasons that a user's agent gave for its moves, and the cause of any forfeit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Commentary {
    /// One for each move, as far as there was room.
    reasons: Vec<String>,
    forfeit: String,
}

impl Commentary {
    /// Collects the reasons and the cause of a forfeit, and drops what is too long for a link.
    pub fn new(reasons: &[String], forfeit: Option<&str>) -> Self {
        let mut used = 0;
        let reasons = reasons.iter().map(|reason| one_line(reason)).take_while(|reason| {
            used += reason.len() + 1;
            used <= ROOM
        });
        let forfeit = one_line(forfeit.unwrap_or_default()).chars().take(LONGEST_FORFEIT).collect();
        Self { reasons: reasons.collect(), forfeit }
    }

    /// The reason for the move at this place on the timeline. It is empty if none was given.
    pub fn reason(&self, at: usize) -> &str {
        self.reasons.get(at).map_or("", String::as_str)
    }

    /// Returns what the agent did to forfeit after its last move, if it forfeited.
    pub fn forfeit(&self) -> Option<&str> {
        Some(self.forfeit.as_str()).filter(|cause| !cause.is_empty())
    }

    /// A line for the forfeit, and then one for each reason.
    pub(super) fn write(&self) -> String {
        [&self.forfeit].into_iter().chain(&self.reasons).flat_map(|line| [line, "\n"]).collect()
    }

    pub(super) fn read(text: &str) -> Self {
        let mut lines = text.lines().map(str::to_owned);
        let forfeit = lines.next();
        Self::new(&lines.collect::<Vec<_>>(), forfeit.as_deref())
    }
}

fn one_line(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
