//! Collects the problems of one text, and finds their lines.

use super::{Kind, Problem, Severity, Span};

/// How many problems are listed. One more says how many were not.
pub const MAX_PROBLEMS: usize = 100;
/// In characters.
const LONGEST_EXCERPT: usize = 24;

pub struct Report<'a> {
    text: &'a str,
    /// The offset of the last problem, and the line breaks before it. Finding all the lines is then one pass.
    offset: usize,
    line_breaks: usize,
    /// The first errors and the first notes, with one more of each than can be listed.
    problems: Vec<Problem>,
    errors: usize,
    notes: usize,
}

impl<'a> Report<'a> {
    pub fn new(text: &'a str) -> Self {
        Report { text, offset: 0, line_breaks: 0, problems: Vec::new(), errors: 0, notes: 0 }
    }

    #[cold]
    pub fn add(&mut self, kind: Kind, span: Span) {
        let count = if kind.severity() == Severity::Error { &mut self.errors } else { &mut self.notes };
        *count += 1;
        if *count <= MAX_PROBLEMS + 1 {
            let problem = self.locate(kind, span);
            self.problems.push(problem);
        }
    }

    pub(super) fn locate(&mut self, kind: Kind, span: Span) -> Problem {
        if span.start < self.offset {
            self.offset = 0;
            self.line_breaks = 0;
        }
        let bytes = self.text.as_bytes();
        let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        self.line_breaks += (self.offset..span.start).filter(ends_line).count();
        self.offset = span.start;

        let mut characters =
            self.text[span].chars().map(|character| if character.is_control() { '�' } else { character });
        let mut excerpt: String = characters.by_ref().take(LONGEST_EXCERPT).collect();
        if characters.next().is_some() {
            excerpt.push('…');
        }
        Problem { kind, span, line: self.line_breaks + 1, excerpt }
    }

    /// The problems in the order in which they were found. Where there are too many, notes make way for errors.
    pub fn finish(self) -> Vec<Problem> {
        let mut room_for_errors = MAX_PROBLEMS;
        let mut room_for_notes = MAX_PROBLEMS.saturating_sub(self.errors);
        let (mut listed, omitted): (Vec<Problem>, Vec<Problem>) = self.problems.into_iter().partition(|problem| {
            let room = if problem.is_error() { &mut room_for_errors } else { &mut room_for_notes };
            let fits = *room > 0;
            *room = room.saturating_sub(1);
            fits
        });
        if let Some(first) = omitted.into_iter().next() {
            let severity = if self.errors > MAX_PROBLEMS { Severity::Error } else { Severity::Note };
            listed.push(Problem {
                kind: Kind::More { count: self.errors + self.notes - MAX_PROBLEMS, severity },
                ..first
            });
        }
        listed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_kind_of_line_break_counts_once_in_any_order() {
        let text = "a\r\nb\rc\nd";
        let mut report = Report::new(text);
        let lines = [7, 0, 5, 3].map(|at| report.locate(Kind::NotANumber, Span::new(at, at + 1)).line);
        assert_eq!(lines, [4, 1, 3, 2]);
    }
}
