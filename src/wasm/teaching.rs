//! The library of tricks, the steps of a lesson, and lists of saved patterns.

use super::attributes::Attributes;
use super::data::Problem;
use super::text::{Places, copy_in};
use super::{list_to_js, to_js};
use crate::scene::{Attribute, Recipe, Setup};
use crate::siteswap::MAX_TEXT;
use crate::teaching::{self, Difficulty, collection};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The player's attributes, by name.
type Named = BTreeMap<String, String>;

fn named(attributes: impl IntoIterator<Item = (Attribute, impl Into<String>)>) -> Named {
    let mut named = Named::new();
    for (name, value) in attributes {
        named.insert(name.to_string(), value.into());
    }
    named
}

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct Step {
    /// To be laid over those of the pattern.
    #[tsify(type = "Record<string, string>")]
    attributes: Named,
    words: String,
}

fn steps_of(setup: &Setup) -> Vec<Step> {
    let step = |step: teaching::Step| Step { words: step.to_string(), attributes: named(step.attributes) };
    teaching::steps(setup).into_iter().map(step).collect()
}

#[wasm_bindgen]
pub fn steps(attributes: Ts<Attributes>) -> Result<Vec<Ts<Step>>, JsValue> {
    list_to_js(steps_of(&Attributes::read(&attributes).0))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct Trick {
    /// For the player's `trick`.
    id: String,
    name: String,
    /// A settings string that plays it.
    source: String,
    /// The attributes that `trick` stands for.
    #[tsify(type = "Record<string, string>")]
    attributes: Named,
    balls: usize,
    jugglers: usize,
    /// Model-labelled.
    difficulty: Difficulty,
    about: String,
    /// The ids of other tricks.
    learn_first: Vec<String>,
    /// Empty unless they were asked for.
    steps: Vec<Step>,
}

/// Working out the steps of every trick takes longer than a frame.
#[wasm_bindgen]
pub fn tricks(with_steps: bool) -> Result<Vec<Ts<Trick>>, JsValue> {
    list_to_js(teaching::library().iter().map(|trick| Trick {
        id: trick.recipe.id(),
        name: trick.recipe.name.into(),
        source: trick.setup().settings_string(),
        attributes: named(trick.recipe.attributes()),
        balls: trick.pattern.whole_average(),
        jugglers: trick.pattern.jugglers(),
        difficulty: trick.difficulty,
        about: trick.about.into(),
        learn_first: trick.learn_first.iter().copied().map(Recipe::id).collect(),
        steps: if with_steps { steps_of(trick.setup()) } else { Vec::new() },
    }))
}

/// Tricks, by their ids.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Recognized {
    trick: Option<String>,
    /// Whether the pattern is written just as that trick's is.
    is_as_written: bool,
    /// Those with the same throws, and other hands or props.
    relatives: Vec<String>,
}

#[wasm_bindgen]
pub fn recognize(attributes: Ts<Attributes>) -> Result<Ts<Recognized>, JsValue> {
    let known = teaching::recognize(&Attributes::read(&attributes).0);
    let relatives = known.relatives.iter().map(|trick| trick.recipe.id()).collect();
    to_js(Recognized {
        trick: known.trick.map(|trick| trick.recipe.id()),
        is_as_written: known.is_as_written,
        relatives,
    })
}

#[derive(Serialize, Deserialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct SavedPattern {
    name: String,
    note: String,
    #[tsify(type = "Record<string, string>")]
    attributes: Named,
}

#[wasm_bindgen(js_name = writeSaved)]
pub fn write_saved(title: &str, patterns: Vec<Ts<SavedPattern>>) -> Result<String, JsError> {
    let mut saved = Vec::new();
    for pattern in patterns {
        let SavedPattern { name, note, mut attributes } = pattern.to_rust()?;
        let steps = attributes.remove("steps").unwrap_or_default();
        let attributes = attributes.into_iter().filter_map(|(name, value)| Some((name.parse().ok()?, value))).collect();
        saved.push(collection::Saved { name, note, attributes, steps });
    }
    Ok(collection::write(title, &saved))
}

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct SavedPatterns {
    patterns: Vec<SavedPattern>,
    problems: Vec<Problem>,
}

#[wasm_bindgen(js_name = readSaved)]
pub fn read_saved(text: &JsString) -> Result<Ts<SavedPatterns>, JsValue> {
    let text = copy_in(text, MAX_TEXT);
    let places = text.as_ref().map_or_default(|text| Places::new(text));
    let read = text.and_then(|text| collection::read(&text));
    let (saved, problems) = read.unwrap_or_else(|problem| (Vec::new(), vec![problem]));
    let pattern = |collection::Saved { name, note, attributes, steps }| {
        let mut attributes = named(attributes);
        attributes.extend((!steps.is_empty()).then(|| ("steps".into(), steps)));
        SavedPattern { name, note, attributes }
    };
    to_js(SavedPatterns {
        patterns: saved.into_iter().map(pattern).collect(),
        problems: Problem::list(&problems, &places),
    })
}
