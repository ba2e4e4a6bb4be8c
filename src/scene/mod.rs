//! Pictures as flat lists of shapes: a pattern and a time go in, and nothing here knows how they are painted.
//!
//! ```
//! use jugglefest::scene::{Point, Script, Show};
//!
//! let script = Script::read(&[("pattern", "531"), ("prop", "club")]);
//! let show = Show::new(&script).unwrap();
//! assert!(!show.juggler(Point::new(300.0, 300.0)).is_empty());
//! ```

mod briefing;
mod geometry;
pub mod graph;
mod hand_paths;
pub mod juggler;
pub mod paper;
mod script;
mod settings;
mod shapes;
mod show;
mod timeline;

pub use briefing::Briefing;
pub use geometry::{Curve, Point};
pub use hand_paths::HandPaths;
pub use script::Script;
pub use settings::{ATTRIBUTES, Label, Prop, Settings};
pub use shapes::{BALL_COLORS, Color, Paint, Shape};
pub use show::{Backdrop, Show};
pub use timeline::GUTTER;
