//! A film's TOML script: telling it from a puzzle file, and reading it into a `Film`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::de::DeTable;

use super::audio::FilmAudio;
use super::audio_reader::AudioReader;
use super::fields::{ScriptField, ScriptTable};
use super::scene::SceneStyle;
use super::scene_reader::SceneReader;
use super::timeline::Film;
use super::{limits, rules};
use crate::input::{self, decode, read_limited};
use crate::locale::text::strip_controls;
use crate::locale::{Audience, Lang, msg};
use crate::model::PuzzleKind;
use crate::playback::Pace;
use crate::problem::Problem;
use crate::puzzles::SharedReplayer;
use crate::style::{Format, Layout, Motion, Size, Theme};

pub const VERSION: u32 = 1;
const KEYS: [&str; 14] = [
    "version", "size", "fps", "lang", "theme", "layout", "pace", "motion", "hide", "sound",
    "voice", "music", "volume", "scene",
];
/// The keys that may name a file.
const FILE_KEYS: [&str; 4] = ["case", "code", "voice", "music"];

#[derive(Clone)]
pub(crate) struct Script {
    /// The script's file, or a bundled film's name, as the `record` command takes it.
    pub path: PathBuf,
    text: Arc<str>,
    /// The student's program behind the strategy `yours`. It comes only from the command line, so
    /// that a script cannot start a program.
    pub yours: Option<SharedReplayer>,
}

/// Settings from command-line flags, which win over the script's own.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Overrides {
    pub size: Option<Size>,
    pub fps: Option<u32>,
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub layout: Option<Layout>,
    pub pace: Option<Pace>,
    pub motion: Option<Motion>,
    /// `true` turns the effects on, and `false` leaves all sound out.
    pub sound: Option<bool>,
}

/// A film that was read from a script, with the settings to show or record it in.
pub(crate) struct LoadedFilm {
    pub film: Film,
    pub warnings: Vec<Problem>,
    pub size: Size,
    pub fps: u32,
    pub lang: Lang,
    pub theme: Theme,
    pub motion: Motion,
}

impl Script {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        Self { path: path.into(), text: text.into(), yours: None }
    }

    /// The script that `input` names, if any. A TOML file with a case and no scenes is a puzzle
    /// file, not a script.
    pub fn find(input: &Path) -> Option<Self> {
        if !input.is_file() {
            return PuzzleKind::ALL.map(Self::tour).into_iter().find(|tour| tour.path == input);
        }
        if !input.extension()?.eq_ignore_ascii_case("toml") {
            return None;
        }
        let bytes = std::fs::File::open(input).and_then(read_limited).ok()?;
        let text = decode(&bytes);
        let has_case =
            || input::read(&input.into(), &bytes, None).iter().any(|found| found.case.is_ok());
        (text.contains("[[scene") || !has_case()).then(|| Self::new(input, &text))
    }

    /// The bundled film of a puzzle.
    pub fn tour(puzzle: PuzzleKind) -> Self {
        Self::new(format!("film-{puzzle}"), puzzle.film())
    }

    pub fn with_yours(self, yours: Option<SharedReplayer>) -> Self {
        Self { yours, ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self) -> String {
        strip_controls(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// The script as its file is now, or as it was if that cannot be read.
    pub fn as_saved(&self) -> Self {
        Self::find(&self.path).map_or_else(|| self.clone(), |it| it.with_yours(self.yours.clone()))
    }

    /// The paths that the script names, even if no such file exists yet.
    pub fn named_files(&self) -> Vec<PathBuf> {
        if limits::check_script(&self.text).is_err() {
            return Vec::new();
        }
        let (document, _) = DeTable::parse_recoverable(&self.text);
        let top = ScriptTable::new(document.get_ref(), &self.text);
        let scenes = top.get("scene").and_then(ScriptField::items).unwrap_or_default();
        let mut files = BTreeSet::new();
        for table in scenes.iter().filter_map(ScriptField::table).chain([top]) {
            let fields = FILE_KEYS.iter().filter_map(|key| table.get(key));
            let in_both = |field: &ScriptField<'_>| {
                [Lang::En, Lang::Ko].map(|lang| {
                    Some(self.folder().join(field.in_language(lang).ok()?.string().ok()?))
                })
            };
            for path in fields.flat_map(in_both).flatten() {
                files.extend(input::files_in(&path));
                files.insert(path);
            }
        }
        files.into_iter().collect()
    }

    /// The folder that paths in the script are relative to.
    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Reads the script and solves its cases. `fallback` gives the language, the theme and the motion
    /// where neither the flags nor the script do.
    pub fn load(
        &self,
        flags: Overrides,
        format: Format,
        fallback: SceneStyle,
    ) -> Result<LoadedFilm, Problem> {
        self.read(flags, format, fallback).map_err(|problem| {
            if problem.file().is_some() { problem } else { problem.in_file(&*self.path) }
        })
    }

    fn read(
        &self,
        flags: Overrides,
        format: Format,
        fallback: SceneStyle,
    ) -> Result<LoadedFilm, Problem> {
        limits::check_script(&self.text).map_err(Problem::error)?;
        let document = DeTable::parse(&self.text).map_err(|error| self.syntax_error(&error))?;
        let table = ScriptTable::new(document.get_ref(), &self.text);
        // The version is checked before the keys, since a later version may have new keys.
        if let Some(field) = table.get("version")
            && field.whole_number(1..=u32::MAX)? > VERSION
        {
            return Err(field.refuse(msg!("film-newer", version = VERSION)));
        }
        table.allow_only(&KEYS)?;
        let size = flags
            .size
            .or(table.read("size", |field| field.parsed(msg!("wanted-size")))?)
            .unwrap_or(format.default_size());
        let fps = flags
            .fps
            .or(table.read("fps", |field| field.whole_number(limits::FPS))?)
            .unwrap_or(format.default_fps());
        let style = SceneStyle {
            lang: flags.lang.or(table.read("lang", ScriptField::choice)?).unwrap_or(fallback.lang),
            theme: flags
                .theme
                .or(table.read("theme", ScriptField::choice)?)
                .unwrap_or(fallback.theme),
            layout: flags
                .layout
                .or(table.read("layout", ScriptField::choice)?)
                .unwrap_or(format.default_layout(size)),
            motion: flags
                .motion
                .or(table.read("motion", ScriptField::choice)?)
                .unwrap_or(fallback.motion),
        };
        let pace = flags.pace.or(table.read("pace", ScriptField::choice)?).unwrap_or_default();
        let hidden = table.read("hide", ScriptField::hidden)?.unwrap_or_default();
        let mut reader = SceneReader::new(self.folder(), self.yours.as_ref(), style, pace, hidden);
        let mut audio_reader = AudioReader::new(self.folder(), &table, style.lang)?;
        let mut film = read_film(&table, &mut reader, &mut audio_reader)?;
        match flags.sound {
            Some(true) => film.audio.has_effects = true,
            Some(false) => film.audio = FilmAudio::default(),
            None => {}
        }
        let warnings = reader.warnings.into_iter().chain(audio_reader.warnings);
        Ok(LoadedFilm {
            film,
            warnings: warnings.map(|it| it.in_file(&*self.path)).collect(),
            size,
            fps,
            lang: style.lang,
            theme: style.theme,
            motion: style.motion,
        })
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Problem {
        let problem = Problem::error(msg!("film-syntax", why = error.message()));
        let Some(span) = error.span().filter(|span| self.text.get(span.clone()).is_some()) else {
            return problem;
        };
        let line = self.text[..span.end].rsplit('\n').next().unwrap_or_default();
        let problem = problem.at(&self.text, span);
        if line.contains('\\') { problem.with_hint(msg!("mend-backslash")) } else { problem }
    }
}

fn read_film<'a>(
    table: &ScriptTable<'a>,
    reader: &mut SceneReader<'a>,
    audio_reader: &mut AudioReader<'a>,
) -> Result<Film, Problem> {
    let fields = table
        .read("scene", |field| {
            field.items().ok_or_else(|| field.refuse_value(msg!("wanted-scenes")))
        })?
        .unwrap_or_default();
    if let Some(extra) = fields.get(limits::SCENES) {
        return Err(extra.refuse(limits::too_many_scenes()));
    }
    let mut scenes = Vec::new();
    let mut secs = 0.0;
    for field in &fields {
        let scene = reader.read(field, scenes.last(), None)?;
        let mut parts = rules::act_out(scene, field, &mut reader.warnings)?;
        audio_reader.read_voice(field, &mut parts, secs)?;
        secs += parts.iter().map(|part| part.secs).sum::<f64>();
        if secs > limits::SECS {
            return Err(field.refuse(limits::too_long()).with_hint(msg!("mend-film-length")));
        }
        scenes.extend(parts);
    }
    if scenes.is_empty() {
        return Err(Problem::error(msg!("film-no-scenes")).with_hint(msg!("mend-film-kinds")));
    }
    let audio = audio_reader.finish(&mut scenes);
    let mut film = Film::new(scenes, Audience::Viewer);
    film.audio = audio;
    Ok(film)
}
