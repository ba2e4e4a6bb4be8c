//! The symmetries by which a few written events stand for all the others.

use super::Fault;
use super::xml::Element;
use crate::formats::{groups, ordinal};
use crate::routine::{Action, Event};
use crate::siteswap::Hand;

pub struct Symmetry {
    /// For each hand, the one that copies it, if any does.
    pub hands: Vec<Option<Hand>>,
    /// For each prop, the one in its copies.
    pub props: Vec<usize>,
}

impl Symmetry {
    pub fn read(element: &Element, jugglers: usize, props: usize) -> Result<Self, Fault> {
        let written = |name| images(element.attribute(name).unwrap_or("")).ok_or_else(|| element.bad(name));
        let mut symmetry = Symmetry { hands: vec![None; 2 * jugglers], props: (0..props).collect() };
        for (prop, image, _) in written("pperm")? {
            *symmetry.props.get_mut(prop).ok_or_else(|| element.bad("pperm"))? = image;
        }
        for (juggler, image, changes_side) in written("jperm")? {
            if juggler.max(image) >= jugglers {
                return Err(element.bad("jperm"));
            }
            let side = usize::from(changes_side) * jugglers;
            symmetry.hands[juggler] = Some(image + side);
            symmetry.hands[juggler + jugglers] = Some(image + jugglers - side);
        }
        if is_permutation(&symmetry.props) { Ok(symmetry) } else { Err(element.bad("pperm")) }
    }

    /// An event's place is measured towards its hand's own side, so a copy in the other hand is mirrored already.
    pub fn copy(&self, event: &Event, delay: f64) -> Option<Event> {
        let actions = event.actions.iter().map(|action| Action { prop: self.props[action.prop], ..*action }).collect();
        Some(Event { time: event.time + delay, hand: self.hands[event.hand]?, place: event.place, actions })
    }
}

pub fn is_permutation(images: &[usize]) -> bool {
    let mut is_taken = vec![false; images.len()];
    images.iter().all(|&image| is_taken.get_mut(image).is_some_and(|is_taken| !std::mem::replace(is_taken, true)))
}

/// Each number, its image, and whether a `*` comes or goes on the way. The text is cycles, or a list of images.
fn images(text: &str) -> Option<Vec<(usize, usize, bool)>> {
    let mut images = Vec::new();
    for group in groups(text) {
        let member = |text: &str| Some((ordinal(text.trim().trim_end_matches('*'))?, text.contains('*')));
        let members: Vec<(usize, bool)> = group.split(',').map(member).collect::<Option<_>>()?;
        for (place, &(number, is_starred)) in members.iter().enumerate() {
            let (next, next_is_starred) = members[(place + 1) % members.len()];
            images.push(match text.contains('(') {
                true => (number, next, is_starred != next_is_starred),
                false => (place, number, is_starred),
            });
        }
    }
    Some(images)
}
