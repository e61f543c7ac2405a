//! A set of 64-bit keys that grows in small steps, within a limit.

const FIRST_SLOTS: usize = 64;
/// Doubling is quicker while a table is small; past this it would waste too much memory.
const DOUBLING_SLOTS: usize = 1 << 14;

/// The memory limit is reached.
pub struct Full;

/// The bytes that a search may still take.
pub struct Room(pub u64);

impl Room {
    pub fn take(&mut self, bytes: u64) -> Result<(), Full> {
        self.0 = self.0.checked_sub(bytes).ok_or(Full)?;
        Ok(())
    }

    /// An empty vector that can hold `capacity` items.
    fn allocate<T>(&mut self, capacity: usize) -> Result<Vec<T>, Full> {
        self.take(capacity as u64 * size_of::<T>() as u64)?;
        let mut items = Vec::new();
        items.try_reserve_exact(capacity).map_err(|_| Full)?;
        Ok(items)
    }

    fn release<T>(&mut self, items: Vec<T>) {
        self.0 += items.capacity() as u64 * size_of::<T>() as u64;
    }

    #[inline]
    pub fn push<T: Copy>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Full> {
        if items.len() == items.capacity() {
            let mut larger = self.allocate(items.len() + items.len() / 2 + 32)?;
            larger.extend_from_slice(items);
            self.release(std::mem::replace(items, larger));
        }
        items.push(item);
        Ok(())
    }
}

/// Open addressing with linear probing. Zero marks a free slot, so it is not a key.
#[derive(Clone, Default)]
pub struct Keys {
    slots: Vec<u64>,
    vacancies: usize,
}

impl Keys {
    #[inline]
    pub fn contains(&self, key: u64) -> bool {
        !self.slots.is_empty() && self.slots[self.slot(key)] == key
    }

    /// Adds `key`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, key: u64, room: &mut Room) -> Result<bool, Full> {
        if self.vacancies == 0 {
            self.grow(room)?;
        }
        let slot = self.slot(key);
        let new = self.slots[slot] == 0;
        self.slots[slot] = key;
        self.vacancies -= usize::from(new);
        Ok(new)
    }

    /// Where `key` is, or else belongs.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let mut slot = ((hash * self.slots.len() as u64) >> 32) as usize;
        while self.slots[slot] != 0 && self.slots[slot] != key {
            slot = if slot == 0 { self.slots.len() } else { slot } - 1;
        }
        slot
    }

    #[cold]
    fn grow(&mut self, room: &mut Room) -> Result<(), Full> {
        let before = self.slots.len();
        let after = match before {
            0 => FIRST_SLOTS,
            1..DOUBLING_SLOTS => before * 2,
            _ => before + before / 5,
        };
        let mut slots = room.allocate(after)?;
        slots.resize(after, 0);
        let old = std::mem::replace(&mut self.slots, slots);
        for &key in old.iter().filter(|&&key| key != 0) {
            let slot = self.slot(key);
            self.slots[slot] = key;
        }
        self.vacancies = load(after) - load(before);
        room.release(old);
        Ok(())
    }
}

/// How many keys a table of `slots` may hold.
fn load(slots: usize) -> usize {
    match slots {
        0..DOUBLING_SLOTS => slots / 2,
        _ => slots / 8 * 7,
    }
}
