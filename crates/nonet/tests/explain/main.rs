//! Explanations, checked against solutions, an independent verifier and HoDoKu's cases.

mod hodoku;
mod puzzles;
mod rating;
mod soundness;
mod stopping;
mod tampering;
mod verify;
