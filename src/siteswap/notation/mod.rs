//! Siteswap notation: text to [`Pattern`], and back.

mod expand;
mod parser;
pub(super) mod printer;

use super::{MAX_IN_TURNS, MAX_TEXT, Pattern, Rhythm, Routing};
use crate::problem::{Problem, Report, Severity, Span};
use crate::text::{counted, fold};
use parser::Reading;

/// What a text turned out to be.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// `None` if the text has an error. A pattern that crashes is still a pattern.
    pub pattern: Option<Pattern>,
    /// A valid pattern that the same digits or capitals could also mean.
    pub alternative: Option<String>,
    pub problems: Vec<Problem>,
}

impl Parsed {
    /// The refusal of a text over [`MAX_TEXT`].
    pub fn too_long() -> Self {
        let message = "The text is over 4 million characters long, which is more than any pattern needs.".into();
        Parsed { pattern: None, alternative: None, problems: vec![Problem::general(Severity::Error, "limit", message)] }
    }
}

/// Why a text is no pattern. A message that begins with a space follows the text at fault, quoted.
struct Fault {
    kind: &'static str,
    span: Span,
    message: String,
}

impl Fault {
    fn new(kind: &'static str, span: Span, message: &str) -> Self {
        Fault { kind, span, message: message.into() }
    }
}

/// Reads a pattern. With 2 or more `jugglers`, a plain pattern is four-handed, six-handed and so on.
///
/// ```
/// use jugglefest::siteswap::parse;
///
/// assert_eq!(parse("(4, 2×)*", 1).pattern.unwrap().to_string(), "(4,2x)*");
/// assert_eq!(parse("531>", 1).problems[0].start, 3);
/// ```
pub fn parse(input: &str, jugglers: usize) -> Parsed {
    let text = fold(input);
    if text.len() > MAX_TEXT {
        return Parsed::too_long();
    }
    let mut report = Report::new(input);
    let whole = Span::new(0, text.len());
    let read = |reading| {
        let (pattern, wrapped_pass) = expand::expand(&parser::parse(&text, reading)?, whole)?;
        Ok::<_, Fault>((share_out(pattern, jugglers.min(MAX_IN_TURNS), whole)?, wrapped_pass))
    };

    let (reading, other) = Reading::of(&text);
    let (result, other) = match (read(reading), other) {
        (Err(fault), Some(lower)) if lower.lower_case && fault.kind == "syntax" => {
            // If neither reading works, the one that got further is the one that was meant.
            (
                read(lower).map_err(|other| {
                    if other.span.start > fault.span.start || other.kind != "syntax" { other } else { fault }
                }),
                None,
            )
        }
        outcome => outcome,
    };
    let (pattern, wrapped_pass) = match result {
        Ok(read) => read,
        Err(Fault { kind, span, message }) => {
            report
                .error(kind, span, |quoted| format!("{}{message}", if message.starts_with(' ') { quoted } else { "" }));
            return Parsed { pattern: None, alternative: None, problems: report.finish() };
        }
    };

    if let Some(span) = wrapped_pass {
        report.note("wrapped-pass", span, |pass| {
            let jugglers = counted(pattern.jugglers(), "juggler");
            format!(
                "{pass} names a juggler, counting round the {jugglers}. If a height was meant, put a space after the p."
            )
        });
    }
    let valid = |(other, _): (Pattern, _)| Routing::new(&other).is_valid().then(|| other.text());
    let alternative = other.and_then(|other| read(other).ok()).and_then(valid);
    if let (Some(alternative), Some(other)) = (&alternative, other) {
        let how = match other {
            Reading { lower_case: true, .. } => "the capitals as heights",
            Reading { whole_numbers: true, .. } => "each number as one height",
            _ => "each digit as a height",
        };
        let shown = if alternative.len() > 40 { "another pattern" } else { alternative };
        report.note("other-reading", whole, |_| format!("With {how}, this would be {shown}, which is valid."));
    }
    Parsed { pattern: Some(pattern), alternative, problems: report.finish() }
}

fn share_out(pattern: Pattern, jugglers: usize, whole: Span) -> Result<Pattern, Fault> {
    if jugglers <= 1 || jugglers == pattern.jugglers() {
        Ok(pattern)
    } else if pattern.jugglers() == 1 && pattern.rhythm() == Rhythm::Alternating {
        Ok(pattern.in_turns(jugglers))
    } else {
        let message =
            format!("To be shared by {jugglers} jugglers in turn, a pattern must be plain: no pairs, x or < >.");
        Err(Fault::new("jugglers", whole, &message))
    }
}
