//! Mistakes in a person's text, each with its place.

use serde::Serialize;

/// A stretch of text, in UTF-16 offsets as JavaScript counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Span { start: start as u32, end: end as u32 }
    }
}

/// An error costs an answer; a note does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Severity {
    Error,
    Note,
}

/// Something to tell the person about their text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Problem {
    pub severity: Severity,
    /// A fixed name for programs to match on.
    pub kind: &'static str,
    pub message: String,
    /// Counted from 1.
    pub line: u32,
    /// The UTF-16 offset at which the fault begins.
    pub start: u32,
    pub end: u32,
}

impl Problem {
    /// A problem with no better place than the start of the text.
    pub fn general(severity: Severity, kind: &'static str, message: String) -> Self {
        Problem { severity, kind, message, line: 1, start: 0, end: 0 }
    }
}

/// A bad option or query: the calling program's mistake, where a [`Problem`] is a person's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(pub String);

impl OutOfRange {
    /// Fails, naming the field, unless the value is in the range.
    pub fn check(field: &str, value: usize, least: usize, most: usize) -> Result<(), Self> {
        if (least..=most).contains(&value) {
            return Ok(());
        }
        Err(OutOfRange(format!("{field} must be a whole number from {least} to {most}")))
    }
}

impl std::fmt::Display for OutOfRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for OutOfRange {}

/// How many problems are spelled out. One more says how many were not.
pub const MAX_PROBLEMS: usize = 100;

/// Collects the problems of one text.
pub(crate) struct Report<'a> {
    text: &'a str,
    cursor: Cursor,
    /// The first errors and the first notes, with one more of each than can be shown.
    problems: Vec<Problem>,
    errors: usize,
    notes: usize,
}

/// Remembered between problems, so that finding all their lines is one pass over the text.
#[derive(Clone, Copy, Default)]
struct Cursor {
    byte: usize,
    unit: u32,
    line_breaks: u32,
}

impl<'a> Report<'a> {
    pub fn new(text: &'a str) -> Self {
        Report { text, cursor: Cursor::default(), problems: Vec::new(), errors: 0, notes: 0 }
    }

    /// `message` is given the text at fault, quoted. It is not called for problems that are only counted.
    pub fn error(&mut self, kind: &'static str, span: Span, message: impl Fn(&str) -> String) {
        self.add(Severity::Error, kind, span, &message);
    }

    pub fn note(&mut self, kind: &'static str, span: Span, message: impl Fn(&str) -> String) {
        self.add(Severity::Note, kind, span, &message);
    }

    #[cold]
    fn add(&mut self, severity: Severity, kind: &'static str, span: Span, message: &dyn Fn(&str) -> String) {
        let count = if severity == Severity::Error { &mut self.errors } else { &mut self.notes };
        *count += 1;
        if *count > MAX_PROBLEMS + 1 {
            return;
        }
        self.seek(span.start);
        let message = message(&self.quote(span));
        let line = self.cursor.line_breaks + 1;
        self.problems.push(Problem { severity, kind, message, line, start: span.start, end: span.end });
    }

    fn seek(&mut self, unit: u32) {
        if unit < self.cursor.unit {
            self.cursor = Cursor::default();
        }
        let mut rest = self.text[self.cursor.byte..].chars();
        while self.cursor.unit < unit
            && let Some(character) = rest.next()
        {
            self.cursor.byte += character.len_utf8();
            self.cursor.unit += character.len_utf16() as u32;
            if character == '\n' || character == '\r' && !rest.as_str().starts_with('\n') {
                self.cursor.line_breaks += 1;
            }
        }
    }

    fn quote(&self, span: Span) -> String {
        const LONGEST: u32 = 24;
        let mut quoted = String::from('“');
        let mut length = 0;
        for character in self.text[self.cursor.byte..].chars() {
            if length >= (span.end - span.start).min(LONGEST) {
                break;
            }
            length += character.len_utf16() as u32;
            quoted.push(if character.is_control() { '�' } else { character });
        }
        quoted + if length < span.end - span.start { "…”" } else { "”" }
    }

    /// The problems in the order in which they were found. Where there are too many, notes make way for errors.
    pub fn finish(self) -> Vec<Problem> {
        let mut room_for_errors = MAX_PROBLEMS;
        let mut room_for_notes = MAX_PROBLEMS.saturating_sub(self.errors);
        let (mut shown, omitted): (Vec<Problem>, Vec<Problem>) = self.problems.into_iter().partition(|problem| {
            let room = if problem.severity == Severity::Error { &mut room_for_errors } else { &mut room_for_notes };
            let fits = *room > 0;
            *room = room.saturating_sub(1);
            fits
        });
        if let Some(first) = omitted.into_iter().next() {
            let severity = if self.errors > MAX_PROBLEMS { Severity::Error } else { Severity::Note };
            let message = format!("…and {} more, from here on.", self.errors + self.notes - MAX_PROBLEMS);
            shown.push(Problem { severity, kind: "more", message, ..first });
        }
        shown
    }
}
