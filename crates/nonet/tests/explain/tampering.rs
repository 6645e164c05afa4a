//! The verifier must reject a step that has been spoilt.

use nonet::explain::{self, Reason, Step, Technique};
use nonet::{Candidate, Cell, Position, Solver};

use crate::puzzles;
use crate::verify::verify;

/// An instance of the technique, and its position, from the path of a generated puzzle.
fn example(technique: Technique) -> (Position, Step) {
    for seed in 0..500 {
        let mut position = Position::from(puzzles::minimal(seed));
        for step in explain::path(&mut Solver::new(), &position).unwrap() {
            if step.technique > Technique::NakedSingle
                && let Some(found) = technique.instances(&position).into_iter().next()
            {
                assert_eq!(verify(&position, &found), Ok(()));
                return (position, found);
            }
            position = step.apply_to(&position);
        }
    }
    panic!("no puzzle has a {technique}");
}

fn assert_rejected(
    technique: Technique,
    complaint: &str,
    spoil: impl Fn(&mut Position, &mut Step),
) {
    let (mut position, mut step) = example(technique);
    spoil(&mut position, &mut step);
    let verdict = verify(&position, &step);
    assert!(verdict.as_ref().is_err_and(|why| why.contains(complaint)), "{verdict:?}: {step}");
}

#[test]
fn removing_an_answer_is_rejected() {
    use Technique::{Aic, ForcingChain, NakedPair, UniqueRectangle, XWing};
    for technique in [NakedPair, XWing, UniqueRectangle, Aic, ForcingChain] {
        assert_rejected(technique, "do not decide", |position, step| {
            let cell = Cell::all().find(|&cell| position.digits().get(cell).is_none()).unwrap();
            let answer = puzzles::solution(position.givens()).get(cell).unwrap();
            step.eliminations.push(Candidate::new(cell, answer));
        });
    }
}

#[test]
fn a_spoilt_pattern_is_rejected() {
    assert_rejected(Technique::XWing, "do not decide", |_, step| step.pattern.truths.truncate(1));
    assert_rejected(Technique::XWing, "name", |_, step| step.technique = Technique::Swordfish);
    assert_rejected(Technique::XWing, "does not hold", |position, _| {
        *position = Position::default()
    });
    assert_rejected(Technique::XyChain, "name", |_, step| step.pattern.links.swap(0, 1));
    assert_rejected(Technique::XyChain, "not weak", |_, step| {
        let link = step.pattern.links.iter_mut().find(|link| !link.strong).unwrap();
        link.to = link.from;
    });
}

#[test]
fn a_rectangle_with_givens_is_rejected() {
    assert_rejected(Technique::AvoidableRectangle, "given", |position, _| {
        *position = Position::from(position.digits()).with_marks(position.candidates());
    });
}

#[test]
fn an_inference_without_its_premises_is_rejected() {
    assert_rejected(Technique::ForcingChain, "does not follow", |_, step| {
        let mut inferences =
            step.pattern.branches.iter_mut().flat_map(|branch| &mut branch.inferences);
        inferences.find(|inference| inference.reason == Reason::Excluded).unwrap().premises.clear();
    });
}
