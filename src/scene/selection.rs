//! The throw that is chosen, and the landing that is being dragged to swap with another.

use crate::problem::Terms;
use crate::siteswap::{Pattern, Throw, ThrowStory, Trace};
use kurbo::Point;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub(super) throw: Option<Throw>,
    pub(super) drag: Option<Drag>,
}

/// A throw whose landing has been picked up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drag {
    pub throw: Throw,
    /// The throw whose landing it is over.
    pub target: Option<Throw>,
    pub pointer: Option<Point>,
}

/// What is selected, or what letting go would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    Selected(ThrowStory),
    Dragging((Throw, Terms)),
    CannotSwap((Throw, Terms)),
    Swap { other: (Throw, Terms), result: String },
}

impl Selection {
    pub fn clear(&mut self) {
        *self = Selection::default();
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Selects a throw, which is also where a landing that was picked up by the keys would go.
    pub(super) fn select(&mut self, throw: Throw) {
        self.throw = Some(throw);
        self.drag_to(Some(throw), None);
    }

    pub(super) fn pick_up(&mut self, throw: Option<Throw>) {
        self.drag = throw.map(|throw| Drag { throw, target: None, pointer: None });
    }

    pub(super) fn drag_to(&mut self, target: Option<Throw>, pointer: Option<Point>) {
        if let Some(drag) = &mut self.drag {
            drag.target = target.filter(|target| *target != drag.throw);
            drag.pointer = pointer;
        }
    }

    /// The pattern that letting go would give.
    pub(super) fn swapped(&self, pattern: &Pattern) -> Option<Pattern> {
        let drag = self.drag?;
        pattern.swap(&drag.throw, &drag.target?)
    }
}

/// A throw to select, as the keys or a program name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The first throw on or after this beat.
    Beat(i64),
    /// The throw that is written at this byte of the notation, or else the one before it, on the current lap.
    Offset(usize),
    /// With none selected, these two start at the playhead.
    Next,
    Previous,
}

impl Target {
    /// `None` if there is no such throw: it is left out, or the pattern has stopped by then.
    pub(super) fn find(self, trace: &Trace, selected: Option<Throw>, time: f64) -> Option<Throw> {
        let pattern = trace.pattern();
        let written = pattern.written_throws();
        // Every ball is thrown within this many beats.
        let near = pattern.highest() as i64 + 2;
        let shown =
            |beats: Range<i64>| pattern.throws_during(beats.start.max(0)..beats.end).filter(|throw| trace.shows(throw));
        let order = |throw: &Throw| (throw.lap, throw.index);
        match (self, selected) {
            (Target::Beat(beat), _) => {
                let last = trace.end().map(|end| end - 1).or(trace.last_throws().last().map(|throw| throw.beat));
                let beat = beat.min(last.unwrap_or(1 << 30)).max(0);
                shown(beat..beat + near).next()
            }
            (Target::Offset(offset), _) => {
                let begun = (0..written.len()).filter(|&index| written[index].span.start <= offset);
                let index = begun.min_by_key(|&index| offset - written[index].span.start).unwrap_or(0);
                let stops = trace.end().or(trace.finish()).is_some();
                let lap = if stops { 0 } else { time.max(0.0) as i64 / pattern.period() as i64 };
                Some(pattern.throw_on_lap(index, lap)).filter(|throw| trace.shows(throw))
            }
            (_, None) => Target::Beat(time as i64).find(trace, None, time),
            (Target::Next, Some(from)) => shown(from.beat..from.beat + near).find(|throw| order(throw) > order(&from)),
            (Target::Previous, Some(from)) => shown(from.beat - near..from.beat + 1)
                .take_while(|throw| order(throw) < order(&from))
                .last()
                .or(selected),
        }
    }
}
