//! What each lesson draws, as data.

use crate::scene::{Board, view_type};

view_type! {
    /// Each field that ends in `at` is the index of a step.
    #[serde(tag = "method", rename_all_fields = "camelCase")]
    pub enum Stage {
        Worlds { worlds: Vec<World>, asked_at: usize },
        /// The column of the knowledge base's first sentence comes at step 1, and so on.
        Table { symbols: Vec<String>, rows: Vec<Row>, models_at: usize, asked_at: usize },
        Cnf { lines: Vec<ShownLine> },
        Resolution { lines: Vec<ShownLine> },
        Dpll { clauses: Vec<Vec<String>>, nodes: Vec<ShownNode> },
    }

    pub struct ShownLine {
        pub text: String,
        /// Where it comes from.
        pub source: String,
        pub at: usize,
    }

    pub struct World {
        /// Each symbol, or its negation.
        pub literals: Vec<String>,
        /// If the picture shows all of them.
        pub board: Option<Board>,
        /// Unless it fits the knowledge base, the step that rules it out.
        pub ruled_out_at: Option<usize>,
        /// Whether the question is true in it.
        pub holds: bool,
    }

    pub struct Row {
        /// From 1.
        pub number: usize,
        /// A T or an F for each symbol, and for each sentence of the knowledge base.
        pub symbols: String,
        pub sentences: String,
        pub holds: bool,
        /// Unless it is a model, the step of its first false sentence.
        pub ruled_out_at: Option<usize>,
    }

    /// The first node comes at step 1, and so on.
    pub struct ShownNode {
        /// "pure", "unit", "guess", "backtrack", "conflict" or "model".
        pub kind: String,
        /// The literal that it makes true, and the one that it makes false.
        pub literals: Vec<String>,
        pub parent: Option<usize>,
    }
}
