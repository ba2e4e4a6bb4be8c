//! The rule that tells which ball makes which throw. The Jugglefest answer and every picture come from it.

use std::fmt;

/// Balls are numbered from 0 in the order of their first throw, and shown as A to Z, then AA.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball(pub u32);

impl Ball {
    /// The ball with these letters, in either case.
    pub fn named(letters: &str) -> Option<Ball> {
        let push = |number: u32, letter: u8| {
            letter.is_ascii_alphabetic().then_some(())?;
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
pub struct Follower<Slots> {
    /// For each throw, its ball's number plus 1, or 0 while none is due. The last slot takes every later throw.
    due: Slots,
    balls: u32,
    collided: bool,
}

impl<Slots: AsMut<[u32]>> Follower<Slots> {
    /// Takes zeroed slots: one for each throw to follow, and one more.
    pub fn new(due: Slots) -> Self {
        Follower { due, balls: 0, collided: false }
    }

    /// Makes a throw with the ball that is due, or with a new one, and sends that ball on to throw `next`.
    #[inline(always)]
    pub fn throw(&mut self, throw: usize, next: usize) -> Ball {
        let due = self.due.as_mut();
        let (waiting, beyond) = (due[throw], due.len() - 1);
        self.balls += u32::from(waiting == 0);
        let ball = if waiting == 0 { self.balls } else { waiting };
        self.collided |= (std::mem::replace(&mut due[next.min(beyond)], ball) != 0) & (next < beyond);
        Ball(ball - 1)
    }

    /// Whether two balls have been sent to the same throw.
    pub fn has_collided(&self) -> bool {
        self.collided
    }

    /// How many balls have entered.
    pub fn balls(&self) -> usize {
        self.balls as usize
    }
}
