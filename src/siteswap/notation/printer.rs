//! A [`Pattern`] as text that reads back as the same pattern.

use crate::siteswap::{Pattern, Rhythm, Style, WrittenThrow};
use std::fmt;
use std::ops::Range;

/// A height as notation. 33 is not written as `x`, which after another height would mean a crossing throw.
pub fn write_height(text: &mut String, height: usize) {
    match b"0123456789abcdefghijklmnopqrstuvwxyz".get(height) {
        Some(&digit) if digit != b'x' => text.push(char::from(digit & 0x7f)),
        _ => *text += &format!("{{{height}}}"),
    }
}

/// Prints a pattern in consecutive stretches, keeping track of which hand a reader expects next.
pub struct Printer<'a> {
    pattern: &'a Pattern,
    text: String,
    left_on_even: Vec<bool>,
    /// Something was printed that stops an odd period from being mirrored on each lap.
    closes_as_written: bool,
    ended_in_modifier: bool,
}

impl<'a> Printer<'a> {
    pub fn new(pattern: &'a Pattern) -> Self {
        Printer {
            pattern,
            text: String::new(),
            left_on_even: vec![false; pattern.jugglers()],
            closes_as_written: false,
            ended_in_modifier: false,
        }
    }

    fn push_if(&mut self, is_wanted: bool, character: char) {
        if is_wanted {
            self.text.push(character);
        }
    }

    fn follows_modifier(&self) -> bool {
        self.text.ends_with(|last: char| last.is_ascii_uppercase()) || self.text.is_empty() && self.ended_in_modifier
    }

    fn has_parts(&self) -> bool {
        self.pattern.jugglers() > 1 && self.pattern.rhythm() != Rhythm::InTurns
    }

    /// The text for these beats. With `prepares_next`, it ends in any markers that the next stretch's first throws need.
    pub fn stretch(&mut self, beats: Range<usize>, prepares_next: bool) -> String {
        let parts = if self.has_parts() { self.pattern.jugglers() } else { 1 };
        if beats.is_empty() && self.has_parts() {
            return String::new();
        }
        self.text.reserve(beats.len() + 8);
        for juggler in 0..parts {
            self.push_if(self.has_parts(), if juggler == 0 { '<' } else { '|' });
            beats.clone().for_each(|beat| self.beat(juggler, beat));
            if prepares_next && let [[], [first, ..]] | [[first, ..], []] = self.hands(juggler, beats.end) {
                self.mark_hand(juggler, first);
            }
        }
        self.push_if(self.has_parts(), '>');
        self.ended_in_modifier = self.follows_modifier();
        std::mem::take(&mut self.text)
    }

    /// What has to follow the whole period, so that the next lap is read as starting from the right hands.
    pub fn ending(&self) -> String {
        let read_as_mirrored = self.pattern.period() % 2 == 1 && !self.closes_as_written;
        match (self.pattern.shift() != 0, read_as_mirrored) {
            _ if self.pattern.rhythm() == Rhythm::InTurns => String::new(),
            (true, false) => "*".into(),
            // Any marker after the start makes a pattern close as it is written.
            (false, true) if self.has_parts() => format!("<R{}>", "|R".repeat(self.pattern.jugglers() - 1)),
            (false, true) => " R".into(),
            _ => String::new(),
        }
    }

    /// What the left and the right hand throw.
    fn hands(&self, juggler: usize, beat: usize) -> [&'a [WrittenThrow]; 2] {
        let pattern = self.pattern;
        if pattern.rhythm() == Rhythm::InTurns || pattern.rhythm() == Rhythm::Alternating && pattern.jugglers() == 1 {
            return [&[], &pattern.written_throws()[pattern.on_beat(beat % pattern.period())]];
        }
        [pattern.other_hand(juggler), juggler].map(|hand| &pattern.written_throws()[pattern.cell(beat as i64, hand).1])
    }

    fn beat(&mut self, juggler: usize, beat: usize) {
        let [left, right] = self.hands(juggler, beat);
        let Some(first) = left.first().or(right.first()) else { return };
        let is_pair = !left.is_empty() && !right.is_empty();
        if self.has_parts() && !is_pair && !self.text.ends_with(['<', '|']) {
            self.text.push(' ');
        }
        if !is_pair {
            self.mark_hand(juggler, first);
            return self.multiplex(if left.is_empty() { right } else { left });
        }
        self.closes_as_written = true;
        self.text.push('(');
        self.multiplex(left);
        self.text.push(',');
        self.multiplex(right);
        self.text.push(')');
        if self.hands(juggler, beat + 1).iter().any(|throws| !throws.is_empty()) {
            self.text.push('!');
        }
    }

    fn mark_hand(&mut self, juggler: usize, throw: &WrittenThrow) {
        let left = self.pattern.is_left(throw.from);
        let left_on_even = left ^ (throw.beat % 2 == 1);
        if self.pattern.rhythm() != Rhythm::InTurns && self.left_on_even[juggler] != left_on_even {
            // Without a space, the L of "3B L3" would be read as part of the bounce.
            self.push_if(self.follows_modifier(), ' ');
            self.text.push(if left { 'L' } else { 'R' });
            self.left_on_even[juggler] = left_on_even;
            self.closes_as_written |= throw.beat > 0;
        }
    }

    fn multiplex(&mut self, throws: &[WrittenThrow]) {
        self.push_if(throws.len() > 1, '[');
        for (i, throw) in throws.iter().enumerate() {
            self.push_if(i > 0 && self.has_parts(), '/');
            self.closes_as_written |= write_throw(&mut self.text, self.pattern, throw);
        }
        self.push_if(throws.len() > 1, ']');
    }
}

/// Returns whether the throw took an `x`.
fn write_throw(text: &mut String, pattern: &Pattern, throw: &WrittenThrow) -> bool {
    let by_hands = pattern.rhythm() != Rhythm::InTurns;
    let x = pattern.takes_x(throw);
    if by_hands && pattern.jugglers() > 1 && throw.height == 25 {
        text.push_str("{25}");
    } else {
        write_height(text, throw.height);
    }
    if x {
        text.push('x');
    }
    if by_hands && pattern.juggler(throw.from) != pattern.juggler(throw.to) {
        text.push('p');
        if pattern.jugglers() > 2 {
            *text += &(pattern.juggler(throw.to) + 1).to_string();
        }
    }
    match throw.style {
        Style::Usual => {}
        Style::Hold => text.push('H'),
        Style::Thrown => text.push('T'),
        Style::Bounce { count, forced, hyper } => {
            text.extend((0..count).map(|_| 'B'));
            text.push_str(["", "F", "HL", "HF"][usize::from(forced) + 2 * usize::from(hyper)]);
        }
    }
    x
}

impl Pattern {
    /// Whether a throw goes to the other hand than its height's parity gives.
    pub(crate) fn takes_x(&self, throw: &WrittenThrow) -> bool {
        self.rhythm() != Rhythm::InTurns && self.is_left(throw.from) ^ self.is_left(throw.to) != (throw.height % 2 == 1)
    }

    /// One throw as it is written: `4x`, `3p`.
    pub(crate) fn text_of(&self, throw: &WrittenThrow) -> String {
        let mut text = String::new();
        write_throw(&mut text, self, throw);
        text
    }

    /// Whether the second half is the mirror image of the first.
    fn is_symmetric(&self) -> bool {
        let (half, throws) = (self.period() / 2, self.written_throws());
        let mirrors = |throw: &WrittenThrow, twin: &WrittenThrow| {
            (throw.height, self.other_hand(throw.to), throw.style) == (twin.height, twin.to, twin.style)
        };
        self.period().is_multiple_of(2)
            && self.on_beat(half).start * 2 == throws.len()
            && throws[..throws.len() / 2].chunk_by(WrittenThrow::is_made_with).all(|cell| {
                let twins = &throws[self.cell((cell[0].beat + half) as i64, self.other_hand(cell[0].from)).1];
                cell.len() == twins.len() && cell.iter().zip(twins).all(|(throw, twin)| mirrors(throw, twin))
            })
    }
}

impl Pattern {
    /// The pattern in standard notation.
    pub(crate) fn text(&self) -> String {
        if self.is_bare() {
            let mut text = String::with_capacity(self.period());
            self.written_throws().iter().for_each(|throw| write_height(&mut text, throw.height));
            return text;
        }
        let folds = self.starred && self.is_symmetric();
        let mut printer = Printer::new(self);
        let text = printer.stretch(0..if folds { self.period() / 2 } else { self.period() }, false);
        if folds { text + "*" } else { text + &printer.ending() }
    }

    /// Whether it is nothing but heights, as most patterns are.
    fn is_bare(&self) -> bool {
        (self.rhythm(), self.written_throws().len(), self.written_throws()[0].from, self.starred)
            == (Rhythm::Alternating, self.period(), 0, false)
            && self.written_throws().iter().all(|throw| throw.style == Style::Usual)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}
