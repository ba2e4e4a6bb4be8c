//! Going through the orders of a list in which some items may be equal.

/// Moves to the next order in dictionary order, unless this is the last.
pub fn next_permutation<T: Ord>(order: &mut [T]) -> bool {
    let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = order.iter().rposition(|item| *item > order[pivot]).unwrap_or(pivot);
    order.swap(pivot, larger);
    order[pivot + 1..].reverse();
    true
}
