//! One test program, so that it links once.

mod arena;
mod chase;
mod checker;
mod command_line;
mod dealing;
mod duel;
mod editing;
mod foreign;
mod formats;
mod golden;
mod hard;
mod knowledge;
mod logic;
mod logic_agent;
mod manual;
mod odds;
mod oracle;
mod proofs;
mod results;
mod review;
mod rules;
mod sentences;
mod solver;
mod support;
mod timeline;
mod wumplus;
