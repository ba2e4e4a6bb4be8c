//! Patterns that are one step away from a valid one, and the same pattern in other notation.

use super::{Form, Pattern, Rhythm, Style, Throw, WrittenThrow};
use num_integer::gcd;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub enum Variation {
    /// The same pattern, begun one throw later or earlier.
    Later,
    Earlier,
    /// As a film of it would look, run backwards.
    Reverse,
    /// Backwards, with each height taken from the highest. The gaps of the one are the balls of the other.
    Dual,
    OneMore,
    /// The same pattern in another notation.
    InTurns,
    Symmetric,
    Parts,
}

impl Pattern {
    /// The text of each variation that the pattern has. Any that could be misread begins with its number of jugglers.
    pub fn variations(&self) -> Vec<(Variation, String)> {
        let step = self.terms().ticks;
        let mut later = (step..self.period()).step_by(step).filter(|&beat| !self.on_beat(beat).is_empty());
        let (next, last) = (later.clone().next(), later.next_back());
        let all = [
            (Variation::Later, next.map(|beat| self.begun_on(beat).text())),
            (Variation::Earlier, last.map(|beat| self.begun_on(beat).text())),
            (Variation::Reverse, self.reversed().map(|reversed| reversed.text()).filter(|text| *text != self.text())),
            (Variation::Dual, self.dual().map(|dual| dual.text())),
            (Variation::OneMore, self.with_one_more().map(|more| more.text())),
            (Variation::InTurns, self.as_one_row().map(|row| format!("{}:{row}", self.jugglers()))),
            (Variation::Symmetric, self.symmetric_text()),
            (Variation::Parts, self.parts_text()),
        ];
        let own = match self.form() {
            Form::Parts => Variation::Parts,
            Form::InTurns => Variation::InTurns,
            Form::Symmetric => Variation::Symmetric,
        };
        let texts = all.into_iter().filter_map(|(variation, text)| Some((variation, text?)));
        texts.filter(|(variation, text)| *variation != own && self.reads_back(text)).collect()
    }

    /// The same throws from this beat on. If the hands change places anyway, the right hand begins.
    pub fn begun_on(&self, beat: usize) -> Pattern {
        let first = self.throws_during(beat as i64..(beat + self.period()) as i64).next().map_or(0, |throw| throw.from);
        let hands_change = self.shift() != 0 || self.jugglers() == 1 && self.rhythm() == Rhythm::Alternating;
        let steps = match self.form() {
            Form::InTurns => -(beat as i64),
            _ if hands_change && self.is_left(first) => self.jugglers() as i64,
            _ => 0,
        };
        let moved = |throw: Throw| WrittenThrow {
            beat: throw.beat as usize - beat,
            from: self.hand_after(throw.from, steps),
            to: self.hand_after(throw.to, steps),
            ..self.written_throws()[throw.index]
        };
        self.with(
            self.period(),
            self.shift(),
            self.throws_during(beat as i64..(beat + self.period()) as i64).map(moved).collect(),
        )
    }

    /// A mixed rhythm has none, since its pauses would come before its pairs.
    fn reversed(&self) -> Option<Pattern> {
        let is_pair = |[a, b]: &[WrittenThrow; 2]| a.beat == b.beat && a.from == self.other_hand(b.from);
        let has_pair = self.written_throws().array_windows().any(is_pair);
        // Jugglers who are out of step count as mixed too, with no pairs at all.
        if self.rhythm() == Rhythm::Mixed && (self.form() == Form::Parts || has_pair) {
            return None;
        }
        if let Some(row) = self.as_one_row().filter(|_| self.form() == Form::InTurns) {
            return Some(row.reversed()?.in_turns(self.jugglers()));
        }
        let period = self.period() as i64;
        let backwards = |written: &WrittenThrow| {
            // The beat that it lands on, counted back from the start, on the lap that brings that within the period.
            let beat = -((written.beat + written.height) as i64);
            let lap = -beat.div_euclid(period);
            let [from, to] = [written.to, written.from].map(|hand| self.hand_on_lap(hand, lap));
            WrittenThrow { beat: beat.rem_euclid(period) as usize, from, to, ..*written }
        };
        let reversed = self.with(self.period(), self.shift(), self.written_throws().iter().map(backwards).collect());
        Some(reversed.begun_on(0))
    }

    /// The heights, for one juggler's pattern that is nothing else.
    fn plain_heights(&self) -> Option<Vec<u32>> {
        let heights: Vec<u32> = self.written_throws().iter().map(|throw| throw.height as u32).collect();
        (self.jugglers() == 1 && self.rhythm() == Rhythm::Alternating && heights.len() == self.period())
            .then_some(heights)
    }

    fn dual(&self) -> Option<Pattern> {
        let heights = self.plain_heights().filter(|_| self.highest() > self.whole_average())?;
        Pattern::plain(&Vec::from_iter(heights.iter().rev().map(|height| self.highest() as u32 - height)))
    }

    /// Every throw of a plain pattern is one higher. In any other, the lowest throw lands a lap later.
    fn with_one_more(&self) -> Option<Pattern> {
        if let Some(heights) = self.plain_heights() {
            return Pattern::plain(&Vec::from_iter(heights.iter().map(|height| height + 1)));
        }
        let mut throws = self.written_throws().to_vec();
        let lowest = throws.iter_mut().min_by_key(|throw| throw.height)?;
        *lowest = lowest.sent((lowest.height + self.period()) as i64, self.hand_on_lap(lowest.to, 1))?;
        Some(self.with(self.period(), self.shift(), throws)).filter(Pattern::is_within_limits)
    }

    /// With a part for each juggler, unless that is past a limit.
    pub(crate) fn as_parts(&self) -> Option<Pattern> {
        let ticks = self.beats_per_throw();
        let laps = ticks / gcd(ticks, self.period());
        (laps * self.written_throws().len() <= super::MAX_THROWS)
            .then(|| self.repeated(laps).written_as(Form::Parts, ticks))
    }

    fn parts_text(&self) -> Option<String> {
        let text = self.as_parts().filter(|_| self.jugglers() > 1 && self.form() != Form::Parts)?.text();
        // Nothing in the text would say how late a juggler is who never passes.
        let first_beats = |pattern: &Pattern| {
            Vec::from_iter(pattern.parts().iter().map(|part| part.throws.first().map(|throw| throw.beat)))
        };
        (first_beats(&text.parse().ok()?) == first_beats(self)).then_some(text)
    }

    fn symmetric_text(&self) -> Option<String> {
        let (jugglers, parts) = (self.jugglers(), self.as_parts().filter(Pattern::has_passes)?);
        if self.form() == Form::InTurns {
            // Everyone makes every throw in time, if the period and the jugglers have no factor in common.
            let is_plain = self.written_throws().len() == self.period()
                && self.written_throws().iter().all(|throw| throw.style == Style::Usual);
            let part = parts
                .written_throws()
                .iter()
                .step_by(jugglers)
                .map(|throw| (throw.height, usize::from(throw.height % jugglers != 0)));
            return (is_plain && gcd(jugglers, self.period()) == 1)
                .then(|| super::notation::staggered_text(&Vec::from_iter(part), jugglers, jugglers > 2));
        }
        // In phase, the text has no way to say that there are more than two.
        parts.part_for_everyone().filter(|text| jugglers == 2 || text.contains(':'))
    }
}
