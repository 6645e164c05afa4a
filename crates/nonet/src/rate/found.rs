//! A step as its finder gives it: enough to apply it, and to spell it out if that is wanted.

use super::direct::Direct;
use crate::explain::forcing::{self, Rules, linear};
use crate::explain::techniques::locked::Locked;
use crate::explain::techniques::singles::Single;
use crate::explain::{State, Step, Technique};
use crate::grid::Candidate;

pub(super) enum Found {
    Single(Single),
    Direct(Direct),
    Locked(Locked),
    Linear(linear::Chain),
    Forcing(forcing::Chain),
    /// The rest are few, and cheap to spell out at once.
    Other(Box<Step>),
}

impl Found {
    pub fn technique(&self) -> Technique {
        match self {
            Self::Single(single) => single.technique,
            Self::Direct(direct) => direct.technique,
            Self::Locked(locked) => locked.technique(),
            Self::Linear(chain) => chain.technique(),
            Self::Forcing(chain) => match chain.rules {
                Rules::OneDigit => Technique::Nishio,
                Rules::Static => Technique::ForcingChain,
                Rules::Dynamic(0 | 1) => Technique::DynamicForcingChain,
                Rules::Dynamic(_) => Technique::NestedForcingChain,
            },
            Self::Other(step) => step.technique,
        }
    }

    pub fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Single(single) => Some(single.candidate),
            Self::Direct(direct) => Some(direct.placement),
            Self::Linear(chain) => chain.placement(),
            Self::Forcing(chain) => chain.conclusion.holds.then_some(chain.conclusion.candidate),
            Self::Locked(_) | Self::Other(_) => None,
        }
    }

    pub fn apply(&self, state: &mut State) {
        match (self.placement(), self) {
            (Some(placement), _) => state.place(placement),
            (_, Self::Locked(locked)) => {
                let victims = locked.victims(state).iter();
                victims.for_each(|cell| state.remove(Candidate::new(cell, locked.digit)));
            }
            (_, Self::Linear(chain)) => {
                chain.victims(state).into_iter().for_each(|victim| state.remove(victim));
            }
            (_, Self::Forcing(chain)) => state.remove(chain.conclusion.candidate),
            (_, Self::Other(step)) => state.apply(step),
            (_, Self::Single(_) | Self::Direct(_)) => {}
        }
    }

    pub fn step(&self, state: &State) -> Step {
        match self {
            Self::Single(single) => single.step(state),
            Self::Direct(direct) => direct.step(state),
            Self::Locked(locked) => locked.step(state),
            Self::Linear(chain) => chain.step(state),
            Self::Forcing(chain) => chain.step(state),
            Self::Other(step) => Step::clone(step),
        }
    }
}
