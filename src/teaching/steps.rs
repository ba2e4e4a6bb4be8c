//! Steps that lead up to any pattern: each orbit alone, more balls, a flash, and then the whole.

use super::recognize;
use crate::order::sort_by;
use crate::problem::{HandName, Terms};
use crate::routine::PropState;
use crate::scene::{Attribute, MAX_COUNTED_THROWS, Prop, Scene, Setup, attributes_in};
use crate::siteswap::{Action, Ball, Throw, ThrowStory};

/// With more orbits than this, only the first few get a step.
const MOST_ORBITS: usize = 3;
/// The most throws that a step with one ball has.
const MOST_MOVES: usize = 6;
/// In beats. A flash of a longer pattern stops as soon as every ball has been thrown.
const LONGEST_ROUNDED: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// To be laid over those of the pattern.
    pub attributes: Vec<(Attribute, String)>,
    pub advice: Advice,
    pub terms: Terms,
}

/// What a step says.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    OneBall {
        ball: Ball,
        moves: Vec<Move>,
    },
    Orbit {
        balls: Vec<Ball>,
    },
    MoreBalls {
        balls: Vec<Ball>,
        throws: usize,
    },
    FirstPass {
        throw: Move,
    },
    Highest {
        throw: Move,
        beat: i64,
    },
    Flash {
        throws: usize,
        /// Only then do jugglers call it a flash.
        is_once_each: bool,
    },
    Twice {
        throws: usize,
    },
    Whole,
    /// From the library.
    Written(&'static str),
}

/// One throw, as a teacher would call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub height: usize,
    /// Whether it is written with an `x`.
    pub has_x: bool,
    pub action: Action,
    pub hand: HandName,
    pub manner: Option<Manner>,
    pub terms: Terms,
}

/// Where a throw is made, if that is not the usual place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    BehindTheBack,
    UnderTheLeg,
    AcrossTheBody,
    HighUp,
    Outside,
}

/// There are none unless the pattern plays, and has a ball. Any `only` or `throws` in the settings is left aside.
pub fn steps(setup: &Setup) -> Vec<Step> {
    let mut setup = setup.clone();
    setup.settings.only = Default::default();
    setup.settings.throws = None;
    let known = recognize(&setup);
    // The written words name hands and balls, so they fit neither a mirror image nor another prop.
    let fits = known.is_as_written && !setup.settings.mirror && setup.settings.prop == Prop::Ball;
    if let Some(trick) = known.trick.filter(|trick| fits && !trick.steps.is_empty()) {
        let step = |&(attributes, words)| Step {
            attributes: attributes_in(attributes).map(|(name, value)| (name, value.into())).collect(),
            advice: Advice::Written(words),
            terms: Terms::default(),
        };
        return trick.steps.iter().map(step).collect();
    }
    let Some(scene) = setup.scene().0.filter(|scene| !scene.stops() && scene.trace().balls() > 0) else {
        return Vec::new();
    };
    let mut planner = Planner { scene: &scene, steps: Vec::new() };
    planner.plan();
    planner.steps
}

struct Planner<'a> {
    scene: &'a Scene,
    steps: Vec<Step>,
}

impl Planner<'_> {
    fn plan(&mut self) {
        let all: Vec<Ball> = self.scene.trace().kept().collect();
        let orbits = self.orbits();
        // Passers can juggle already, and do not build up a club at a time.
        let is_solo = self.scene.trace().pattern().jugglers() == 1;
        if !is_solo {
            self.add_first_pass();
        }
        for orbit in orbits.iter().take(MOST_ORBITS) {
            if is_solo {
                self.add_one_ball(orbit[0]);
            }
            if orbits.len() > 1 && orbit.len() > 1 {
                self.add(orbit, None, Advice::Orbit { balls: orbit.clone() });
            }
        }
        for count in [2, all.len() - 1].into_iter().filter(|count| is_solo && (2..all.len()).contains(count)) {
            let balls = &all[..count];
            let throws = self.throws_of_flash(balls);
            self.add(balls, Some(throws), Advice::MoreBalls { balls: balls.to_vec(), throws });
        }
        self.add_highest();
        let throws = self.throws_of_flash(&all);
        if all.len() > 1 && 2 * throws <= MAX_COUNTED_THROWS {
            self.add(&[], Some(throws), Advice::Flash { throws, is_once_each: throws == all.len() });
            self.add(&[], Some(2 * throws), Advice::Twice { throws: 2 * throws });
        }
        self.add(&[], None, Advice::Whole);
    }

    /// With no balls named, it has them all. A step that keeps the same balls as an earlier one is left out.
    fn add(&mut self, balls: &[Ball], throws: Option<usize>, advice: Advice) {
        let only = (!balls.is_empty()).then(|| (Attribute::Only, letters(balls)));
        let is_repeat = only.as_ref().is_some_and(|only| self.steps.iter().any(|step| step.attributes.contains(only)));
        if !is_repeat
            && throws.is_none_or(|throws| throws <= MAX_COUNTED_THROWS)
            && only.as_ref().is_none_or(|(_, letters)| letters.len() < 200)
        {
            self.push(
                only.into_iter().chain(throws.map(|throws| (Attribute::Throws, throws.to_string()))).collect(),
                advice,
            );
        }
    }

    fn push(&mut self, attributes: Vec<(Attribute, String)>, advice: Advice) {
        self.steps.push(Step { attributes, advice, terms: self.scene.trace().pattern().terms() });
    }

    /// The balls that take each other's places. A hand path can part balls whose heights are alike.
    fn orbits(&self) -> Vec<Vec<Ball>> {
        let next = &self.scene.routine().round().next_prop;
        let mut is_seen = vec![false; next.len()];
        let mut orbits = Vec::new();
        for first in 0..next.len() {
            let walk = std::iter::successors(Some(first), |&ball| Some(next[ball]));
            let unseen = walk.take_while(|&ball| !std::mem::replace(&mut is_seen[ball], true));
            let mut orbit: Vec<Ball> = unseen.map(|ball| Ball(ball as u32)).collect();
            sort_by(&mut orbit, |ball| (ball.0.into(), 0));
            orbits.extend((!orbit.is_empty()).then_some(orbit));
        }
        orbits
    }

    /// Until the ball is about to make its first throw again, from the same hand.
    fn add_one_ball(&mut self, ball: Ball) {
        let trace = self.scene.trace();
        let first = trace.entries()[ball.0 as usize];
        let is_back =
            |throw: &Throw| throw.from == first.from && (throw.beat - first.beat) % self.scene.cycle() as i64 == 0;
        let later = std::iter::successors(trace.next(&first), |throw| trace.next(throw));
        let throws = std::iter::once(first).chain(later.take_while(|throw| !is_back(throw)));
        let moves: Vec<Move> = throws.take(MOST_MOVES).filter_map(|throw| self.move_of(&throw)).collect();
        if moves.iter().any(|made| made.action != Action::Hold) {
            self.add(&[ball], Some(moves.len()), Advice::OneBall { ball, moves });
        }
    }

    /// Every throw up to the end of the beat that has the first pass.
    fn add_first_pass(&mut self) {
        let trace = self.scene.trace();
        let opening = trace.thrown(0..self.scene.cycle() as i64).take(MAX_COUNTED_THROWS);
        let mut moves = opening.filter_map(|throw| Some((throw.beat, self.move_of(&throw)?)));
        if let Some((beat, throw)) = moves.find(|(_, made)| made.action == Action::Pass) {
            self.add(&[], Some(trace.thrown(0..beat + 1).count()), Advice::FirstPass { throw });
        }
    }

    /// A pause on the highest throw, where the heights differ.
    fn add_highest(&mut self) {
        let (trace, cycle) = (self.scene.trace(), self.scene.cycle() as i64);
        let highest = trace.pattern().highest();
        if trace.pattern().written_throws().iter().all(|throw| throw.height == highest || throw.height == 0) {
            return;
        }
        // Once the launch is over.
        let from = trace.entries().last().map_or(0, |entry| entry.beat);
        let throw = trace.thrown(from..from + cycle).find(|throw| throw.height == highest);
        let Some((throw, made)) = throw.and_then(|throw| Some((throw, self.move_of(&throw)?))) else { return };
        if made.action != Action::Hold {
            let top = throw.beat + (highest as i64 - trace.pattern().beats_per_throw() as i64) / 2;
            let marked = throw.beat % cycle / made.terms.ticks as i64 + 1;
            let attributes = vec![(Attribute::At, made.terms.beat(top)), (Attribute::Highlight, marked.to_string())];
            self.push(attributes, Advice::Highest { throw: made, beat: throw.beat });
        }
    }

    /// Enough for each of the first few balls to leave the hand, and for a short pattern to end on a whole period.
    fn throws_of_flash(&self, balls: &[Ball]) -> usize {
        let (trace, pattern) = (self.scene.trace(), self.scene.trace().pattern());
        let first_flight = |ball: &Ball| {
            let entry = trace.entries()[ball.0 as usize];
            let mut throws = std::iter::successors(Some(entry), |throw| trace.next(throw)).take(MOST_MOVES);
            throws.find(|throw| !pattern.is_held(throw.index)).unwrap_or(entry).beat as usize
        };
        let mut beats = balls.iter().map(first_flight).max().unwrap_or(0) + 1;
        if pattern.period() <= LONGEST_ROUNDED && balls.len() == trace.balls() {
            beats = beats.next_multiple_of(pattern.period());
        }
        trace
            .thrown(0..beats as i64)
            .filter(|throw| (trace.ball(throw).0 as usize) < balls.len())
            .take(MAX_COUNTED_THROWS + 1)
            .count()
    }

    fn move_of(&self, throw: &Throw) -> Option<Move> {
        let ThrowStory::Made { action, from, ball, terms, .. } = self.scene.trace().story(throw) else { return None };
        let pattern = self.scene.trace().pattern();
        let has_x = action != Action::Pass && pattern.takes_x(&pattern.written_throws()[throw.index]);
        Some(Move { height: throw.height, has_x, action, hand: from, manner: self.manner_of(throw, ball), terms })
    }

    fn manner_of(&self, throw: &Throw, ball: Ball) -> Option<Manner> {
        let (routine, time) = (self.scene.routine(), self.scene.release(throw) + 0.03);
        let pose = routine.prop(ball.0 as usize, time, |hand| routine.hand(hand, time));
        let PropState::Flying { flight, from, .. } = pose.state else { return None };
        let place = routine.in_event(from, flight.position(flight.start), flight.start);
        let crosses = throw.to == self.scene.trace().pattern().other_hand(throw.from);
        let is_outside = crosses && place.x > 24.0 && self.scene.settings().technique.hands.is_some();
        match place {
            _ if place.y < -35.0 => Some(Manner::BehindTheBack),
            _ if place.z <= -28.0 => Some(Manner::UnderTheLeg),
            _ if place.x < -6.0 => Some(Manner::AcrossTheBody),
            _ if place.z > 30.0 => Some(Manner::HighUp),
            _ if is_outside => Some(Manner::Outside),
            _ => None,
        }
    }
}

/// As `only` takes them. A long run is written by its ends.
fn letters(balls: &[Ball]) -> String {
    let run = |run: &[Ball]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(Ball::to_string).collect::<Vec<_>>().join(" "),
    };
    balls.chunk_by(|a, b| a.0 + 1 == b.0).map(run).collect::<Vec<_>>().join(" ")
}
