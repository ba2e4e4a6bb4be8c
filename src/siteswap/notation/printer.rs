//! A [`Pattern`]'s throws as notation, a stretch of beats at a time.

use crate::problem::Terms;
use crate::siteswap::{Form, Pattern, Rhythm, Style, WrittenThrow};
use std::ops::Range;

/// A height as notation. 33 and 25 are not written as `x` and `p`, which after another height mean something else.
pub fn write_height(text: &mut String, height: usize) {
    match b"0123456789abcdefghijklmnopqrstuvwxyz".get(height) {
        Some(&digit) if digit != b'x' && digit != b'p' => text.push(char::from(digit & 0x7f)),
        _ => *text += &format!("{{{height}}}"),
    }
}

/// A height in digits, with any fraction, as passers write it.
pub fn write_decimal(text: &mut String, height: usize, terms: Terms) {
    match height / terms.ticks {
        whole @ ..10 => write_height(text, whole),
        whole => *text += &format!("{{{whole}}}"),
    }
    *text += &terms.fraction(height);
}

/// What an `x` on a pass is to say.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PassMark {
    /// That it lands in the other hand than its height gives, as with any throw.
    OtherHand,
    Crossing,
    Nothing,
}

/// Prints a pattern in consecutive stretches, keeping track of which hand a reader expects next.
pub struct Printer<'a> {
    pattern: &'a Pattern,
    text: String,
    left_on_even: Vec<bool>,
    /// Something was printed that stops an odd period from being mirrored on each lap.
    closes_as_written: bool,
    ended_in_modifier: bool,
    /// Each juggler's first beat, where they are out of step.
    phases: Vec<usize>,
    /// It is set when only the first juggler's part is printed, to stand for them all.
    for_everyone: Option<PassMark>,
}

impl<'a> Printer<'a> {
    pub fn new(pattern: &'a Pattern) -> Self {
        let mut phases = vec![0; pattern.jugglers()];
        for throw in pattern.written_throws().iter().take_while(|throw| throw.beat < pattern.beats_per_throw()) {
            phases[pattern.juggler(throw.from)] = throw.beat;
        }
        Printer {
            pattern,
            phases,
            for_everyone: None,
            text: String::new(),
            left_on_even: vec![false; pattern.jugglers()],
            closes_as_written: false,
            ended_in_modifier: false,
        }
    }

    /// With a mark, it prints only the first juggler's part, to stand for them all.
    pub(super) fn with_mark(pattern: &'a Pattern, for_everyone: Option<PassMark>) -> Self {
        Printer { for_everyone, ..Printer::new(pattern) }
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
        self.pattern.jugglers() > 1 && self.for_everyone.is_none()
    }

    /// The text for these beats of each juggler's. With `prepares_next`, it ends in any markers that the next stretch's first throws need.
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
        let read_as_mirrored = self.pattern.written_period() % 2 == 1 && !self.closes_as_written;
        match (self.pattern.shift() != 0, read_as_mirrored) {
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
        if pattern.rhythm() == Rhythm::Alternating && pattern.jugglers() == 1 {
            return [&[], &pattern.written_throws()[pattern.on_beat(beat % pattern.period())]];
        }
        let beat = beat * pattern.beats_per_throw() + self.phases[juggler];
        [pattern.other_hand(juggler), juggler].map(|hand| &pattern.written_throws()[pattern.cell(beat as i64, hand).1])
    }

    fn beat(&mut self, juggler: usize, beat: usize) {
        let [left, right] = self.hands(juggler, beat);
        let Some(first) = left.first().or(right.first()) else { return };
        let is_pair = !left.is_empty() && !right.is_empty();
        if self.pattern.jugglers() > 1 && !is_pair && !self.text.ends_with(['<', '|']) && !self.text.is_empty() {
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
        let (left, beat) = (self.pattern.is_left(throw.from), throw.beat / self.pattern.beats_per_throw());
        let left_on_even = left ^ (beat % 2 == 1);
        if self.left_on_even[juggler] != left_on_even {
            // Without a space, the L of "3B L3" would be read as part of the bounce.
            self.push_if(self.follows_modifier(), ' ');
            self.text.push(if left { 'L' } else { 'R' });
            self.left_on_even[juggler] = left_on_even;
            self.closes_as_written |= beat > 0;
        }
    }

    fn multiplex(&mut self, throws: &[WrittenThrow]) {
        self.push_if(throws.len() > 1, '[');
        for (i, throw) in throws.iter().enumerate() {
            self.push_if(i > 0 && self.pattern.jugglers() > 1, '/');
            self.closes_as_written |= write_throw(&mut self.text, self.pattern, throw, self.for_everyone);
        }
        self.push_if(throws.len() > 1, ']');
    }
}

/// Returns whether the throw took an `x` that makes the pattern close as it is written.
fn write_throw(text: &mut String, pattern: &Pattern, throw: &WrittenThrow, for_everyone: Option<PassMark>) -> bool {
    let (terms, is_pass) = (pattern.terms(), pattern.is_pass(throw.from, throw.to) && pattern.form() != Form::InTurns);
    if terms.ticks > 1 || for_everyone.is_some() {
        write_decimal(text, throw.height, terms);
    } else {
        write_height(text, throw.height);
    }
    let mark = for_everyone.filter(|_| is_pass).unwrap_or(PassMark::OtherHand);
    let x = mark == PassMark::OtherHand && pattern.takes_x(throw);
    text.extend(x.then_some('x'));
    if is_pass {
        text.push('p');
        let (jugglers, catcher) = (pattern.jugglers(), pattern.juggler(throw.to));
        if jugglers > 2 && for_everyone.is_none() {
            *text += &(catcher + 1).to_string();
        } else if catcher > 1 && terms.ticks < jugglers {
            *text += &catcher.to_string();
        }
        let crosses = pattern.is_left(throw.from) == pattern.is_left(throw.to);
        text.extend((mark == PassMark::Crossing && crosses).then_some('x'));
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
        let ticks = self.beats_per_throw();
        let beats = (throw.beat % ticks + throw.height) / ticks;
        self.form() != Form::InTurns && self.is_left(throw.from) ^ self.is_left(throw.to) != (beats % 2 == 1)
    }

    /// One throw as it is written: `4x`, `3p`.
    pub(crate) fn text_of(&self, throw: &WrittenThrow) -> String {
        let mut text = String::new();
        write_throw(&mut text, self, throw, (self.form() == Form::Symmetric).then_some(PassMark::Nothing));
        text
    }
}
