//! The contract that every puzzle keeps.

use std::fmt::Debug;

use proptest::prelude::{BoxedStrategy, Just, ProptestConfig, any, prop_oneof, proptest};
use proptest::strategy::{Strategy as Generator, Union};
use proptest::test_runner::RngSeed;

use super::{Case, Input, Run, for_kind, with_puzzle};
use crate::locale::{Lang, Msg};
use crate::model::diagnose::Diagnose;
use crate::model::edit::{Cursor, EditOp, EditTool};
use crate::model::generate::{Generate, Recipe};
use crate::model::quiz::QuizReply;
use crate::model::teach::Teach;
use crate::model::{
    Answer, Cell, ExampleGroup, Options, Puzzle, PuzzleKind, Rule, Strategy, Tone, Trace, Turns,
};
use crate::syntax::from_syntax::FromSyntax;

/// What only a puzzle itself can tell the tests.
pub trait Tested: Puzzle + Debug {
    /// The most pieces that a shrunk counterexample to a known mistake has.
    const SHRUNK_PIECES: usize;

    /// Small inputs, also beyond the judge's guarantees.
    fn any() -> BoxedStrategy<Self>;
    /// The answer by a way that shares no logic with the solvers.
    fn brute_force(&self, rule: Rule) -> Answer;
    /// Whether the input keeps the judge's guarantees.
    fn is_judges(&self) -> bool;
    /// How many people, pairs or commands the input has.
    fn pieces(&self) -> usize;
    /// Whether only a puzzle file can spell the input unambiguously.
    fn needs_puzzle_file(&self) -> bool {
        false
    }
    /// Checks that the state looked up at each step equals the state reached by playing the steps.
    fn assert_seeks_as_it_plays(trace: &Trace<Self>);
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1836),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

pub fn any_input() -> impl Generator<Value = Input> {
    Union::new(
        PuzzleKind::ALL
            .map(|puzzle| for_kind!(puzzle, P => P::any().prop_map(Input::from).boxed())),
    )
}

fn any_rule() -> impl Generator<Value = Rule> {
    (prop_oneof![Just(Turns::One), Just(Turns::Two)], any::<bool>())
        .prop_map(|(turns, outside)| Rule { turns, outside })
}

pub fn is_judges(input: &Input) -> bool {
    with_puzzle!(input, puzzle => puzzle.is_judges())
}

/// A blank input after edits at these rows and columns.
pub fn edited(puzzle: PuzzleKind, edits: &[(i32, i32, EditOp)]) -> Result<Input, Msg> {
    let mut cursor = Cursor::default();
    edits.iter().try_fold(puzzle.blank(), |input, &(row, col, edit)| {
        cursor.at = Cell::new(row, col);
        input.edited(&mut cursor, edit)
    })
}

/// Runs a case under every strategy, and checks each run's answer, narration and variables.
pub fn runs_answering(case: &Case, right: &Answer) -> Vec<Run> {
    let run = |strategy: &Strategy| {
        let options = Options::default().with_strategy(*strategy);
        let run = case.trace(options).unwrap();
        assert_eq!((&case.solve(options), run.answer()), (right, right), "{strategy}");
        assert!(run.outline().is_event(run.last_step()));
        for step in 0..=run.last_step() {
            let narration = run.narrate(step);
            assert!(narration.line <= run.code().len() && (narration.line == 0) == (step == 0));
            assert!(run.readout(step).variables.len() <= 5);
            for lang in [Lang::En, Lang::Ko] {
                assert!(!lang.say(&narration.say).contains('{'));
            }
        }
        run
    };
    case.puzzle().strategies().iter().map(run).collect()
}

fn assert_seeks_as_it_plays<P: Tested>(_: &P, run: &Run) {
    P::assert_seeks_as_it_plays(&run.typed().unwrap());
}

fn any_edit() -> impl Generator<Value = EditOp> {
    prop_oneof![
        4 => (0..3_usize).prop_map(|index| EditOp::Use(EditTool(index))),
        1 => prop_oneof![Just(EditOp::Delete), Just(EditOp::AddItem), Just(EditOp::RemoveItem)],
        1 => (-1..=1, -1..=1).prop_map(|(rows, cols)| EditOp::Resize { rows, cols }),
    ]
}

proptest! {
    #![proptest_config(seeded(1_200))]

    #[test]
    fn every_strategy_agrees_with_brute_force_and_seeks_as_it_plays(input in any_input(), rule in any_rule()) {
        let right = with_puzzle!(&input, puzzle => puzzle.brute_force(rule));
        for run in runs_answering(&Case { rule, ..Case::new(input.clone()) }, &right) {
            with_puzzle!(&input, puzzle => assert_seeks_as_it_plays(&**puzzle, &run));
        }
    }

    #[test]
    fn whatever_the_editor_makes_can_be_traced_saved_and_opened_again(
        mut input in any_input(),
        edits in proptest::collection::vec((0..8_usize, -1..8, -1..8, any_edit()), 1..8),
    ) {
        let tools = input.kind().tools().len();
        for (item, row, col, edit) in edits {
            if !matches!(edit, EditOp::Use(EditTool(index)) if index >= tools) {
                input = input.edited(&mut Cursor { item, at: Cell::new(row, col) }, edit).unwrap_or(input);
            }
        }
        let case = Case::new(input);
        runs_answering(&case, &case.solve(Options::default()));
        let found = crate::input::read(&"".into(), case.file_text(Lang::En).as_bytes(), None);
        assert_eq!(found[0].openable(), Some(&case));
        assert_eq!(found[0].case.is_ok(), case.input.missing().is_none());
    }
}

#[test]
fn generated_inputs_and_their_simplifications_keep_the_judges_guarantees_and_can_be_sketched() {
    for puzzle in PuzzleKind::ALL {
        let sizes = puzzle.judge_sizes();
        for size in [None, Some(*sizes.start()), Some(*sizes.end())] {
            for input in puzzle.random_cases(Recipe { size, ..Recipe::default() }, 3).take(5) {
                assert!(input.kind() == puzzle && is_judges(&input), "{}", input.judge_text());
                assert!(!input.sketch(None, Lang::Ko).is_empty());
                with_puzzle!(&input, generated => {
                    assert!(generated.simplifications().iter().take(50).filter_map(|simplify| simplify()).all(|it| it.is_judges()));
                });
            }
        }
    }
}

#[test]
fn each_puzzle_has_its_examples_its_key_and_a_signature_of_its_own() {
    for puzzle in PuzzleKind::ALL {
        let examples = puzzle.examples();
        assert_eq!(
            (examples[0].name, examples[0].group),
            (&*puzzle.to_string(), ExampleGroup::Official)
        );
        assert!(examples.iter().all(|example| example.case().puzzle() == puzzle));
        assert_eq!(puzzle.blank().arguments().keys().next_back().unwrap(), puzzle.key());
        let alike = PuzzleKind::ALL
            .into_iter()
            .filter(|it| it.parameter_count() == puzzle.parameter_count());
        assert_eq!(alike.count(), 1);
        let example: Answer =
            serde_json::from_str(for_kind!(puzzle, P => P::ANSWER_EXAMPLE)).unwrap();
        assert_eq!(for_kind!(puzzle, P => P::read_answer(&example)), Some(example));
    }
}

#[test]
fn each_bundled_mistake_shows_what_its_wrong_solver_answers() {
    fn check<P: Puzzle + Diagnose>(puzzle: PuzzleKind) {
        let mut shown = Vec::new();
        for example in
            puzzle.examples().iter().filter(|example| example.group == ExampleGroup::Mistakes)
        {
            let case = example.case();
            let name = example.name.trim_start_matches("mistake-");
            let mut solvers = P::mistakes();
            solvers.retain(|mistake| mistake.name == name);
            // These two mistakes are about time and state, so no wrong solver can imitate them.
            assert_eq!(
                solvers.is_empty(),
                ["every-order", "keeps-globals"].contains(&name),
                "{name}"
            );
            let input: &P = case.input.typed().unwrap();
            let answers: Vec<_> = solvers.iter().map(|it| input.solve_wrongly(it.bug)).collect();
            assert!(
                answers.is_empty() || answers.contains(&case.got.as_deref().cloned()),
                "{name}"
            );
            assert_ne!(case.got, case.expected, "{name}");
            shown.push(name);
        }
        assert!(P::mistakes().iter().all(|mistake| shown.contains(&mistake.name)));
    }
    for puzzle in PuzzleKind::ALL {
        for_kind!(puzzle, P => check::<P>(puzzle));
    }
}

#[test]
fn the_pictures_of_the_rules_get_the_verdicts_that_their_notes_claim() {
    let verdicts = |puzzle, rule| {
        for_kind!(puzzle, P => {
            let illustrations = P::rules(rule).topics.into_iter().flat_map(|topic| topic.illustrations);
            illustrations.map(|it| if it.tone == Tone::Good { '✓' } else { '✗' }).collect::<String>()
        })
    };
    let judges = PuzzleKind::ALL.map(|puzzle| verdicts(puzzle, Rule::default()));
    assert_eq!(judges, ["✗✗✗✓✓✓", "✓✓✓✗✗✗", "✓✓✓✓✓✗✓✗"]);
    let two_turns = Rule { turns: crate::Turns::Two, ..Rule::default() };
    assert_eq!(verdicts(PuzzleKind::Shisen, two_turns), "✓✓✓✗✗");
    assert_eq!(verdicts(PuzzleKind::Shisen, Rule { outside: false, ..two_turns }), "✓✓✗✗✗");
}

#[test]
fn every_question_has_a_right_reply_and_generated_quizzes_go_both_ways() {
    for puzzle in PuzzleKind::ALL {
        let mut bad_events = 0;
        let mut surprises = 0;
        for seed in 0..10 {
            let input = puzzle.random_quiz_case(Rule::default(), seed);
            assert!(is_judges(&input) && (4..=12).contains(&input.question_count()));
            let run = Case::new(input).trace(Options::default()).unwrap();
            for (chapter, verdict) in run.outline().events.iter().enumerate() {
                let Some(question) = run.question(chapter) else { continue };
                assert!(question.asked_at < verdict.step);
                let spots = &question.candidates;
                let picks: Vec<Vec<_>> = match question.picks {
                    0 => vec![Vec::new()],
                    1 => spots.iter().map(|spot| vec![*spot]).collect(),
                    _ => spots
                        .iter()
                        .flat_map(|a| spots.iter().filter(move |b| a != *b).map(|b| vec![*a, *b]))
                        .collect(),
                };
                let can_point = picks
                    .into_iter()
                    .any(|it| run.grade(chapter, &QuizReply::Pointing(it)).is_right());
                assert_ne!(
                    can_point,
                    run.grade(chapter, &QuizReply::Plain).is_right(),
                    "{puzzle} {seed} {chapter}"
                );
                bad_events += usize::from(verdict.tone == Tone::Bad);
                surprises += usize::from(verdict.step - question.asked_at > 3);
            }
        }
        assert!(bad_events >= 2 && surprises >= 20, "{puzzle}: {bad_events}, {surprises}");
    }
}
