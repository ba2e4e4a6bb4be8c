#![no_main]

use jugglefest::formats::jml::List;
use jugglefest::scene::Setup;

libfuzzer_sys::fuzz_target!(|text: &str| {
    List::read(text).ok();
    jugglefest_fuzz::perform(&Setup::new(text));
});
