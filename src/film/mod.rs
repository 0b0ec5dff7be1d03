//! A film: scenes one after another, and what each moment shows. A plain clip is a film too.

mod course;
mod reel;
mod scene;
mod timing;

pub(crate) use self::course::OpenCourse;
pub(crate) use self::reel::{Film, Frame};
pub(crate) use self::scene::{Card, Content, Footage, Look, Passage, Scene};
pub(crate) use self::timing::{Length, Timing};
