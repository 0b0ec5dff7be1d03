//! A film's timeline: when each scene starts, and which frame shows at a given time.

use std::fmt::Debug;
use std::sync::Arc;

use super::audio::FilmAudio;
use super::mark::Mark;
use super::scene::{Content, Scene, StepsScene, TitleCard};
use super::seam::{Seam, Transition};
use crate::locale::text::strip_controls;
use crate::locale::{Audience, Msg};
use crate::playback::{Heading, Playhead};

const FADE_SECS: f64 = 0.4;
const CAMERA_SECS: f64 = 0.9;
const KEYS_SECS: f64 = 0.9;

pub(crate) struct Film {
    /// Never empty.
    scenes: Vec<Scene>,
    /// The start of each scene in seconds, followed by the end of the last.
    starts: Vec<f64>,
    /// The seam after each scene but the last.
    seams: Vec<Seam>,
    pub audience: Audience,
    pub audio: FilmAudio,
}

/// Everything about a film's picture that changes with time. Equal frames paint the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub scene: usize,
    pub playhead: Playhead,
    /// Progress of the fade from the previous scene's picture, from 0 to 1.
    pub fade: f32,
    /// Where the picture goes on, progress of the change from the previous scene's words.
    pub handover: f32,
    /// Progress of the camera's move from the previous scene's view, from 0 to 1.
    pub camera: f32,
    pub shows_keys: bool,
    /// The time within the scene, for what the author has added. It stays 0 if there is nothing.
    pub secs: f64,
    /// True for a clean picture, in which all that has begun is drawn whole and nothing flows.
    pub is_still: bool,
}

impl Frame {
    /// The film's first scene, at rest on `step`.
    pub fn still(step: usize) -> Self {
        Self {
            scene: 0,
            playhead: Playhead::resting(step),
            fade: 1.0,
            handover: 1.0,
            camera: 1.0,
            shows_keys: false,
            secs: 0.0,
            is_still: true,
        }
    }
}

impl Film {
    pub fn new(mut scenes: Vec<Scene>, audience: Audience) -> Self {
        let mut starts = vec![0.0];
        for scene in &scenes {
            starts.push(starts[starts.len() - 1] + scene.secs);
        }
        let mut seams = Vec::new();
        for index in 1..scenes.len() {
            let (earlier, later) = scenes.split_at_mut(index);
            seams.push(Seam::join(&earlier[index - 1], &mut later[0]));
        }
        Self { scenes, starts, seams, audience, audio: FilmAudio::default() }
    }

    /// Changes a scene in a way that may change its length, but not how it joins its neighbours.
    pub(super) fn change_scene(&mut self, index: usize, change: impl FnOnce(&mut Scene)) {
        change(&mut self.scenes[index]);
        for index in index..self.scenes.len() {
            self.starts[index + 1] = self.starts[index] + self.scenes[index].secs;
        }
    }

    pub fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    /// The scene of a film that has only one with a board, as a plain clip does.
    pub fn only_steps_scene(&self) -> Option<&StepsScene> {
        let mut scenes = self.scenes.iter().filter_map(Scene::steps_scene);
        scenes.next().filter(|_| scenes.next().is_none())
    }

    pub fn scene_before(&self, scene: usize) -> Option<&Scene> {
        self.scenes.get(scene.checked_sub(1)?)
    }

    /// The scene before, if this one goes on with its picture.
    pub fn scene_continued_by(&self, scene: usize) -> Option<&Scene> {
        self.scene_before(scene).filter(|_| self.seams[scene - 1].transition == Transition::Flow)
    }

    pub fn start_of(&self, scene: usize) -> f64 {
        self.starts[scene]
    }

    pub fn secs(&self) -> f64 {
        self.start_of(self.scenes.len())
    }

    pub fn frame_count(&self, fps: u32) -> u64 {
        ((self.secs() * f64::from(fps)).round() as u64).max(1)
    }

    /// Frame `number` of a recording, from 0. The last frame always shows the film's very end.
    pub fn numbered_frame(&self, number: u64, fps: u32) -> Frame {
        let is_last = number + 1 >= self.frame_count(fps);
        self.frame_at(if is_last { f64::INFINITY } else { number as f64 / f64::from(fps) })
    }

    pub fn frame_at(&self, secs: f64) -> Frame {
        let begun = self.starts.partition_point(|start| *start <= secs);
        let scene = begun.clamp(1, self.scenes.len()) - 1;
        self.frame_in(scene, secs - self.starts[scene])
    }

    pub fn last_frame_of(&self, scene: usize) -> Frame {
        self.frame_in(scene, f64::INFINITY)
    }

    fn frame_in(&self, index: usize, secs: f64) -> Frame {
        let scene = &self.scenes[index];
        let progress = |length: f64| (secs / length).clamp(0.0, 1.0) as f32;
        let mut frame = Frame { scene: index, ..Frame::still(0) };
        if scene.has_timed_additions() {
            frame.secs = secs.min(scene.secs);
            frame.is_still = secs >= scene.secs;
        }
        if let Some(seam) = index.checked_sub(1).map(|earlier| self.seams[earlier]) {
            match seam.transition {
                Transition::Fade => frame.fade = progress(self.seam_secs(index)),
                Transition::Flow => frame.handover = progress(self.seam_secs(index)),
            }
            if seam.moves_camera {
                frame.camera = progress(CAMERA_SECS.min(scene.secs));
            }
        }
        let moving_secs =
            scene.steps_scene().map_or(0.0, |steps_scene| steps_scene.timing.schedule.secs());
        frame.shows_keys = scene.keys.is_some() && secs < moving_secs.max(KEYS_SECS);
        if let Some(steps_scene) = scene.steps_scene() {
            frame.playhead = steps_scene.timing.playhead_at(secs);
        }
        frame
    }

    /// How long a scene takes to take over from the one before.
    fn seam_secs(&self, index: usize) -> f64 {
        if index == 0 { 0.0 } else { FADE_SECS.min(self.scenes[index].secs / 2.0) }
    }

    /// All the text that the user supplied, in which the fonts may lack a character.
    pub fn user_text(&self) -> String {
        let words = |scene: &Scene| match &scene.content {
            Content::TitleCard(TitleCard { title, text }) => format!("{title}{text}"),
            Content::RulesPage(_) => String::new(),
            Content::Code { caption } => caption.clone(),
            Content::Steps(steps_scene) => {
                let said = steps_scene.captions.all().cloned();
                scene.style.lang.say(&Msg::join(said.chain([steps_scene.solved_case.name()]), ""))
            }
        };
        let headings = self.scenes.iter().filter_map(|scene| scene.heading.clone());
        let labels = self.scenes.iter().flat_map(Scene::marks).filter_map(|it| it.label.clone());
        let mut listings: Vec<_> = self.scenes.iter().flat_map(|it| &it.listing).collect();
        listings.sort_by_key(|listing| Arc::as_ptr(&listing.source));
        listings.dedup_by(|a, b| Arc::ptr_eq(&a.source, &b.source));
        let code = listings.iter().map(|listing| strip_controls(&listing.source.text));
        self.scenes
            .iter()
            .map(words)
            .chain(code)
            .chain(headings)
            .chain(labels)
            .collect::<String>()
            .replace('\n', "")
    }

    /// The next time in that direction at which a different picture is at rest, or else the film's
    /// start or end.
    pub fn next_rest_secs(&self, mut secs: f64, heading: Heading) -> f64 {
        const TICK_SECS: f64 = 0.02;
        let tick = if heading == Heading::Forwards { TICK_SECS } else { -TICK_SECS };
        let marks_begun_by = |frame: Frame, secs_before: f64| {
            let marks = self.scenes[frame.scene].marks().iter();
            marks.filter(|mark| mark.secs.start <= frame.secs - secs_before).count()
        };
        let picture_of =
            |frame: Frame| (frame.scene, frame.playhead.step, marks_begun_by(frame, 0.0));
        let start = picture_of(self.frame_at(secs));
        while (0.0..=self.secs()).contains(&secs) {
            let frame = self.frame_at(secs);
            let is_at_rest = frame.playhead.fraction == 1.0
                && frame.fade == 1.0
                && frame.handover == 1.0
                && frame.camera == 1.0
                && marks_begun_by(frame, Mark::DRAWING_SECS) == marks_begun_by(frame, 0.0);
            if is_at_rest && picture_of(frame) != start {
                break;
            }
            secs += tick;
        }
        secs.clamp(0.0, self.secs())
    }

    /// The time at which the next scene in that direction has faded in, or else the film's end.
    pub fn next_scene_secs(&self, secs: f64, heading: Heading) -> f64 {
        let now = self.frame_at(secs).scene;
        let scene = match heading {
            Heading::Forwards => now + 1,
            Heading::Backwards => now.saturating_sub(1),
        };
        if scene >= self.scenes.len() {
            return self.secs();
        }
        self.starts[scene] + self.seam_secs(scene)
    }
}
