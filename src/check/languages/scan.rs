//! Just enough reading of source code to find `solution` in it.

use super::Language;

/// The source with comments and strings turned to spaces, byte for byte.
pub fn code_only(source: &str, language: Language) -> String {
    let delimiters: &[[&str; 2]] = match language {
        Language::Python => {
            &[["#", "\n"], ["\"\"\"", "\"\"\""], ["'''", "'''"], ["\"", "\""], ["'", "'"]]
        }
        Language::JavaScript => &[["//", "\n"], ["/*", "*/"], ["`", "`"], ["\"", "\""], ["'", "'"]],
        _ => &[["//", "\n"], ["/*", "*/"], ["\"\"\"", "\"\"\""], ["\"", "\""], ["'", "'"]],
    };
    let mut code = String::with_capacity(source.len());
    while let Some(next) = source[code.len()..].chars().next() {
        let rest = &source[code.len()..];
        let Some([opening, closing]) = delimiters.iter().find(|[it, _]| rest.starts_with(it))
        else {
            code.push(next);
            continue;
        };
        let (is_string, one_line) = (opening == closing, matches!(*opening, "\"" | "'"));
        let mut escaped = false;
        let ends = |(at, character): &(usize, char)| {
            let is_end = rest[*at..].starts_with(closing) || one_line && *character == '\n';
            let was_escaped = std::mem::take(&mut escaped);
            escaped = is_string && !was_escaped && *character == '\\';
            is_end && !was_escaped
        };
        let end = rest.char_indices().skip(opening.len()).find(ends);
        let end =
            end.map_or(rest.len(), |(at, it)| at + if it == '\n' { 0 } else { closing.len() });
        code.extend(rest[..end].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    code
}

fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// Where `word` stands on its own.
pub fn words<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_whole = move |at: &usize| {
        !code[..*at].ends_with(is_name_part) && !code[at + word.len()..].starts_with(is_name_part)
    };
    code.match_indices(word).map(|(at, _)| at).filter(is_whole)
}

/// How many brackets are open at `at`.
pub fn depth(code: &str, at: usize) -> i32 {
    code[..at].chars().map(nesting).sum()
}

fn nesting(character: char) -> i32 {
    i32::from("([{".contains(character)) - i32::from(")]}".contains(character))
}

/// What stands in the brackets that `code` starts with, and what follows them.
pub fn bracketed(code: &str) -> Option<(&str, &str)> {
    if !code.starts_with('(') {
        return None;
    }
    let mut open = 0;
    let closes = |character| {
        open += nesting(character);
        open == 0
    };
    let end = code.find(closes)?;
    Some((&code[1..end], &code[end + 1..]))
}

/// Turns part of the source to spaces, so that lines and columns stay as they were.
pub fn blank(source: &mut String, range: std::ops::Range<usize>) {
    let spaces: String =
        source[range.clone()].bytes().map(|it| if it == b'\n' { '\n' } else { ' ' }).collect();
    source.replace_range(range, &spaces);
}

/// For each definition of `solution`, its parameters that have no default.
pub fn definitions(code: &str, language: Language) -> Vec<Vec<&str>> {
    const NAME: &str = "solution";
    let definition = |at: usize| {
        let (before, after) = (code[..at].trim_end(), code[at + NAME.len()..].trim_start());
        if let Some(value) = after.strip_prefix('=').filter(|value| !value.starts_with('=')) {
            return function_value(value.trim_start());
        }
        let (parameters, rest) = bracketed(after)?;
        let defines = match language {
            Language::Python => before.ends_with("def"),
            Language::JavaScript => before.ends_with("function"),
            _ => {
                ["{", "throws", "->", "noexcept"].iter().any(|it| rest.trim_start().starts_with(it))
            }
        };
        defines.then_some(parameters)
    };
    words(code, NAME).filter_map(definition).map(required).collect()
}

/// The parameters of a lambda, an arrow function or a function expression.
fn function_value(value: &str) -> Option<&str> {
    if let Some(lambda) = value.strip_prefix("lambda") {
        return lambda.split(':').next();
    }
    if let Some(function) = value.strip_prefix("function") {
        return Some(bracketed(&function[function.find('(')?..])?.0);
    }
    let name_end = value.find(|c| !is_name_part(c))?;
    let (parameters, rest) = bracketed(value).unwrap_or(value.split_at(name_end));
    rest.trim_start().starts_with("=>").then_some(parameters)
}

fn required(parameters: &str) -> Vec<&str> {
    let mut open = 0;
    let separates = |character: char| {
        open += nesting(character) + i32::from(character == '<') - i32::from(character == '>');
        open == 0 && character == ','
    };
    parameters.split(separates).filter(|it| !it.trim().is_empty() && !it.contains('=')).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn the_definition_is_found_among_comments_strings_and_calls() {
        let sources = [
            (
                Python,
                "# def solution(a):\ndef solution(n: int, f: Dict[int, int], log=False):",
                Some(2),
            ),
            (Python, "solution = lambda m, n, board: '한'", Some(3)),
            (Python, "print(solution(1))\n'''\ndef solution(a):'''", None),
            (JavaScript, "const solution = places => 1; solution(1, 2)", Some(1)),
            (JavaScript, "let solution = function (m, n, b) {}", Some(3)),
            (
                JavaScript,
                "const s = \"\\\"function solution(a)\"; const solution = (n, f) => {}",
                Some(2),
            ),
            (
                Java,
                "void main() { solution(1); } int[][] solution(int n, int[][] f) throws E {}",
                Some(2),
            ),
            (Cpp, "/* solution(a) { */ vector<int> solution(map<int, int> places) {}", Some(1)),
        ];
        for (language, source, count) in sources {
            let code = code_only(source, language);
            assert_eq!(definitions(&code, language).last().map(Vec::len), count, "{source}");
        }
    }
}
