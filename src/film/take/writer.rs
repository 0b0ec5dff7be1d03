//! Writes the scenes of a take as TOML.

use std::fmt::Write;

use super::snapshot::{TakeSetup, TakeSnapshot};
use crate::film::limits;
use crate::film::pointer::PointerTrack;
use crate::film::scene::SceneStyle;
use crate::film::script::VERSION;
use crate::model::{Detail, ProbeSet};
use crate::playback::Pace;
use crate::style::{Size, flag_value};

pub struct ScriptWriter {
    pub text: String,
    /// The film's style. A scene states only where it differs.
    style: SceneStyle,
    /// The setup of the latest scene that showed a case.
    latest: Option<TakeSetup>,
    /// What rounding has left out of the scenes so far. The next makes up for it, so none adds up.
    unwritten_secs: f64,
}

impl ScriptWriter {
    pub fn new(size: Size, style: SceneStyle, has_sound: bool) -> Self {
        let mut script = Self { text: String::new(), style, latest: None, unwritten_secs: 0.0 };
        script.line("version", VERSION);
        for (key, value) in [
            ("size", size.to_string()),
            ("lang", flag_value(style.lang)),
            ("theme", flag_value(style.theme)),
            ("layout", flag_value(style.layout)),
            ("motion", flag_value(style.motion)),
            ("pace", flag_value(Pace::Steady)),
        ] {
            script.string(key, &value);
        }
        if has_sound {
            script.line("sound", true);
        }
        script
    }

    fn line(&mut self, key: &str, value: impl std::fmt::Display) {
        let _ = writeln!(self.text, "{key} = {value}");
    }

    fn string(&mut self, key: &str, value: &str) {
        self.line(key, toml::Value::from(value));
    }

    fn choice(&mut self, key: &str, value: Option<impl clap::ValueEnum>) {
        if let Some(value) = value {
            self.string(key, &flag_value(value));
        }
    }

    pub fn scene(
        &mut self,
        TakeSnapshot { setup, step, view, .. }: &TakeSnapshot,
        from: usize,
        secs: f64,
        keys: Option<&str>,
    ) {
        self.text.push_str("\n[[scene]]\n");
        self.choice("rules", setup.rules);
        if setup.rules.is_none() {
            self.case(setup);
            self.string("steps", &format!("{from}..{step}"));
            if let Some(view) = view {
                self.line("view", format!("[{}]", view.to_string().replace(',', ", ")));
            }
            if setup.style.layout != self.style.layout {
                self.string("layout", &flag_value(setup.style.layout));
            }
            if setup.style.motion != self.style.motion {
                self.string("motion", &flag_value(setup.style.motion));
            }
        }
        if setup.style.lang != self.style.lang {
            self.string("lang", &flag_value(setup.style.lang));
        }
        if setup.style.theme != self.style.theme {
            self.string("theme", &flag_value(setup.style.theme));
        }
        let wanted_secs = secs + self.unwritten_secs;
        let written_secs = ((wanted_secs * 100.0).round() / 100.0).max(limits::SHORTEST_SCENE_SECS);
        self.unwritten_secs = wanted_secs - written_secs;
        self.line("secs", format!("{written_secs:.2}"));
        if let Some(keys) = keys {
            self.string("keys", keys);
        }
    }

    /// Adds the pointer's track to the latest scene.
    pub fn pointer(&mut self, track: &PointerTrack) {
        if !track.0.is_empty() {
            self.line("pointer", track);
        }
    }

    /// Writes the case and its options, unless the scene inherits them from the latest one.
    fn case(&mut self, setup: &TakeSetup) {
        let is_inherited = self.latest.as_ref().is_some_and(|latest| latest.has_runs_of(setup));
        self.latest = Some(setup.clone());
        if is_inherited {
            return;
        }
        self.string("case", &setup.case);
        self.choice("strategy", setup.options.strategy);
        self.choice("turns", setup.options.turns);
        if setup.options.detail == Detail::EveryLine {
            self.line("every_line", true);
        }
        if setup.options.probes == ProbeSet::Decisions {
            self.line("decisions", true);
        }
        if let Some(comparison) = setup.comparison {
            self.string("compare", &comparison.to_string());
        }
    }
}
