//! A routine as a `<pattern>`, and lines as a `<patternlist>`. Every event of the round is written out, so the only symmetry is the delay.

use super::{Jml, Line, List};
use crate::formats::{Prop, PropStyle, Source, xml_text};
use crate::order::sort_by_number;
use crate::routine::{Action, ActionKind, CatchStyle, Event, GRAVITY, Trajectory};
use std::fmt::{self, Display, Formatter};

/// To six decimals, with no zeros at the end. With fewer, a fast pattern would drift.
struct Number(f64);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Adding 0 takes the sign from -0.
        write!(f, "{}", (self.0 * 1e6).round() / 1e6 + 0.0)
    }
}

fn from_one(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| (number + 1).to_string()).collect::<Vec<_>>().join(",")
}

const OPENING: &str = r#"<?xml version="1.0"?>
<!DOCTYPE jml SYSTEM "file://jml.dtd">
<jml version="3">"#;

impl Display for Jml {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{OPENING}")?;
        self.write_pattern(f, "")?;
        writeln!(f, "</jml>")
    }
}

impl Display for List {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{OPENING}\n<patternlist>\n<title>{}</title>", xml_text(&self.title))?;
        for Line { name, source, note, tags } in &self.lines {
            let note = note.lines().map(xml_text).collect::<Vec<_>>().join("\n");
            let info = format!("<info tags=\"{}\">{note}</info>\n", xml_text(tags));
            write!(f, r#"<line display="{}""#, xml_text(name))?;
            match source.as_ref().map(|text| (text, Source::new(text).jml())) {
                None => f.write_str(">"),
                Some((_, Ok(jml))) => writeln!(f, r#" notation="jml">"#).and_then(|()| jml.write_pattern(f, &info)),
                Some((settings, Err(_))) => write!(f, " notation=\"siteswap\">\n{}\n{info}", xml_text(settings)),
            }?;
            writeln!(f, "</line>")?;
        }
        writeln!(f, "</patternlist>\n</jml>")
    }
}

impl Jml {
    /// `info` is a whole element, or nothing.
    fn write_pattern(&self, f: &mut Formatter<'_>, info: &str) -> fmt::Result {
        let (routine, round) = (&self.routine, self.routine.round());
        write!(f, "<pattern>\n<title>{}</title>\n{info}", xml_text(&self.title.replace(';', ",")))?;
        if !self.base.is_empty() {
            writeln!(f, r#"<basepattern notation="siteswap">{}</basepattern>"#, xml_text(&self.base))?;
        }
        for style in &self.styles {
            write_prop(f, style)?;
        }
        let (jugglers, paths, props) = (routine.jugglers(), routine.prop_count(), from_one(0..routine.prop_count()));
        writeln!(f, r#"<setup jugglers="{jugglers}" paths="{paths}" props="{props}"/>"#)?;
        let next = from_one(round.next_prop.iter().copied());
        writeln!(f, r#"<symmetry type="delay" pperm="{next}" delay="{}"/>"#, Number(round.duration))?;
        self.write_positions(f)?;

        let mut events: Vec<&Event> = round.events.iter().collect();
        sort_by_number(&mut events, |event| event.time);
        // Juggling Lab wants an event for every hand.
        let mut is_idle = vec![true; 2 * jugglers];
        for event in events {
            is_idle[event.hand] = false;
            self.write_event(f, event)?;
        }
        for hand in (0..2 * jugglers).filter(|&hand| is_idle[hand]) {
            self.write_event(f, &Event { time: 0.0, hand, place: crate::routine::REST, actions: Vec::new() })?;
        }
        writeln!(f, "</pattern>")
    }

    fn write_positions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (juggler, body) in self.routine.bodies().iter().enumerate() {
            let (keys, loops) = match body.duration() {
                Some(walk) => (body.keys(), (self.routine.round().duration / walk).round() as usize),
                None => (&body.keys()[..1], 1),
            };
            for (done, key) in (0..loops).flat_map(|done| keys.iter().map(move |key| (done, key))) {
                let time = key.time + done as f64 * body.duration().unwrap_or(0.0);
                let [x, y, z, t, angle] = [key.origin.x, key.origin.y, key.origin.z, time, key.angle].map(Number);
                writeln!(
                    f,
                    r#"<position x="{x}" y="{y}" z="{z}" t="{t}" angle="{angle}" juggler="{}"/>"#,
                    juggler + 1
                )?;
            }
        }
        Ok(())
    }

    fn write_event(&self, f: &mut Formatter<'_>, event: &Event) -> fmt::Result {
        let (side, outwards) = if self.routine.is_left(event.hand) { ("left", -1.0) } else { ("right", 1.0) };
        let [x, y, z, t] = [outwards * event.place.x, event.place.y, event.place.z, event.time].map(Number);
        let juggler = self.routine.juggler_of(event.hand) + 1;
        writeln!(f, r#"<event x="{x}" y="{y}" z="{z}" t="{t}" hand="{juggler}:{side}">"#)?;
        for Action { prop, kind, .. } in &event.actions {
            let (name, rest) = match kind {
                ActionKind::Throw { trajectory, .. } => ("throw", throw_attributes(trajectory)),
                ActionKind::Catch(CatchStyle::Natural) => ("catch", String::new()),
                ActionKind::Catch(CatchStyle::Soft) => ("catch", r#" type="soft""#.into()),
                ActionKind::Catch(CatchStyle::Grab) => ("catch", r#" type="grab""#.into()),
                ActionKind::Hold => ("holding", String::new()),
            };
            writeln!(f, r#"<{name} path="{}"{rest}/>"#, prop + 1)?;
        }
        writeln!(f, "</event>")
    }
}

/// The `type` and `mod` attributes, each with a space before it.
fn type_and_settings(kind: &str, settings: &[String]) -> String {
    if settings.is_empty() {
        format!(r#" type="{kind}""#)
    } else {
        format!(r#" type="{kind}" mod="{}""#, settings.join(";"))
    }
}

fn throw_attributes(&Trajectory { gravity, bounce }: &Trajectory) -> String {
    let mut settings = Vec::from_iter((gravity != GRAVITY).then(|| format!("g={}", Number(gravity))));
    let Some(bounce) = bounce else { return type_and_settings("toss", &settings) };
    settings.push(format!("bounces={};forced={};hyper={}", bounce.count, bounce.forced, bounce.hyper));
    settings.push(format!("bounceplane={};bouncefrac={}", Number(bounce.floor), Number(bounce.energy_kept)));
    type_and_settings("bounce", &settings)
}

fn write_prop(f: &mut Formatter<'_>, style: &PropStyle) -> fmt::Result {
    let mut settings = Vec::new();
    settings.extend(style.color.map(|color| match color {
        [red, green, blue, u8::MAX] => format!("color={{{red},{green},{blue}}}"),
        [red, green, blue, opacity] => format!("color={{{red},{green},{blue},{opacity}}}"),
    }));
    settings.extend(style.diameter.map(|size| match style.kind {
        Some(Prop::Ring) => format!("outside={};inside={}", Number(size), Number(0.8 * size)),
        _ => format!("diam={}", Number(size)),
    }));
    let kind = match style.kind {
        Some(Prop::Ring) => "ring",
        Some(Prop::Square) => "square",
        _ => "ball",
    };
    writeln!(f, "<prop{}/>", type_and_settings(kind, &settings))
}
