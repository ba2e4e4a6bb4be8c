//! The player's attributes, as JavaScript names them and hands them over.

use super::text::copy_in;
use super::to_js;
use crate::scene::{Attribute, Setup};
use crate::siteswap::MAX_TEXT;
use js_sys::{JsString, Reflect};
use serde::Serialize;
use std::collections::BTreeMap;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct AttributeNames {
    values: Vec<String>,
    /// Those that are on by being there.
    flags: Vec<String>,
}

#[wasm_bindgen(js_name = attributeNames)]
pub fn attribute_names() -> Result<Ts<AttributeNames>, JsValue> {
    let names = |is_flag| {
        Attribute::VARIANTS.iter().filter(|name| name.is_flag() == is_flag).map(Attribute::to_string).collect()
    };
    to_js(AttributeNames { values: names(false), flags: names(true) })
}

/// The attributes that are present, by name.
#[derive(Tsify)]
#[tsify(hashmap_as_object)]
pub struct Attributes(#[expect(dead_code, reason = "it gives the TypeScript type")] BTreeMap<String, String>);

impl Attributes {
    /// The setup, and the text of its source. Each value's length is checked before it is copied in.
    pub fn read(object: &Ts<Attributes>) -> (Setup, String) {
        let object = object.js_value();
        let (mut attributes, mut too_long, mut source) = (Vec::new(), Vec::new(), String::new());
        for &attribute in Attribute::VARIANTS {
            let value = Reflect::get(&object, &attribute.to_string().into()).and_then(JsValue::dyn_into);
            match value.map(|value: JsString| copy_in(&value, MAX_TEXT)) {
                Ok(Ok(value)) => {
                    if attribute == Attribute::Pattern {
                        source.clone_from(&value);
                    }
                    attributes.push((attribute, value));
                }
                Ok(Err(problem)) => too_long.push(problem),
                Err(_absent) => {}
            }
        }
        let mut setup = Setup::read(&attributes);
        setup.problems.append(&mut too_long);
        (setup, source)
    }
}
