//! Going through the orders of a list in which some items may be equal.

/// Moves to the next order in dictionary order, unless this is the last.
pub fn next_permutation<T: Ord>(order: &mut [T]) -> bool {
    let Some(pivot) = order.array_windows().rposition(|[a, b]| a < b) else { return false };
    let larger = order.iter().rposition(|item| *item > order[pivot]).unwrap_or(pivot);
    order.swap(pivot, larger);
    order[pivot + 1..].reverse();
    true
}
