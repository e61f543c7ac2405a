//! A list for the search's many small records.

use crate::memory::{Full, Meter};

/// How many items a page holds.
const PAGE: usize = 1 << 10;

/// A list that grows a page at a time, so that it is never copied and has little spare room.
pub struct PagedList<T> {
    pages: Vec<Vec<T>>,
}

impl<T: Copy> PagedList<T> {
    pub fn new() -> PagedList<T> {
        PagedList { pages: Vec::new() }
    }

    /// Adds `item`, and returns the new length.
    #[inline]
    pub fn push(&mut self, item: T, meter: &mut Meter) -> Result<u32, Full> {
        if self.pages.last().is_none_or(|page| page.len() == PAGE) {
            self.pages.push(meter.allocate(PAGE)?);
        }
        let full = self.pages.len() - 1;
        self.pages[full].push(item);
        u32::try_from(full * PAGE + self.pages[full].len()).map_err(|_| Full)
    }

    #[inline]
    pub fn get(&self, index: u32) -> T {
        self.pages[index as usize / PAGE][index as usize % PAGE]
    }

    pub fn release(self, meter: &mut Meter) {
        for page in self.pages {
            meter.release(page);
        }
    }
}
