//! The stored form of links.

use jugglefest::share::{Damage, pack, unpack};

/// Links and drafts in this form are in people's hands, and must open in every later release.
const VERSION_1: &str = "v=1&sum=bd4a0ad9&pattern=%284%2C2x%29%2A&prop=club&input=1+3%0A0";

#[test]
fn version_1_opens_whole() {
    let fields = [("pattern", "(4,2x)*"), ("prop", "club"), ("input", "1 3\n0")].map(|(a, b)| (a.into(), b.into()));
    assert_eq!((unpack(VERSION_1).fields, unpack(VERSION_1).damage), (fields.to_vec(), None));
    assert_eq!(pack(&fields), VERSION_1);
    assert_eq!(["v=1&pattern=531", "pattern=531"].map(|by_hand| unpack(by_hand).damage), [None, None]);
}

#[test]
fn every_cut_is_noticed() {
    for length in 0..VERSION_1.len() {
        assert_eq!(unpack(&VERSION_1[..length]).damage, Some(Damage::Altered), "{}", &VERSION_1[..length]);
    }
    assert_eq!(unpack("v=2&pattern=531").damage, Some(Damage::Newer));
}
