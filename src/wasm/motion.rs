//! The package's functions for the motion itself, and for JML.

use super::data::Problem;
use super::text::{Places, copy_in};
use super::{options, to_js};
use crate::formats::jml::List;
use crate::problem::{self, Kind};
use crate::routine::{DVec3, Routine};
use crate::scene::{Attribute, Prop, Scene, Settings, Setup};
use crate::siteswap::MAX_TEXT;
use js_sys::{JsString, RangeError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The most props and hands that one call gives, in all its frames.
const MAX_PLACES: usize = 2_000_000;
/// In seconds. Far beyond it, a time has too few digits left for smooth motion.
const LATEST: f64 = 1e8;

#[derive(Deserialize, Tsify)]
#[serde(untagged, expecting = "a string, a number, true or false")]
pub enum SettingValue {
    Flag(bool),
    Number(f64),
    Text(String),
}

/// The player's attributes, by name.
#[derive(Deserialize, Tsify)]
#[serde(transparent)]
#[tsify(hashmap_as_object)]
pub struct PlayerSettings(BTreeMap<String, SettingValue>);

fn apply(options: BTreeMap<String, SettingValue>, settings: &mut Settings) -> Result<(), JsValue> {
    for (name, value) in options {
        let attribute = name
            .parse::<Attribute>()
            .ok()
            .filter(|attribute| !matches!(attribute, Attribute::Pattern | Attribute::Src | Attribute::Trick));
        let attribute = attribute.ok_or_else(|| RangeError::new(&format!("unknown option `{name}`")))?;
        let value = match value {
            SettingValue::Flag(false) if attribute.is_flag() => continue,
            SettingValue::Flag(flag) => flag.to_string(),
            SettingValue::Number(number) => number.to_string(),
            SettingValue::Text(text) => text,
        };
        settings.set(attribute, &value).map_err(|kind| RangeError::new(&problem::Problem::from(kind).to_string()))?;
    }
    Ok(())
}

/// The scene for a source with the player's settings over its own, if it has one, and every problem.
fn read_scene(
    source: &JsString,
    options: Option<Ts<PlayerSettings>>,
) -> Result<(Option<Scene>, Vec<Problem>), JsValue> {
    let PlayerSettings(options) = options::read(options)?;
    let text = match copy_in(source, MAX_TEXT) {
        Ok(text) => text,
        Err(too_long) => return Ok((None, Problem::list(&[too_long], &Places::default()))),
    };
    let mut setup = Setup::new(&text);
    apply(options, &mut setup.settings)?;
    let (scene, mut problems) = setup.scene();
    setup.source.place(&mut problems);
    Ok((scene, Problem::list(&problems, &Places::new(&text))))
}

/// In centimetres: x, y and z, which is up.
#[derive(Serialize, Tsify)]
pub struct Place(f64, f64, f64);

impl From<DVec3> for Place {
    fn from(place: DVec3) -> Self {
        Place(place.x, place.y, place.z)
    }
}

#[derive(Serialize, Tsify)]
pub struct Hands {
    left: Place,
    right: Place,
}

#[derive(Serialize, Tsify)]
pub struct Frame {
    props: Vec<Place>,
    /// For each juggler.
    hands: Vec<Hands>,
}

#[derive(Serialize, Tsify)]
pub struct Positions {
    /// One for each time, or none if the source cannot be read.
    frames: Vec<Frame>,
    problems: Vec<Problem>,
}

fn frame(routine: &Routine, time: f64) -> Frame {
    let pose = routine.pose(time);
    let (right, left) = pose.hands.split_at(routine.jugglers());
    Frame {
        props: pose.props.iter().map(|prop| prop.place.into()).collect(),
        hands: left.iter().zip(right).map(|(&left, &right)| Hands { left: left.into(), right: right.into() }).collect(),
    }
}

#[wasm_bindgen]
pub fn positions(
    source: &JsString,
    seconds: &[f64],
    options: Option<Ts<PlayerSettings>>,
) -> Result<Ts<Positions>, JsValue> {
    if !seconds.iter().all(|time| time.abs() <= LATEST) {
        return Err(RangeError::new("each of seconds must be a number from -100,000,000 to 100,000,000").into());
    }
    let (scene, problems) = read_scene(source, options)?;
    let Some(routine) = scene.map(Scene::into_running_routine) else {
        return to_js(Positions { frames: Vec::new(), problems });
    };
    if seconds.len().saturating_mul(routine.prop_count() + 2 * routine.jugglers()) > MAX_PLACES {
        return Err(RangeError::new("seconds is too long: one call gives at most 2 million places").into());
    }
    to_js(Positions { frames: seconds.iter().map(|&time| frame(&routine, time)).collect(), problems })
}

#[derive(Serialize, Tsify)]
pub struct Written {
    /// Empty if there is an error.
    output: String,
    problems: Vec<Problem>,
}

fn written(
    source: &JsString,
    options: Option<Ts<PlayerSettings>>,
    write: fn(&Scene) -> Result<String, problem::Problem>,
) -> Result<Ts<Written>, JsValue> {
    let (scene, mut problems) = read_scene(source, options)?;
    let mut output = String::new();
    if let Some(scene) = scene.filter(|scene| scene.trace().end().is_none()) {
        let mut more = Vec::new();
        match write(&scene) {
            Ok(text) => output = text,
            Err(problem) => more.push(problem),
        }
        more.extend((scene.settings().prop == Prop::Club).then(|| Kind::ClubsWrittenAsBalls.into()));
        problems.extend(Problem::list(&more, &Places::default()));
    }
    to_js(Written { output, problems })
}

#[wasm_bindgen(js_name = toJml)]
pub fn to_jml(source: &JsString, options: Option<Ts<PlayerSettings>>) -> Result<Ts<Written>, JsValue> {
    written(source, options, Scene::to_jml)
}

#[wasm_bindgen(js_name = jugglingLabLink)]
pub fn juggling_lab_link(source: &JsString, options: Option<Ts<PlayerSettings>>) -> Result<Ts<Written>, JsValue> {
    written(source, options, Scene::juggling_lab_link)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ListEntry {
    name: String,
    /// A heading or a blank line has none.
    source: Option<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PatternList {
    title: String,
    entries: Vec<ListEntry>,
    problems: Vec<Problem>,
}

#[wasm_bindgen(js_name = readList)]
pub fn read_list(text: &JsString) -> Result<Ts<PatternList>, JsValue> {
    let (list, problems) = match copy_in(text, MAX_TEXT).map(|text| (List::read(&text), text)) {
        Ok((Ok(list), text)) => {
            let problems = Problem::list(&list.problems, &Places::new(&text));
            (list, problems)
        }
        Ok((Err(problem), text)) => (List::default(), Problem::list(&[problem], &Places::new(&text))),
        Err(too_long) => (List::default(), Problem::list(&[too_long], &Places::default())),
    };
    let entries = list.lines.into_iter().map(|line| ListEntry { name: line.name, source: line.source }).collect();
    to_js(PatternList { title: list.title, entries, problems })
}
