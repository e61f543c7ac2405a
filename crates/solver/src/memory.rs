//! Keeps a search's tables within its memory budget.

use std::collections::BinaryHeap;

/// The budget, or the machine, has no more memory.
pub struct Full;

/// The bytes that a search holds. What is counted has the same size on every target.
pub struct Meter {
    held: u64,
    limit: u64,
}

fn bytes<T>(count: usize) -> u64 {
    count as u64 * size_of::<T>() as u64
}

impl Meter {
    pub fn new(limit: u64) -> Meter {
        Meter { held: 0, limit }
    }

    /// Changes the limit, when memory that was set aside comes free.
    pub fn allow(&mut self, limit: u64) {
        self.limit = limit;
    }

    pub fn held(&self) -> u64 {
        self.held
    }

    /// Accounts for a table's move to a larger block, during which both blocks exist.
    pub fn exchange(&mut self, old: u64, new: u64) -> Result<(), Full> {
        if self.held + new > self.limit {
            return Err(Full);
        }
        self.held += new - old;
        Ok(())
    }

    /// An empty vector that can hold `capacity` items.
    pub fn allocate<T>(&mut self, capacity: usize) -> Result<Vec<T>, Full> {
        self.exchange(0, bytes::<T>(capacity))?;
        let mut items = Vec::new();
        items.try_reserve_exact(capacity).map_err(|_| Full)?;
        Ok(items)
    }

    pub fn release<T>(&mut self, items: Vec<T>) {
        self.held -= bytes::<T>(items.capacity());
    }

    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Full> {
        if list.len() == list.capacity() {
            self.grow(list)?;
        }
        list.push(item);
        Ok(())
    }

    pub fn push_on_heap<T: Ord>(&mut self, heap: &mut BinaryHeap<T>, item: T) -> Result<(), Full> {
        if heap.len() == heap.capacity() {
            let extra = heap.len() / 2 + 16;
            self.exchange(bytes::<T>(heap.len()), bytes::<T>(heap.len() + extra))?;
            heap.try_reserve_exact(extra).map_err(|_| Full)?;
        }
        heap.push(item);
        Ok(())
    }

    #[cold]
    fn grow<T>(&mut self, list: &mut Vec<T>) -> Result<(), Full> {
        let extra = list.len() / 2 + 64;
        self.exchange(bytes::<T>(list.len()), bytes::<T>(list.len() + extra))?;
        list.try_reserve_exact(extra).map_err(|_| Full)
    }
}
