//! A `<pattern>` as a routine.

use super::symmetry::{Symmetry, is_permutation};
use super::xml::{self, Element};
use super::{Fault, Jml};
use crate::formats::{PropStyle, decimal, flag, groups, ordinal, settings_in};
use crate::order::sort_by_number;
use crate::problem::{JmlFault, Problem};
use crate::routine::*;
use crate::siteswap::{MAX_BALLS, MAX_JUGGLERS};
use glam::dvec3;

const MAX_SYMMETRIES: usize = 64;

impl Jml {
    pub fn read(text: &str) -> Result<Self, Problem> {
        xml::root(text).and_then(|root| read(&root)).map_err(|fault| fault.in_text(text))
    }
}

fn read(root: &Element) -> Result<Jml, Fault> {
    if let Ok(list) = root.child("patternlist") {
        return Err(list.fault(JmlFault::IsList));
    }
    let pattern = root.child("pattern")?;
    let known = ["title", "info", "basepattern", "prop", "setup", "symmetry", "position", "event"];
    if let Some(stranger) = pattern.children.iter().find(|child| !known.contains(&child.name.as_str())) {
        return Err(stranger.unknown());
    }
    let setup = pattern.child("setup")?;
    let count = |name, least: usize, most: usize| {
        let count = setup.attribute(name).map_or(Some(1), |count| count.trim().parse().ok());
        count.filter(|count| (least..=most).contains(count)).ok_or_else(|| setup.bad(name))
    };
    let reader = Reader {
        pattern,
        jugglers: count("jugglers", 1, MAX_JUGGLERS)?,
        props: count("paths", 0, MAX_BALLS)?,
        exchanges_y_and_z: root.number("version", Some(3.0))? < 1.05,
    };

    let (round, origins) = reader.round()?;
    let bodies = reader.bodies(round.duration)?;
    let routine = Routine::new(round, bodies.clone());
    if let Some((fault, event)) = routine.fault() {
        return Err(event.map_or(setup, |event| origins[event]).fault(fault));
    }
    let whole_round = routine.whole_round().ok_or_else(|| pattern.fault(JmlFault::TooLarge))?;
    Ok(Jml {
        title: pattern.text_of("title"),
        base: pattern.text_of("basepattern"),
        routine: Routine::new(whole_round, bodies),
        styles: reader.styles(setup)?,
    })
}

struct Reader<'a> {
    pattern: &'a Element,
    jugglers: usize,
    props: usize,
    /// As version 1.0 does.
    exchanges_y_and_z: bool,
}

impl<'a> Reader<'a> {
    fn all(&self, name: &str) -> Vec<&'a Element> {
        self.pattern.children.iter().filter(|child| child.name == name).collect()
    }

    fn styles(&self, setup: &Element) -> Result<Vec<PropStyle>, Fault> {
        let mut kinds = Vec::new();
        for prop in self.all("prop") {
            let kind = prop.word("type", "ball").parse().map_err(|_| prop.bad("type"))?;
            kinds.push(PropStyle::read(kind, prop.attribute("mod").unwrap_or("")).ok_or_else(|| prop.bad("mod"))?);
        }
        let mut styles = vec![kinds.first().copied().unwrap_or_default(); self.props];
        let numbers = groups(setup.attribute("props").unwrap_or("")).flat_map(|list| list.split(','));
        for (style, number) in styles.iter_mut().zip(numbers) {
            *style = *ordinal(number).and_then(|number| kinds.get(number)).ok_or_else(|| setup.bad("props"))?;
        }
        Ok(styles)
    }

    /// With the element that each event came from.
    fn round(&self) -> Result<(Round, Vec<&'a Element>), Fault> {
        let (mut round, mut switches) = (None, Vec::new());
        for element in self.all("symmetry") {
            let symmetry = Symmetry::read(element, self.jugglers, self.props)?;
            match element.word("type", "").as_str() {
                "switch" | "switchdelay" if switches.len() == MAX_SYMMETRIES => {
                    return Err(element.fault(JmlFault::TooLarge));
                }
                "delay" if round.is_some() => return Err(element.fault(JmlFault::NotOneDelay)),
                "delay" => round = Some(empty_round(element, symmetry)?),
                "switch" => switches.push((symmetry, 0.0)),
                "switchdelay" => switches.push((symmetry, 0.5)),
                _ => return Err(element.bad("type")),
            }
        }
        let mut round = round.ok_or_else(|| self.pattern.fault(JmlFault::NotOneDelay))?;

        let (mut origins, mut size) = (Vec::new(), 0);
        for element in self.all("event") {
            // Each copy, and whether it is half a round later. A hand has at most one of each sort.
            let mut copies = vec![(self.event(element)?, false)];
            for (symmetry, share) in &switches {
                for number in 0..copies.len() {
                    let is_late = copies[number].1 != (*share > 0.0);
                    let copy = symmetry.copy(&copies[number].0, share * round.duration);
                    let is_new =
                        |copy: &Event| !copies.iter().any(|(old, late)| (old.hand, *late) == (copy.hand, is_late));
                    copies.extend(copy.filter(is_new).map(|copy| (copy, is_late)));
                    size += 1 + element.children.len() + copies.len() / 16;
                    if size > MAX_EVENTS {
                        return Err(element.fault(JmlFault::TooLarge));
                    }
                }
            }
            for (event, _) in copies {
                round.events.push(event);
                origins.push(element);
            }
        }
        Ok((round, origins))
    }

    fn juggler(&self, element: &Element, name: &'static str, number: &str) -> Result<usize, Fault> {
        ordinal(number).filter(|&juggler| juggler < self.jugglers).ok_or_else(|| element.bad(name))
    }

    fn event(&self, element: &Element) -> Result<Event, Fault> {
        let name = element.word("hand", "");
        let (juggler, side) = name.split_once(':').unwrap_or(("1", &name));
        let juggler = self.juggler(element, "hand", juggler)?;
        let (x, y, z) =
            (element.number("x", Some(0.0))?, element.number("y", Some(0.0))?, element.number("z", Some(0.0))?);
        let (hand, x) = match side.trim() {
            "right" => (juggler, x),
            "left" => (juggler + self.jugglers, -x),
            _ => return Err(element.bad("hand")),
        };
        Ok(Event {
            time: element.number("t", Some(0.0))?,
            hand,
            place: if self.exchanges_y_and_z { dvec3(x, z, y) } else { dvec3(x, y, z) },
            actions: element.children.iter().map(|child| self.action(child)).collect::<Result<_, _>>()?,
        })
    }

    fn action(&self, element: &Element) -> Result<Action, Fault> {
        let throw = |bounces: bool| {
            let trajectory = trajectory(bounces, element.attribute("mod").unwrap_or(""));
            Ok(ActionKind::Throw { trajectory: trajectory.ok_or_else(|| element.bad("mod"))?, lead: 0.0, spins: None })
        };
        let kind = match (element.name.as_str(), element.word("type", "").as_str()) {
            ("throw", "" | "toss") => throw(false)?,
            ("throw", "bounce") => throw(true)?,
            ("catch", "" | "natural") => ActionKind::Catch(CatchStyle::Natural),
            ("catch", "soft") | ("softcatch", _) => ActionKind::Catch(CatchStyle::Soft),
            ("catch", "grab") => ActionKind::Catch(CatchStyle::Grab),
            ("holding", _) => ActionKind::Hold,
            ("throw" | "catch", _) => return Err(element.bad("type")),
            _ => return Err(element.unknown()),
        };
        let prop = element.attribute("path").and_then(ordinal).filter(|&prop| prop < self.props);
        Ok(Action { prop: prop.ok_or_else(|| element.bad("path"))?, kind, tag: 0 })
    }

    fn bodies(&self, duration: f64) -> Result<Vec<BodyPath>, Fault> {
        let mut keys = vec![Vec::new(); self.jugglers];
        for element in self.all("position") {
            let number = |name, default| element.number(name, Some(default));
            keys[self.juggler(element, "juggler", element.attribute("juggler").unwrap_or("1"))?].push(BodyKey {
                time: number("t", 0.0)?.rem_euclid(duration),
                origin: dvec3(number("x", 0.0)?, number("y", 0.0)?, number("z", HAND_HEIGHT)?),
                angle: number("angle", 0.0)?,
            });
        }
        let mut bodies = Formation::juggling_lab_ring(self.jugglers);
        for (body, mut keys) in bodies.iter_mut().zip(keys).filter(|(_, keys)| !keys.is_empty()) {
            sort_by_number(&mut keys, |key| key.time);
            keys.dedup_by(|later, earlier| later.time - earlier.time < 1e-6);
            *body = BodyPath::new(keys, duration);
        }
        Ok(bodies)
    }
}

/// The round that the delay symmetry gives, before it has events.
fn empty_round(element: &Element, symmetry: Symmetry) -> Result<Round, Fault> {
    let next_hand: Vec<usize> = symmetry.hands.iter().enumerate().map(|(hand, next)| next.unwrap_or(hand)).collect();
    match element.number("delay", None)? {
        ..0.001 => Err(element.bad("delay")),
        _ if !is_permutation(&next_hand) => Err(element.bad("jperm")),
        duration => Ok(Round { duration, events: Vec::new(), next_hand, next_prop: symmetry.props }),
    }
}

fn trajectory(bounces: bool, settings: &str) -> Option<Trajectory> {
    let (mut gravity, mut bounce) =
        (GRAVITY, Bounce { count: 1, forced: false, hyper: false, floor: 0.0, energy_kept: ENERGY_KEPT });
    for (name, value) in settings_in(settings) {
        let number = || decimal(value.as_bytes()).filter(|number| number.abs() <= 1e6);
        match name.as_str() {
            "g" => gravity = number()?,
            "bounces" => bounce.count = value.parse().ok().filter(|count| (1..=20).contains(count))?,
            "forced" => bounce.forced = flag(value)?,
            "hyper" => bounce.hyper = flag(value)?,
            "bounceplane" => bounce.floor = number()?,
            "bouncefrac" => bounce.energy_kept = number().filter(|share| (0.001..=10.0).contains(share))?,
            _ => return None,
        }
    }
    Some(Trajectory { gravity, bounce: bounces.then_some(bounce) })
}
