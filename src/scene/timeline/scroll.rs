//! The timeline follows the playhead, except that it holds still under a pointer and then catches up.

use super::Layout;

#[derive(Default)]
pub struct Scroll {
    /// Whether a pointer is resting on a throw.
    pub is_held: bool,
    /// How many beats the view has fallen behind, and the time that this is for.
    lag: f64,
    time: f64,
}

impl Scroll {
    /// Any jump in time brings the view back to the playhead.
    pub fn lag(&self, time: f64) -> f64 {
        if time == self.time { self.lag } else { 0.0 }
    }

    /// Moves on by one frame. The layout is for the new time, with the `lag` that there was before.
    pub fn follow(&mut self, layout: &Layout, left_before: f64, lag: f64, has_selection: bool, seconds: f64) {
        let is_playhead_in_sight = layout.x(layout.time) < layout.size.width - 20.0;
        self.is_held &= has_selection && is_playhead_in_sight;
        self.lag = if self.is_held { lag + layout.left - left_before } else { lag / (1.0 + 5.0 * seconds) };
        self.time = layout.time;
    }
}
