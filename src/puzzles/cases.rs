//! Groups words into cases, each a count and that many values, as Jugglefest and Candles have them.

use super::words::{self, Word};
use crate::problem::{Report, Span};
use crate::text::{counted, fold};
use serde::Serialize;
use std::ops::RangeInclusive;

/// What one puzzle allows in a case.
pub struct Rules {
    /// What one value is called.
    pub noun: &'static str,
    pub allowed: RangeInclusive<i32>,
    /// Ends the sentence about a value that is not allowed.
    pub why_not: &'static str,
}

/// A case with nothing wrong in it.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    /// From 1, counting the cases with errors too.
    pub number: usize,
    pub count: Word,
    pub values: &'a [Word],
    pub highest: i32,
}

/// Where a case and its answer are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Place {
    /// The case's number, from 1.
    pub number: usize,
    /// Its line of the output, from 0.
    pub row: usize,
    pub span: Span,
}

/// Calls `answer` with each sound case, and reports the others.
#[inline(always)]
pub fn each(text: &[u8], rules: &Rules, report: &mut Report, mut answer: impl FnMut(Case, &mut Report)) {
    let words = words::read(text);
    let mut reader = Reader { text, words: &words, rules, at: 0, number: 0 };
    while let Some(case) = reader.next(report) {
        answer(case, report);
    }
}

/// Which case to [`find`].
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// The last one that begins at or before this offset, or else the first.
    Caret(usize),
    /// The one whose answer is on this line of the output.
    Row(usize),
}

/// The place and the values of one sound case.
pub fn find(input: &str, rules: &Rules, target: Target) -> Option<(Place, Vec<u32>)> {
    let (text, mut report) = (fold(input), Report::new(input));
    let words = words::read(&text);
    let mut reader = Reader { text: &text, words: &words, rules, at: 0, number: 0 };
    let mut cases = std::iter::from_fn(|| reader.next(&mut report)).enumerate();
    let (row, case) = match target {
        Target::Caret(caret) => cases.take_while(|(row, case)| *row == 0 || case.count.start() <= caret).last()?,
        Target::Row(row) => cases.nth(row)?,
    };
    let span = Span { start: case.count.start() as u32, end: case.values.last()?.span(&text).end };
    Some((Place { number: case.number, row, span }, case.values.iter().map(|word| word.value as u32).collect()))
}

struct Reader<'a> {
    text: &'a [u8],
    words: &'a [Word],
    rules: &'a Rules,
    at: usize,
    number: usize,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn next(&mut self, report: &mut Report) -> Option<Case<'a>> {
        loop {
            let count = *self.words.get(self.at)?;
            if count.value == 0 {
                self.finish(report);
                return None;
            }
            if count.value < 0 {
                self.skip_bad_count(report);
                continue;
            }
            self.number += 1;
            let Some((values, lowest, highest)) = self.values_after(self.at) else {
                self.skip_miscounted(report);
                continue;
            };
            self.at += 1 + values.len();
            if *self.rules.allowed.start() <= lowest && highest <= *self.rules.allowed.end() {
                return Some(Case { number: self.number, count, values, highest });
            }
            self.report_values(values, report);
        }
    }

    /// The values of the case whose count is at `at`, with the lowest and the highest, unless the count cannot be right.
    #[inline(always)]
    fn values_after(&self, at: usize) -> Option<(&'a [Word], i32, i32)> {
        let end = (at + 1).checked_add(usize::try_from(self.words[at].value).ok()?)?;
        let values = self.words.get(at + 1..end)?;
        let miscounted = if self.is_line_start(end) {
            // The 0 that ends the input is no value.
            end == self.words.len() && values.last().is_some_and(|last| last.value == 0 && last.starts_line())
        } else {
            values.iter().any(|word| word.starts_line())
        };
        if miscounted {
            return None;
        }
        let (mut lowest, mut highest) = (i32::MAX, i32::MIN);
        for word in values {
            (lowest, highest) = (lowest.min(word.value), highest.max(word.value));
        }
        Some((values, lowest, highest))
    }

    #[inline(always)]
    fn is_line_start(&self, at: usize) -> bool {
        self.words.get(at).is_none_or(|word| word.starts_line())
    }

    fn end_of_line(&self, at: usize) -> usize {
        (at + 1..self.words.len()).find(|&next| self.words[next].starts_line()).unwrap_or(self.words.len())
    }

    fn span(&self, from: usize, to: usize) -> Span {
        Span { start: self.words[from].start() as u32, end: self.words[to - 1].span(self.text).end }
    }

    #[cold]
    fn finish(&mut self, report: &mut Report) {
        if self.at + 1 < self.words.len() {
            let span = self.span(self.at + 1, self.end_of_line(self.at + 1));
            report.note("after-the-end", span, |_| "A lone 0 ends the input, so the text after it is not read.".into());
        }
        self.at = self.words.len();
    }

    #[cold]
    fn skip_bad_count(&mut self, report: &mut Report) {
        let (count, end) = (self.words[self.at], self.end_of_line(self.at));
        // A heading or a remark is not a case, and takes no number.
        if count.starts_line() && self.words[self.at..end].iter().any(|word| word.is_number()) {
            self.number += 1;
        }
        let noun = self.rules.noun;
        report.error("bad-count", count.span(self.text), |word| {
            format!("A case begins with the number of {noun}s in it, which cannot be {word}.")
        });
        self.at = end;
    }

    /// Reports a case whose count is wrong, and moves to the next line that can begin a case.
    #[cold]
    fn skip_miscounted(&mut self, report: &mut Report) {
        let (start, mut end) = (self.at, self.end_of_line(self.at));
        let promised = self.words[start].value as usize;
        let is_the_end = |at: usize| self.words.get(at).is_none_or(|word| word.value == 0);
        // A count alone on its line has its values below it, and so has a line that is no case of its own.
        let alone = end == start + 1 && self.words[start].starts_line();
        if alone && !is_the_end(end) {
            end = self.end_of_line(end);
        }
        while end <= start.saturating_add(promised) && !is_the_end(end) && !self.is_whole_cases(end) {
            end = self.end_of_line(end);
        }
        self.at = end;

        let values = &self.words[start + 1..end];
        if let Some(word) = values.iter().find(|word| !word.is_number()) {
            return word.report_not_a_number(self.text, report);
        }
        let promise = counted(promised, self.rules.noun);
        report.error("miscounted", self.span(start, end), |_| match values.len() {
            0 => format!("This case promises {promise}, but has none."),
            found => format!("This case promises {promise}, but has {found}. Its first number must count the rest."),
        });
    }

    /// Whether the line that begins at `at` holds some whole cases and nothing else.
    fn is_whole_cases(&self, mut at: usize) -> bool {
        let end = self.end_of_line(at);
        while at < end && self.words[at].value >= 0 {
            at = at.saturating_add(1 + self.words[at].value as usize);
        }
        at == end
    }

    #[cold]
    fn report_values(&self, values: &[Word], report: &mut Report) {
        let Rules { allowed, why_not, .. } = self.rules;
        for word in values.iter().filter(|word| !allowed.contains(&word.value)) {
            if word.is_number() {
                report.error("out-of-range", word.span(self.text), |word| format!("{word} {why_not}"));
            } else {
                word.report_not_a_number(self.text, report);
            }
        }
    }
}
