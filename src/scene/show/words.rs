//! What there is to say about a show.

use super::Show;
use crate::problem::{Problem, Severity};
use crate::scene::Script;
use crate::scene::timeline::MAX_ROWS;
use crate::text::counted;

impl Show {
    /// What only juggling the script shows to be wrong with it.
    pub fn problem(&self, script: &Script) -> Option<Problem> {
        let no_such_ball = self.settings.follow.is_some_and(|ball| ball.0 as usize >= self.trace.balls());
        let mistake =
            || Problem::general(Severity::Error, "attribute", "“follow” must be one of this pattern’s balls.".into());
        self.trace.crash().map(|crash| crash.problem(script.notation())).or_else(|| no_such_ball.then(mistake))
    }

    /// The pattern in one sentence.
    pub fn summary(&self) -> String {
        let pattern = self.trace.pattern();
        let mut summary = match self.trace.crash() {
            Some(crash) => format!("This pattern crashes: {}", crash.message),
            None => {
                let beats = counted(pattern.period(), "beat");
                let balls = counted(self.trace.balls(), "ball");
                format!("{balls}, repeating every {}.", if pattern.period() == 1 { "beat" } else { &beats })
            }
        };
        if pattern.jugglers() > MAX_ROWS {
            summary += &format!(" The timeline shows the first {MAX_ROWS} of {} jugglers.", pattern.jugglers());
        }
        summary
    }

    /// The opening throws in words, for those who cannot see the timeline.
    pub fn transcript(&self) -> Vec<String> {
        let beats = self.trace.end().unwrap_or((self.trace.pattern().period() + self.trace.pattern().highest()) as i64);
        self.trace.pattern().tosses(0..beats).take(24).map(|toss| self.trace.describe(&toss)).collect()
    }
}
