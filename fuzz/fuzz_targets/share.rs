#![no_main]

use jugglefest::scene::Script;
use jugglefest::share::{pack, unpack};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut fields = unpack(text).fields;
    fields.retain(|(name, _)| name != "v");
    let again = unpack(&pack(&fields));
    assert_eq!((&again.fields, again.damage), (&fields, None));
    let script = Script::read(&Vec::from_iter(fields.iter().map(|(name, value)| (name.as_str(), value.as_str()))));
    if script.pattern.as_ref().is_some_and(|pattern| pattern.throws().len() < 30 && pattern.total_height() < 200) {
        jugglefest_fuzz::perform(&script);
    }
});
