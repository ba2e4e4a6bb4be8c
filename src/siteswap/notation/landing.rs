//! Tells each placed throw where it lands, which makes the throws a [`Pattern`].

use super::expand::{Expanded, Placed};
use super::tree::{Fault, ParsedThrow, Pass};
use crate::problem::{Kind, Span};
use crate::siteswap::{Form, MAX_BALLS, MAX_HEIGHT, MAX_THROWS, Pattern, WrittenThrow};
use crate::text::Folded;
use num_integer::gcd;

pub struct Landed {
    pub pattern: Pattern,
    /// The first pass to a juggler whose number had to wrap around, in the original text.
    pub wrapped_pass: Option<Span>,
}

/// A height in ticks, of which a beat has one for each juggler. Thirds are written `.3`, `.6` or `.7`.
pub fn ticks_of(throw: &ParsedThrow, jugglers: usize) -> Result<usize, Fault> {
    let ticks = (throw.fraction * jugglers + 50) / 100;
    if (100 * ticks).abs_diff(throw.fraction * jugglers) >= 10 * jugglers
        || throw.height + ticks == 0 && throw.pass.is_some()
    {
        return Err(Fault { kind: Kind::FractionDoesNotFit { jugglers }, span: throw.span });
    }
    Ok(throw.height * jugglers + ticks)
}

/// For a text with each juggler's own throws. Any fractions say how late each juggler is.
pub fn land(expanded: &Expanded, text: &Folded) -> Result<Landed, Fault> {
    let Expanded { jugglers, period, ref throws, .. } = *expanded;
    let ticks = if throws.iter().any(|placed| placed.throw.fraction > 0) { jugglers } else { 1 };
    let catcher_of = |placed: &Placed| match placed.throw.pass {
        None => placed.juggler,
        Some(Pass::Next) => (placed.juggler + 1) % jugglers,
        Some(Pass::To(number)) => (number - 1) % jugglers,
    };
    let mut written = Vec::with_capacity(throws.len());
    for placed @ &Placed { beat, juggler, left, throw } in throws {
        if throw.fraction > 0 && catcher_of(placed) == juggler {
            return Err(Fault { kind: Kind::FractionalHeight, span: throw.span });
        }
        let height = if ticks == 1 { throw.height } else { ticks_of(&throw, ticks)? };
        let lands_left = left ^ (height / ticks % 2 == 1) ^ throw.x;
        let (from, to) =
            (juggler + usize::from(left) * jugglers, catcher_of(placed) + usize::from(lands_left) * jugglers);
        written.push(WrittenThrow { beat: beat * ticks, height, from, to, style: throw.style, span: throw.span });
    }
    if ticks > 1 {
        let phases = phases(&written, jugglers);
        for throw in &mut written {
            let phase = phases[throw.from % jugglers];
            throw.beat += phase;
            // The fraction can carry it over into the catcher's next beat, which is the other hand's.
            if phase + throw.height % ticks >= ticks {
                throw.to = (throw.to + jugglers) % (2 * jugglers);
            }
        }
    }
    let closes_as_written = expanded.has_own_hands || throws.iter().any(|placed| placed.throw.x);
    let wraps = |placed: &&Placed| matches!(placed.throw.pass, Some(Pass::To(number)) if number > jugglers);
    let wrapped_pass =
        throws.iter().find(wraps).map(|placed| text.span(placed.throw.span.start, placed.throw.span.end));
    let laid = Laid { jugglers, period, ticks, form: Form::Parts, closes_as_written, starred: expanded.starred };
    Ok(Landed { pattern: laid.finish(written, text)?, wrapped_pass })
}

/// How many ticks late each juggler is: the first not at all, and each other as the first pass to them says.
fn phases(throws: &[WrittenThrow], jugglers: usize) -> Vec<usize> {
    let mut passes_from = vec![Vec::new(); jugglers];
    for throw in throws {
        passes_from[throw.from % jugglers].push(throw);
    }
    let mut phases = vec![None; jugglers];
    for first in 0..jugglers {
        let mut reached = vec![(first, 0)];
        while let Some((juggler, phase)) = reached.pop() {
            if phases[juggler].is_none() {
                phases[juggler] = Some(phase);
                reached.extend(
                    passes_from[juggler]
                        .iter()
                        .rev()
                        .map(|pass| (pass.to % jugglers, (phase + pass.height) % jugglers)),
                );
            }
        }
    }
    phases.into_iter().flatten().collect()
}

/// What there is to know of a pattern besides its throws.
pub struct Laid {
    pub jugglers: usize,
    /// In one juggler's beats, each of which has `ticks`.
    pub period: usize,
    pub ticks: usize,
    pub form: Form,
    pub closes_as_written: bool,
    pub starred: bool,
}

impl Laid {
    /// The throws are timed in ticks, and their spans are in the folded text.
    pub fn finish(&self, mut throws: Vec<WrittenThrow>, text: &Folded) -> Result<Pattern, Fault> {
        // The ticks are made as long as they can be.
        let longest = throws
            .iter()
            .take(if self.ticks > 1 { usize::MAX } else { 0 })
            .fold(self.ticks, |so_far, throw| gcd(gcd(so_far, throw.beat), throw.height));
        let ticks = self.ticks / longest;
        for throw in &mut throws {
            if throw.height > MAX_HEIGHT * longest {
                return Err(Fault { kind: Kind::TooHigh { max: MAX_HEIGHT / ticks }, span: throw.span });
            }
            throw.span = text.span(throw.span.start, throw.span.end);
            if longest > 1 {
                throw.beat /= longest;
                throw.height /= longest;
            }
        }
        let whole = Span::new(0, text.len());
        if self.period * ticks > MAX_THROWS {
            return Err(Fault { kind: Kind::TooManyThrows { max: MAX_THROWS }, span: whole });
        }
        let shift = if self.closes_as_written { 0 } else { self.period % 2 * self.jugglers };
        let mut pattern = Pattern::new(self.jugglers, self.period * ticks, shift, throws).written_as(self.form, ticks);
        pattern.starred = self.starred;
        if pattern.is_within_limits() {
            Ok(pattern)
        } else {
            Err(Fault { kind: Kind::TooManyBalls { max: MAX_BALLS }, span: whole })
        }
    }
}
