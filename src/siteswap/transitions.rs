//! The shortest ways from one pattern into another, and back.

use super::notation::printer::Printer;
use super::turns::is_too_quick;
use super::{Form, Hand, Pattern, Rhythm, Throw, Trace, WrittenThrow};
use crate::order::sort_by;
use crate::problem::{Kind, Problem, Which};
use crate::siteswap::permutations::next_permutation;

/// `from`, any of `there`, `to` and any of `back`, joined in that order, are one valid pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transitions {
    /// The first pattern written out, with no `*`.
    pub from: String,
    /// The lowest throws first. An empty string means that none is needed.
    pub there: Vec<String>,
    pub to: String,
    pub back: Vec<String>,
}

const MOST_WAYS: usize = 24;
/// How many throws may be looked at in all the orders that are tried.
const EFFORT: usize = 40_000;

/// Both patterns must be valid, with the same jugglers and the same number of balls.
///
/// ```
/// let ways = jugglefest::siteswap::transitions(&"3".parse()?, &"51".parse()?)?;
/// assert_eq!((ways.there, ways.back), (vec!["4".to_string()], vec!["2".to_string()]));
/// # Ok::<(), jugglefest::problem::Problem>(())
/// ```
pub fn transitions(from: &Pattern, to: &Pattern) -> Result<Transitions, Problem> {
    for (which, pattern) in [(Which::First, from), (Which::Second, to)] {
        if !pattern.is_valid()
            && let Some(crash) = Trace::new(pattern.clone()).crash()
        {
            return Err(Problem::from(Kind::Crash(crash.collision.into())).in_pattern(which));
        }
    }
    if from.jugglers() != to.jugglers() {
        return Err(Kind::JugglersDiffer { first: from.jugglers(), second: to.jugglers() }.into());
    }
    if from.whole_average() != to.whole_average() {
        return Err(Kind::BallsDiffer { first: from.whole_average(), second: to.whole_average() }.into());
    }
    let is_written_by_passers = from.form() != Form::Parts || to.form() != Form::Parts;
    let written = match (from.as_one_row(), to.as_one_row()) {
        (Some(first), Some(second)) => {
            let jugglers = from.jugglers();
            let can_throw = |from: Site, to: Site| {
                (to.0 - from.0).is_multiple_of(jugglers) || !is_too_quick(to.0 - from.0, jugglers)
            };
            let ways = Circuit::shortest(&first, &second, &can_throw).write();
            // A row of heights is four-handed only if something says so.
            let prefix = if from.form() == Form::InTurns { String::new() } else { format!("{jugglers}:") };
            ways.map(|ways| Transitions { from: prefix + &ways.from, ..ways })
        }
        _ if from.beats_per_throw().max(to.beats_per_throw()) > 1 => return Err(Kind::BeatsDiffer.into()),
        _ => {
            let is_hurried =
                |thrown: Site, lands: Site| from.is_pass(thrown.1, lands.1) && is_too_quick(lands.0 - thrown.0, 1);
            Circuit::shortest(from, to, &|from, to| !(is_written_by_passers && is_hurried(from, to))).write()
        }
    };
    written.ok_or_else(|| Kind::TooLargeToJoin.into())
}

/// Whether a throw from one site to another can be made.
type Rule<'a> = &'a dyn Fn(Site, Site) -> bool;

/// A beat, and a hand.
type Site = (usize, Hand);

/// Where the balls are due at the start of a lap, in order.
fn sites_due(pattern: &Pattern, lap: usize) -> Vec<Site> {
    let start = (lap * pattern.period()) as i64;
    let site = |throw: &Throw| ((throw.landing() - start) as usize, throw.to);
    let mut sites: Vec<Site> = pattern.aloft(start).iter().map(site).collect();
    sort_by(&mut sites, |&(beat, hand)| (beat as i64, hand as i64));
    sites
}

/// The beats between two patterns. Each ball that is due in them goes straight to its place in the next pattern.
struct Bridge {
    length: usize,
    throws: Vec<Site>,
    /// Counted from the start of the bridge.
    landings: Vec<Site>,
    /// The ways to give the throws their landings.
    ways: Vec<Vec<Site>>,
}

impl Bridge {
    /// A bridge of this length exists if every ball that is still in the air after `length` beats is where the next pattern wants it.
    fn of_length(from: &[Site], to: &[Site], length: usize) -> Option<Bridge> {
        let (throws, aloft) = from.split_at(from.partition_point(|site| site.0 < length));
        let mut aloft = aloft.iter().peekable();
        let landings = to
            .iter()
            .map(|&(beat, hand)| (beat + length, hand))
            .filter(|site| aloft.next_if_eq(&site).is_none())
            .collect();
        aloft.next().is_none().then(|| Bridge { length, throws: throws.to_vec(), landings, ways: Vec::new() })
    }

    /// The shortest from the end of one pattern, and whether it leads to the other's mirror image.
    fn shortest(from: &Pattern, to: &Pattern, can_throw: Rule) -> (Bridge, bool) {
        let both = |rhythm| from.rhythm() == rhythm && to.rhythm() == rhythm;
        let starts_left = |pattern: &Pattern| pattern.is_left(pattern.written_throws()[0].from);
        let (state, targets) = (sites_due(from, 1), [sites_due(to, 0), sites_due(&to.mirrored(), 0)]);
        let mut length = 0;
        loop {
            // Where hands alternate throughout, the next pattern starts with whichever hand's turn it is.
            let is_mirrored =
                both(Rhythm::Alternating) && starts_left(from) ^ starts_left(to) ^ ((from.period() + length) % 2 == 1);
            if let Some(bridge) = Bridge::of_length(&state, &targets[usize::from(is_mirrored)], length) {
                // A longer bridge has higher throws, so one of them will do.
                let ways = bridge.find_ways(from.jugglers(), can_throw);
                if !ways.is_empty() {
                    return (Bridge { ways, ..bridge }, is_mirrored);
                }
            }
            length += if both(Rhythm::Synchronous) { 2 } else { 1 };
        }
    }

    /// The different ways to give the throws their landings, the most even heights and the fewest passes first.
    fn find_ways(&self, jugglers: usize, can_throw: Rule) -> Vec<Vec<Site>> {
        let (mut order, mut ways) = (self.landings.clone(), Vec::new());
        for _ in 0..=EFFORT / (order.len() + 1) {
            // The throws of a multiplex are in no order.
            if (1..order.len()).all(|i| self.throws[i - 1] != self.throws[i] || order[i - 1] <= order[i])
                && self.throws.iter().zip(&order).all(|(from, to)| can_throw(*from, *to))
            {
                ways.push(order.clone());
            }
            if !next_permutation(&mut order) {
                break;
            }
        }
        let effort = |(to, from): (&Site, &Site)| {
            (to.0 - from.0).pow(2) as i64 + i64::from(to.1 % jugglers != from.1 % jugglers)
        };
        sort_by(&mut ways, |way| (way.iter().zip(&self.throws).map(effort).sum(), 0));
        ways.truncate(MOST_WAYS);
        ways
    }

    /// Adds the throws of one lap of a pattern, from beat `start`, and then those of this bridge in the same rhythm.
    fn append(&self, pattern: &Pattern, landings: &[Site], start: usize, throws: &mut Vec<WrittenThrow>) {
        let period = pattern.period();
        let empty = |throw: Throw| WrittenThrow::new(start + throw.beat as usize, 0, throw.from, throw.from);
        throws.extend(pattern.written_throws().iter().map(|throw| WrittenThrow { beat: start + throw.beat, ..*throw }));
        throws.extend(pattern.throws_during(period as i64..(period + self.length) as i64).map(empty));
        let throw =
            |(from, to): (&Site, &Site)| WrittenThrow::new(start + period + from.0, to.0 - from.0, from.1, to.1);
        throws.extend(self.throws.iter().zip(landings).rev().map(throw));
    }
}

/// Both patterns, and the bridges from each to the other.
struct Circuit<'a> {
    first: &'a Pattern,
    there: Bridge,
    second: Pattern,
    back: Bridge,
    ends_mirrored: bool,
}

impl<'a> Circuit<'a> {
    fn through(first: &'a Pattern, second: Pattern, can_throw: Rule) -> Self {
        let (there, is_mirrored) = Bridge::shortest(first, &second, can_throw);
        let second = if is_mirrored { second.mirrored() } else { second };
        let (back, ends_mirrored) = Bridge::shortest(&second, first, can_throw);
        Circuit { first, there, second, back, ends_mirrored }
    }

    /// An alternating pattern that starts with the usual hand may as well start with the other.
    fn shortest(first: &'a Pattern, second: &Pattern, can_throw: Rule) -> Self {
        let as_written = Circuit::through(first, second.clone(), can_throw);
        if second.rhythm() != Rhythm::Alternating || second.is_left(second.written_throws()[0].from) {
            return as_written;
        }
        let mirrored = Circuit::through(first, second.mirrored(), can_throw);
        let lengths = |circuit: &Circuit| (circuit.there.length, circuit.back.length);
        if lengths(&mirrored) < lengths(&as_written) { mirrored } else { as_written }
    }

    fn write(&self) -> Option<Transitions> {
        let (theres, backs) = (&self.there.ways, &self.back.ways);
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
            let there = printer.stretch(leaves..arrives, true);
            written.to = printer.stretch(arrives..returns, false);
            let back = printer.stretch(returns..end, false) + &printer.ending();
            if i < theres.len() {
                written.there.push(there);
            }
            if i < backs.len() {
                written.back.push(back);
            }
        }
        (!written.there.is_empty()).then_some(written)
    }
}

/// The ways into a valid pattern from the [basic one](basic_like), and out again.
pub fn entries(pattern: &Pattern) -> Option<Transitions> {
    transitions(&basic_like(pattern)?, pattern).ok()
}

/// The pattern of one height that has as many balls and jugglers as a valid one.
///
/// That is the cascade or the fountain, or for a synchronous pattern the synchronous fountain where there is one.
pub fn basic_like(pattern: &Pattern) -> Option<Pattern> {
    let (balls, jugglers) = (pattern.whole_average(), pattern.jugglers());
    // Balls that cannot be shared out evenly have to be passed on every throw.
    if pattern.beats_per_throw() > 1 || !balls.is_multiple_of(jugglers) {
        let basic = Pattern::plain(&[balls as u32])?.in_turns(jugglers);
        return if pattern.form() == Form::InTurns { Some(basic) } else { basic.as_parts() };
    }
    let each = balls / jugglers;
    let part = match pattern.rhythm() {
        Rhythm::Synchronous if each % 2 == 0 => format!("({{{each}}},{{{each}}})"),
        _ => format!("{{{each}}}"),
    };
    let basic = if jugglers == 1 { part } else { format!("<{}>", vec![part; jugglers].join("|")) };
    basic.parse().ok()
}

/// The second pattern begun wherever the ways between the two are shortest. Of a long one, only the first beats are tried.
pub fn nearest_rotation(from: &Pattern, to: &Pattern) -> Pattern {
    const MOST_TRIED: usize = 40;
    let beats = (0..to.period()).step_by(to.terms().ticks).filter(|&beat| !to.on_beat(beat).is_empty());
    let rotations = beats.take(MOST_TRIED).map(|beat| if beat == 0 { to.clone() } else { to.begun_on(beat) });
    let length = |rotation: &Pattern| {
        transitions(from, rotation).map_or(usize::MAX, |ways| ways.there[0].len() + ways.back[0].len())
    };
    rotations.min_by_key(length).unwrap_or_else(|| to.clone())
}
