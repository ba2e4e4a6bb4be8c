//! A source is any text with a pattern in it: notation, a settings string such as `pattern=531;bps=4`, a link, or JML.

use super::jml::{self, Jml};
use crate::problem::{Problem, Span};
use crate::siteswap::{Analysis, Dialect, MAX_TEXT, Parsed, parse_in, stated_jugglers};
use percent_encoding::percent_decode_str;
use std::ops::Range;

/// ```
/// use jugglefest::formats::Source;
///
/// let source = Source::new("https://jugglinglab.org/anim?title=A%26B;pattern=531#top");
/// assert_eq!((source.notation(), source.analyze(1).balls), ("531", Some(3)));
/// ```
#[derive(Clone, Debug)]
pub struct Source {
    /// The text as it was given.
    original: String,
    /// The settings string, decoded and without line breaks. Plain notation has none.
    settings: Option<String>,
    /// Where the settings string stands in the original, in bytes.
    settings_range: Range<usize>,
    is_link: bool,
    /// Where the notation stands in the settings string, in bytes.
    notation: Range<usize>,
}

impl Source {
    /// Finds the notation, and does not parse it.
    pub fn new(text: &str) -> Self {
        let mut source = Source {
            original: text.into(),
            settings: None,
            settings_range: 0..text.len(),
            is_link: false,
            notation: 0..text.len(),
        };
        if text.len() > MAX_TEXT || jml::is_jml(text) || stated_jugglers(text).is_some() {
            return source;
        }
        let mut settings = if let Some(query) = query_of(text) {
            source.is_link = true;
            source.settings_range = query.clone();
            percent_decode_str(&text[query]).decode_utf8_lossy().into_owned()
        } else if text.contains('=') {
            text.to_string()
        } else {
            return source;
        };
        settings.retain(|character| !is_line_break(character));
        source.notation = match entries(&settings).filter(|entry| entry.name == "pattern").last() {
            Some(entry) => entry.value,
            None if source.is_link => 0..0,
            None => return source,
        };
        if source.is_link {
            settings.replace_range(source.notation.clone(), &settings[source.notation.clone()].replace('+', " "));
        }
        source.settings = Some(settings);
        source
    }

    /// The packed JML of a link.
    fn packed_jml(&self) -> Option<&str> {
        let settings = self.settings.as_deref()?;
        entries(settings).find(|entry| entry.name == "jml").map(|entry| &settings[entry.value])
    }

    /// Whether it is JML, or a link to some.
    pub fn is_jml(&self) -> bool {
        self.packed_jml().is_some() || jml::is_jml(&self.original)
    }

    /// Reads it as JML. A problem in a link has a line, but no span.
    pub fn jml(&self) -> Result<Jml, Problem> {
        let Some(packed) = self.packed_jml() else { return Jml::read(&self.original) };
        Jml::read(&jml::unpack(packed)?).map_err(|problem| Problem { span: Span::default(), ..problem })
    }

    /// The siteswap alone.
    pub fn notation(&self) -> &str {
        &self.settings.as_ref().unwrap_or(&self.original)[self.notation.clone()]
    }

    /// The text that says which pattern it is, without its settings.
    pub fn identity(&self) -> &str {
        self.packed_jml().unwrap_or(self.notation())
    }

    /// Whether it is a settings string or a link, and not plain notation.
    pub fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// The settings string, decoded. Plain notation has none.
    pub fn settings_text(&self) -> Option<&str> {
        self.settings.as_deref()
    }

    /// The name, in lower case, and the value of each setting but the pattern, in the order written.
    pub fn settings(&self) -> impl Iterator<Item = (String, &str)> {
        settings_in(self.settings.as_deref().unwrap_or("")).filter(|(name, _)| name != "pattern" && name != "jml")
    }

    /// Reads the siteswap, which for JML is the one that it was made from.
    pub fn parse(&self, jugglers: usize) -> Parsed {
        if !self.is_jml() {
            return self.parse_notation(jugglers);
        }
        Jml::base_of(&self.jml())
    }

    /// Spans count from the start of the notation.
    pub(crate) fn parse_notation(&self, jugglers: usize) -> Parsed {
        parse_in(if self.has_settings() { Dialect::JugglingLab } else { Dialect::Typed }, self.notation(), jugglers)
    }

    /// The facts about the pattern. Spans count from the start of the whole source.
    pub fn analyze(&self, jugglers: usize) -> Analysis {
        self.placed(Analysis::of(self.parse(jugglers), self.notation()))
    }

    /// Moves an analysis's spans from the notation to the whole source.
    pub(crate) fn placed(&self, mut analysis: Analysis) -> Analysis {
        self.place(&mut analysis.problems);
        if let Some(crash) = analysis.crash.as_mut().filter(|_| self.has_settings()) {
            let origins = self.origins();
            for throw in &mut crash.throws {
                throw.span = Span::new(origins[throw.span.start], origins[throw.span.end]);
            }
        }
        analysis
    }

    /// The same for problems.
    pub fn place(&self, problems: &mut [Problem]) {
        if !self.has_settings() || self.is_jml() || problems.is_empty() {
            return;
        }
        let origins = self.origins();
        for problem in problems {
            problem.span = Span::new(origins[problem.span.start], origins[problem.span.end]);
            problem.line = Problem::at(problem.kind.clone(), &self.original, problem.span).line;
        }
    }

    /// For each byte of the notation, and for its end, the offset in the whole source that it came from.
    pub fn origins(&self) -> Vec<usize> {
        let Range { start: mut offset, end } = self.settings_range;
        let mut origins = Vec::new();
        while let Some(character) = self.original[offset..end].chars().next() {
            let escape = self.original.get(offset..offset + 3).filter(|_| self.is_link && character == '%');
            let (decoded_bytes, source_bytes) = match escape.and_then(unescape) {
                Some(byte) => (usize::from(!is_line_break(byte.into())), 3),
                None if self.has_settings() && is_line_break(character) => (0, 1),
                None => (character.len_utf8(), character.len_utf8()),
            };
            origins.resize(origins.len() + decoded_bytes, offset);
            offset += source_bytes;
        }
        (self.notation.start..=self.notation.end).map(|byte| origins.get(byte).copied().unwrap_or(end)).collect()
    }

    /// Other notation, begun with the number of jugglers if this source names one and the notation does not.
    pub fn with_stated_jugglers(&self, notation: &str) -> String {
        match stated_jugglers(&self.original) {
            Some(jugglers @ 2..) if !notation.contains([':', '<']) => format!("{jugglers}:{notation}"),
            _ => notation.into(),
        }
    }

    /// The source for other notation, with the same settings.
    pub fn with_notation(&self, notation: &str) -> String {
        let Some(settings) = self.settings.as_ref().filter(|_| !self.is_jml()) else {
            return self.with_stated_jugglers(notation);
        };
        let (before, after) = (&settings[..self.notation.start], &settings[self.notation.end..]);
        // Without a name, the notation of a link would no longer be read as a setting.
        let name = if before.trim_end().ends_with('=') { "" } else { "pattern=" };
        format!("{before}{name}{notation}{after}")
    }
}

fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// The byte that an escape such as `%3C` stands for.
fn unescape(escape: &str) -> Option<u8> {
    percent_decode_str(escape).next().filter(|&byte| byte != b'%' || escape == "%25")
}

/// What stands between a link's `?` and its `#`, if the text is a link.
fn query_of(text: &str) -> Option<Range<usize>> {
    let (address, rest) = text.split_once('?')?;
    let is_address = address.contains('.') && address.contains('/') && !address.contains(['=', ';']);
    let query = rest.split('#').next()?.trim_end();
    is_address.then(|| address.len() + 1..address.len() + 1 + query.len())
}

/// The name, in lower case, and the value of each part of a settings string.
pub(crate) fn settings_in(text: &str) -> impl Iterator<Item = (String, &str)> {
    entries(text).map(|entry| (entry.name, text[entry.value].trim()))
}

struct Entry {
    /// In lower case.
    name: String,
    value: Range<usize>,
}

/// The parts of a settings string. A first one without a name is the pattern.
fn entries(settings: &str) -> impl Iterator<Item = Entry> {
    let mut start = 0;
    settings.split(';').filter_map(move |entry| {
        let unnamed = if start == 0 { ("pattern", entry) } else { (entry, "") };
        let (name, value) = entry.split_once('=').unwrap_or(unnamed);
        let end = start + entry.len();
        start = end + 1;
        let name = name.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        (!entry.trim().is_empty()).then(|| Entry { name: name.to_ascii_lowercase(), value: end - value.len()..end })
    })
}
