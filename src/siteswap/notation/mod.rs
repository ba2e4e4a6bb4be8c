//! Siteswap notation: text to [`Pattern`], and back.

mod expand;
mod parser;
pub(super) mod printer;
mod reading;

use super::{MAX_IN_TURNS, MAX_TEXT, Pattern, Rhythm, Routing};
use crate::problem::{Problem, Report, Severity, Span};
use crate::text::{counted, fold};
pub use reading::Dialect;
use reading::Reading;

/// What a text turned out to be.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// `None` if the text has an error. A pattern that crashes is still a pattern.
    pub pattern: Option<Pattern>,
    /// The valid patterns that the same characters could also mean. Each has a note, in the same order.
    pub alternatives: Vec<String>,
    pub problems: Vec<Problem>,
}

impl Parsed {
    /// The refusal of a text over [`MAX_TEXT`].
    pub fn too_long() -> Self {
        let message = "The text is over 4 million characters long, which is more than any pattern needs.".into();
        Parsed {
            pattern: None,
            alternatives: Vec::new(),
            problems: vec![Problem::general(Severity::Error, "limit", message)],
        }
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
    parse_in(Dialect::Typed, input, jugglers)
}

/// Reads a pattern by the rules of one dialect.
pub fn parse_in(dialect: Dialect, input: &str, jugglers: usize) -> Parsed {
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

    let mut readings = Reading::all(&text, dialect);
    let mut chosen = readings.remove(0);
    let mut result = read(chosen);
    // Capitals are heights only if they cannot have their own meanings.
    if let Err(fault) = &result
        && fault.kind == "syntax"
        && readings.first().is_some_and(|next| next.capitals_are_heights)
    {
        chosen = readings.remove(0);
        // If neither reading works, the one that got further is the one that was meant.
        match read(chosen) {
            Err(other) if other.kind == "syntax" && other.span.start <= fault.span.start => {}
            other => result = other,
        }
    }
    let pattern = match result {
        Ok((pattern, wrapped_pass)) => {
            if let Some(span) = wrapped_pass {
                report.note("wrapped-pass", span, |pass| {
                    let jugglers = counted(pattern.jugglers(), "juggler");
                    format!(
                        "{pass} names a juggler, counting round the {jugglers}. If a height was meant, put a space after the p."
                    )
                });
            }
            Some(pattern)
        }
        Err(Fault { kind, span, message }) => {
            report
                .error(kind, span, |quoted| format!("{}{message}", if message.starts_with(' ') { quoted } else { "" }));
            None
        }
    };

    let mut alternatives = Vec::new();
    for reading in readings {
        let Ok((other, _)) = read(reading) else { continue };
        if !Routing::new(&other).is_valid() {
            continue;
        }
        let other = other.text();
        if alternatives.contains(&other) || pattern.as_ref().is_some_and(|pattern| pattern.text() == other) {
            continue;
        }
        let how = if reading.x_is_height {
            "x as a height of 33"
        } else if reading.whole_numbers == chosen.whole_numbers {
            "the capitals as heights"
        } else if reading.whole_numbers {
            "each number as one height"
        } else {
            "each digit as a height"
        };
        let shown = if other.len() > 40 { "another pattern" } else { &other };
        report.note("other-reading", whole, |_| format!("With {how}, this would be {shown}, which is valid."));
        alternatives.push(other);
    }
    Parsed { pattern, alternatives, problems: report.finish() }
}

/// The heights in a list that is typed as a plain pattern would be, such as `0 2`, `02`, `11` or `5 and 1`.
///
/// ```
/// use jugglefest::siteswap::parse_heights;
///
/// assert_eq!(parse_heights("11"), Some(vec![11]));
/// assert_eq!(parse_heights("02"), Some(vec![0, 2]));
/// ```
pub fn parse_heights(list: &str) -> Option<Vec<usize>> {
    let folded = fold(list).to_ascii_lowercase();
    let is_word = |word: &&[u8]| !matches!(*word, b"" | b"and" | b"&");
    let words: Vec<&[u8]> = folded.split(|&byte| reading::is_separator(byte)).filter(is_word).collect();
    // Any other word would be read as a height for each of its letters.
    let is_prose = |word: &&[u8]| word.len() > 1 && word.iter().all(u8::is_ascii_alphabetic);
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"{}".contains(byte);
    if words.iter().any(is_prose) || !words.iter().copied().flatten().all(is_plain) {
        return None;
    }
    match words[..] {
        [] => Some(Vec::new()),
        [[b'1', units @ b'0'..=b'9']] => Some(vec![10 + usize::from(units - b'0')]),
        _ => {
            let pattern = parse(str::from_utf8(&words.join(&b' ')).ok()?, 1).pattern?;
            Some(pattern.throws().iter().map(|throw| throw.height).collect())
        }
    }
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
