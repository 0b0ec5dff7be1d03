//! Opens the model solutions in the place of the student's own.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::SolutionSession;
use crate::check::ModelSolution;
use crate::locale::Lang;
use crate::model::{PuzzleKind, Strategy};
use crate::scene::cases::UniqueId;
use crate::scene::{OwnSolution, SceneSystems, Settings};
use crate::source::Language;
use crate::window::action::Action;

pub fn plugin(app: &mut App) {
    app.init_resource::<PreparedModels>()
        .add_observer(handle_model_actions)
        .add_systems(Update, translate_comments.in_set(SceneSystems::Input));
}

/// The model solutions that were opened last. They are kept, so that each is compiled only once.
#[derive(Resource, Default)]
struct PreparedModels(Option<ModelSet>);

struct ModelSet {
    language: Language,
    lang: Lang,
    programs: [OwnSolution; PuzzleKind::ALL.len()],
}

impl PreparedModels {
    fn get(&mut self, language: Language, lang: Lang) -> [OwnSolution; PuzzleKind::ALL.len()] {
        let program = |puzzle| OwnSolution {
            program: Arc::new(ModelSolution::new(puzzle, language, lang)),
            version: UniqueId::next(),
        };
        self.0.take_if(|set| set.language != language || set.lang != lang);
        let new = || ModelSet { language, lang, programs: PuzzleKind::ALL.map(program) };
        self.0.get_or_insert_with(new).programs.clone()
    }
}

fn handle_model_actions(
    action: On<Action>,
    mut settings: ResMut<Settings>,
    mut session: ResMut<SolutionSession>,
    mut prepared: ResMut<PreparedModels>,
) {
    match *action {
        Action::ToggleModel if settings.models.is_some() => return settings.models = None,
        Action::ToggleModel => {}
        Action::ShowModel(language) => session.chosen_language = Some(language),
        _ => return,
    }
    settings.options.strategy = Some(Strategy::Yours);
    settings.comparison.take_if(|it| !it.has_yours());
    settings.models = Some(prepared.get(session.model_language(), settings.lang));
}

fn translate_comments(mut settings: ResMut<Settings>, mut prepared: ResMut<PreparedModels>) {
    if let Some(ModelSet { language, lang, .. }) = prepared.0
        && lang != settings.lang
        && settings.models.is_some()
    {
        settings.models = Some(prepared.get(language, settings.lang));
    }
}
