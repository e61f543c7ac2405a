//! One sort for every list, since each copy of the algorithm adds kilobytes to the page.

pub(crate) fn sorted<T>(items: Vec<T>, key: fn(&T) -> u64) -> Vec<T> {
    let mut order: Vec<(u64, usize)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    (order.iter().filter_map(|&(_, index)| items[index].take())).collect()
}
