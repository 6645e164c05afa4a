//! The network that looks at one cell. The scripts in `train/` make it.
//!
//! Its weights and sums are whole numbers that an `f32` holds exactly, so its scores are the same in
//! whatever order a CPU adds them.

use std::sync::{Arc, LazyLock};
use std::{array, mem};

use nonet::Digit;
use rten::{Model, ModelOptions, RunOptions, ThreadPool, ValueView, op_registry};

use crate::crop::{Crop, SIDE};

/// Blank, the nine digits, marks and a digit that is not upright are one choice.
const MARKS: usize = 10;
const TURNED: usize = 11;
const CLASSES: usize = 12;
const WRITTEN: usize = 12;
const CAGED: usize = 13;
const SCORES: usize = 14;
/// A score is a logit times this.
const SCORE_SCALE: f64 = 256.0;
/// So many cells at a time keep the layers in the CPU's cache.
const BATCH: usize = 9;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let operators = op_registry!(Cast, Clip, Conv, Flatten, Floor, Gemm, MaxPool, Mul);
    let mut options = ModelOptions::with_ops(operators);
    // The optimiser would start the shared pool of threads.
    let model =
        options.enable_optimization(false).load(include_bytes!("../model/cells.onnx").into());
    model.expect("the bundled model loads")
});

/// What the network makes of a cell, as chances from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// No digit, and then each digit. They add up to 1.
    pub values: [f64; 10],
    /// Small marks alone.
    pub marks: f64,
    /// A digit on its side or upside down.
    pub turned: f64,
    /// If there is a digit, that it is handwritten.
    pub written: f64,
    /// A killer's cage runs through the cell.
    pub caged: f64,
}

impl Sight {
    fn from_scores(scores: &[f32; SCORES]) -> Self {
        let logits = scores.map(|score| f64::from(score) / SCORE_SCALE);
        let highest = logits[..CLASSES].iter().copied().fold(f64::MIN, f64::max);
        let odds: [f64; CLASSES] = array::from_fn(|class| libm::exp(logits[class] - highest));
        let total: f64 = odds.iter().sum();
        let (marks, turned) = (odds[MARKS] / total, odds[TURNED] / total);
        // What looks turned in an upright grid is some digit, badly written.
        let others = |value: usize| if value == 0 { marks } else { turned / 9.0 };
        let chance = |logit: f64| 1.0 / (1.0 + libm::exp(-logit));
        Self {
            values: array::from_fn(|value| odds[value] / total + others(value)),
            marks,
            turned,
            written: chance(logits[WRITTEN]),
            caged: chance(logits[CAGED]),
        }
    }

    pub fn mean(sights: &[Self]) -> Self {
        let mean = |part: &dyn Fn(&Self) -> f64| {
            sights.iter().map(part).sum::<f64>() / sights.len() as f64
        };
        Self {
            values: array::from_fn(|value| mean(&|it| it.values[value])),
            marks: mean(&|it| it.marks),
            turned: mean(&|it| it.turned),
            written: mean(&|it| it.written),
            caged: mean(&|it| it.caged),
        }
    }

    pub fn as_marks(self) -> Self {
        Self { values: array::from_fn(|value| f64::from(value == 0)), marks: 1.0, ..self }
    }

    /// The likeliest value, with 0 for no digit.
    pub fn best(&self) -> usize {
        likeliest(&self.values)
    }

    pub fn digit(&self) -> Option<Digit> {
        Digit::new(self.best() as u8)
    }

    /// The chance of the likeliest value.
    pub fn certainty(&self) -> f64 {
        self.values[self.best()]
    }
}

pub fn likeliest(chances: &[f64]) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}

/// The network, with one thread to run on. The shared pool would take every core, and would not
/// survive a fork.
pub struct Network(RunOptions);

impl Network {
    pub fn new() -> Self {
        let pool = ThreadPool::with_num_threads(1);
        // With no room for a thread, rten works on this one, but panics unless it is a pool's.
        if pool.run(rayon_core::current_thread_index).is_none() {
            mem::forget(
                rayon_core::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build(),
            );
        }
        Self(RunOptions::default().with_thread_pool(Some(Arc::new(pool))))
    }

    pub fn look(&self, crops: &[Crop]) -> Vec<Sight> {
        let mut sights = Vec::with_capacity(crops.len());
        for batch in crops.chunks(BATCH) {
            let input = ValueView::from_shape([batch.len(), 1, SIDE, SIDE], batch.as_flattened());
            let input = input.expect("the shape is the crops'");
            let output = MODEL.run_one(input.into(), Some(self.0.clone()));
            let scores = output.expect("the bundled model runs").into_shape_vec::<f32, 2>();
            let (_, scores) = scores.expect("the bundled model gives a row for each cell");
            sights.extend(scores.as_chunks().0.iter().map(Sight::from_scores));
        }
        sights
    }
}
