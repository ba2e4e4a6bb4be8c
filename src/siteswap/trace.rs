//! A pattern juggled from its first beat: which ball makes each throw, for ever or up to the crash.

use super::{Ball, Crash, Follower, Pattern, Routing, Toss, lcm};
use std::ops::Range;

/// ```
/// use jugglefest::siteswap::{Pattern, Trace};
///
/// let trace = Trace::new(Pattern::plain(&[3, 4, 5]).unwrap());
/// let letters: String = trace.thrown(0..8).map(|toss| trace.ball(&toss).to_string()).collect();
/// assert_eq!(letters, "ABCADBAC");
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    pattern: Pattern,
    routing: Routing,

    /// Each ball's first throw.
    entries: Vec<Toss>,
    fate: Fate,
}

#[derive(Clone, Debug)]
enum Fate {
    /// For each written throw its place in an orbit, and for each orbit its balls.
    Endless { places: Vec<OrbitPlace>, orbits: Vec<Vec<Ball>> },
    /// The ball of every throw that is made.
    Crashes { crash: Option<Crash>, beat: i64, balls: Vec<Ball> },
}

#[derive(Clone, Copy, Debug, Default)]
struct OrbitPlace {
    orbit: usize,
    /// How many laps a ball takes to get here from the orbit's first throw.
    laps: i64,
}

impl OrbitPlace {
    /// Which of the orbit's balls is here on this lap.
    fn seat(self, lap: i64, balls: usize) -> usize {
        (lap - self.laps).rem_euclid(balls as i64) as usize
    }
}

impl Trace {
    pub fn new(pattern: Pattern) -> Self {
        let routing = Routing::new(&pattern);
        let stray = routing.first_stray(&pattern);
        // In a valid pattern, every ball has entered by the time the highest throw could land.
        let beats = stray.map_or(pattern.highest() as i64, |stray| stray.landing());
        let number = |toss: &Toss| toss.lap as usize * pattern.throws().len() + toss.index;
        let count = (beats as usize).div_ceil(pattern.period()) * pattern.throws().len();

        let mut due = vec![0u32; count + 1];
        let mut follower = Follower::new(&mut due);
        let (mut balls, mut entries) = (vec![Ball(0); count], Vec::new());
        for toss in pattern.tosses(0..beats).filter(|toss| toss.height > 0) {
            let next = next_toss(&pattern, &routing, &toss).map_or(count, |next| number(&next));
            // The routing never sends two balls to one throw: a stray is sent to none.
            let ball = follower.throw(number(&toss), next).unwrap_or(Ball(0));
            balls[number(&toss)] = ball;
            entries.extend((ball.0 as usize == entries.len()).then_some(toss));
        }

        let fate = match stray {
            Some(_) => Fate::Crashes { crash: None, beat: beats, balls },
            None => seat_balls(&pattern, &routing, &entries),
        };
        let mut trace = Trace { pattern, routing, entries, fate };
        let described = stray.map(|stray| Crash::new(&trace, &stray));
        if let Fate::Crashes { crash, .. } = &mut trace.fate {
            *crash = described;
        }
        trace
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    pub fn routing(&self) -> &Routing {
        &self.routing
    }

    /// How many balls enter.
    pub fn balls(&self) -> usize {
        self.entries.len()
    }

    /// Each ball's first throw.
    pub fn entries(&self) -> &[Toss] {
        &self.entries
    }

    pub fn crash(&self) -> Option<&Crash> {
        match &self.fate {
            Fate::Crashes { crash, .. } => crash.as_ref(),
            Fate::Endless { .. } => None,
        }
    }

    /// The beat, from 0, on which throwing stops.
    pub fn end(&self) -> Option<i64> {
        match self.fate {
            Fate::Crashes { beat, .. } => Some(beat),
            Fate::Endless { .. } => None,
        }
    }

    /// Whether a ball really leaves the hand, or is held on, in this toss.
    pub fn is_made(&self, toss: &Toss) -> bool {
        toss.height > 0 && toss.beat >= 0 && self.end().is_none_or(|end| toss.beat < end)
    }

    /// The throws that are made on these beats.
    pub fn thrown(&self, beats: Range<i64>) -> impl Iterator<Item = Toss> {
        self.pattern.tosses(beats).filter(|toss| self.is_made(toss))
    }

    /// The throws made before this beat that land on it or later.
    pub fn aloft(&self, beat: i64) -> Vec<Toss> {
        let mut aloft = self.pattern.aloft(beat);
        aloft.retain(|toss| self.is_made(toss));
        aloft
    }

    /// The ball in a toss that [is made](Self::is_made).
    pub fn ball(&self, toss: &Toss) -> Ball {
        match &self.fate {
            Fate::Crashes { balls, .. } => balls[toss.lap as usize * self.pattern.throws().len() + toss.index],
            Fate::Endless { places, orbits } => {
                let balls = &orbits[places[toss.index].orbit];
                balls[places[toss.index].seat(toss.lap, balls.len())]
            }
        }
    }

    /// The orbit of a written throw. A pattern that crashes has none.
    pub fn orbit(&self, index: usize) -> Option<usize> {
        match &self.fate {
            Fate::Endless { places, .. } => Some(places[index].orbit),
            Fate::Crashes { .. } => None,
        }
    }

    /// The same ball's next throw, whether or not it is ever made.
    pub fn next(&self, toss: &Toss) -> Option<Toss> {
        next_toss(&self.pattern, &self.routing, toss)
    }

    /// The same ball's throw before, unless it enters here.
    pub fn previous(&self, toss: &Toss) -> Option<Toss> {
        let index = self.routing.previous(toss.index)?;
        let beat = toss.beat - self.pattern.throws()[index].height as i64;
        (beat >= 0).then(|| self.pattern.toss(index, beat / self.pattern.period() as i64))
    }

    /// After how many laps every ball is back where it was, if that is no more than `most`.
    pub fn laps_to_return(&self, most: usize) -> Option<usize> {
        let Fate::Endless { orbits, .. } = &self.fate else { return None };
        let join = |laps, other| lcm(laps, other).filter(|&laps| laps <= most);
        orbits.iter().map(Vec::len).chain([self.pattern.laps_to_repeat()]).try_fold(1, join)
    }
}

fn next_toss(pattern: &Pattern, routing: &Routing, toss: &Toss) -> Option<Toss> {
    Some(pattern.toss(routing.next(toss.index)?, toss.landing().div_euclid(pattern.period() as i64)))
}

/// An orbit that takes `n` laps holds `n` balls, one lap apart, so their first throws fix them for all time.
fn seat_balls(pattern: &Pattern, routing: &Routing, entries: &[Toss]) -> Fate {
    let mut places = vec![OrbitPlace::default(); pattern.throws().len()];
    let mut orbits = Vec::new();
    for throws in routing.orbits() {
        let mut laps = 0;
        for index in throws {
            let throw = &pattern.throws()[index];
            places[index] = OrbitPlace { orbit: orbits.len(), laps: laps as i64 };
            laps += (throw.beat + throw.height) / pattern.period();
        }
        orbits.push(vec![Ball(0); laps]);
    }
    for (ball, entry) in entries.iter().enumerate() {
        let balls = &mut orbits[places[entry.index].orbit];
        let seat = places[entry.index].seat(entry.lap, balls.len());
        balls[seat] = Ball(ball as u32);
    }
    Fate::Endless { places, orbits }
}
