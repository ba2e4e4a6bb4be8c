//! A pattern juggled from its first beat: which ball makes each throw, for ever or up to the crash.

use super::excerpt::Excerpt;
use super::{Ball, Follower, MAX_THROWS, Pattern, Routing, Throw, WrittenThrow, lcm};
use std::ops::Range;

/// ```
/// use jugglefest::siteswap::{Pattern, Trace};
///
/// let trace = Trace::new(Pattern::plain(&[3, 4, 5]).unwrap());
/// let letters: String = trace.thrown(0..8).map(|throw| trace.ball(&throw).to_string()).collect();
/// assert_eq!(letters, "ABCADBAC");
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    pattern: Pattern,
    routing: Routing,

    /// Each ball's first throw.
    entries: Vec<Throw>,
    outcome: Outcome,
    pub(super) excerpt: Excerpt,
}

#[derive(Clone, Debug)]
enum Outcome {
    /// For each written throw its place in an orbit, and for each orbit its balls.
    Endless { places: Vec<OrbitPlace>, orbits: Vec<Vec<Ball>> },
    /// The beat of the crash, and the ball of every throw that is made before it.
    Crashes { beat: i64, balls: Vec<Ball> },
}

#[derive(Clone, Copy, Debug, Default)]
struct OrbitPlace {
    orbit: usize,
    /// How many laps a ball takes to get here from the orbit's first throw.
    laps: i64,
}

impl OrbitPlace {
    /// Which of the orbit's balls is here on this lap.
    fn ball_index(self, lap: i64, balls: usize) -> usize {
        (lap - self.laps).rem_euclid(balls as i64) as usize
    }
}

impl Trace {
    pub fn new(pattern: Pattern) -> Self {
        let routing = Routing::new(&pattern);
        Trace::routed(pattern, routing)
    }

    /// A trace of throws that no notation gave. For each, `next` is the same ball's next throw.
    ///
    /// Also gives each throw's index in the pattern. `None` if that is past a limit.
    pub(crate) fn of_throws(
        jugglers: usize,
        period: usize,
        throws: &[WrittenThrow],
        next: &[usize],
    ) -> Option<(Self, Vec<usize>)> {
        let (pattern, indices) = Pattern::of_throws(jugglers, period, throws);
        let routing = Routing::linked(indices.iter().zip(next).map(|(&index, &next)| (index, indices[next])));
        // Heights can be greater than notation allows, so long as following the balls in stays quick.
        let followed = pattern.highest().div_ceil(period).saturating_mul(throws.len());
        (pattern.highest() <= MAX_THROWS && followed <= 20 * MAX_THROWS)
            .then(|| (Trace::routed(pattern, routing), indices))
    }

    fn routed(pattern: Pattern, routing: Routing) -> Self {
        let stray = routing.first_stray(&pattern);
        // In a valid pattern, every ball has entered by the time the highest throw could land.
        let beats = stray.map_or(pattern.highest() as i64, |stray| stray.landing());
        let number = |throw: &Throw| throw.lap as usize * pattern.written_throws().len() + throw.index;
        let count = (beats as usize).div_ceil(pattern.period()) * pattern.written_throws().len();

        let mut due = vec![0u32; count + 1];
        let mut follower = Follower::new(&mut due);
        let (mut balls, mut entries) = (vec![Ball(0); count], Vec::new());
        for throw in pattern.throws_during(0..beats).filter(|throw| throw.height > 0) {
            let next = next_throw(&pattern, &routing, &throw).map_or(count, |next| number(&next));
            // The routing never sends two balls to one throw: a stray is sent to none.
            let ball = follower.throw(number(&throw), next).unwrap_or(Ball(0));
            balls[number(&throw)] = ball;
            entries.extend((ball.0 as usize == entries.len()).then_some(throw));
        }

        let outcome = match stray {
            Some(_) => Outcome::Crashes { beat: beats, balls },
            None => assign_balls_to_orbits(&pattern, &routing, &entries),
        };
        Trace { pattern, routing, entries, outcome, excerpt: Excerpt::default() }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    pub(crate) fn routing(&self) -> &Routing {
        &self.routing
    }

    /// How many balls enter.
    pub fn balls(&self) -> usize {
        self.entries.len()
    }

    /// Each ball's first throw.
    pub fn entries(&self) -> &[Throw] {
        &self.entries
    }

    /// The beat, from 0, on which throwing stops.
    pub fn end(&self) -> Option<i64> {
        match self.outcome {
            Outcome::Crashes { beat, .. } => Some(beat),
            Outcome::Endless { .. } => None,
        }
    }

    /// Whether a ball really leaves the hand, or is held on, in this throw.
    pub fn is_made(&self, throw: &Throw) -> bool {
        throw.height > 0
            && throw.beat >= 0
            && self.end().is_none_or(|end| throw.beat < end)
            && self.is_in_excerpt(throw)
    }

    /// The throws that are made on these beats.
    pub fn thrown(&self, beats: Range<i64>) -> impl Iterator<Item = Throw> {
        self.pattern.throws_during(beats).filter(|throw| self.is_made(throw))
    }

    /// The throws made before this beat that land on it or later.
    pub fn aloft(&self, beat: i64) -> Vec<Throw> {
        let mut aloft = self.pattern.aloft(beat);
        aloft.retain(|throw| self.is_made(throw));
        aloft
    }

    /// The ball in a throw that [is made](Self::is_made).
    pub fn ball(&self, throw: &Throw) -> Ball {
        match &self.outcome {
            Outcome::Crashes { balls, .. } => {
                balls[throw.lap as usize * self.pattern.written_throws().len() + throw.index]
            }
            Outcome::Endless { places, orbits } => {
                let balls = &orbits[places[throw.index].orbit];
                balls[places[throw.index].ball_index(throw.lap, balls.len())]
            }
        }
    }

    /// The orbit of a written throw. A pattern that crashes has none.
    pub fn orbit(&self, index: usize) -> Option<usize> {
        match &self.outcome {
            Outcome::Endless { places, .. } => Some(places[index].orbit),
            Outcome::Crashes { .. } => None,
        }
    }

    /// The same ball's next throw, whether or not it is ever made.
    pub fn next(&self, throw: &Throw) -> Option<Throw> {
        next_throw(&self.pattern, &self.routing, throw)
    }

    /// The same ball's throw before, unless it enters here.
    pub fn previous(&self, throw: &Throw) -> Option<Throw> {
        let index = self.routing.previous(throw.index)?;
        let beat = throw.beat - self.pattern.written_throws()[index].height as i64;
        (beat >= 0).then(|| self.pattern.throw_on_lap(index, beat / self.pattern.period() as i64))
    }

    /// After how many laps every ball is back where it was, if that is no more than `most`.
    pub(crate) fn laps_to_return(&self, most: usize) -> Option<usize> {
        lcm(self.laps_for_balls(most)?, self.pattern.laps_to_repeat()).filter(|&laps| laps <= most)
    }

    /// The same for every ball to make its own throws again, with either hand.
    pub(super) fn laps_for_balls(&self, most: usize) -> Option<usize> {
        let Outcome::Endless { orbits, .. } = &self.outcome else { return None };
        let join = |laps, other| lcm(laps, other).filter(|&laps| laps <= most);
        orbits.iter().map(Vec::len).try_fold(1, join)
    }
}

fn next_throw(pattern: &Pattern, routing: &Routing, throw: &Throw) -> Option<Throw> {
    Some(pattern.throw_on_lap(routing.next(throw.index)?, throw.landing().div_euclid(pattern.period() as i64)))
}

/// An orbit that takes `n` laps to go round has `n` balls, one lap apart. Each ball's first throw says which it is.
fn assign_balls_to_orbits(pattern: &Pattern, routing: &Routing, entries: &[Throw]) -> Outcome {
    let mut places = vec![OrbitPlace::default(); pattern.written_throws().len()];
    let mut orbits = Vec::new();
    for throws in routing.orbits() {
        let mut laps = 0;
        for index in throws {
            let throw = &pattern.written_throws()[index];
            places[index] = OrbitPlace { orbit: orbits.len(), laps: laps as i64 };
            laps += (throw.beat + throw.height) / pattern.period();
        }
        orbits.push(vec![Ball(0); laps]);
    }
    for (ball, entry) in entries.iter().enumerate() {
        let balls = &mut orbits[places[entry.index].orbit];
        let index = places[entry.index].ball_index(entry.lap, balls.len());
        balls[index] = Ball(ball as u32);
    }
    Outcome::Endless { places, orbits }
}
