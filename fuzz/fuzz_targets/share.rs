#![no_main]

use jugglefest::scene::Setup;
use jugglefest::share::{pack, unpack};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut fields = unpack(text).fields;
    fields.retain(|(name, _)| name != "v");
    let again = unpack(&pack(&fields));
    assert_eq!((&again.fields, again.damage), (&fields, None));
    let attributes = fields.iter().filter_map(|(name, value)| Some((name.parse().ok()?, value)));
    jugglefest_fuzz::perform(&Setup::read(&Vec::from_iter(attributes)));
});
