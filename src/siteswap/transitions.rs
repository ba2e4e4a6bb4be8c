//! The shortest ways from one pattern into another, and back.

use super::notation::printer::Printer;
use super::{Analysis, Hand, Pattern, Rhythm, Throw, Toss, parse};
use crate::order::{next_permutation, order_by};
use crate::problem::{Problem, Severity};
use crate::text::counted;
use serde::Serialize;

/// `from`, any of `there`, `to` and any of `back`, joined in that order, are one valid pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Transitions {
    /// The first pattern written out, with no `*`.
    pub from: String,
    /// The lowest throws first. An empty string means that none is needed.
    pub there: Vec<String>,
    pub to: String,
    pub back: Vec<String>,
    pub problems: Vec<Problem>,
}

const MOST_WAYS: usize = 24;
/// How many throws may be looked at in all the orders that are tried.
const EFFORT: usize = 40_000;

/// ```
/// let ways = jugglefest::siteswap::transitions("3", "51");
/// assert_eq!((ways.there, ways.back), (vec!["4".to_string()], vec!["2".to_string()]));
/// ```
pub fn transitions(from: &str, to: &str) -> Transitions {
    transitions_between(super::analyze(from, 1), super::analyze(to, 1))
}

/// The same for two texts that have been read.
pub fn transitions_between(from: Analysis, to: Analysis) -> Transitions {
    let refusal = |problem| Transitions { problems: vec![problem], ..Transitions::default() };
    let (first, second) = match (read(from, "first"), read(to, "second")) {
        (Ok(first), Ok(second)) => (first, second),
        (Err(problem), _) | (_, Err(problem)) => return refusal(problem),
    };

    for (kind, noun, ours, theirs) in
        [("jugglers", "juggler", first.jugglers(), second.jugglers()), ("balls", "ball", first.balls(), second.balls())]
    {
        if ours != theirs {
            let message = format!(
                "The first pattern has {} and the second has {theirs}, so no throws can join them.",
                counted(ours, noun)
            );
            return refusal(Problem::general(Severity::Error, kind, message));
        }
    }
    let too_large = || {
        Problem::general(Severity::Error, "limit", "Joined up, the two patterns would be too long or too high.".into())
    };
    Circuit::shortest(&first, &second).write().unwrap_or_else(|| refusal(too_large()))
}

fn read(mut analysis: Analysis, which: &str) -> Result<Pattern, Problem> {
    if let Some(pattern) = parse(&analysis.normalized, 1).pattern.filter(|_| analysis.valid) {
        return Ok(pattern);
    }
    let problem = analysis.problems.remove(0);
    Err(Problem { message: format!("In the {which} pattern: {}", problem.message), ..problem })
}

/// A beat, and a hand.
type Site = (usize, Hand);

/// Where the balls are due at the start of a lap, in order.
fn due(pattern: &Pattern, lap: usize) -> Vec<Site> {
    let start = (lap * pattern.period()) as i64;
    let aloft = pattern.aloft(start);
    let site = |i: usize| ((aloft[i].landing() - start) as usize, aloft[i].to);
    order_by(aloft.len(), |i| (site(i).0 << 12 | site(i).1) as u64).into_iter().map(site).collect()
}

/// The beats between two patterns. Each ball that is due in them goes straight to its place in the next pattern.
struct Bridge {
    length: usize,
    throws: Vec<Site>,
    /// Counted from the start of the bridge.
    landings: Vec<Site>,
}

impl Bridge {
    /// There is one if every ball that is still in the air after `length` beats is where the next pattern wants it.
    fn of_length(from: &[Site], to: &[Site], length: usize) -> Option<Bridge> {
        let (throws, aloft) = from.split_at(from.partition_point(|site| site.0 < length));
        let mut aloft = aloft.iter().peekable();
        let landings = to
            .iter()
            .map(|&(beat, hand)| (beat + length, hand))
            .filter(|site| aloft.next_if_eq(&site).is_none())
            .collect();
        aloft.next().is_none().then(|| Bridge { length, throws: throws.to_vec(), landings })
    }

    /// The shortest from the end of one pattern, and whether it leads to the other's mirror image.
    fn shortest(from: &Pattern, to: &Pattern) -> (Bridge, bool) {
        let both = |rhythm| from.rhythm() == rhythm && to.rhythm() == rhythm;
        let starts_left = |pattern: &Pattern| pattern.is_left(pattern.throws()[0].from);
        let (state, targets) = (due(from, 1), [due(to, 0), due(&to.mirrored(), 0)]);
        let mut length = 0;
        loop {
            // Where hands alternate throughout, the next pattern starts with whichever hand's turn it is.
            let is_mirrored =
                both(Rhythm::Alternating) && starts_left(from) ^ starts_left(to) ^ ((from.period() + length) % 2 == 1);
            if let Some(bridge) = Bridge::of_length(&state, &targets[usize::from(is_mirrored)], length) {
                return (bridge, is_mirrored);
            }
            length += if both(Rhythm::Synchronous) { 2 } else { 1 };
        }
    }

    /// The different ways to give the throws their landings, the most even heights first.
    fn ways(&self) -> Vec<Vec<Site>> {
        let (mut order, mut ways) = (self.landings.clone(), Vec::new());
        for _ in 0..=EFFORT / (order.len() + 1) {
            // The throws of a multiplex are in no order.
            if (1..order.len()).all(|i| self.throws[i - 1] != self.throws[i] || order[i - 1] <= order[i]) {
                ways.push(order.clone());
            }
            if !next_permutation(&mut order) {
                break;
            }
        }
        let unevenness =
            |i: usize| ways[i].iter().zip(&self.throws).map(|(to, from)| (to.0 - from.0).pow(2) as u64).sum();
        order_by(ways.len(), unevenness).into_iter().take(MOST_WAYS).map(|i| ways[i].clone()).collect()
    }

    /// One lap of a pattern and then this bridge, which keeps its rhythm, with both beginning at `start`.
    fn append(&self, pattern: &Pattern, landings: &[Site], start: usize, throws: &mut Vec<Throw>) {
        let period = pattern.period();
        let empty = |toss: Toss| Throw::new(start + toss.beat as usize, 0, toss.from, toss.from);
        throws.extend(pattern.throws().iter().map(|throw| Throw { beat: start + throw.beat, ..*throw }));
        throws.extend(pattern.tosses(period as i64..(period + self.length) as i64).map(empty));
        let throw = |(from, to): (&Site, &Site)| Throw::new(start + period + from.0, to.0 - from.0, from.1, to.1);
        throws.extend(self.throws.iter().zip(landings).rev().map(throw));
    }
}

/// There and back again.
struct Circuit<'a> {
    first: &'a Pattern,
    there: Bridge,
    second: Pattern,
    back: Bridge,
    ends_mirrored: bool,
}

impl<'a> Circuit<'a> {
    fn through(first: &'a Pattern, second: Pattern) -> Self {
        let (there, is_mirrored) = Bridge::shortest(first, &second);
        let second = if is_mirrored { second.mirrored() } else { second };
        let (back, ends_mirrored) = Bridge::shortest(&second, first);
        Circuit { first, there, second, back, ends_mirrored }
    }

    /// An alternating pattern that starts with the usual hand may as well start with the other.
    fn shortest(first: &'a Pattern, second: &Pattern) -> Self {
        let as_written = Circuit::through(first, second.clone());
        if second.rhythm() != Rhythm::Alternating || second.is_left(second.throws()[0].from) {
            return as_written;
        }
        let mirrored = Circuit::through(first, second.mirrored());
        let lengths = |circuit: &Circuit| (circuit.there.length, circuit.back.length);
        if lengths(&mirrored) < lengths(&as_written) { mirrored } else { as_written }
    }

    fn write(&self) -> Option<Transitions> {
        let (theres, backs) = (self.there.ways(), self.back.ways());
        let leaves = self.first.period();
        let arrives = leaves + self.there.length;
        let returns = arrives + self.second.period();
        let end = returns + self.back.length;
        let mut written = Transitions::default();
        for i in 0..theres.len().max(backs.len()) {
            let mut throws = Vec::new();
            self.there.append(self.first, theres.get(i).unwrap_or(&theres[0]), 0, &mut throws);
            self.back.append(&self.second, backs.get(i).unwrap_or(&backs[0]), arrives, &mut throws);
            let jugglers = self.first.jugglers();
            let circuit = Pattern::new(jugglers, end, usize::from(self.ends_mirrored) * jugglers, throws);
            if !circuit.is_within_limits() {
                break;
            }
            let mut printer = Printer::new(&circuit);
            written.from = printer.stretch(0..leaves, false);
            written.there.extend(Some(printer.stretch(leaves..arrives, true)).filter(|_| i < theres.len()));
            written.to = printer.stretch(arrives..returns, false);
            written
                .back
                .extend(Some(printer.stretch(returns..end, false) + &printer.ending()).filter(|_| i < backs.len()));
        }
        (!written.there.is_empty()).then_some(written)
    }
}

/// The ways into a valid pattern from the basic one with as many balls, and out again.
///
/// That is the cascade or the fountain, or for a synchronous pattern the synchronous fountain where there is one.
pub fn entries(text: &str) -> Option<Transitions> {
    let pattern = parse(text, 1).pattern?;
    let (balls, jugglers) = (pattern.balls(), pattern.jugglers());
    let each = balls / jugglers;
    let part = match pattern.rhythm() {
        Rhythm::Synchronous if each % 2 == 0 => format!("({{{each}}},{{{each}}})"),
        _ => format!("{{{each}}}"),
    };
    let basic = if jugglers == 1 { part } else { format!("<{}>", vec![part; jugglers].join("|")) };
    Some(transitions(&basic, text)).filter(|ways| ways.problems.is_empty())
}
