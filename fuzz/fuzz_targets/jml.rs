#![no_main]

use jugglefest::formats::jml::List;
use jugglefest::scene::Setup;
use jugglefest::teaching::collection;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((saved, _)) = collection::read(text) {
        List::read(&collection::write("", &saved)).expect("what is written can be read");
    }
    jugglefest_fuzz::perform(&Setup::new(text));
});
