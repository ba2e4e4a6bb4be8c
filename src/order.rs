//! Sorting. Every call has the same type of key, so the player carries one copy of the standard library's sort.

/// Stable.
pub fn sort_by<Item>(items: &mut [Item], key: impl FnMut(&Item) -> (i64, i64)) {
    items.sort_by_cached_key(key);
}

/// Stable. Numbers that differ by less than a billionth may count as equal.
pub fn sort_by_number<Item>(items: &mut [Item], number: impl Fn(&Item) -> f64) {
    sort_by(items, |item| ((number(item) * 1e9) as i64, 0));
}
