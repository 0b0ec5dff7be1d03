//! Reads the files of cases that a script names, each only once.

use std::collections::HashMap;
use std::path::Path;

use super::fields::ScriptField;
use crate::input::{self, FoundCase, LoadedCases, Origin, examples};
use crate::locale::msg;
use crate::problem::Problem;
use crate::puzzles::Case;

/// Once the files that were read take more memory than this, they make way for the next.
const KEPT_BYTES: usize = 150 << 20;

/// A case as a scene asks for it.
#[derive(Clone, Copy, PartialEq)]
pub struct NamedCase<'a> {
    /// An example's name, a path, or the case's own text.
    pub text: &'a str,
    /// Which of several cases, from 1.
    pub number: Option<u32>,
}

pub struct CaseFiles<'a> {
    /// The script's folder, which paths in the script are relative to.
    folder: &'a Path,
    read: HashMap<&'a str, Vec<LoadedCases>>,
    bytes: usize,
}

impl<'a> CaseFiles<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, read: HashMap::new(), bytes: 0 }
    }

    /// The fields are what an error points at.
    pub fn case(
        &mut self,
        name: NamedCase<'a>,
        case_field: &ScriptField,
        number_field: &ScriptField,
    ) -> Result<(Case, Origin), Problem> {
        if !self.read.contains_key(name.text) {
            if self.bytes > KEPT_BYTES {
                *self = Self::new(self.folder);
            }
            let loaded = self.load(name.text, case_field)?;
            self.bytes += loaded.iter().flat_map(|it| &it.found).map(bytes_of).sum::<usize>();
            self.read.insert(name.text, loaded);
        }
        let number = name.number.unwrap_or(1) as usize;
        let mut passed = 0;
        for LoadedCases { origin, found, .. } in &self.read[name.text] {
            match found.get(number - 1 - passed).map(|found| &found.case) {
                None => passed += found.len(),
                Some(Ok(case)) => return Ok((case.clone(), origin.clone())),
                // This problem already points at a line of the case's own file.
                Some(Err(problem)) if matches!(origin, Origin::File(_)) => {
                    return Err(problem.clone());
                }
                Some(Err(problem)) => return Err(case_field.refuse_for(problem)),
            }
        }
        Err(number_field.refuse(msg!("no-such-case", number = number, count = passed)))
    }

    fn load(&self, text: &str, case_field: &ScriptField) -> Result<Vec<LoadedCases>, Problem> {
        let path = self.folder.join(text);
        // Pipes and devices are left out, because reading one might never end.
        let is_on_disk = !text.is_empty() && (path.is_file() || path.is_dir());
        match examples::find(text) {
            Some(example) if !path.is_file() => Ok(vec![example.load()]),
            _ if is_on_disk => Ok(input::load(&path, None)),
            _ if text.contains(['[', '\n']) => {
                let found = input::read(&Origin::Programmatic.name(), text.as_bytes(), None);
                Ok(vec![LoadedCases { origin: Origin::Programmatic, puzzle: None, found }])
            }
            _ => {
                let hint = examples::nearest(text)
                    .map_or(msg!("mend-film-case"), |name| msg!("mend-example-name", name = name));
                Err(case_field.refuse(msg!("no-such-file")).with_hint(hint))
            }
        }
    }
}

fn bytes_of(found: &FoundCase) -> usize {
    size_of::<FoundCase>() + found.openable().map_or(0, Case::bytes)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::film::fields::ScriptTable;

    #[test]
    fn a_file_is_read_once_for_all_its_numbers() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.jsonl");
        std::fs::write(&path, "[\"AA\"]\n[\"BB\"]\n").unwrap();
        let source: Arc<str> = "case = 'a.jsonl'".into();
        let document = toml::de::DeTable::parse(&source).unwrap();
        let table = ScriptTable::new(document.get_ref(), &source);
        let field = table.get("case").unwrap();
        let mut files = CaseFiles::new(folder.path());
        let mut answer = |number| {
            let name = NamedCase { text: "a.jsonl", number: Some(number) };
            files.case(name, field, field).unwrap().0.solve(Default::default()).to_string()
        };
        assert_eq!(answer(1), "\"A\"");
        std::fs::remove_file(path).unwrap();
        assert_eq!(answer(2), "\"B\"");
    }
}
