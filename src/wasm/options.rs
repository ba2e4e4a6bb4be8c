//! Options and queries from JavaScript. A field that is unknown, or of the wrong kind, is an error that names it.

use crate::problem::InvalidOption;
use js_sys::{Array, Object, RangeError};
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_wasm_bindgen::Deserializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

impl From<InvalidOption> for JsValue {
    fn from(error: InvalidOption) -> Self {
        RangeError::new(&error.to_string()).into()
    }
}

/// `null` and `undefined` count as not given, both for the object and for its fields.
pub fn read<Options: DeserializeOwned + Tsify>(object: Option<Ts<Options>>) -> Result<Options, JsValue> {
    let entries = match object.map(JsValue::from) {
        None => Array::new(),
        Some(object) if object.is_object() => Object::entries(object.unchecked_ref()),
        Some(_) => return Err(RangeError::new("options must be an object").into()),
    };
    // Given the object itself, the deserializer would look up only the fields that it knows, and miss a misspelt one.
    let fields =
        entries.iter().map(JsCast::unchecked_into::<Array>).filter(|entry| !entry.get(1).is_null_or_undefined());
    let fields = fields.map(|entry| (entry.get(0).as_string().unwrap_or_default(), Deserializer::from(entry.get(1))));
    serde_path_to_error::deserialize(MapDeserializer::<_, serde_wasm_bindgen::Error>::new(fields)).map_err(|error| {
        let field = error.path().iter().next().map(ToString::to_string);
        let reason = JsValue::from(error.into_inner()).unchecked_into::<js_sys::Error>().message();
        let message = match field {
            Some(field) => format!("{field} cannot be used: {reason}"),
            None => reason.into(),
        };
        RangeError::new(&message).into()
    })
}
