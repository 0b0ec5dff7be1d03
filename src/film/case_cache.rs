//! Finds and solves the cases that a script names, each only once.

use std::path::Path;
use std::sync::Arc;

use super::case_files::{CaseFiles, NamedCase};
use super::fields::{ScriptField, ScriptTable};
use super::limits::FilmLoad;
use super::solved_case::{SharedPlace, SolvedCase};
use crate::locale::{Msg, msg};
use crate::model::{Comparison, Detail, Options, ProbeSet, PuzzleKind, Strategy};
use crate::problem::Problem;
use crate::puzzles::{Run, SharedReplayer};
use crate::system::interrupt::StopReason;

/// Runs that would take a film past this much memory are solved again when they are shown.
const KEPT_BYTES: usize = 200 << 20;

/// The case that a scene asks for, and the options to solve it with. It is the cache's key.
#[derive(Clone, PartialEq)]
struct CaseRequest<'a> {
    name: NamedCase<'a>,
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
    files: CaseFiles<'a>,
    solved: Vec<(CaseRequest<'a>, Arc<SolvedCase>)>,
    /// The request of the latest scene that showed a case.
    latest: Option<CaseRequest<'a>>,
    load: FilmLoad,
    /// The memory of the runs that stay solved.
    kept_bytes: usize,
    shared_place: SharedPlace,
    yours: Option<&'a SharedReplayer>,
}

impl<'a> CaseCache<'a> {
    pub fn new(folder: &'a Path, yours: Option<&'a SharedReplayer>) -> Self {
        Self {
            files: CaseFiles::new(folder),
            solved: Vec::new(),
            latest: None,
            load: FilmLoad::default(),
            kept_bytes: 0,
            shared_place: SharedPlace::default(),
            yours,
        }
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
        let (case, origin) = self.files.case(request.name, field("case"), field("number"))?;
        self.check_options(&request, case.puzzle(), scene, table)?;
        let mut solved_case =
            SolvedCase::solve(case, origin, request.options, request.comparison, self.yours)
                .map_err(|stop| match stop {
                    StopReason::Failed(problem) if request.wants_yours() => problem,
                    StopReason::Failed(problem) => field("case").refuse(problem.cause().clone()),
                    StopReason::Interrupted => Problem::error(msg!("interrupted")),
                })?;
        let lineup = solved_case.lineup();
        self.load.add(FilmLoad::of(&solved_case.case, &lineup));
        self.load.check().map_err(|cause| field("case").refuse(cause))?;
        let bytes = solved_case.case.bytes() + lineup.runs().iter().map(Run::bytes).sum::<usize>();
        if self.kept_bytes + bytes <= KEPT_BYTES || request.wants_yours() {
            self.kept_bytes += bytes;
        } else {
            solved_case.share_place(&self.shared_place, self.solved.len());
        }
        let solved_case = Arc::new(solved_case);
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
        let named = table.read("case", ScriptField::string)?.map(|text| CaseRequest {
            name: NamedCase { text, number: None },
            options: Options::default(),
            comparison: None,
        });
        let Some(mut request) = named.or(self.latest.take()) else {
            return Err(scene.refuse(msg!("film-empty-scene")));
        };
        request.name.number = table
            .read("number", |field| field.whole_number(1..=crate::model::limits::CASES as u32))?
            .or(request.name.number);
        request.options.strategy =
            table.read("strategy", ScriptField::choice)?.or(request.options.strategy);
        request.options.turns = table.read("turns", ScriptField::choice)?.or(request.options.turns);
        if let Some(every_line) = table.read("every_line", ScriptField::boolean)? {
            request.options.detail = Detail::every_line(every_line);
        }
        if let Some(decisions) = table.read("decisions", ScriptField::boolean)? {
            request.options.probes = ProbeSet::with_decisions(decisions);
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
}
