//! Plays a tree's repeats and mirrors out, and gives each throw its beat and the hand that makes it.

use super::tree::{Fault, Item, ParsedThrow, Sequence};
use crate::problem::{Kind, Span};
use crate::siteswap::{MAX_JUGGLERS, MAX_THROWS};

/// A throw that has yet to be told where it lands.
#[derive(Clone, Copy)]
pub struct Placed {
    pub beat: usize,
    pub juggler: usize,
    pub left: bool,
    pub throw: ParsedThrow,
}

pub struct Expanded {
    pub jugglers: usize,
    pub period: usize,
    pub throws: Vec<Placed>,
    /// There is a pair or a late marker. Like an `x`, that stops an odd period from being mirrored on each lap.
    pub has_own_hands: bool,
    pub starred: bool,
}

pub fn expand(tree: &Sequence, whole: Span) -> Result<Expanded, Fault> {
    let parts = count_parts(tree);
    let jugglers = parts.unwrap_or(1);
    if jugglers > MAX_JUGGLERS {
        return Err(Fault { kind: Kind::TooManyJugglers { max: MAX_JUGGLERS }, span: whole });
    }
    let mut expander = Expander {
        jugglers,
        throws: Vec::with_capacity(tree.items.len()),
        beat: 0,
        markers: 0,
        left_on_even: vec![false; jugglers],
        has_own_hands: false,
    };
    expander.sequence(tree, if parts.is_some() { None } else { Some(0) }, whole)?;
    let Expander { throws, beat: period, has_own_hands, .. } = expander;
    if period == 0 {
        return Err(Fault { kind: Kind::OnlyHandMarkers, span: whole });
    }
    Ok(Expanded { jugglers, period, throws, has_own_hands, starred: tree.mirrored })
}

/// The number of jugglers in the first `< >`.
fn count_parts(sequence: &Sequence) -> Option<usize> {
    sequence.items.iter().find_map(|(item, _)| match item {
        Item::Passing(parts) => Some(parts.len()),
        Item::Repeat { body, .. } => count_parts(body),
        _ => None,
    })
}

struct Expander {
    jugglers: usize,
    throws: Vec<Placed>,
    beat: usize,
    markers: usize,
    /// For each juggler, which hand a single throw on an even beat comes from.
    left_on_even: Vec<bool>,
    has_own_hands: bool,
}

impl Expander {
    /// `juggler` is `None` between the groups of a passing pattern.
    fn sequence(&mut self, sequence: &Sequence, juggler: Option<usize>, span: Span) -> Result<(), Fault> {
        let (first_throw, first_beat) = (self.throws.len(), self.beat);
        for (item, span) in &sequence.items {
            self.item(item, juggler, *span)?;
            self.check_size(*span)?;
        }
        if sequence.mirrored {
            let length = self.beat - first_beat;
            self.throws.extend_from_within(first_throw..);
            let first_copy = (first_throw + self.throws.len()) / 2;
            for throw in &mut self.throws[first_copy..] {
                throw.beat += length;
                throw.left = !throw.left;
            }
            self.beat += length;
        }
        self.check_size(span)
    }

    fn check_size(&self, span: Span) -> Result<(), Fault> {
        // Markers take no time, so a repeat of them alone would otherwise have no bound.
        let size = self.beat.max(self.throws.len()).max(self.markers / 2);
        if size > MAX_THROWS { Err(Fault { kind: Kind::TooManyThrows { max: MAX_THROWS }, span }) } else { Ok(()) }
    }

    fn item(&mut self, item: &Item, juggler: Option<usize>, span: Span) -> Result<(), Fault> {
        let odd = self.beat % 2 == 1;
        match (item, juggler) {
            (Item::Repeat { body, times }, _) => {
                (0..*times).try_for_each(|_| self.sequence(body, juggler, span)).map_err(|fault| match fault.kind {
                    // It is the repeat that is too long, and not the throw in it that happens to be one too many.
                    Kind::TooManyThrows { .. } => Fault { span, ..fault },
                    _ => fault,
                })?;
            }
            (Item::Passing(parts), _) => self.passing(parts, span)?,
            (_, None) => {
                return Err(Fault { kind: Kind::OutsidePassingGroup, span });
            }
            (Item::Marker { left }, Some(juggler)) => {
                self.markers += 1;
                self.left_on_even[juggler] = left ^ odd;
                self.has_own_hands |= self.beat > 0;
            }
            (Item::Pair { hands, beats }, Some(juggler)) => {
                self.hand(&hands[0], juggler, true);
                self.hand(&hands[1], juggler, false);
                self.has_own_hands = true;
                self.beat += beats;
            }
            (_, Some(juggler)) => {
                self.hand(item, juggler, self.left_on_even[juggler] ^ odd);
                self.beat += 1;
            }
        }
        Ok(())
    }

    fn passing(&mut self, parts: &[Sequence], span: Span) -> Result<(), Fault> {
        if parts.len() != self.jugglers {
            return Err(Fault { kind: Kind::GroupSizeDiffers { jugglers: parts.len(), first: self.jugglers }, span });
        }
        let (start, mut first_length) = (self.beat, None);
        for (juggler, part) in parts.iter().enumerate() {
            self.beat = start;
            self.sequence(part, Some(juggler), span)?;
            let (length, expected) = (self.beat - start, *first_length.get_or_insert(self.beat - start));
            if length != expected {
                let span = Span { start: part.items[0].1.start, end: part.items[part.items.len() - 1].1.end };
                return Err(Fault { kind: Kind::PartLengthDiffers { juggler, beats: length, first: expected }, span });
            }
        }
        Ok(())
    }

    fn hand(&mut self, item: &Item, juggler: usize, left: bool) {
        let throws = match item {
            Item::Throw(throw) => std::slice::from_ref(throw),
            Item::Multiplex(throws) => throws,
            _ => &[],
        };
        self.throws.extend(throws.iter().map(|&throw| Placed { beat: self.beat, juggler, left, throw }));
    }
}
