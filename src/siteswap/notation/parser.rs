//! The grammar: folded text to a tree.

use super::passers::Layout;
use super::reading::{Reading, first_sign, is_separator};
use super::tree::{Fault, Item, ParsedThrow, Pass, Sequence};
use crate::problem::{Expected, Kind, Span};
use crate::siteswap::{MAX_HEIGHT, MAX_NESTING, MAX_THROWS, Style};
use crate::text::is_space;

pub fn parse(text: &[u8], reading: Reading) -> Result<Sequence, Fault> {
    let layout = reading.passing.layout;
    let mut parser = Parser { text, reading, at: 0, depth: 0, in_passing: layout != Layout::Standard, throws: 0 };
    let sequence = match layout {
        Layout::BareParts(between) => {
            Sequence { items: vec![(parser.parts(between)?, Span::new(0, text.len()))], mirrored: false }
        }
        _ => parser.sequence()?,
    };
    match parser.peek() {
        None if !sequence.items.is_empty() => Ok(sequence),
        None if !sequence.mirrored => Err(parser.fault(Kind::NoPattern)),
        Some(b'^') => Err(parser.fault(Kind::RepeatWithoutBrackets)),
        Some(_) if sequence.mirrored => Err(parser.expected(Expected::NothingAfterStar)),
        _ => Err(parser.expected(Expected::Throw)),
    }
}

struct Parser<'a> {
    text: &'a [u8],
    reading: Reading,
    at: usize,
    depth: usize,
    in_passing: bool,
    throws: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<u8> {
        self.text
            .get(self.at)
            .map(|&byte| if self.reading.capitals_are_heights { byte.to_ascii_lowercase() } else { byte })
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn skip(&mut self, skipped: fn(u8) -> bool) {
        while self.peek().is_some_and(skipped) {
            self.at += 1;
        }
    }

    fn since(&self, start: usize) -> Span {
        Span::new(start, self.at)
    }

    /// A fault at the next character.
    fn fault(&self, kind: Kind) -> Fault {
        // A word in another script, or an emoji, is shown whole.
        let unknown = self.text[self.at..].iter().take_while(|&&byte| byte == crate::text::UNKNOWN).count();
        Fault { kind, span: Span::new(self.at, self.text.len().min(self.at + unknown.max(1))) }
    }

    fn expected(&self, what: Expected) -> Fault {
        let after_digit = self.at > 0 && self.text[self.at - 1].is_ascii_digit();
        self.fault(match self.text[self.at..] {
            [] => Kind::EndsEarly(what),
            [b'?', ..] => Kind::Wildcard,
            [b'.', b'0'..=b'9', ..] if after_digit => Kind::FractionalHeight,
            _ => Kind::Unexpected(what),
        })
    }

    /// A run of digits. A number that is past every limit counts as 100 million.
    fn number(&mut self) -> Option<usize> {
        let start = self.at;
        self.skip(|byte| byte.is_ascii_digit());
        let digits = &self.text[start..self.at];
        (!digits.is_empty())
            .then(|| digits.iter().fold(0, |n, digit| (n * 10 + usize::from(digit - b'0')).min(100_000_000)))
    }

    /// A number and its closing bracket.
    fn enclosed_number(&mut self, what: Expected, closer: u8) -> Result<usize, Fault> {
        self.skip(is_space);
        let number = self.number().ok_or_else(|| self.expected(what))?;
        self.skip(is_space);
        if self.eat(closer) { Ok(number) } else { Err(self.expected(Expected::DigitOr(closer.into()))) }
    }

    /// Reads items up to the first character that cannot begin one.
    fn sequence(&mut self) -> Result<Sequence, Fault> {
        let mut items = Vec::new();
        let ends_at_comma = self.depth == 0 && self.reading.passing.layout == Layout::BareParts(b',');
        let is_skipped = if ends_at_comma { is_space } else { is_separator };
        loop {
            self.skip(is_skipped);
            let start = self.at;
            let Some(item) = self.item()? else { break };
            // Only the last of several markers counts, and a repeat should not have to go through them all.
            if matches!((&item, items.last()), (Item::Marker { .. }, Some((Item::Marker { .. }, _)))) {
                items.pop();
            }
            items.push((item, self.since(start)));
        }
        let mirrored = self.eat(b'*');
        self.skip(is_skipped);
        Ok(Sequence { items, mirrored })
    }

    fn item(&mut self) -> Result<Option<Item>, Fault> {
        let item = match self.peek() {
            Some(side @ (b'L' | b'R')) => {
                self.at += 1;
                Item::Marker { left: side == b'L' }
            }
            Some(b'[') => self.multiplex()?,
            Some(b'(') => self.nested(Self::pair_or_repeat)?,
            Some(b'<') if !self.in_passing => self.passing()?,
            _ => return Ok(self.throw(self.reading.whole_numbers)?.map(Item::Throw)),
        };
        Ok(Some(item))
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Result<Item, Fault>) -> Result<Item, Fault> {
        // One more than the limit, for a pair inside the innermost repeat.
        if self.depth > MAX_NESTING {
            return Err(self.fault(Kind::NestedTooDeep { max: MAX_NESTING }));
        }
        self.depth += 1;
        let item = inner(self);
        self.depth -= 1;
        item
    }

    fn multiplex(&mut self) -> Result<Item, Fault> {
        self.at += 1;
        self.skip(is_separator);
        // One run of digits alone in brackets is always several throws.
        let digits = self.text[self.at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let whole_numbers = self.reading.whole_numbers && first_sign(&self.text[self.at + digits..]) != Some(b']');
        let mut throws = Vec::new();
        loop {
            self.skip(is_separator);
            match self.throw(whole_numbers)? {
                Some(throw) => throws.push(throw),
                None if throws.is_empty() => return Err(self.expected(Expected::Height)),
                None if self.eat(b']') => return Ok(Item::Multiplex(throws)),
                None => return Err(self.expected(Expected::HeightOrEndOfMultiplex)),
            }
        }
    }

    /// Both begin with a bracket, and either may hold commas, so what follows the contents decides.
    fn pair_or_repeat(&mut self) -> Result<Item, Fault> {
        let start = self.at;
        self.at += 1;
        let body = self.sequence()?;
        if body.items.is_empty() {
            return Err(self.expected(Expected::Height));
        }
        if self.eat(b'^') {
            let times = self.enclosed_number(Expected::RepeatCount, b')')?;
            return match times {
                _ if self.depth > MAX_NESTING => {
                    Err(Fault { kind: Kind::NestedTooDeep { max: MAX_NESTING }, span: Span::new(start, start + 1) })
                }
                0 => Err(Fault { kind: Kind::RepeatedZeroTimes, span: self.since(start) }),
                _ => Ok(Item::Repeat { body, times }),
            };
        }
        let is_pair = match &body.items[..] {
            [(Item::Throw(_) | Item::Multiplex(_), left), (Item::Throw(_) | Item::Multiplex(_), right)] => {
                !body.mirrored && self.text[left.end..right.start].contains(&b',')
            }
            _ => false,
        };
        if !is_pair {
            return Err(self.expected(Expected::PairOrRepeat));
        }
        if !self.eat(b')') {
            return Err(self.expected(Expected::EndOfPair));
        }
        self.skip(is_space);
        let beats = if self.eat(b'!') { 1 } else { 2 };
        Ok(Item::Pair { hands: body.items.into_iter().map(|(item, _)| item).collect(), beats })
    }

    fn passing(&mut self) -> Result<Item, Fault> {
        self.at += 1;
        self.in_passing = true;
        let parts = self.parts(b'|')?;
        self.in_passing = false;
        if self.eat(b'>') { Ok(parts) } else { Err(self.expected(Expected::HeightOrEndOfPart)) }
    }

    fn parts(&mut self, between: u8) -> Result<Item, Fault> {
        let mut parts = Vec::new();
        while parts.is_empty() || self.eat(between) {
            let part = self.sequence()?;
            if part.items.is_empty() {
                return Err(self.expected(Expected::Part));
            }
            parts.push(part);
        }
        Ok(Item::Passing(parts))
    }

    /// What follows a point, in hundredths. Juggling Lab has no fractions.
    fn fraction(&mut self) -> usize {
        let [b'.', tenths @ b'0'..=b'9', ref rest @ ..] = self.text[self.at..] else { return 0 };
        if self.reading.any_modifier {
            return 0;
        }
        self.at += 1;
        self.skip(|byte| byte.is_ascii_digit());
        let hundredths = rest.first().filter(|byte| byte.is_ascii_digit()).unwrap_or(&b'0');
        usize::from(10 * (tenths - b'0') + (hundredths - b'0'))
    }

    fn x(&mut self) -> bool {
        !self.reading.x_is_height && self.eat(b'x')
    }

    fn pass(&mut self) -> Option<Pass> {
        if !self.in_passing || !self.eat(b'p') {
            return None;
        }
        Some(if self.reading.passing.digit_is_throw { None } else { self.number() }.map_or(Pass::Next, Pass::To))
    }

    fn throw(&mut self, whole_numbers: bool) -> Result<Option<ParsedThrow>, Fault> {
        let start = self.at;
        let height = match self.peek() {
            Some(b'0'..=b'9') if whole_numbers => self.number().unwrap_or(0),
            Some(byte @ (b'0'..=b'9' | b'a'..=b'z')) => {
                self.at += 1;
                usize::from(if byte <= b'9' { byte - b'0' } else { byte - b'a' + 10 })
            }
            Some(b'{') => {
                self.at += 1;
                self.enclosed_number(Expected::HeightInBraces, b'}')?
            }
            _ => return Ok(None),
        };
        let fraction = self.fraction();
        let x = self.x();
        let pass = self.pass();
        let x = x || pass.is_some() && self.x();
        let style = self.style();

        self.throws += 1;
        let span = self.since(start);
        let kind = match pass {
            _ if height > MAX_HEIGHT => Kind::TooHigh { max: MAX_HEIGHT },
            _ if self.throws > MAX_THROWS => Kind::TooManyThrows { max: MAX_THROWS },
            None if fraction > 0 => Kind::FractionalHeight,
            _ if height + fraction == 0 && (x || pass.is_some()) => Kind::ZeroIsSent,
            Some(Pass::To(0)) => Kind::PassToJugglerZero,
            _ => return Ok(Some(ParsedThrow { height, fraction, x, pass, style, span })),
        };
        Err(Fault { kind, span })
    }

    fn style(&mut self) -> Style {
        let start = self.at;
        let Some(first @ (b'A'..=b'K' | b'M'..=b'Q' | b'S'..=b'Z')) = self.peek() else { return Style::Usual };
        if self.reading.any_modifier {
            self.skip(|byte| byte.is_ascii_uppercase());
        } else if first == b'B' {
            self.skip(|byte| b"BLFH".contains(&byte));
        } else if b"FHT".contains(&first) {
            self.at += 1;
        } else {
            return Style::Usual;
        }
        let letters = &self.text[start..self.at];
        match first {
            b'B' | b'F' => {
                let bounces = letters.iter().filter(|&&letter| letter == b'B').count();
                let count = u8::try_from(bounces.max(1)).unwrap_or(u8::MAX);
                Style::Bounce { count, forced: letters.contains(&b'F'), hyper: letters.contains(&b'H') }
            }
            b'H' => Style::Hold,
            _ => Style::Thrown,
        }
    }
}
