//! One part for everyone: `3p 3 3` in phase, or `3.5p 3 1` staggered. Here a beat has a tick for each juggler.

use super::expand::{Expanded, Placed};
use super::landing::{Laid, ticks_of};
use super::tree::{Fault, Pass};
use crate::problem::{Kind, Span, Terms};
use crate::siteswap::{Form, MAX_THROWS, Pattern, WrittenThrow};
use crate::text::Folded;
use num_integer::gcd;

struct Dealer<'a> {
    part: &'a Expanded,
    jugglers: usize,
    /// How many ticks after one juggler the next begins.
    delay: usize,
    heights: Vec<usize>,
}

pub fn deal(part: &Expanded, jugglers: usize, is_staggered: bool, text: &Folded) -> Result<Pattern, Fault> {
    if part.throws.len() * jugglers > MAX_THROWS {
        return Err(Fault { kind: Kind::TooManyThrows { max: MAX_THROWS }, span: Span::new(0, text.len()) });
    }
    let mut heights = Vec::new();
    for placed in &part.throws {
        heights.push(ticks_of(&placed.throw, jugglers)?);
    }
    let dealer = Dealer { part, jugglers, delay: if is_staggered { part.period } else { 0 }, heights };
    let first = dealer.pattern(1, text)?;
    if !is_staggered || first.is_valid() {
        return Ok(first);
    }
    Ok((2..jugglers).find_map(|least| dealer.pattern(least, text).ok().filter(Pattern::is_valid)).unwrap_or(first))
}

impl Dealer<'_> {
    /// How many places on each throw goes. A pass that does not say takes the first, from `least`, at which it has room.
    fn places_on(&self, least: usize) -> Vec<usize> {
        let (throws, jugglers, ticks) = (&self.part.throws, self.jugglers, self.part.period * self.jugglers);
        // The tick of the part on which a throw lands, as its catcher counts them.
        let landing = |i: usize, places: usize| {
            (throws[i].beat * jugglers + self.heights[i] + (jugglers - places) * self.delay) % ticks
        };
        let (mut room, mut places_on) = (vec![0i32; ticks], vec![0; throws.len()]);
        for (i, placed) in throws.iter().enumerate() {
            room[placed.beat * jugglers] += 1;
            match placed.throw.pass {
                Some(Pass::Next) => continue,
                Some(Pass::To(places)) => places_on[i] = places % jugglers,
                None => {}
            }
            room[landing(i, places_on[i])] -= 1;
        }
        for i in (0..throws.len()).filter(|&i| matches!(throws[i].throw.pass, Some(Pass::Next))) {
            let mut on_a_beat = (least..jugglers).chain(1..least).filter(|&places| landing(i, places) % jugglers == 0);
            let with_room = on_a_beat.clone().find(|&places| room[landing(i, places)] > 0);
            places_on[i] = with_room.or(on_a_beat.next()).unwrap_or(1);
            room[landing(i, places_on[i])] -= 1;
        }
        places_on
    }

    fn pattern(&self, least: usize, text: &Folded) -> Result<Pattern, Fault> {
        let (part, jugglers, places_on) = (self.part, self.jugglers, self.places_on(least));
        let is_in_step = |placed: &Placed| {
            placed.left == part.throws[0].left ^ (placed.beat % 2 == 1)
                && (placed.throw.pass.is_some() || !placed.throw.x)
        };
        let alternates = !part.has_own_hands && part.throws.iter().all(is_in_step);
        // An x on a pass says only that it crosses. If it would not, every other juggler begins with the other hand.
        let crossing = (0..part.throws.len()).find(|&i| part.throws[i].throw.x);
        let swaps_hands = crossing.is_some_and(|i| {
            self.is_left_on(places_on[i], part.throws[i].beat * jugglers + self.heights[i]) != part.throws[i].left
        });
        let mut written = Vec::new();
        for juggler in 0..jugglers {
            for (i, &Placed { beat, left, throw, .. }) in part.throws.iter().enumerate() {
                let beat = (beat * jugglers + juggler * self.delay) % (part.period * jugglers);
                let (height, catcher) = (self.heights[i], (juggler + places_on[i]) % jugglers);
                let hand = |juggler: usize, beat: usize, as_written: bool| {
                    let in_turn = self.is_left_on(juggler, beat) ^ (swaps_hands && juggler % 2 == 1);
                    juggler + jugglers * usize::from(if alternates { in_turn } else { as_written })
                };
                let (from, to) =
                    (hand(juggler, beat, left), hand(catcher, beat + height, left ^ (throw.height % 2 == 1) ^ throw.x));
                written.push(WrittenThrow { beat, height, from, to, style: throw.style, span: throw.span });
            }
        }
        let starred = part.starred;
        Laid {
            jugglers,
            period: part.period,
            ticks: jugglers,
            form: Form::Symmetric,
            closes_as_written: !alternates,
            starred,
        }
        .finish(written, text)
    }

    /// Whose turn it is. Everyone begins the part with the same hand, unless the pattern is four-handed, which has its own order.
    fn is_left_on(&self, juggler: usize, tick: usize) -> bool {
        let (jugglers, start) = (self.jugglers, juggler * self.delay);
        let turns = match gcd(jugglers, self.delay) {
            1 if jugglers % 2 == 1 => tick,
            1 => tick / jugglers,
            _ => (tick + 2 * jugglers * self.part.period - start) / jugglers,
        };
        self.part.throws[0].left ^ (turns % 2 == 1)
    }
}

/// A plain staggered part, from each throw's height in ticks and how many places on it goes.
pub fn staggered_text(part: &[(usize, usize)], jugglers: usize, states_jugglers: bool) -> String {
    let terms = Terms { ticks: jugglers, ..Terms::default() };
    // A fraction alone says to whom a pass goes, unless some jugglers are in step.
    let names_catchers = gcd(jugglers, part.len()) > 1 && part.iter().any(|&(_, places_on)| places_on > 1);
    let mut landings = vec![false; part.len()];
    let mut lands_alone = |(beat, &(height, _)): (usize, &(usize, usize))| {
        height % jugglers == 0 && !std::mem::replace(&mut landings[(beat + height / jugglers) % part.len()], true)
    };
    let could_be_misread =
        part.iter().enumerate().all(&mut lands_alone) || part.iter().any(|throw| throw.0 >= 10 * jugglers);
    let mut text = if states_jugglers || could_be_misread { format!("{jugglers}:") } else { String::new() };
    for (i, &(height, places_on)) in part.iter().enumerate() {
        text += if i > 0 { " " } else { "" };
        super::printer::write_decimal(&mut text, height, terms);
        text += if places_on > 0 { "p" } else { "" };
        if places_on > 0 && names_catchers {
            text += &places_on.to_string();
        }
    }
    text
}
