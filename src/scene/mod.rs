//! Pictures as flat lists of shapes: a pattern and a time go in, and nothing here knows how they are painted.
//!
//! ```
//! use jugglefest::scene::{Prop, Scene, Settings, Show, Size};
//!
//! let settings = Settings { prop: Prop::Club, ..Settings::default() };
//! let show = Show::new(Scene::new("531".parse()?, settings));
//! assert!(!show.juggling(Size::new(300.0, 300.0)).is_empty());
//! # Ok::<(), jugglefest::problem::Problem>(())
//! ```

mod briefing;
mod clock;
mod colors;
mod curves;
mod excerpt;
mod export;
pub mod graph;
mod juggler;
mod juggling_lab;
mod look;
mod model;
pub mod paper;
mod ranges;
mod recipes;
mod selection;
mod settings;
mod setup;
mod shapes;
mod show;
mod throw_kinds;
mod timeline;

pub use crate::attribute::Attribute;
pub use crate::formats::Prop;
pub use briefing::Briefing;
pub use clock::Clock;
pub use colors::{BALL_COLORS, Color, Paint, is_dark, rgba_of};
pub use juggler::{Camera, Handle, HandleKind, Shaper};
pub use kurbo::{Point, Size};
use look::Look;
pub use model::{Scene, Summary};
pub use ranges::Ranges;
pub use recipes::Recipe;
pub(crate) use recipes::attributes_in;
pub use selection::{Caption, Selection, Target};
pub use settings::{Coloring, Label, MAX_COUNTED_THROWS, Settings, Start, View};
pub use setup::Setup;
pub use shapes::{Geometry, Shape};
pub use show::Show;
pub use throw_kinds::ThrowKind;
pub use timeline::{Backdrop, GUTTER};
