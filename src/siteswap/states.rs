//! States: on each beat, which of the coming beats already have a ball due.

use super::notation::printer::write_height;
use super::{Hand, Pattern, Rhythm, WrittenThrow};
use std::collections::HashMap;

/// The state of a valid pattern before the throws of one beat, which can be moved on beat by beat.
pub struct State<'a> {
    pattern: &'a Pattern,
    /// Hands are told apart only where the rhythm does not already say whose turn it is.
    lanes: usize,
    depth: usize,
    beat: usize,
    /// The balls due in each lane, for each beat from 0.
    due: Vec<u16>,
}

impl<'a> State<'a> {
    pub fn new(pattern: &'a Pattern) -> Self {
        State::looking_ahead(pattern, pattern.highest())
    }

    /// `depth` is how many beats the state covers, which is at least the highest throw.
    pub fn looking_ahead(pattern: &'a Pattern, depth: usize) -> Self {
        let lanes = match pattern.rhythm() {
            Rhythm::Alternating => pattern.stride(),
            Rhythm::Synchronous | Rhythm::Mixed => pattern.hands(),
        };
        let mut state = State { pattern, lanes, depth, beat: 0, due: vec![0; (pattern.period() + depth + 1) * lanes] };
        for throw in pattern.aloft(0) {
            state.add(throw.landing() as usize, throw.to);
        }
        state
    }

    fn add(&mut self, beat: usize, hand: Hand) {
        self.due[beat * self.lanes + hand % self.lanes] += 1;
    }

    fn thrown_now(&self) -> impl Iterator<Item = &'a WrittenThrow> + use<'a> {
        self.pattern.written_throws()[self.pattern.on_beat(self.beat)].iter().filter(|throw| throw.height > 0)
    }

    /// Makes this beat's throws. There are as many steps as the period has beats.
    pub fn step(&mut self) {
        self.thrown_now().for_each(|throw| self.add(throw.beat + throw.height, throw.to));
        self.beat += 1;
    }

    /// The silent beat after a synchronous pair has no state of its own.
    fn is_silent(&self) -> bool {
        self.pattern.on_beat(self.beat).is_empty()
    }

    /// The balls due on each coming beat, in each lane.
    pub fn window(&self) -> &[u16] {
        &self.due[self.beat * self.lanes..(self.beat + self.depth) * self.lanes]
    }

    /// How many characters the states of a whole period take, at most.
    pub fn size(&self) -> u64 {
        self.pattern.period() as u64 * (self.depth * self.lanes) as u64
    }

    /// The balls due on each coming beat, soonest first: `11010`. Hands are `left,right`, and jugglers `first|second`.
    pub fn text(&self) -> String {
        self.text_of(self.window())
    }

    /// The same for any window of this shape.
    pub fn text_of(&self, window: &[u16]) -> String {
        let mut text = String::with_capacity((self.depth + 1) * self.lanes);
        let jugglers = self.pattern.jugglers().min(self.lanes);
        for juggler in 0..jugglers {
            for lane in (juggler..self.lanes).step_by(jugglers).rev() {
                if !text.is_empty() {
                    text.push(if lane + jugglers < self.lanes { ',' } else { '|' });
                }
                for ahead in 0..self.depth {
                    write_height(&mut text, window[ahead * self.lanes + lane].into());
                }
            }
        }
        text
    }

    /// Whether the balls are due as early as the rhythm allows, one to a hand.
    fn is_ground(&self, mut balls: usize) -> bool {
        let throws = self.pattern.written_throws();
        for (ahead, due) in self.window().chunks(self.lanes).enumerate() {
            let turns = &throws[self.pattern.on_beat((self.beat + ahead) % self.pattern.period())];
            let wanted = turns.chunk_by(|a, b| a.from == b.from).count().min(balls);
            if due.iter().any(|&balls| balls > 1) || due.iter().filter(|&&balls| balls == 1).count() != wanted {
                return false;
            }
            balls -= wanted;
        }
        true
    }
}

/// What a valid pattern's walk through its states shows.
pub struct Walk {
    pub ground: bool,
    /// The beats of each prime loop that the period splits into. A prime pattern has one.
    pub loops: Vec<Vec<usize>>,
}

pub fn walk(pattern: &Pattern) -> Walk {
    let balls = pattern.whole_average();
    let mut state = State::new(pattern);
    let mut fingerprint = Fingerprint::new(&state);
    let mut walk = Walk { ground: false, loops: Vec::new() };
    // The beats since the start that are in no loop yet, and where among them each state stands.
    let (mut open, mut places) = (Vec::<(usize, Option<u64>)>::new(), HashMap::with_capacity(pattern.period()));
    for beat in 0..pattern.period() {
        let key = (!state.is_silent()).then_some(fingerprint.value);
        if let Some(key) = key {
            walk.ground = walk.ground || state.is_ground(balls);
            // A place is out of date if its beat has since gone into a loop.
            let earlier =
                places.insert(key, open.len()).filter(|&place| open.get(place).is_some_and(|open| open.1 == Some(key)));
            if let Some(place) = earlier {
                walk.loops.push(open.drain(place..).map(|(beat, _)| beat).collect());
                places.insert(key, place);
            }
        }
        open.push((beat, key));
        fingerprint.step(&state);
        state.step();
    }
    walk.loops.push(open.into_iter().map(|(beat, _)| beat).collect());
    walk
}

/// A polynomial hash of the state, so that comparing states costs the same however high the throws are.
struct Fingerprint {
    value: u64,
    /// The weight of a ball due this many beats ahead. Each beat that passes multiplies it by `BASE`.
    by_distance: Vec<u64>,
    by_lane: Vec<u64>,
}

const PRIME: u64 = (1 << 61) - 1;
const BASE: u64 = 0x0b4c_93e1_7a2f_d865;

fn multiply(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    ((product >> 61) as u64 + (product as u64 & PRIME)) % PRIME
}

impl Fingerprint {
    /// The first state's own hash is needed, since later ones are multiples of it.
    fn new(state: &State) -> Self {
        let powers = |base| std::iter::successors(Some(1), move |&power| Some(multiply(power, base)));
        let mut by_distance: Vec<u64> = powers(BASE).take(state.depth + 1).collect();
        let by_lane = powers(multiply(by_distance[state.depth], BASE)).take(state.lanes).collect();
        by_distance.reverse();
        let mut fingerprint = Fingerprint { value: 0, by_distance, by_lane };
        for (i, &balls) in state.window().iter().enumerate().filter(|(_, balls)| **balls > 0) {
            let weight = multiply(fingerprint.weight(i / state.lanes, i), balls.into());
            fingerprint.value = (fingerprint.value + weight) % PRIME;
        }
        fingerprint
    }

    fn weight(&self, distance: usize, hand: Hand) -> u64 {
        multiply(self.by_distance[distance], self.by_lane[hand % self.by_lane.len()])
    }

    fn step(&mut self, state: &State) {
        for throw in state.thrown_now() {
            self.value =
                (self.value + self.weight(throw.height, throw.to) + PRIME - self.weight(0, throw.from)) % PRIME;
        }
        self.value = multiply(self.value, BASE);
    }
}
