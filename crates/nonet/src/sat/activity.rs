//! Which variable to choose: the one most involved in recent conflicts.

const ABSENT: u32 = u32::MAX;

/// A heap whose members can be raised, which the standard one cannot do.
pub(super) struct Activity {
    scores: Vec<f32>,
    bump: f32,
    heap: Vec<u32>,
    /// For each variable, where it is in the heap.
    places: Vec<u32>,
}

impl Activity {
    pub fn new(variables: usize) -> Self {
        Self {
            scores: vec![0.0; variables],
            bump: 1.0,
            heap: Vec::new(),
            places: vec![ABSENT; variables],
        }
    }

    #[inline]
    pub fn offer(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.raise(variable, self.heap.len() - 1);
        }
    }

    #[inline]
    pub fn bump(&mut self, variable: usize) {
        self.scores[variable] += self.bump;
        if self.places[variable] != ABSENT {
            self.raise(variable, self.places[variable] as usize);
        }
    }

    /// Makes the next conflict count for more.
    pub fn age(&mut self, growth: f32) {
        self.bump *= growth;
        if self.bump > 1e20 {
            self.scores.iter_mut().for_each(|score| *score = (*score / self.bump).max(1e-18));
            self.bump = 1.0;
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.lower(last as usize);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    #[inline]
    fn raise(&mut self, variable: usize, mut at: usize) {
        while at > 0 && self.score_at((at - 1) / 2) < self.scores[variable] {
            self.put(self.heap[(at - 1) / 2] as usize, at);
            at = (at - 1) / 2;
        }
        self.put(variable, at);
    }

    /// Puts the variable at the top, and lets it sink.
    fn lower(&mut self, variable: usize) {
        let mut at = 0;
        while 2 * at + 1 < self.heap.len() {
            let (left, right) = (2 * at + 1, (2 * at + 2).min(self.heap.len() - 1));
            let child = if self.score_at(right) > self.score_at(left) { right } else { left };
            if self.score_at(child) <= self.scores[variable] {
                break;
            }
            self.put(self.heap[child] as usize, at);
            at = child;
        }
        self.put(variable, at);
    }

    #[inline]
    fn score_at(&self, at: usize) -> f32 {
        self.scores[self.heap[at] as usize]
    }

    #[inline]
    fn put(&mut self, variable: usize, at: usize) {
        (self.heap[at], self.places[variable]) = (variable as u32, at as u32);
    }
}
