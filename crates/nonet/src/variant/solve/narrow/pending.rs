//! A stack that is pushed to without a branch.

pub(super) struct Pending {
    items: Vec<u32>,
    pub length: usize,
}

impl Pending {
    pub fn new(capacity: usize) -> Self {
        Self { items: vec![0; capacity + 1], length: 0 }
    }

    #[inline]
    pub fn push_if(&mut self, is_wanted: bool, item: u32) {
        self.items[self.length] = item;
        self.length += usize::from(is_wanted);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        self.length = self.length.checked_sub(1)?;
        Some(self.items[self.length] as usize)
    }
}
