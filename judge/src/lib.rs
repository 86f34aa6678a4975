//! Plain reference solvers and seeded generators, for the tests and for `run_tests.sh`.
//! Nothing here imports a solution, so the two are independent.

#[cfg(feature = "commands")]
pub mod files;
pub mod forms;
pub mod input;
pub mod output;
pub mod problems;
pub mod puzzle;

pub use problems::Case;
