#![no_main]

use jugglefest::scene::{ATTRIBUTES, Script};

// Each line is the value of one attribute, and the first may be a Juggling Lab link.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let names = ATTRIBUTES.iter().map(|(name, _)| *name).chain(["mirror"]);
    let script = Script::read(&Vec::from_iter(names.zip(text.split('\n'))));
    script.rewritten("3");
    script.source.analyze(1);
    if script.pattern.as_ref().is_some_and(|pattern| pattern.throws().len() < 30 && pattern.total_height() < 200) {
        jugglefest_fuzz::perform(&script);
    }
});
