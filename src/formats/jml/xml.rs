//! XML as a tree of elements that know their places in the text.

use super::Fault;
use crate::formats::decimal;
use crate::problem::{JmlFault, Span};
use crate::siteswap::MAX_TEXT;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

/// JML itself goes six deep.
const DEEPEST: usize = 16;
/// No length, time or angle is larger.
const LARGEST: f64 = 1e6;

#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
    /// Of its opening tag.
    pub span: Span,
    /// Where its closing tag ends.
    pub end: usize,
}

impl Element {
    pub fn fault(&self, fault: JmlFault) -> Fault {
        Fault(fault, self.span)
    }

    pub fn unknown(&self) -> Fault {
        self.fault(JmlFault::UnknownElement(self.name.chars().take(40).collect()))
    }

    pub fn bad(&self, attribute: &'static str) -> Fault {
        self.fault(JmlFault::BadAttribute(attribute))
    }

    pub fn child(&self, name: &'static str) -> Result<&Element, Fault> {
        self.children.iter().find(|child| child.name == name).ok_or_else(|| self.fault(JmlFault::MissingElement(name)))
    }

    /// The text of a child that may be absent.
    pub fn text_of(&self, name: &'static str) -> String {
        self.child(name).map_or("", |child| child.text.trim()).into()
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// An attribute that is one of a few words, in lower case.
    pub fn word(&self, name: &str, default: &str) -> String {
        self.attribute(name).unwrap_or(default).trim().to_ascii_lowercase()
    }

    pub fn number(&self, name: &'static str, default: Option<f64>) -> Result<f64, Fault> {
        let number = self.attribute(name).map_or(default, |value| decimal(value.as_bytes()));
        number.filter(|number| number.abs() <= LARGEST).ok_or_else(|| self.bad(name))
    }
}

/// The `<jml>` element of a document whose version can be read.
pub fn root(text: &str) -> Result<Element, Fault> {
    if text.len() > MAX_TEXT {
        return Err(Fault(JmlFault::TooLarge, Span::default()));
    }
    let root = parse(text)?.children.into_iter().next().ok_or(Fault(JmlFault::NotXml, Span::default()))?;
    match root.number("version", Some(3.0)) {
        _ if root.name != "jml" => Err(root.unknown()),
        Ok(..=3.0) => Ok(root),
        _ => Err(root.fault(JmlFault::LaterVersion)),
    }
}

/// A nameless element that holds the whole document. A document's own entities are never expanded.
fn parse(text: &str) -> Result<Element, Fault> {
    let body = text.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(body);
    let place = |offset: u64| text.floor_char_boundary(offset as usize + text.len() - body.len());
    let (mut current, mut parents) = (Element::default(), Vec::new());
    loop {
        let start = place(reader.buffer_position());
        let Ok(event) = reader.read_event() else {
            let at = place(reader.error_position());
            return Err(Fault(JmlFault::NotXml, Span::new(at, at)));
        };
        let span = Span::new(start, place(reader.buffer_position()));
        let broken = || Fault(JmlFault::NotXml, span);
        match event {
            Event::Start(_) if parents.len() == DEEPEST => return Err(Fault(JmlFault::TooLarge, span)),
            Event::Start(tag) => parents.push(std::mem::replace(&mut current, opened(&tag, span).ok_or_else(broken)?)),
            Event::Empty(tag) => current.children.push(opened(&tag, span).ok_or_else(broken)?),
            Event::End(_) => {
                let closed = std::mem::replace(&mut current, parents.pop().ok_or_else(broken)?);
                current.children.push(Element { end: span.end, ..closed });
            }
            Event::Text(words) => current.text += &words,
            Event::CData(words) => current.text += &words,
            Event::GeneralRef(_) => current.text += &unescape(&text[span]).map_err(|_| broken())?,
            Event::Eof if parents.is_empty() => return Ok(current),
            Event::Eof => return Err(current.fault(JmlFault::NotXml)),
            _ => {}
        }
    }
}

fn opened(tag: &BytesStart, span: Span) -> Option<Element> {
    let mut element = Element { name: tag.name().0.to_ascii_lowercase(), span, end: span.end, ..Element::default() };
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.ok()?;
        element.attributes.push((attribute.key.0.to_ascii_lowercase(), unescape(&attribute.value).ok()?.into()));
    }
    Some(element)
}
