//! A whole [`Pattern`] as text that reads back as the same pattern, in the form that it was written in.

use super::printer::{PassMark, Printer, write_height};
use super::words;
use crate::siteswap::{Form, Pattern, Rhythm, Style, WrittenThrow};
use std::fmt;

impl Pattern {
    /// Whether the second half is the mirror image of the first.
    fn is_symmetric(&self) -> bool {
        let (half, throws) = (self.period() / 2, self.written_throws());
        let mirrors = |throw: &WrittenThrow, twin: &WrittenThrow| {
            (throw.height, self.other_hand(throw.to), throw.style) == (twin.height, twin.to, twin.style)
        };
        self.written_period().is_multiple_of(2)
            && self.on_beat(half).start * 2 == throws.len()
            && throws[..throws.len() / 2].chunk_by(WrittenThrow::is_made_with).all(|cell| {
                let twins = &throws[self.cell((cell[0].beat + half) as i64, self.other_hand(cell[0].from)).1];
                cell.len() == twins.len() && cell.iter().zip(twins).all(|(throw, twin)| mirrors(throw, twin))
            })
    }

    /// The pattern in standard notation.
    pub(crate) fn text(&self) -> String {
        if self.is_bare() {
            let mut text = String::with_capacity(self.period());
            self.written_throws().iter().for_each(|throw| write_height(&mut text, throw.height));
            // Heights in letters can spell a passer's word, as 26 30 10 13 does.
            if words::suggest_halves(text.as_bytes()).is_some() {
                return format!("{{{}}}{}", self.written_throws()[0].height, &text[1..]);
            }
            return text;
        }
        let shorter = match self.form() {
            Form::InTurns => self.as_one_row().map(|row| row.text()),
            // A part each would not say how late the jugglers are.
            Form::Symmetric => self.part_for_everyone().or_else(|| self.as_typed.clone()),
            Form::Parts => None,
        };
        shorter.unwrap_or_else(|| self.printed(None))
    }

    /// Whether the text of this pattern, or of one made from it, reads back and is valid just if this one is.
    ///
    /// Parts can say how late a juggler is only through passes, and cannot begin with a pause.
    pub(in crate::siteswap) fn reads_back(&self, text: &str) -> bool {
        let is_plainly_timed = self.beats_per_throw() == 1 && self.rhythm() != Rhythm::Mixed;
        is_plainly_timed
            || super::parse(text, self.jugglers()).pattern.is_some_and(|read| read.is_valid() == self.is_valid())
    }

    fn printed(&self, for_everyone: Option<PassMark>) -> String {
        let (folds, period) = (self.starred && self.is_symmetric(), self.written_period());
        let mut printer = Printer::with_mark(self, for_everyone);
        let text = printer.stretch(0..if folds { period / 2 } else { period }, false);
        if folds { text + "*" } else { text + &printer.ending() }
    }

    /// The first juggler's part, if there is a way to write it that reads back as this whole pattern.
    pub(in crate::siteswap) fn part_for_everyone(&self) -> Option<String> {
        // The two can count in ticks of different lengths.
        let is_this = |read: Pattern| {
            let is_same_time =
                |own: usize, other: usize| own * read.beats_per_throw() == other * self.beats_per_throw();
            let is_same_throw = |(own, other): (&WrittenThrow, &WrittenThrow)| {
                is_same_time(own.beat, other.beat)
                    && is_same_time(own.height, other.height)
                    && (own.from, own.to, own.style) == (other.from, other.to, other.style)
            };
            let (own, other) = (self.written_throws(), read.written_throws());
            is_same_time(self.period(), read.period())
                && (self.shift(), own.len()) == (read.shift(), other.len())
                && own.iter().zip(other).all(is_same_throw)
        };
        for mark in [PassMark::Nothing, PassMark::Crossing, PassMark::OtherHand] {
            let part = self.printed(Some(mark));
            let stated = format!("{}:{part}", self.jugglers());
            // With more than two, a text that says how many can be pasted anywhere.
            let texts = if self.jugglers() == 2 { [part, stated] } else { [stated, part] };
            if let Some(text) = texts.into_iter().find(|text| super::reread(text, self.jugglers()).is_some_and(is_this))
            {
                return Some(text);
            }
        }
        None
    }

    /// Whether it is nothing but heights, as most patterns are.
    fn is_bare(&self) -> bool {
        (self.rhythm(), self.written_throws().len(), self.written_throws()[0].from, self.starred)
            == (Rhythm::Alternating, self.period(), 0, false)
            && self.written_throws().iter().all(|throw| throw.style == Style::Usual)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}
