//! The search for queries in which each beat has choices of its own: a shape with blanks, a partner, or a symmetric part.
//!
//! It gives each beat a throw that lands where no other does, and keeps the sum of the heights within reach.

use super::{BATCH, Query, Walk};
use crate::siteswap::notation::printer::write_height;
use crate::siteswap::notation::staggered_text;
use crate::siteswap::{Pattern, parse_shape, states};

/// A throw that one beat could have. In a symmetric part its height is in ticks, one for each juggler.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    height: usize,
    /// To which juggler it goes, counted on from the thrower.
    places_on: usize,
    /// The beat of the period that it lands on, as the catcher counts them.
    landing: usize,
}

pub struct Filler {
    query: Query,
    /// For each beat, the highest first.
    choices: Vec<Vec<Choice>>,
    /// The least and the most that the heights can add up to, from each beat to the end.
    reach: Vec<(usize, usize)>,
    /// Patterns that differ by a turn of this many beats are one. With `None`, every rotation is kept.
    turn: Option<usize>,
    /// For each beat so far, which choice it has.
    chosen: Vec<usize>,
    /// The next choice to try on the beat after those.
    next: usize,
    is_taken: Vec<bool>,
    sum: usize,
    passes: usize,
    is_done: bool,
}

impl Filler {
    pub fn new(query: &Query) -> Self {
        let (period, jugglers) = (query.period, query.juggler_count());
        let shape = query.like.as_deref().and_then(parse_shape);
        let choices_on = |beat| {
            if query.symmetric {
                symmetric_choices(query, beat)
            } else {
                choices_in_turn(query, beat, shape.as_ref().and_then(|shape| shape[beat]))
            }
        };
        let mut choices: Vec<Vec<Choice>> = (0..period).map(choices_on).collect();
        // A beat with one choice has its landing to itself.
        let settled: Vec<usize> =
            choices.iter().filter(|choices| choices.len() == 1).map(|choices| choices[0].landing).collect();
        for choices in choices.iter_mut().filter(|choices| choices.len() > 1) {
            choices.retain(|choice| !settled.contains(&choice.landing));
        }
        let mut reach = vec![(0, 0); period + 1];
        for beat in (0..period).rev() {
            let [lowest, highest] =
                [choices[beat].last(), choices[beat].first()].map(|choice| choice.map_or(0, |choice| choice.height));
            reach[beat] = (reach[beat + 1].0 + lowest, reach[beat + 1].1 + highest);
        }
        let are_alike = query.throws.array_windows().all(|[a, b]| a == b);
        let turn = shape.is_none().then(|| if are_alike { 1 } else { num_integer::gcd(period, jugglers) });
        let is_done = choices.iter().any(Vec::is_empty);
        Filler {
            query: query.clone(),
            choices,
            reach,
            turn,
            chosen: Vec::new(),
            next: 0,
            is_taken: vec![false; period],
            sum: 0,
            passes: 0,
            is_done,
        }
    }

    fn choice(&self, beat: usize) -> Choice {
        self.choices[beat][self.chosen[beat]]
    }

    fn throws(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.chosen.len()).map(|beat| (self.choice(beat).height, self.choice(beat).places_on))
    }

    /// Whether the next beat can have this choice, and still leave a way to finish.
    fn fits(&self, choice: Choice) -> bool {
        let (beat, wanted) = (self.chosen.len(), self.query.balls * self.query.period);
        let (sum, (least, most)) = (self.sum + choice.height, self.reach[beat + 1]);
        let (passes, wanted_passes) = (self.passes + usize::from(choice.places_on > 0), self.query.passes());
        let is_turn = beat > 0 && self.turn.is_some_and(|turn| beat.is_multiple_of(turn));
        !self.is_taken[choice.landing]
            && (sum + least..=sum + most).contains(&wanted)
            && passes <= *wanted_passes.end()
            && passes + (self.query.period - beat - 1) >= *wanted_passes.start()
            // The rotation that is kept begins with its highest throw.
            && !(is_turn && (choice.height, choice.places_on) > (self.choice(0).height, self.choice(0).places_on))
    }

    fn take(&mut self, index: usize) {
        self.chosen.push(index);
        let choice = self.choice(self.chosen.len() - 1);
        self.is_taken[choice.landing] = true;
        self.sum += choice.height;
        self.passes += usize::from(choice.places_on > 0);
        self.next = 0;
    }

    fn take_back(&mut self) {
        let Some(index) = self.chosen.pop() else {
            self.is_done = true;
            return;
        };
        let choice = self.choices[self.chosen.len()][index];
        self.is_taken[choice.landing] = false;
        self.sum -= choice.height;
        self.passes -= usize::from(choice.places_on > 0);
        self.next = index + 1;
    }

    /// What can be judged only once every beat has its throw.
    fn is_wanted(&self) -> bool {
        let query = &self.query;
        let turned = |by: usize| self.throws().skip(by).chain(self.throws().take(by));
        // A symmetric part that is a shorter one repeated is a pattern of its own, since its stagger differs.
        let is_kept =
            |by: usize| if query.symmetric { self.throws().ge(turned(by)) } else { self.throws().gt(turned(by)) };
        let repeats = |by: usize| query.period.is_multiple_of(by) && self.throws().eq(turned(by));
        let is_first_rotation =
            self.turn.is_none_or(|turn| (turn..query.period).step_by(turn).all(is_kept) && !(1..turn).any(repeats));
        let ticks = if query.symmetric { query.juggler_count() } else { 1 };
        let has = |wanted: &usize| self.throws().any(|(height, _)| height == wanted * ticks);
        is_first_rotation && query.include.iter().all(has) && self.has_wanted_states()
    }

    fn has_wanted_states(&self) -> bool {
        let Query { prime, ground, .. } = self.query;
        if !prime && ground.is_none() {
            return true;
        }
        let pattern = Pattern::plain(&Vec::from_iter(self.throws().map(|(height, _)| height as u32)));
        let walk = pattern.as_ref().map(states::walk);
        walk.is_some_and(|walk| (!prime || walk.loops.len() == 1) && ground.is_none_or(|ground| ground == walk.ground))
    }

    fn text(&self) -> String {
        if self.query.symmetric {
            let jugglers = self.query.juggler_count();
            return staggered_text(&Vec::from_iter(self.throws()), jugglers, jugglers > 2);
        }
        let mut text = String::new();
        self.throws().for_each(|(height, _)| write_height(&mut text, height));
        text
    }
}

impl Walk for Filler {
    fn run(&mut self, steps: usize, mut text: Option<&mut Vec<u8>>) -> usize {
        let (mut found, mut taken) = (0, 0);
        while taken < steps && !self.is_done && text.as_ref().is_none_or(|text| text.len() < BATCH) {
            let beat = self.chosen.len();
            if beat == self.query.period {
                taken += beat * if self.query.prime || self.query.ground.is_some() { 20 } else { 1 };
                if self.is_wanted() {
                    found += 1;
                    if let Some(text) = &mut text {
                        text.extend(self.text().bytes());
                        text.push(b'\n');
                    }
                }
                self.take_back();
                continue;
            }
            let (first, choices) = (self.next, &self.choices[beat]);
            let fitting = (first..choices.len()).find(|&index| self.fits(choices[index]));
            taken += 1 + (fitting.unwrap_or(choices.len()) - first) / 2;
            match fitting {
                Some(index) => self.take(index),
                None => self.take_back(),
            }
        }
        found
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}

/// A height that the shape gives is taken as it is, whatever the query says of the others.
fn choices_in_turn(query: &Query, beat: usize, given: Option<usize>) -> Vec<Choice> {
    let (period, jugglers) = (query.period, query.juggler_count());
    // On later laps, a beat can fall to other jugglers.
    let throwers =
        query.throws.iter().skip(beat % num_integer::gcd(period, jugglers)).step_by(num_integer::gcd(period, jugglers));
    let is_possible =
        |height: &usize| query.allows(*height) && throwers.clone().all(|heights| heights.contains(height));
    let heights =
        given.map_or_else(|| (0..=query.highest()).rev().filter(is_possible).collect(), |height| vec![height]);
    heights
        .into_iter()
        .map(|height| Choice { height, places_on: height % jugglers, landing: (beat + height) % period })
        .collect()
}

/// A pass to the juggler k places on is a solo height plus k times the period, over the number of jugglers.
fn symmetric_choices(query: &Query, beat: usize) -> Vec<Choice> {
    let (period, jugglers) = (query.period, query.juggler_count());
    let mut choices = Vec::new();
    for height in (query.min_throw * jugglers..=(query.max_throw * jugglers).min(query.balls * period)).rev() {
        let is_excluded = height % jugglers == 0 && query.exclude.contains(&(height / jugglers));
        for places_on in (0..jugglers)
            .rev()
            .filter(|&places_on| !is_excluded && (height >= jugglers || (height, places_on) == (0, 0)))
        {
            let lands = beat * jugglers + height + (jugglers - places_on) * period;
            if lands.is_multiple_of(jugglers) {
                choices.push(Choice { height, places_on, landing: lands / jugglers % period });
            }
        }
    }
    choices
}
