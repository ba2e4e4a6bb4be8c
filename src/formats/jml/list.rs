//! Reads a `<patternlist>`.

use super::xml::{self, Element};
use super::{Fault, link};
use crate::problem::{Kind, Problem, Report};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub title: String,
    pub lines: Vec<Line>,
    /// For the first few lines that cannot be used. Each stays in the list, with no source.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: String,
    /// A heading or a blank line has none. A line's viewer settings are part of its source.
    pub source: Option<String>,
    /// The text and the tags of its `<info>`.
    pub note: String,
    pub tags: String,
}

impl List {
    /// A line's own pattern is not looked into until it is played.
    pub fn read(text: &str) -> Result<Self, Problem> {
        xml::root(text).and_then(|root| read(&root, text)).map_err(|fault| fault.in_text(text))
    }
}

fn read(root: &Element, text: &str) -> Result<List, Fault> {
    let list = root.child("patternlist")?;
    let version = root.number("version", Some(3.0))?;
    let (mut lines, mut faults) = (Vec::new(), Vec::new());
    for element in &list.children {
        match element.name.as_str() {
            "title" | "info" => {}
            "line" => {
                let source = source(element, version, text).unwrap_or_else(|fault| {
                    faults.push(fault);
                    None
                });
                let info = element.child("pattern").unwrap_or(element).child("info").ok();
                lines.push(Line {
                    name: element.attribute("display").unwrap_or("").into(),
                    source,
                    note: info.map_or("", |info| info.text.trim()).replace("\r\n", "\n"),
                    tags: info.and_then(|info| info.attribute("tags")).unwrap_or("").into(),
                });
            }
            _ => faults.push(element.unknown()),
        }
    }
    let mut report = Report::new(text);
    for Fault(fault, span) in faults {
        report.add(Kind::Jml(fault), span);
    }
    Ok(List { title: list.text_of("title"), lines, problems: report.finish() })
}

fn source(line: &Element, version: f64, text: &str) -> Result<Option<String>, Fault> {
    let viewer = line.attribute("animprefs").unwrap_or("").trim().trim_matches(';');
    let with_viewer = |source: String| if viewer.is_empty() { source } else { format!("{source};{viewer}") };
    match line.word("notation", "").as_str() {
        "" => Ok(None),
        "siteswap" => {
            // Up to version 1.1, the settings were in an attribute.
            let settings = line.attribute("pattern").unwrap_or(&line.text).replace(['\n', '\r'], "");
            let name = if settings.contains('=') { "" } else { "pattern=" };
            Ok(Some(with_viewer(format!("{name}{}", settings.trim().trim_end_matches(';')))))
        }
        "jml" => {
            let pattern = line.child("pattern")?;
            let jml = format!("<jml version=\"{version}\">\n{}\n</jml>\n", &text[pattern.span.start..pattern.end]);
            // Only a link has room for both JML and viewer settings.
            Ok(Some(if viewer.is_empty() { jml } else { with_viewer(link(&jml)) }))
        }
        _ => Err(line.bad("notation")),
    }
}
