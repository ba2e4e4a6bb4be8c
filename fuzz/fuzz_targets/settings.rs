#![no_main]

use jugglefest::scene::{Attribute, Setup};
use strum::VariantArray;

// Each line is the value of one attribute, and the first may be a Juggling Lab link.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let setup = Setup::read(&Vec::from_iter(Attribute::VARIANTS.iter().copied().zip(text.split('\n'))));
    setup.source.with_notation("3");
    setup.source.origins();
    if setup.source.notation().len() < 12 && !setup.source.notation().contains('^') {
        setup.source.analyze(1);
    }
    jugglefest_fuzz::perform(&setup);
});
