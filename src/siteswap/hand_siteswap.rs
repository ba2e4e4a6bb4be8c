//! Hand siteswaps: a second siteswap, whose objects are hands, says which hand makes each throw.

use super::{Hand, MAX_JUGGLERS, MAX_THROWS, Pattern, Rhythm, Style, Throw, Trace, WrittenThrow, lcm};

/// ```
/// use jugglefest::siteswap::HandSiteswap;
///
/// let two_jugglers = HandSiteswap::new("4".parse()?).unwrap();
/// assert_eq!(two_jugglers.deal(&"5".parse()?).unwrap().jugglers(), 2);
/// # Ok::<(), jugglefest::problem::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct HandSiteswap {
    /// Its balls are the hands, in the order of their first throws.
    trace: Trace,
    hands: Vec<Hand>,
    jugglers: usize,
    /// Whether a throw that comes back to its hand's very next turn stays in the hand.
    pub holds: bool,
}

impl HandSiteswap {
    /// The pattern must be plain and valid. Its first hands are the jugglers' right hands, and the rest their left.
    pub fn new(pattern: Pattern) -> Option<Self> {
        let count = pattern.balls().filter(|count| (1..=2 * MAX_JUGGLERS).contains(count))?;
        let is_plain = is_solo(&pattern) && pattern.written_throws().len() == pattern.period();
        is_plain.then(|| HandSiteswap {
            trace: Trace::new(pattern),
            hands: (0..count).collect(),
            jugglers: count.div_ceil(2),
            holds: false,
        })
    }

    /// Gives each juggler a left and a right hand, by their numbers from 0. Every hand must be given once.
    pub fn assign(&mut self, pairs: &[[Option<usize>; 2]]) -> Option<()> {
        let mut hands = vec![None; self.hands.len()];
        for (juggler, &[left, right]) in pairs.iter().enumerate() {
            for (number, hand) in [(left, juggler + pairs.len()), (right, juggler)] {
                if let Some(number) = number
                    && hands.get_mut(number)?.replace(hand).is_some()
                {
                    return None;
                }
            }
        }
        self.hands = hands.into_iter().collect::<Option<_>>().filter(|_| pairs.len() <= MAX_JUGGLERS)?;
        self.jugglers = pairs.len();
        Some(())
    }

    /// Whether any hand throws on two beats in a row.
    pub fn hurries(&self) -> bool {
        self.trace.pattern().written_throws().iter().any(|turn| turn.height == 1)
    }

    /// The hand that has this beat, and in how many beats it has another.
    fn turn(&self, beat: i64) -> Option<(Hand, usize)> {
        let turn = self.trace.pattern().throws_during(beat..beat + 1).find(|turn| turn.height > 0)?;
        Some((self.hands[self.trace.ball(&turn).0 as usize], turn.height))
    }

    /// One juggler's alternating pattern, with its throws dealt out to these hands.
    pub fn deal(&self, pattern: &Pattern) -> Option<Pattern> {
        let laps = self.trace.laps_for_balls(MAX_THROWS)?;
        let period = lcm(pattern.period(), laps.checked_mul(self.trace.pattern().period())?)?;
        if !is_solo(pattern) || (period / pattern.period()).checked_mul(pattern.written_throws().len())? > MAX_THROWS {
            return None;
        }
        let mut throws = Vec::new();
        for throw @ Throw { beat, height, .. } in pattern.throws_during(0..period as i64) {
            if height == 0 && self.turn(beat).is_none() {
                continue;
            }
            let ((from, next_turn), (to, _)) = (self.turn(beat)?, self.turn(throw.landing())?);
            let written = pattern.written_throws()[throw.index];
            let is_held = self.holds && height == next_turn && written.style == Style::Usual;
            let style = if is_held { Style::Hold } else { written.style };
            throws.push(WrittenThrow { beat: beat as usize, from, to, style, ..written });
        }
        Some(Pattern::new(self.jugglers, period, 0, throws))
    }
}

fn is_solo(pattern: &Pattern) -> bool {
    pattern.jugglers() == 1 && pattern.rhythm() == Rhythm::Alternating
}
