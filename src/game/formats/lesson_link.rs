//! Links to the two lessons that a game can send its sentences to.

/// Holds the sentences that a lesson works on, as somebody typed them.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Texts {
    /// A sentence a line, or a DIMACS file.
    pub kb: String,
    pub ask: String,
    /// The symbols over which possible worlds range. If there are none, some are chosen.
    pub over: String,
}

impl Texts {
    /// Returns the link to the lesson that proves the question by resolution.
    pub fn link_to_resolution(&self) -> String {
        self.link("resolution")
    }

    /// The link of the lesson that draws the possible worlds.
    pub fn link_to_worlds(&self) -> String {
        self.link("worlds")
    }

    fn link(&self, lesson: &str) -> String {
        let pairs = [("learn", lesson), ("kb", &self.kb), ("ask", &self.ask), ("over", &self.over)];
        let pairs = pairs.into_iter().filter(|&(key, text)| key != "over" || !text.is_empty());
        format!("#{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
    }
}
