//! Keeps the search within its memory limit.

/// How many items a page of a [`List`] holds.
const PAGE: usize = 1 << 10;

/// The limit is reached, or the machine has no more memory.
pub struct Full;

/// The bytes that a search may still take. What is counted has the same size on every target.
pub struct Room(pub u64);

impl Room {
    /// An empty vector that can hold `capacity` items.
    pub fn allocate<T>(&mut self, capacity: usize) -> Result<Vec<T>, Full> {
        let bytes = capacity as u64 * size_of::<T>() as u64;
        self.0 = self.0.checked_sub(bytes).ok_or(Full)?;
        let mut items = Vec::new();
        items.try_reserve_exact(capacity).map_err(|_| Full)?;
        Ok(items)
    }

    pub fn release<T>(&mut self, items: Vec<T>) {
        self.0 += items.capacity() as u64 * size_of::<T>() as u64;
    }
}

/// A list that grows a page at a time, so that it is never copied and has little spare room.
pub struct List<T> {
    pages: Vec<Vec<T>>,
}

impl<T: Copy> List<T> {
    pub fn new() -> List<T> {
        List { pages: Vec::new() }
    }

    /// Adds `item`, and returns the new length.
    #[inline]
    pub fn push(&mut self, item: T, room: &mut Room) -> Result<u32, Full> {
        if self.pages.last().is_none_or(|page| page.len() == PAGE) {
            self.pages.push(room.allocate(PAGE)?);
        }
        let full = self.pages.len() - 1;
        self.pages[full].push(item);
        u32::try_from(full * PAGE + self.pages[full].len()).map_err(|_| Full)
    }

    #[inline]
    pub fn get(&self, index: u32) -> T {
        self.pages[index as usize / PAGE][index as usize % PAGE]
    }

    pub fn release(self, room: &mut Room) {
        self.pages.into_iter().for_each(|page| room.release(page));
    }
}
