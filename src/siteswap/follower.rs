//! The rule that tells which ball makes which throw. The Jugglefest answer and every picture come from it.

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::Add;

/// Balls are numbered from 0 in the order of their first throw, and shown as A to Z, then AA.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball(pub u32);

impl Ball {
    /// The ball with these letters, in either case.
    pub fn named(letters: &str) -> Option<Ball> {
        let push = |number: u32, letter: u8| {
            if !letter.is_ascii_alphabetic() {
                return None;
            }
            number.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_uppercase() - b'A') + 1)
        };
        letters.bytes().try_fold(0, push)?.checked_sub(1).map(Ball)
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Ball(self.0 / 26 - 1).fmt(formatter)?;
        }
        fmt::Write::write_char(formatter, char::from(b'A' + (self.0 % 26) as u8))
    }
}

/// Follows balls through throws that are numbered in the order in which they are made.
///
/// `Number` is any unsigned type that can count the balls. Twenty throws in bytes fit three machine words.
pub struct Follower<'a, Number> {
    /// For each throw, its ball's number plus 1, or 0 while none is due. The last slot takes every later throw.
    due: &'a mut [Number],
    balls: Number,
}

impl<'a, Number: Copy + Add<Output = Number> + From<bool> + Into<u32>> Follower<'a, Number> {
    /// Takes zeroed slots: one for each throw to follow, and one more.
    pub fn new(due: &'a mut [Number]) -> Self {
        Follower { due, balls: false.into() }
    }

    /// Makes a throw with the ball that is due, or with a new one, and sends that ball on to throw `next`.
    ///
    /// It gives no ball if another has already been sent there.
    #[inline(always)]
    pub fn throw(&mut self, throw: usize, next: usize) -> Option<Ball> {
        let (waiting, beyond) = (self.due[throw], self.due.len() - 1);
        let is_new = waiting.into() == 0;
        self.balls = self.balls + is_new.into();
        let ball = select_unpredictable(is_new, self.balls, waiting);
        self.due[beyond] = false.into();
        let rival = std::mem::replace(&mut self.due[next.min(beyond)], ball);
        (rival.into() == 0).then(|| Ball(ball.into() - 1))
    }
}
