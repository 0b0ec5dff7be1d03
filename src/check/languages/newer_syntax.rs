//! Finds what works in today's Python, and not in the 3.8 that students report the judge to run.

use tree_sitter::Node;

use crate::locale::{Msg, msg};
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, children, descendants, first_line};

const GENERIC_BUILT_INS: [&str; 9] =
    ["list", "dict", "set", "frozenset", "tuple", "type", "deque", "defaultdict", "Counter"];

/// A function or a method of the standard library, and the release that brought it.
struct Addition {
    name: &'static str,
    since: &'static str,
}

const LIBRARY: [Addition; 4] = [
    Addition { name: "functools.cache", since: "3.9" },
    Addition { name: "math.lcm", since: "3.9" },
    Addition { name: "itertools.pairwise", since: "3.10" },
    Addition { name: "itertools.batched", since: "3.12" },
];
const METHODS: [Addition; 3] = [
    Addition { name: "removeprefix", since: "3.9" },
    Addition { name: "removesuffix", since: "3.9" },
    Addition { name: "bit_count", since: "3.10" },
];

#[derive(Debug, PartialEq)]
struct NewerFeature {
    what: String,
    since: &'static str,
}

/// A note on the first use of each newer feature, for the first few features.
pub fn notes(syntax: &Syntax) -> Vec<Msg> {
    const MOST: usize = 3;
    if syntax.language != Language::Python {
        return Vec::new();
    }
    let mut seen = Vec::new();
    let mut notes = Vec::new();
    for node in descendants(syntax.root()) {
        if let Some(feature) = newer_feature(syntax, node)
            && !seen.contains(&feature)
            && seen.len() < MOST
        {
            let line = first_line(node);
            let what = feature.what.as_str();
            notes.push(msg!("newer-python", line = line, what = what, since = feature.since));
            seen.push(feature);
        }
    }
    notes
}

fn newer_feature(syntax: &Syntax, node: Node) -> Option<NewerFeature> {
    let found = |what: &str, since| Some(NewerFeature { what: what.into(), since });
    let first_word = || node.named_child(0).map_or("", |child| syntax.text(child));
    match node.kind() {
        "match_statement" => found("match", "3.10"),
        "type_alias_statement" => found("type … =", "3.12"),
        "function_definition" | "class_definition" => {
            found(syntax.text(node.child_by_field_name("type_parameters")?), "3.12")
        }
        "generic_type" | "subscript"
            if GENERIC_BUILT_INS.contains(&first_word()) && is_evaluated_hint(syntax, node) =>
        {
            found(&format!("{}[…]", first_word()), "3.9")
        }
        "union_type" | "binary_operator" if is_evaluated_hint(syntax, node) => {
            found("… | …", "3.10")
        }
        "interpolation" if needs_new_f_strings(syntax, node) => found("f\"{…\"…\"…}\"", "3.12"),
        "attribute" => {
            let name = syntax.field_text(node, "attribute");
            match METHODS.iter().find(|method| method.name == name) {
                Some(method) => found(name, method.since),
                None => from_library(syntax.field_text(node, "object"), name),
            }
        }
        "import_from_statement" => children(node).into_iter().skip(1).find_map(|import| {
            let name = import.child_by_field_name("name").unwrap_or(import);
            from_library(first_word(), syntax.text(name))
        }),
        _ => None,
    }
}

/// Whether the braces of an f-string hold its own quote or a backslash.
fn needs_new_f_strings(syntax: &Syntax, interpolation: Node) -> bool {
    let closing = interpolation.parent().and_then(|string| children(string).pop());
    let quote = closing.map_or("\\", |it| syntax.text(it));
    let expression = syntax.field_text(interpolation, "expression");
    expression.contains(quote) || expression.contains('\\')
}

fn from_library(module: &str, name: &str) -> Option<NewerFeature> {
    let what = format!("{module}.{name}");
    let since = LIBRARY.iter().find(|addition| addition.name == what)?.since;
    Some(NewerFeature { what, since })
}

/// Whether a node is in a type hint that Python evaluates. It skips those of local variables, and
/// all of them after `from __future__ import annotations`.
fn is_evaluated_hint(syntax: &Syntax, node: Node) -> bool {
    let Some(hint) = ancestors(node).filter(|it| it.kind() == "type").last() else { return false };
    let is_of_variable = hint.parent().is_some_and(|owner| owner.kind() == "assignment");
    let is_local = is_of_variable && ancestors(hint).any(|it| it.kind() == "function_definition");
    let postpones = |line: Node| {
        line.kind() == "future_import_statement" && syntax.mentions(line, "annotations")
    };
    !is_local && !children(syntax.root()).into_iter().any(postpones)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found_in(source: &str) -> Vec<String> {
        let syntax = Syntax::parse(source, Language::Python);
        let features = descendants(syntax.root()).filter_map(|node| newer_feature(&syntax, node));
        features.map(|it| format!("{} {}", it.what, it.since)).collect()
    }

    #[test]
    fn what_python_3_8_refuses_is_found() {
        for (source, expected) in [
            ("match a:\n    case 1: pass", "match 3.10"),
            ("def f(a: list[int]): pass", "list[…] 3.9"),
            ("def f() -> Optional[dict[int, int]]: pass", "dict[…] 3.9"),
            ("def f(a: int | None): pass", "… | … 3.10"),
            ("def f[T](a): pass", "[T] 3.12"),
            ("type Cell = int", "type … = 3.12"),
            ("from functools import reduce, cache as memo", "functools.cache 3.9"),
            ("itertools.pairwise(a)", "itertools.pairwise 3.10"),
            ("f'{' '.join(a)}'", "f\"{…\"…\"…}\" 3.12"),
            ("f'{\"\\n\".join(a)}'", "f\"{…\"…\"…}\" 3.12"),
            ("a.removeprefix('P')", "removeprefix 3.9"),
        ] {
            assert_eq!(found_in(source), [expected], "{source}");
        }
    }

    #[test]
    fn what_it_accepts_is_not() {
        for source in [
            "match = re.match(a, b)\ncache = {}\nself.cache[a | b] = list[0]",
            "def f(a: List[int]) -> list:\n    seen: set[int] = set()",
            "from __future__ import annotations\ndef f(a: list[int] | None): pass",
            "f'{a[\"b\"]}\\n' + f'''{a['b']}'''",
            "if (n := len(a)): print('list[int]')  # match a:",
        ] {
            assert_eq!(found_in(source), [""; 0], "{source}");
        }
    }
}
