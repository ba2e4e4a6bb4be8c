//! What is said of Juggling Lab's files and settings.

use crate::problem::JmlFault;
use std::fmt::{Display, Formatter, Result};

impl Display for JmlFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            JmlFault::NotXml => f.write_str("this is not well-formed XML, or it uses an entity of its own."),
            JmlFault::BrokenLink => f.write_str("The JML in this link cannot be unpacked. Was the link cut short?"),
            JmlFault::LaterVersion => f.write_str("only versions up to 3 can be read."),
            JmlFault::UnknownElement(name) => write!(f, "<{name}> does not belong here."),
            JmlFault::MissingElement(name) => write!(f, "this needs a <{name}> in it."),
            JmlFault::BadAttribute(name) => write!(f, "“{name}” is missing, or has a value that cannot be used."),
            JmlFault::NotOneDelay => f.write_str("a pattern needs exactly one symmetry of the type “delay”."),
            JmlFault::UnusedPath(path) => write!(f, "path {path} is in no event."),
            JmlFault::ThrowWithoutCatch(path) => write!(f, "path {path} is thrown here, and is not caught next."),
            JmlFault::CatchWithoutThrow(path) => write!(f, "path {path} is caught here, but is not in the air."),
            JmlFault::ChangesHands(path) => write!(f, "path {path} is in another hand at this time."),
            JmlFault::IsList => f.write_str("This JML is a list of patterns, and not one pattern."),
            JmlFault::NoSiteswap => f.write_str("This JML does not name a siteswap that it was made from."),
            JmlFault::TooLarge => f.write_str("This is too large, too deeply nested or too long a loop for JML."),
        }
    }
}

pub(super) fn allowed_setting(name: &str) -> &'static str {
    match name {
        "bps" | "tps" => "from 0.05 to 200",
        "dwell" => "between 0 and 2 beats",
        "dratio" => "between 0 and 1",
        "slowdown" => "from 0.01 to 100",
        "hands" => "points such as “(10)(32.5).”",
        "body" => "points such as “(90,0,0).” for every juggler",
        "hss" => {
            "a plain siteswap with a 0 only where the pattern has one, and come round with a pattern that has no x, p or \
             pairs within 100,000 throws"
        }
        "handspec" => "pairs such as “(1,2)(3,4)” that have each hand of “hss” once",
        "prop" => "ball, square, ring or image",
        "colors" => "mixed, orbits, or a list such as “{red}{0,128,255}”",
        "camangle" => "one or two angles, such as “(30,80)”",
        "hidejugglers" => "numbers such as “(1,3)”",
        "hold" | "dwellmax" | "showground" | "startpaused" => "true or false",
        _ => "a number of a usual size",
    }
}
