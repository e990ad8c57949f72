//! The table of lessons. Each lesson's file runs its algorithm, and says a sentence for each step.

mod by_hand;
mod cave_frame;
mod chaining;
mod chaining_lesson;
mod chart;
mod cnf;
mod dpll;
mod duel_tree;
mod game_trees;
mod hard_region;
mod hybrid;
mod hybrid_proof;
mod learning;
mod lesson;
mod map;
mod odds;
mod planning;
mod problem;
mod quantifiers;
mod resolution;
mod route;
mod saturation;
mod script;
mod search;
mod settings;
mod sketch;
mod stage;
mod table;
mod tree;
mod tree_figure;
mod tree_search;
mod values;
mod walksat;
mod worlds;
mod your_agent;

pub use by_hand::{ByHand, HandLine, Try};
pub use chaining::Chaining;
pub use dpll::Searches;
pub use duel_tree::DuelTree;
pub use game_trees::link_to_tree;
pub use hard_region::{RandomTrial, try_random_sentences};
pub use hybrid_proof::link_to_agents_proof;
pub use lesson::Lesson;
pub use map::Map;
pub use odds::PitQuestion;
pub use problem::{Entailment, Problem};
pub use resolution::{Refutations, parents_in_words, shown_premises};
pub use route::{Heuristic, WayToGold};
pub use search::Run;
pub use settings::Settings;
pub use stage::{Resolved, SymbolState};
pub use table::TruthTable;
pub use tree::Tree;
pub use tree_figure::{DrawnNode, unsearched};
pub use tree_search::TreeSearch;
pub use values::Floor;

use self::{
    chart::Chart,
    learning::Curve,
    script::{Script, StageAndVerdict},
    stage::*,
};
use crate::{
    data::view_type, error::Result, game::scene::Board, named::named_table,
    reasoning::first_order::Evaluated,
};

// Links store a lesson's name, so that is final.
named_table! {
    /// The lessons that work on a knowledge base and a question.
    pub enum Method as "method", with script: fn(&Problem, &mut Script) -> StageAndVerdict {
        Worlds = "worlds" => worlds::write_steps,
        Table = "table" => table::write_steps,
        Cnf = "cnf" => cnf::write_steps,
        Resolution = "resolution" => resolution::write_steps,
        Saturation = "saturation" => saturation::write_steps,
        Forward = "forward" => chaining_lesson::write_forward,
        Backward = "backward" => chaining_lesson::write_backward,
        Dpll = "dpll" => dpll::write_steps,
        WalkSat = "walksat" => walksat::write_steps,
    }
}

named_table! {
    /// The lessons that work on settings of their own, such as a cave.
    pub enum Subject as "lesson", with script: fn(&Settings, &mut Script) -> Result<Stage> {
        HardRegion = "hard-region" => hard_region::write_steps,
        Hybrid = "hybrid" => hybrid::write_steps,
        Planning = "planning" => planning::write_steps,
        Odds = "odds" => odds::write_steps,
        Quantifiers = "quantifiers" => quantifiers::write_steps,
        YourAgent = "your-agent" => your_agent::write_steps,
        Race = "race" => search::write_race,
        Search = "search" => search::write_one,
        Tree = "tree" => game_trees::write_typed,
        DuelTree = "duel-tree" => game_trees::write_duel,
        Values = "values" => values::write_value_iteration,
        Policies = "policies" => values::write_policy_iteration,
        Learning = "learning" => learning::write_steps,
    }
}

view_type! {
    /// What a lesson draws. Each field that ends in `at` is the index of a step.
    #[serde(tag = "method", rename_all_fields = "camelCase")]
    pub enum Stage {
        Worlds { worlds: Vec<World>, asked_at: usize },
        /// The column of the knowledge base's first sentence comes at step 1, and so on.
        Table { symbols: Vec<String>, rows: Vec<Row>, models_at: usize, asked_at: usize },
        Cnf { lines: Vec<ShownLine> },
        Resolution { lines: Vec<ShownLine> },
        Dpll { clauses: Vec<Vec<String>>, nodes: Vec<ShownNode> },
        Saturation { lines: Vec<ShownLine> },
        /// There is a frame for each step.
        Chaining { nodes: Vec<GraphNode>, rules: Vec<GraphRule>, frames: Vec<GraphFrame> },
        /// For each step, the literal that is true of each symbol.
        Walk { clauses: Vec<Vec<String>>, frames: Vec<Vec<String>> },
        /// For each step, the ratios that it speaks of, from and to.
        HardRegion { spans: Vec<(f64, f64)> },
        /// For each step, a board and a list beside it.
        Cave { frames: Vec<CaveFrame> },
        /// The sentence's parts come one at a step, from step 1, each before its own parts.
        Evaluation { root: Evaluated, frames: Vec<CaveFrame> },
        Odds { frame: Box<CaveFrame>, cases: Vec<OddsCase>, models_at: usize, weighed_at: usize },
        /// These hold only the step that was asked for. The frontier is a table with its headings first.
        Charts { charts: Vec<Chart>, frontier: Option<Vec<[String; 4]>>, curve: Option<Curve> },
        /// The board is the position at the present node.
        Tree { nodes: Vec<DrawnNode>, board: Option<Board> },
    }
}
