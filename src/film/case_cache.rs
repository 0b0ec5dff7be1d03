//! Finds and solves the cases that a script names, each only once.

use std::path::Path;
use std::sync::Arc;

use super::fields::{ScriptField, ScriptTable};
use super::limits;
use super::scene::SolvedCase;
use crate::input::{self, LoadedCases, Origin, examples};
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::{Comparison, Detail, Options, PuzzleKind, Strategy};
use crate::problem::Problem;
use crate::puzzles::{Case, Run, SharedReplayer};
use crate::system::interrupt::StopReason;

/// The case that a scene asks for, and the options to solve it with. It is the cache's key.
#[derive(Clone, PartialEq)]
struct CaseRequest<'a> {
    /// An example's name, a path, or the case's own text.
    case: &'a str,
    number: Option<u32>,
    options: Options,
    comparison: Option<Comparison>,
}

impl CaseRequest<'_> {
    fn wants_yours(&self) -> bool {
        match self.comparison {
            Some(comparison) => comparison.has_yours(),
            None => self.options.strategy == Some(Strategy::Yours),
        }
    }
}

pub struct CaseCache<'a> {
    /// The script's folder, which paths in the script are relative to.
    folder: &'a Path,
    solved: Vec<(CaseRequest<'a>, Arc<SolvedCase>)>,
    /// The request of the latest scene that showed a case.
    latest: Option<CaseRequest<'a>>,
    /// The total over all the solved cases, to check against `limits::STEPS`.
    steps: usize,
    yours: Option<&'a SharedReplayer>,
}

impl<'a> CaseCache<'a> {
    pub fn new(folder: &'a Path, yours: Option<&'a SharedReplayer>) -> Self {
        Self { folder, solved: Vec::new(), latest: None, steps: 0, yours }
    }

    /// The solved case for a scene, from the cache if an earlier scene asked for the same.
    pub fn solved_case(
        &mut self,
        scene: &ScriptField<'a>,
        table: &ScriptTable<'a>,
    ) -> Result<Arc<SolvedCase>, Problem> {
        let request = self.read_request(scene, table)?;
        self.latest = Some(request.clone());
        if let Some((_, solved_case)) = self.solved.iter().find(|(known, _)| *known == request) {
            return Ok(Arc::clone(solved_case));
        }

        let field = |key| table.get(key).unwrap_or(scene);
        let (case, origin) = self.load_case(&request, field("case"), field("number"))?;
        self.check_options(&request, case.puzzle(), scene, table)?;
        let solved_case =
            SolvedCase::solve(case, origin, request.options, request.comparison, self.yours)
                .map_err(|stop| match stop {
                    StopReason::Failed(problem) if request.wants_yours() => problem,
                    StopReason::Failed(problem) => field("case").refuse(problem.cause().clone()),
                    StopReason::Interrupted => Problem::error(msg!("interrupted")),
                })?;
        self.steps += solved_case.lineup.runs().iter().map(Run::last_step).sum::<usize>();
        if self.steps > limits::STEPS {
            return Err(field("case")
                .refuse(msg!("film-limit-steps", limit = format_count(limits::STEPS as u64))));
        }
        self.solved.push((request, Arc::clone(&solved_case)));
        Ok(solved_case)
    }

    /// A scene that names no case inherits the latest case and its options.
    fn read_request(
        &mut self,
        scene: &ScriptField<'a>,
        table: &ScriptTable<'a>,
    ) -> Result<CaseRequest<'a>, Problem> {
        table.read("case", ScriptField::check_path_escapes)?;
        let named = table.read("case", ScriptField::string)?.map(|case| CaseRequest {
            case,
            number: None,
            options: Options::default(),
            comparison: None,
        });
        let Some(mut request) = named.or(self.latest.take()) else {
            return Err(scene.refuse(msg!("film-empty-scene")));
        };
        request.number = table
            .read("number", |field| field.whole_number(1..=crate::model::limits::CASES as u32))?
            .or(request.number);
        request.options.strategy =
            table.read("strategy", ScriptField::choice)?.or(request.options.strategy);
        request.options.turns = table.read("turns", ScriptField::choice)?.or(request.options.turns);
        if let Some(every_line) = table.read("every_line", ScriptField::boolean)? {
            request.options.detail = Detail::every_line(every_line);
        }
        request.comparison = table
            .read("compare", |field| field.parsed(msg!("wanted-comparison")))?
            .or(request.comparison);
        Ok(request)
    }

    /// Refuses options that the puzzle lacks, and `yours` without a program for the puzzle.
    fn check_options(
        &self,
        request: &CaseRequest,
        puzzle: PuzzleKind,
        scene: &ScriptField<'a>,
        table: &ScriptTable<'a>,
    ) -> Result<(), Problem> {
        let field = |key| table.get(key).unwrap_or(scene);
        let lacks = [
            ("strategy", request.options.strategy.is_some_and(|it| !puzzle.has_strategy(it))),
            ("turns", request.options.turns.is_some() && !puzzle.has_turns()),
            ("compare", request.comparison.is_some_and(|it| !puzzle.can_compare(it))),
        ];
        if let Some((key, _)) = lacks.into_iter().find(|(_, is_lacking)| *is_lacking) {
            let choices = puzzle.strategies().into_iter().map(Msg::text);
            let problem = field(key).refuse(msg!(
                "film-option-elsewhere",
                key = key,
                puzzle = puzzle.title()
            ));
            return Err(
                problem.with_hint(msg!("mend-film-strategies", choices = Msg::join(choices, ", ")))
            );
        }
        if request.wants_yours() && self.yours.is_none_or(|yours| yours.puzzle() != puzzle) {
            let key = if request.comparison.is_some() { "compare" } else { "strategy" };
            return Err(field(key).refuse(msg!("film-needs-solution", puzzle = puzzle.title())));
        }
        Ok(())
    }

    fn load_case(
        &self,
        request: &CaseRequest,
        case_field: &ScriptField,
        number_field: &ScriptField,
    ) -> Result<(Case, Origin), Problem> {
        let path = self.folder.join(request.case);
        // Pipes and devices are left out, because reading one might never end.
        let is_on_disk = !request.case.is_empty() && (path.is_file() || path.is_dir());
        let loaded = match examples::find(request.case) {
            Some(example) if !path.is_file() => vec![example.load()],
            _ if is_on_disk => input::load(&path, None),
            _ if request.case.contains(['[', '\n']) => {
                let found =
                    input::read(&Origin::Programmatic.name(), request.case.as_bytes(), None);
                vec![LoadedCases { origin: Origin::Programmatic, puzzle: None, found }]
            }
            _ => {
                let hint = examples::nearest(request.case)
                    .map_or(msg!("mend-film-case"), |name| msg!("mend-example-name", name = name));
                return Err(case_field.refuse(msg!("no-such-file")).with_hint(hint));
            }
        };
        let all: Vec<_> = loaded
            .iter()
            .flat_map(|loaded| loaded.found.iter().map(|found| (found, &loaded.origin)))
            .collect();
        let number = request.number.unwrap_or(1) as usize;
        let (found, origin) = all.get(number - 1).ok_or_else(|| {
            number_field.refuse(msg!("no-such-case", number = number, count = all.len()))
        })?;
        match &found.case {
            Ok(case) => Ok((case.clone(), (*origin).clone())),
            // This problem already points at a line of the case's own file.
            Err(problem) if is_on_disk => Err(problem.clone()),
            Err(problem) => {
                let refusal = case_field.refuse(problem.cause().clone());
                Err(match problem.hint() {
                    Some(hint) => refusal.with_hint(hint.clone()),
                    None => refusal,
                })
            }
        }
    }
}
