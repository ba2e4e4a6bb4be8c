//! How one pattern is spoken of.

/// What a sentence needs to know of a pattern, to count as its notation does and to name its props.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// How many of the model's beats are one as written. In `3.5p` it is 2, and in a four-handed `7` it is 1.
    pub ticks: usize,
    /// "ball", "club" or "ring".
    pub prop: &'static str,
}

impl Default for Terms {
    fn default() -> Self {
        Terms { ticks: 1, prop: "ball" }
    }
}

impl Terms {
    /// A height or a length of time: "3", "3.5", and for thirds "3.3" and "3.7".
    pub fn length(self, ticks: usize) -> String {
        format!("{}{}", ticks / self.ticks, self.fraction(ticks))
    }

    /// A beat, as a person counts them from 1.
    pub fn beat(self, beat: i64) -> String {
        self.length(beat.max(0) as usize + self.ticks)
    }

    /// The point and what follows it, if anything does.
    pub(crate) fn fraction(self, ticks: usize) -> String {
        let rounded = |scale: usize| (ticks % self.ticks * scale + self.ticks / 2) / self.ticks;
        match rounded(100) {
            0 => String::new(),
            hundredths if self.ticks == 3 || hundredths % 10 == 0 => format!(".{}", rounded(10)),
            hundredths => format!(".{}{}", hundredths / 10, hundredths % 10),
        }
    }

    /// As a number, for a program.
    pub fn in_beats(self, ticks: f64) -> f64 {
        ticks / self.ticks as f64
    }
}
