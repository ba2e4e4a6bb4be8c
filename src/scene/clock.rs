//! The playhead. Times are in beats.

use num_traits::clamp;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    time: f64,
    duration: Range<f64>,
    beats_per_second: f64,
}

impl Clock {
    pub fn new(duration: Range<f64>, beats_per_second: f64) -> Self {
        Clock { time: duration.start, duration, beats_per_second }
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    /// Goes as near to this time as the duration allows.
    pub fn seek(&mut self, time: f64) {
        if !time.is_nan() {
            self.time = clamp(time, self.duration.start, self.duration.end);
        }
    }

    /// Goes to the next whole beat, or some number of them forward or back.
    pub fn step(&mut self, beats: i32) {
        let whole = if beats < 0 { self.time.ceil() } else { self.time.floor() };
        self.seek(whole + f64::from(beats));
    }

    /// Plays on, and begins again after the end.
    pub fn advance(&mut self, seconds: f64) {
        self.time += seconds * self.beats_per_second;
        if self.time > self.duration.end {
            self.time = self.duration.start;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_land_on_whole_beats_within_the_duration() {
        let mut clock = Clock::new(-1.5..10.0, 2.0);
        let mut step_from = |time, beats| {
            clock.seek(time);
            clock.step(beats);
            clock.time()
        };
        assert_eq!(
            [step_from(2.4, 1), step_from(2.4, -1), step_from(2.0, -1), step_from(9.0, 5)],
            [3.0, 2.0, 1.0, 10.0]
        );
    }

    #[test]
    fn it_begins_again_after_the_end() {
        let mut clock = Clock::new(-1.5..10.0, 2.0);
        clock.advance(5.0);
        assert_eq!(clock.time(), 8.5);
        clock.advance(1.0);
        assert_eq!(clock.time(), -1.5);
    }
}
