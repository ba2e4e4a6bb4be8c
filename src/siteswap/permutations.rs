//! Putting things in order.

/// The indices below `count` in order of a key of up to 40 bits, keeping ties in place.
///
/// Every sort goes through here, and through a heap, because each copy of the standard sort adds kilobytes to the
/// scripts.
pub fn order_by(count: usize, key: impl Fn(usize) -> u64) -> Vec<usize> {
    fn sorted(count: usize, key: &dyn Fn(usize) -> u64) -> Vec<usize> {
        let mut keys: Vec<u64> = (0..count).map(|i| key(i) << 24 | i as u64).collect();
        if !keys.is_sorted() {
            keys = std::collections::BinaryHeap::from(keys).into_sorted_vec();
        }
        keys.iter().map(|key| *key as usize & 0xff_ffff).collect()
    }
    sorted(count, &key)
}

/// Moves to the next order in dictionary order, unless this is the last.
pub fn next_permutation<T: Ord>(order: &mut [T]) -> bool {
    let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = order.iter().rposition(|item| *item > order[pivot]).unwrap_or(pivot);
    order.swap(pivot, larger);
    order[pivot + 1..].reverse();
    true
}
