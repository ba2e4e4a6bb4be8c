//! Candles (UVa 12368): the fewest digit candles that can show every age in a family.

use super::Solution;
use super::cases::{self, Place, Rules, Target};
use crate::problem::{Kind, Value};
use core::fmt::NumBuffer;
use std::sync::LazyLock;

pub(super) const OLDEST: usize = 100;
pub(super) const CONTEST_FAMILY: usize = 10;
const SETS: usize = 1 << 10;

pub(super) const RULES: Rules = Rules { value: Value::Age, allowed: 1..=OLDEST as i32 };

/// Candles as bits: bit 7 is the candle 7.
type Set = u16;

/// The candles for a number, unless it needs one twice.
fn spell(number: usize) -> Option<Set> {
    let (tens, units) = (number / 10, number % 10);
    match tens {
        0 => Some(1 << units),
        1..=9 if tens != units => Some(1 << tens | 1 << units),
        _ => None,
    }
}

/// Every way to show an age: the candles that it takes, and its smaller term, which is 0 when there is no sum.
fn displays(age: usize) -> impl Iterator<Item = (Set, usize)> {
    (0..=age / 2).filter_map(move |small| {
        let (large_set, small_set) = (spell(age - small)?, if small == 0 { 0 } else { spell(small)? });
        (large_set & small_set == 0).then_some((large_set | small_set, small))
    })
}

/// Lower is better. Among sets of one size, the bits compare as the descending digits do.
fn cost(set: Set) -> (u32, Set) {
    (set.count_ones(), set)
}

/// The set's digits in ASCII, descending.
fn digits(mut set: Set) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let highest = set.highest_one()?;
        set ^= 1 << highest;
        Some(b'0' + highest as u8)
    })
}

/// There are only 1,024 sets, so what each can show is worked out once.
struct SetTable {
    /// Every set, the best first.
    sets: Vec<Set>,
    /// Bit `i` of `shows[word][age]` says whether `sets[64 * word + i]` can show that age.
    shows: Vec<[u64; 128]>,
}

static SET_TABLE: LazyLock<SetTable> = LazyLock::new(|| {
    let of_size = |size| (0..SETS as Set).filter(move |&set| cost(set).0 == size);
    let sets: Vec<Set> = (0..=10).flat_map(of_size).collect();
    let needs: Vec<Vec<Set>> = (0..=OLDEST).map(|age| displays(age).map(|(need, _)| need).collect()).collect();
    let mut shows = vec![[0; 128]; SETS / 64];
    for (rank, set) in sets.iter().enumerate() {
        for (shows, needs) in shows[rank / 64].iter_mut().zip(&needs) {
            *shows |= u64::from(needs.iter().any(|need| need & !set == 0)) << (rank % 64);
        }
    }
    SetTable { sets, shows }
});

impl SetTable {
    #[inline(always)]
    fn best(&self, ages: impl Iterator<Item = usize> + Clone) -> Set {
        let first = self.shows.iter().enumerate().find_map(|(word, shows)| {
            let enough = ages.clone().fold(u64::MAX, |enough, age| enough & shows[age % 128]);
            Some(64 * word + enough.lowest_one()? as usize)
        });
        self.sets[first.unwrap_or(SETS - 1)]
    }
}

/// Answers every case.
///
/// ```
/// assert_eq!(jugglefest::puzzles::candles::solve("1 100\n0\n").output, "Case 1: 964\n");
/// ```
pub fn solve(input: &str) -> Solution {
    Solution::of(input, |text, output, report| {
        let table = &*SET_TABLE;
        let mut numeral = NumBuffer::new();
        cases::each(text, &RULES, report, |case, report| {
            if case.values.len() > CONTEST_FAMILY {
                report.add(Kind::FamilyPastTheContest { max: CONTEST_FAMILY }, case.count.span(text));
            }
            output.extend_from_slice(b"Case ");
            output.extend(case.number.format_into(&mut numeral).bytes());
            output.extend_from_slice(b": ");
            output.extend(digits(table.best(case.values.iter().map(|word| word.value as usize))));
            output.push(b'\n');
        });
    })
}

/// One family, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub place: Place,
    /// The digits to buy, descending.
    pub answer: String,
    /// The digits on show: the person's own, or else the answer.
    pub candles: String,
    /// One for each different age.
    pub cakes: Vec<Cake>,
    pub explanation: Explanation,
}

/// What there is to say about the candles on show. Sets of candles are their digits, descending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    CannotShow {
        ages: Vec<usize>,
    },
    IsTheAnswer {
        answer: String,
    },
    TooMany {
        candles: String,
        answer: String,
    },
    /// They are as few as the answer's, but make a larger number.
    LosesTheTie {
        candles: String,
        answer: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cake {
    pub age: usize,
    /// "30" or "6+4", if the candles can show the age.
    pub display: Option<String>,
}

/// Explains the case at this byte offset, with the person's own digits in place of the answer if there are any.
pub fn explain(input: &str, caret: usize, own: Option<&str>) -> Option<Case> {
    let (place, all_ages) = cases::find(input, &RULES, Target::Caret(caret))?;
    let mut seen = [false; OLDEST + 1];
    let ages: Vec<usize> =
        all_ages.iter().map(|&age| age as usize).filter(|&age| !std::mem::replace(&mut seen[age], true)).collect();
    let best = SET_TABLE.best(ages.iter().copied());
    let set = own.map_or(best, |own| own.chars().filter_map(|c| c.to_digit(10)).fold(0, |set, digit| set | 1 << digit));

    let cake = |&age: &usize| {
        let small = displays(age).find(|(need, _)| need & !set == 0).map(|(_, small)| small);
        let display = small.map(|small| if small == 0 { age.to_string() } else { format!("{}+{small}", age - small) });
        Cake { age, display }
    };
    let cakes: Vec<Cake> = ages.iter().map(cake).collect();
    let [answer, candles] = [best, set].map(|set| digits(set).map(char::from).collect::<String>());

    let missed: Vec<usize> = cakes.iter().filter(|cake| cake.display.is_none()).map(|cake| cake.age).collect();
    let explanation = if !missed.is_empty() {
        Explanation::CannotShow { ages: missed }
    } else if set == best {
        Explanation::IsTheAnswer { answer: answer.clone() }
    } else if candles.len() > answer.len() {
        Explanation::TooMany { candles: candles.clone(), answer: answer.clone() }
    } else {
        Explanation::LosesTheTie { candles: candles.clone(), answer: answer.clone() }
    };
    Some(Case { place, answer, candles, cakes, explanation })
}
