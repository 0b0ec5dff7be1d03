//! Describes what the window shows: the caption, the board, the timeline, the quiz and notices.

use accesskit::{Live, Node, Role};
use bevy::ecs::system::SystemParam;
use bevy::prelude::{Query, Rect, Res, State};

use super::rules;
use super::tree::{NodeUse, TreeBuilder};
use crate::locale::{Msg, msg};
use crate::model::view::Coordinates;
use crate::puzzles::for_kind;
use crate::scene::board_view::BoardView;
use crate::scene::editing::EditSurface;
use crate::scene::layout::Panels;
use crate::scene::stage::StagePlayhead;
use crate::scene::{Cases, Mode, PlaybackState, Settings, Stage};
use crate::window::action::Action;
use crate::window::dialog::Dialog;
use crate::window::editor::Editor;
use crate::window::preview::Preview;
use crate::window::quiz::{Asking, Phase, Round};
use crate::window::ui::notices::{Notices, Problems};

type StageParts =
    (&'static Stage, &'static StagePlayhead, &'static BoardView, &'static EditSurface);

#[derive(SystemParam)]
pub struct WindowContent<'w, 's> {
    panels: Res<'w, Panels>,
    cases: Res<'w, Cases>,
    settings: Res<'w, Settings>,
    playback: Res<'w, PlaybackState>,
    dialog: Res<'w, State<Dialog>>,
    notices: Res<'w, Notices>,
    problems: Res<'w, Problems>,
    editor: Option<Res<'w, Editor>>,
    round: Option<Res<'w, Round>>,
    preview: Option<Res<'w, Preview>>,
    stages: Query<'w, 's, StageParts>,
}

struct ShownStage<'a> {
    stage: &'a Stage,
    step: usize,
    board_view: &'a BoardView,
    surface: &'a EditSurface,
}

impl WindowContent<'_, '_> {
    pub fn describe(&self, builder: &mut TreeBuilder) {
        self.add_notices(builder);
        if let (Dialog::Rules, Some(entry)) = (**self.dialog, self.cases.entry()) {
            let rule = self.settings.variant_for(entry).rule;
            let area = self.panels.body;
            for_kind!(entry.case().puzzle(), P => rules::describe::<P>(builder, rule, area));
        } else if let Some(preview) = &self.preview {
            self.add_film(builder, preview);
        } else {
            self.add_case(builder);
        }
    }

    fn add_notices(&self, builder: &mut TreeBuilder) {
        if let Some(problem) = self.problems.0.first() {
            let text = problem.render(self.settings.lang);
            builder.add("problem", live_region(builder, Role::Alert, &text, self.panels.banner));
        }
        if let Some(notice) = &self.notices.current {
            let text = builder.say(&notice.text);
            builder.add("notice", live_region(builder, Role::Status, &text, self.panels.banner));
        }
    }

    fn add_film(&self, builder: &mut TreeBuilder, preview: &Preview) {
        self.add_caption(builder, preview.caption().unwrap_or_default());
        let mut slider = self.timeline(builder, preview.progress() * 100.0, 100.0);
        slider.set_value(preview.clock(" / "));
        let slider = builder.add("film timeline", slider);
        builder.set_use(slider, NodeUse::SeekFilm);
        builder.focus(slider);
    }

    fn add_case(&self, builder: &mut TreeBuilder) {
        let mut stages: Vec<_> = (self.stages.iter())
            .map(|(stage, playhead, board_view, surface)| ShownStage {
                stage,
                step: playhead.step,
                board_view,
                surface,
            })
            .collect();
        stages.sort_by_key(|shown| shown.stage.slot);
        let Some(first) = stages.first() else { return };
        self.add_caption(builder, &builder.say(&self.caption(&stages)));
        for shown in &stages {
            add_board(builder, shown);
        }
        self.add_panels(builder, first);
        if let Some(editor) = &self.editor {
            add_editor_cursor(builder, first, editor);
        } else if let Some(asking) = self.open_question() {
            add_question(builder, first, asking);
        } else if self.settings.mode == Mode::Watching {
            let [step, last] = [self.playback.step(), self.playback.last_step()];
            let mut slider = self.timeline(builder, step as f64, last as f64);
            slider.set_value(builder.say(&msg!("reader-step", step = step, last = last)));
            let slider = builder.add("timeline", slider);
            builder.set_use(slider, NodeUse::SeekStep);
            builder.focus(slider);
        }
    }

    fn open_question(&self) -> Option<&Asking> {
        match &self.round.as_ref()?.phase {
            Phase::Asking(asking) if self.playback.is_at_ceiling() => Some(asking),
            _ => None,
        }
    }

    /// A comparison names each side. The quiz puts its question in the caption's place.
    fn caption(&self, stages: &[ShownStage]) -> Msg {
        if let (Some(round), Some(asking)) = (&self.round, self.open_question()) {
            return Msg::join([round.title(), asking.prompt().clone()], ". ");
        }
        let sentence = |ShownStage { stage, step, .. }: &ShownStage| {
            let run = &stage.run;
            let runs = stages.iter().map(|it| &it.stage.run);
            let side = (stages.len() > 1).then(|| run.name_among(runs));
            Msg::join(side.into_iter().chain([run.narrate(*step).say]), ": ")
        };
        Msg::join(stages.iter().map(sentence), " ")
    }

    fn add_caption(&self, builder: &mut TreeBuilder, text: &str) {
        if let Some(Phase::Explaining(grade)) = self.round.as_ref().map(|round| &round.phase) {
            let text = builder.say(&grade.verdict.title().then(grade.why.clone()));
            builder.add("grade", live_region(builder, Role::Alert, &text, self.panels.body));
        }
        builder.add("caption", live_region(builder, Role::Status, text, self.panels.body));
    }

    fn add_panels(&self, builder: &mut TreeBuilder, shown: &ShownStage) {
        let panels = &self.panels;
        let line = shown.stage.run.shown_line(shown.step);
        if let Some(area) = panels.source.or(panels.code).filter(|_| !line.is_empty()) {
            builder.add_lines("code", area, [builder.say(&msg!("reader-line", line = line))]);
        }
        let painted =
            |area: Rect| vec![builder.painted_text(|text| area.contains(text.center())).join(" ")];
        let variables = match (panels.readout, panels.variables) {
            (Some(area), _) => Some((area, painted(area))),
            (None, Some(area)) => Some((area, solver_variables(builder, shown))),
            (None, None) => None,
        };
        let prints = panels.prints.map(|area| (area, painted(area)));
        for (name, panel) in
            [(msg!("reader-variables"), variables), (msg!("reader-prints"), prints)]
        {
            let Some((area, lines)) = panel else { continue };
            let name = builder.say(&name);
            let group = builder.node(Role::Group, &name, area);
            builder.add_group(&name, group, |builder| builder.add_lines(&name, area, lines));
        }
    }

    fn timeline(&self, builder: &TreeBuilder, value: f64, most: f64) -> Node {
        let area = self.panels.timeline.unwrap_or(self.panels.body);
        let mut slider = builder.node(Role::Slider, builder.say(&msg!("reader-timeline")), area);
        slider.set_numeric_value(value.round());
        slider.set_min_numeric_value(0.0);
        slider.set_max_numeric_value(most);
        slider.set_numeric_value_step(1.0);
        slider
    }
}

/// Text that is spoken whenever it changes. An alert interrupts what is being spoken.
fn live_region(builder: &TreeBuilder, role: Role, text: &str, area: Rect) -> Node {
    let mut node = builder.node(role, text, area);
    // Windows and Linux announce the label, and macOS the value.
    node.set_value(text);
    node.set_live(if role == Role::Alert { Live::Assertive } else { Live::Polite });
    node
}

fn solver_variables(builder: &TreeBuilder, shown: &ShownStage) -> Vec<String> {
    let readout = shown.stage.run.readout(shown.step);
    let variables = readout.variables.into_iter().chain([readout.progress]);
    variables.map(|it| builder.say(&Msg::join([it.name, it.value], ": "))).collect()
}

fn add_board(builder: &mut TreeBuilder, shown: &ShownStage) {
    let area = shown.board_view.rect;
    let lines = shown.stage.run.describe_board(shown.step);
    let lines: Vec<_> = lines.iter().map(|line| builder.say(line)).collect();
    let key = format!("board {}", shown.stage.slot);
    let board = builder.node(Role::Group, builder.say(&msg!("reader-board")), area);
    builder.add_group(&key, board, |builder| builder.add_lines(&key, area, lines));
}

fn add_editor_cursor(builder: &mut TreeBuilder, shown: &ShownStage, editor: &Editor) {
    let spot = editor.spot();
    let run = &shown.stage.run;
    let place = || spot.place(run.case.puzzle().coordinates()).into();
    let what = run.describe(shown.step, spot).unwrap_or_else(place);
    let name = builder.say(&msg!("reader-cursor", spot = what));
    let node = builder.node(Role::Cell, &name, shown.surface.area_of(shown.board_view, spot));
    // A new node for each text, since a reader speaks when the focus moves.
    let cursor = builder.add(("cursor", &name), node);
    builder.focus(cursor);
}

/// Adds the candidates, if the reply needs any. The keyboard's cursor is the focus.
fn add_question(builder: &mut TreeBuilder, shown: &ShownStage, asking: &Asking) {
    let ShownStage { stage, step, board_view, surface } = *shown;
    let question = &asking.question;
    if question.picks == 0 {
        return;
    }
    let mut list = builder.node(Role::ListBox, builder.say(&question.pick_prompt), board_view.rect);
    list.set_multiselectable();
    builder.add_group("candidates", list, |builder| {
        let coordinates = stage.run.case.puzzle().coordinates();
        for (index, &spot) in question.candidates.iter().enumerate() {
            let what = match coordinates {
                Coordinates::Cells => stage.run.describe(step, spot),
                // A part's description says what holds it, which would give the answer away.
                Coordinates::Points => None,
            };
            let name = builder.say(&what.unwrap_or_else(|| spot.place(coordinates).into()));
            let mut node =
                builder.node(Role::ListBoxOption, name, surface.area_of(board_view, spot));
            node.set_selected(asking.picked.contains(&spot));
            let option = builder.add(("candidate", asking.chapter, index), node);
            builder.set_use(option, NodeUse::Click(Action::ClickSpot { slot: stage.slot, spot }));
            builder.focus(option.filter(|_| asking.cursor == Some(spot)));
        }
    });
}
