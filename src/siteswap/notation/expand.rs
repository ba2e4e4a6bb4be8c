//! The tree to a [`Pattern`]: repeats and mirrors are played out, and each throw gets its beat and its hands.

use super::Fault;
use super::parser::{Item, Pass, Sequence, Written};
use crate::problem::Span;
use crate::siteswap::{MAX_JUGGLERS, MAX_THROWS, Pattern, Throw};
use crate::text::counted;

pub fn too_many(span: Span) -> Fault {
    Fault::new(
        "limit",
        span,
        "The pattern is too long: with its repeats played out, it can have 100,000 beats or throws.",
    )
}

/// The pattern, and the first pass to a juggler whose number had to wrap around.
pub fn expand(tree: &Sequence, whole: Span) -> Result<(Pattern, Option<Span>), Fault> {
    let parts = count_parts(tree);
    let jugglers = parts.unwrap_or(1);
    if jugglers > MAX_JUGGLERS {
        return Err(Fault::new("limit", whole, "A pattern can have at most 1,000 jugglers."));
    }
    let mut expander = Expander {
        jugglers,
        throws: Vec::with_capacity(tree.items.len()),
        beat: 0,
        markers: 0,
        left_on_even: vec![false; jugglers],
        closes_as_written: false,
        wrapped_pass: None,
    };
    expander.sequence(tree, if parts.is_some() { None } else { Some(0) }, whole)?;

    let Expander { throws, beat: period, closes_as_written, wrapped_pass, .. } = expander;
    if period == 0 {
        return Err(Fault::new("syntax", whole, "L and R only choose a hand. The pattern needs a throw as well."));
    }
    let shift = if closes_as_written { 0 } else { period % 2 * jugglers };
    let mut pattern = Pattern::new(jugglers, period, shift, throws);
    pattern.starred = tree.mirrored;
    if !pattern.is_within_limits() {
        return Err(Fault::new("limit", whole, "A pattern can have at most 10,000 balls."));
    }
    Ok((pattern, wrapped_pass))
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
    throws: Vec<Throw>,
    beat: usize,
    markers: usize,
    /// For each juggler, which hand a single throw on an even beat comes from.
    left_on_even: Vec<bool>,
    /// There is an `x`, a pair or a late marker, so an odd period is not mirrored on each lap.
    closes_as_written: bool,
    wrapped_pass: Option<Span>,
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
            let (length, hands) = (self.beat - first_beat, 2 * self.jugglers);
            self.throws.extend_from_within(first_throw..);
            let first_copy = (first_throw + self.throws.len()) / 2;
            for throw in &mut self.throws[first_copy..] {
                throw.beat += length;
                throw.from = (throw.from + self.jugglers) % hands;
                throw.to = (throw.to + self.jugglers) % hands;
            }
            self.beat += length;
        }
        self.check_size(span)
    }

    fn check_size(&self, span: Span) -> Result<(), Fault> {
        // Markers take no time, so a repeat of them alone would otherwise have no bound.
        let size = self.beat.max(self.throws.len()).max(self.markers / 2);
        if size > MAX_THROWS { Err(too_many(span)) } else { Ok(()) }
    }

    fn item(&mut self, item: &Item, juggler: Option<usize>, span: Span) -> Result<(), Fault> {
        let odd = self.beat % 2 == 1;
        match (item, juggler) {
            (Item::Repeat { body, times }, _) => {
                (0..*times).try_for_each(|_| self.sequence(body, juggler, span)).map_err(|fault| match fault.kind {
                    "limit" => too_many(span),
                    _ => fault,
                })?;
            }
            (Item::Passing(parts), _) => self.passing(parts, span)?,
            (_, None) => {
                return Err(Fault::new(
                    "syntax",
                    span,
                    " belongs to nobody: in a passing pattern, it goes inside < >.",
                ));
            }
            (Item::Marker { left }, Some(juggler)) => {
                self.markers += 1;
                self.left_on_even[juggler] = left ^ odd;
                self.closes_as_written |= self.beat > 0;
            }
            (Item::Pair { hands, beats }, Some(juggler)) => {
                self.hand(&hands[0], juggler, true);
                self.hand(&hands[1], juggler, false);
                self.closes_as_written = true;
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
            let message =
                format!("This group has {}, but the first has {}.", counted(parts.len(), "juggler"), self.jugglers);
            return Err(Fault::new("syntax", span, &message));
        }
        let (start, mut first_length) = (self.beat, None);
        for (juggler, part) in parts.iter().enumerate() {
            self.beat = start;
            self.sequence(part, Some(juggler), span)?;
            let (length, expected) = (self.beat - start, *first_length.get_or_insert(self.beat - start));
            if length != expected {
                let span = Span { start: part.items[0].1.start, end: part.items[part.items.len() - 1].1.end };
                let message = format!(
                    "Juggler {} has {} here, but juggler 1 has {expected}.",
                    juggler + 1,
                    counted(length, "beat")
                );
                return Err(Fault::new("syntax", span, &message));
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
        for &Written { height, x, pass, style, span } in throws {
            let catcher = match pass {
                None => juggler,
                Some(Pass::Next) => (juggler + 1) % self.jugglers,
                Some(Pass::To(number)) => {
                    self.wrapped_pass = self.wrapped_pass.or((number > self.jugglers).then_some(span));
                    (number - 1) % self.jugglers
                }
            };
            let lands_left = left ^ (height % 2 == 1) ^ x;
            let [from, to] =
                [(juggler, left), (catcher, lands_left)].map(|(who, left)| who + usize::from(left) * self.jugglers);
            self.closes_as_written |= x;
            self.throws.push(Throw { beat: self.beat, height, from, to, style, span });
        }
    }
}
