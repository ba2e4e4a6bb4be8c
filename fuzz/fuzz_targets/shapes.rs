#![no_main]

use jugglefest::scene::Setup;
use jugglefest::siteswap::search::completions;
use jugglefest::siteswap::{analyze, parse_heights, parse_part, parse_shape};

// What is typed into a search: a list of heights, a juggler's part, or a shape with blanks.
libfuzzer_sys::fuzz_target!(|text: &str| {
    parse_heights(text);
    parse_part(text);
    if parse_shape(text).is_some_and(|shape| shape.len() < 9) {
        for completion in completions(text, 1).iter().take(2) {
            assert!(analyze(completion, 1).is_valid(), "{completion}");
            jugglefest_fuzz::perform(&Setup::new(completion));
        }
    }
});
