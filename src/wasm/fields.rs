//! Options and queries from JavaScript. A field of the wrong kind is an error that names it.

use crate::problem::OutOfRange;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};

impl From<OutOfRange> for JsValue {
    fn from(error: OutOfRange) -> Self {
        js_sys::RangeError::new(&error.0).into()
    }
}

pub struct Fields(JsValue);

fn whole(value: &JsValue) -> Option<usize> {
    value.as_f64().filter(|number| *number >= 0.0 && *number == number.floor()).map(|number| number as usize)
}

impl Fields {
    pub fn of(object: JsValue) -> Result<Self, OutOfRange> {
        if object.is_null_or_undefined() || object.is_object() {
            Ok(Fields(object))
        } else {
            Err(OutOfRange("options must be an object".into()))
        }
    }

    fn read<T>(&self, name: &str, kind: &str, convert: fn(&JsValue) -> Option<T>) -> Result<Option<T>, OutOfRange> {
        let value = if self.0.is_object() { Reflect::get(&self.0, &name.into()).ok() } else { None };
        let converted = |value| convert(&value).ok_or_else(|| OutOfRange(format!("{name} must be {kind}")));
        value.filter(|value| !value.is_null_or_undefined()).map(converted).transpose()
    }

    pub fn whole(&self, name: &str) -> Result<Option<usize>, OutOfRange> {
        self.read(name, "a whole number, 0 or more", whole)
    }

    pub fn required(&self, name: &str) -> Result<usize, OutOfRange> {
        self.whole(name)?.ok_or_else(|| OutOfRange(format!("{name} is missing")))
    }

    pub fn integer(&self, name: &str) -> Result<Option<i64>, OutOfRange> {
        self.read(name, "a safe integer", |value| {
            value.as_f64().filter(|_| js_sys::Number::is_safe_integer(value)).map(|n| n as i64)
        })
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, OutOfRange> {
        self.read(name, "true or false", JsValue::as_bool)
    }

    pub fn is_on(&self, name: &str) -> Result<bool, OutOfRange> {
        Ok(self.flag(name)? == Some(true))
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, OutOfRange> {
        self.read(name, "a string", JsValue::as_string)
    }

    pub fn list(&self, name: &str) -> Result<Vec<usize>, OutOfRange> {
        let list = |value: &JsValue| value.dyn_ref::<Array>()?.iter().map(|item| whole(&item)).collect();
        Ok(self.read(name, "an array of whole numbers", list)?.unwrap_or_default())
    }
}
