//! Every sentence that the crate has for a person. Each is the `Display` of some data, and no code reads one.

mod juggling_lab;
mod patterns;
mod problems;
mod puzzles;
mod teaching;

/// "A", "A and B", "A, B and C". A long list ends in how many more there are.
fn listed(items: &[impl ToString]) -> String {
    const SHOWN: usize = 8;
    let count = items.len();
    let mut list = String::new();
    for (i, item) in items.iter().take(SHOWN).enumerate() {
        if i > 0 {
            list += if i + 1 == count { " and " } else { ", " };
        }
        list += &item.to_string();
    }
    if count > SHOWN {
        list += &format!(" and {} more", count - SHOWN);
    }
    list
}

/// "1 ball", "3 balls".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "100,000", "32 million".
fn large(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ if number.is_multiple_of(1_000_000) => format!("{} million", number / 1_000_000),
        _ => format!("{},{:03}", large(number / 1_000), number % 1_000),
    }
}
