//! A take: what the user does in the window, logged and then written as a film script.

use std::fmt::Write;
use std::sync::Arc;

use super::limits;
use super::scene::SceneStyle;
use super::script::VERSION;
use crate::model::view::View;
use crate::model::{Comparison, Detail, Options, PuzzleKind};
use crate::playback::Pace;
use crate::style::{Size, flag_value};

/// Changes that follow each other within this time are one move.
const ONE_MOVE_SECS: f64 = 0.7;
/// The time that the last step of a quick run of steps is given to finish its move.
const STEP_SECS: f64 = 0.35;
/// A longer rest while paused is trimmed to this.
const LONGEST_PAUSE_SECS: f64 = 3.0;
/// The same limit while playing, where a sentence may take longer to read.
const LONGEST_HOLD_SECS: f64 = 12.0;

/// The case, options and style on screen, which stepping does not change.
#[derive(Clone, PartialEq)]
pub(crate) struct TakeSetup {
    /// An example's name, or the case's own text.
    pub case: Arc<str>,
    pub options: Options,
    pub comparison: Option<Comparison>,
    /// The puzzle whose rules are open, if any are.
    pub rules: Option<PuzzleKind>,
    pub style: SceneStyle,
}

/// What is on screen at one point in time.
#[derive(Clone, PartialEq)]
pub(crate) struct TakeSnapshot {
    pub setup: TakeSetup,
    pub step: usize,
    pub view: Option<View>,
    pub is_playing: bool,
}

/// One change on screen, or a quick run of changes, and the pause that follows.
struct Move {
    start_secs: f64,
    latest_change_secs: f64,
    from: usize,
    end: TakeSnapshot,
    keys: Option<String>,
}

#[derive(Default)]
pub(crate) struct Take {
    moves: Vec<Move>,
}

impl Take {
    /// Logs what is on screen at `secs`. `keys` are those pressed since the last call.
    pub fn note(&mut self, secs: f64, now: TakeSnapshot, keys: Option<String>) {
        let mut from = now.step;
        if let Some(last) = self.moves.last_mut()
            && last.end.setup == now.setup
        {
            if last.end == now && keys.is_none() {
                return;
            }
            let has_same_keys = keys.is_none() || keys == last.keys;
            let is_same_direction = last.from != last.end.step
                && now.step.cmp(&last.end.step) == last.end.step.cmp(&last.from);
            if is_same_direction && has_same_keys && secs - last.latest_change_secs < ONE_MOVE_SECS
            {
                last.end = now;
                last.latest_change_secs = secs;
                return;
            }
            // A change soon after, on the same step, is the camera still moving.
            if now.step == last.end.step && has_same_keys && secs - last.start_secs < ONE_MOVE_SECS
            {
                last.end = now;
                return;
            }
            from = last.end.step;
        }
        self.moves.push(Move { start_secs: secs, latest_change_secs: secs, from, end: now, keys });
    }

    /// Whether the take must end now for its script to stay within a film's limits.
    pub fn is_full(&self, secs: f64) -> bool {
        /// One for the steps, and one for the pause after them.
        const MOST_SCENES_A_MOVE: usize = 2;
        const MARGIN_SECS: f64 = 60.0;
        MOST_SCENES_A_MOVE * (self.moves.len() + 1) > limits::SCENES
            || secs > limits::SECS - MARGIN_SECS
    }

    /// The take as the text of a script, or `None` if nothing was logged.
    pub fn script(&self, end_secs: f64, size: Size, shows_keys: bool) -> Option<String> {
        let style = self.moves.first()?.end.setup.style;
        let mut script = ScriptWriter { text: String::new(), style, latest: None };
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
        let ends = self.moves.iter().skip(1).map(|next| next.start_secs).chain([end_secs]);
        for (it, end_secs) in self.moves.iter().zip(ends) {
            let longest_secs =
                if it.end.is_playing { LONGEST_HOLD_SECS } else { LONGEST_PAUSE_SECS };
            let moving_secs = it.latest_change_secs - it.start_secs;
            let resting_secs = (end_secs - it.latest_change_secs).min(longest_secs);
            let keys = if shows_keys { it.keys.as_deref() } else { None };
            let to = it.end.step;
            if moving_secs > 0.0 {
                script.scene(&it.end, it.from, moving_secs + resting_secs.min(STEP_SECS), keys);
                if resting_secs > STEP_SECS {
                    script.scene(&it.end, to, resting_secs - STEP_SECS, None);
                }
            } else {
                // A jump does not play the steps on its way.
                let from = if it.from.abs_diff(to) > 1 { to } else { it.from };
                script.scene(&it.end, from, resting_secs, keys);
            }
        }
        Some(script.text)
    }
}

struct ScriptWriter {
    text: String,
    /// The film's style. A scene states only where it differs.
    style: SceneStyle,
    /// The setup of the latest scene that showed a case.
    latest: Option<TakeSetup>,
}

impl ScriptWriter {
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

    fn scene(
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
        self.line("secs", format!("{:.2}", secs.max(limits::SHORTEST_SCENE_SECS)));
        if let Some(keys) = keys {
            self.string("keys", keys);
        }
    }

    /// Writes the case and its options, unless the scene inherits them from the latest one.
    fn case(&mut self, setup: &TakeSetup) {
        let is_inherited = self.latest.as_ref().is_some_and(|latest| {
            latest.case == setup.case
                && latest.options == setup.options
                && latest.comparison == setup.comparison
        });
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
        if let Some(comparison) = setup.comparison {
            self.string("compare", &comparison.to_string());
        }
    }
}
