//! Groups words into cases, each a count and that many values, as Jugglefest and Candles have them.
//!
//! A line is *whole* if it is a count and exactly that many values. Where most lines are whole, each line is a case,
//! so that one slip costs one answer. In any other layout, cases may share a line or wrap, as a judge would read them.

use super::words::{self, Word};
use crate::problem::{Kind, Report, Span, Value};
use crate::text::{Folded, fold};
use std::ops::{Range, RangeInclusive};

/// The most values that are looked at before the case is known to end on its line.
const SHORT_CASE: usize = 32;

/// What one puzzle allows in a case.
pub struct Rules {
    pub value: Value,
    pub allowed: RangeInclusive<i32>,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The case's number, from 1.
    pub number: usize,
    /// Its line of the output, from 0.
    pub row: usize,
    pub span: Span,
}

/// Calls `answer` with each case that has no error, and reports the others.
#[inline(always)]
pub fn each(text: &Folded, rules: &Rules, report: &mut Report, mut answer: impl FnMut(Case, &mut Report)) {
    let words = words::read(text);
    let mut reader = Reader::new(text, &words, rules);
    while !reader.is_done() {
        if let Some(case) = reader.read_case(report) {
            answer(case, report);
        }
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

/// The place and the values of one case, unless it has an error.
pub fn find(input: &str, rules: &Rules, target: Target) -> Option<(Place, Vec<u32>)> {
    let (text, mut report) = (fold(input), Report::new(input));
    let words = words::read(&text);
    let mut reader = Reader::new(&text, &words, rules);
    let (mut found, mut answered) = (None, 0);
    while !reader.is_done() {
        let is_past = match target {
            Target::Caret(caret) => reader.number > 0 && words[reader.at].start() > text.index_of(caret),
            Target::Row(row) => answered > row,
        };
        if is_past {
            break;
        }
        let number_before = reader.number;
        let case = reader.read_case(&mut report);
        // The final 0 and a heading are not cases, and take no number.
        if reader.number > number_before {
            found = case;
            answered += usize::from(case.is_some());
        }
    }
    let case = found.filter(|_| !matches!(target, Target::Row(row) if answered <= row))?;
    let span = Span { start: case.count.span(&text).start, end: case.values.last()?.span(&text).end };
    let place = Place { number: case.number, row: answered - 1, span };
    Some((place, case.values.iter().map(|word| word.value as u32).collect()))
}

struct Reader<'a> {
    text: &'a Folded<'a>,
    words: &'a [Word],
    rules: &'a Rules,
    /// The index of the next word.
    at: usize,
    /// The number of the last case.
    number: usize,
    /// Whether each line is a case. It matters, and is worked out, only when a line is not whole.
    is_by_line: Option<bool>,
    /// The current run of lines that are not whole.
    run: Run,
}

/// Lines between two whole ones.
#[derive(Default)]
struct Run {
    /// The index of the word after it.
    end: usize,
    makes_whole_cases: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a Folded<'a>, words: &'a [Word], rules: &'a Rules) -> Self {
        Reader { text, words, rules, at: 0, number: 0, is_by_line: None, run: Run::default() }
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.at >= self.words.len()
    }

    /// Moves past one case, or past something that is none. It gives the case if that has no error.
    #[inline(always)]
    fn read_case(&mut self, report: &mut Report) -> Option<Case<'a>> {
        let count = self.words[self.at];
        // A long case takes the careful way, or every wrong count could cost a pass over the whole text.
        let mut values = self.values_after(self.at).filter(|values| values.len() <= SHORT_CASE).unwrap_or_default();
        let mut summary = Summary::of(values);
        let is_whole_line = count.starts_line() && !summary.wraps && self.is_line_start(self.at + 1 + values.len());
        if values.is_empty() || !is_whole_line {
            values = self.values_of_irregular_case(report)?;
            summary = Summary::of(values);
        }
        self.number += 1;
        self.at += 1 + values.len();
        if *self.rules.allowed.start() <= summary.lowest && summary.highest <= *self.rules.allowed.end() {
            return Some(Case { number: self.number, count, values, highest: summary.highest });
        }
        self.report_values(values, report);
        None
    }

    /// As many words as the count at `at` promises, if there are so many.
    #[inline(always)]
    fn values_after(&self, at: usize) -> Option<&'a [Word]> {
        let count = usize::try_from(self.words[at].value).ok()?;
        self.words.get(at + 1..at + 1 + count)
    }

    /// The values of a case that is not one whole line. If there is no case here, it reports that and moves on.
    #[cold]
    fn values_of_irregular_case(&mut self, report: &mut Report) -> Option<&'a [Word]> {
        if self.is_final_zero(self.at) {
            self.finish(report);
            return None;
        }
        let is_by_line = self.is_by_line.unwrap_or_else(|| self.are_most_lines_whole());
        self.is_by_line = Some(is_by_line);
        if is_by_line { self.values_between_whole_lines(report) } else { self.values_in_free_layout(report) }
    }

    fn values_between_whole_lines(&mut self, report: &mut Report) -> Option<&'a [Word]> {
        if self.at >= self.run.end {
            if self.is_whole(&(self.at..self.end_of_line(self.at))) {
                return self.values_after(self.at);
            }
            self.begin_run(report);
        }
        if self.run.makes_whole_cases {
            return self.values_after(self.at);
        }
        let line = self.at..self.end_of_line(self.at);
        self.number += 1;
        self.at = line.end;
        if self.words[line.start].value > 0 {
            self.report_miscounted(line, report);
        } else {
            self.report_bad_count(self.words[line.start], report);
        }
        None
    }

    fn begin_run(&mut self, report: &mut Report) {
        let next_whole = self.lines(self.at).find(|line| self.is_whole(line));
        let end = next_whole.map_or(self.words.len(), |line| line.start);
        let mut at = self.at;
        while at < end && self.words[at].value > 0 {
            at += 1 + self.words[at].value as usize;
        }
        self.run = Run { end, makes_whole_cases: at == end };
        if at == end {
            report.add(Kind::CaseLaidOutDifferently, self.span(self.at..end));
        }
    }

    fn values_in_free_layout(&mut self, report: &mut Report) -> Option<&'a [Word]> {
        let count = self.words[self.at];
        if count.value == 0 {
            self.finish(report);
            return None;
        }
        if count.value < 0 {
            self.skip_bad_count(report);
            return None;
        }
        let Some(values) = self.values_after(self.at).filter(|values| !self.is_miscounted(values)) else {
            self.skip_miscounted(report);
            return None;
        };
        let end = self.at + 1 + values.len();
        let mut line_starts = (self.at + 1..end).filter(|&at| self.words[at].starts_line());
        if line_starts.any(|start| self.is_whole(&(start..self.end_of_line(start)))) {
            report.add(Kind::CaseTakesInWholeLine, self.span(self.at..end));
        }
        Some(values)
    }

    /// Whether the next case, with these values, stops in the middle of a later line or takes in the final 0.
    fn is_miscounted(&self, values: &[Word]) -> bool {
        let end = self.at + 1 + values.len();
        if self.is_line_start(end) {
            end == self.words.len() && self.is_final_zero(end - 1)
        } else {
            values.iter().any(|word| word.starts_line())
        }
    }

    #[inline(always)]
    fn is_line_start(&self, at: usize) -> bool {
        self.words.get(at).is_none_or(|word| word.starts_line())
    }

    /// A 0 on a line of its own.
    fn is_final_zero(&self, at: usize) -> bool {
        self.words[at].value == 0 && self.is_line_start(at) && self.is_line_start(at + 1)
    }

    fn end_of_line(&self, at: usize) -> usize {
        (at + 1..self.words.len()).find(|&next| self.words[next].starts_line()).unwrap_or(self.words.len())
    }

    /// The words of each line, from this word on.
    fn lines(&self, from: usize) -> impl Iterator<Item = Range<usize>> {
        let line_at = |start: usize| (start < self.words.len()).then(|| start..self.end_of_line(start));
        std::iter::successors(line_at(from), move |line| line_at(line.end))
    }

    fn is_whole(&self, line: &Range<usize>) -> bool {
        usize::try_from(self.words[line.start].value) == Ok(line.len() - 1)
    }

    fn are_most_lines_whole(&self) -> bool {
        let (mut whole, mut all) = (0, 0);
        for line in self.lines(0) {
            whole += usize::from(self.is_whole(&line));
            all += 1;
            if self.is_final_zero(line.start) {
                break;
            }
        }
        2 * whole > all
    }

    fn span(&self, words: Range<usize>) -> Span {
        Span {
            start: self.words[words.start].span(self.text).start,
            end: self.words[words.end - 1].span(self.text).end,
        }
    }

    fn finish(&mut self, report: &mut Report) {
        if self.at + 1 < self.words.len() {
            let span = self.span(self.at + 1..self.end_of_line(self.at + 1));
            report.add(Kind::TextAfterTheEnd, span);
        }
        self.at = self.words.len();
    }

    fn skip_bad_count(&mut self, report: &mut Report) {
        let (count, end) = (self.words[self.at], self.end_of_line(self.at));
        // A heading or a remark is not a case, and takes no number.
        if count.starts_line() && self.words[self.at..end].iter().any(|word| word.is_number()) {
            self.number += 1;
        }
        self.report_bad_count(count, report);
        self.at = end;
    }

    /// Reports a case whose count is wrong, and moves to the next line that can begin a case.
    fn skip_miscounted(&mut self, report: &mut Report) {
        let (start, mut end) = (self.at, self.end_of_line(self.at));
        let promised = self.words[start].value as usize;
        let is_the_end = |at: usize| self.words.get(at).is_none_or(|word| word.value == 0);
        // A count alone on its line has its values below it, and so has a line that is no case of its own.
        let alone = end == start + 1 && self.words[start].starts_line();
        if alone && !is_the_end(end) {
            end = self.end_of_line(end);
        }
        while end <= start + promised && !is_the_end(end) && !self.holds_whole_cases(end) {
            end = self.end_of_line(end);
        }
        self.number += 1;
        self.at = end;
        self.report_miscounted(start..end, report);
    }

    /// Whether the line that begins at `at` holds some whole cases and nothing else.
    fn holds_whole_cases(&self, mut at: usize) -> bool {
        let end = self.end_of_line(at);
        while at < end && self.words[at].value >= 0 {
            at += 1 + self.words[at].value as usize;
        }
        at == end
    }

    fn report_bad_count(&self, count: Word, report: &mut Report) {
        report.add(Kind::BadCount(self.rules.value), count.span(self.text));
    }

    fn report_miscounted(&self, case: Range<usize>, report: &mut Report) {
        let values = &self.words[case.start + 1..case.end];
        if let Some(word) = values.iter().find(|word| !word.is_number()) {
            return word.report_not_a_number(self.text, report);
        }
        let promised = self.words[case.start].value as usize;
        report.add(Kind::Miscounted { value: self.rules.value, promised, found: values.len() }, self.span(case));
    }

    #[cold]
    fn report_values(&self, values: &[Word], report: &mut Report) {
        for word in values.iter().filter(|word| !self.rules.allowed.contains(&word.value)) {
            if word.is_number() {
                report.add(Kind::ValueOutOfRange(self.rules.value), word.span(self.text));
            } else {
                word.report_not_a_number(self.text, report);
            }
        }
    }
}

/// What one pass over a case's values shows.
struct Summary {
    lowest: i32,
    highest: i32,
    /// Whether a line begins among them.
    wraps: bool,
}

impl Summary {
    #[inline(always)]
    fn of(values: &[Word]) -> Self {
        let mut summary = Summary { lowest: i32::MAX, highest: i32::MIN, wraps: false };
        for word in values {
            summary.lowest = summary.lowest.min(word.value);
            summary.highest = summary.highest.max(word.value);
            summary.wraps |= word.starts_line();
        }
        summary
    }
}
