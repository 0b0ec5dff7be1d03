//! Lets a C++ solution keep a global such as `visit` under libc++, as it may under libstdc++.

use crate::source::tree::Syntax;

/// Added to a student's global that clashes with a name of the library.
pub const SUFFIX: &str = "_gridstep_own";

/// The names that libc++ declares as soon as `<vector>` or `<iostream>` is included, by the header
/// that libstdc++ keeps them in.
#[rustfmt::skip]
const LEAKED: [(&str, &[&str]); 11] = [
    ("algorithm", &[
        "clamp", "count", "find", "generate", "includes", "merge", "partition", "replace", "reverse",
        "rotate", "sample", "search", "shuffle", "sort", "transform", "unique",
    ]),
    ("array", &["array"]),
    ("atomic", &["atomic"]),
    ("bitset", &["bitset"]),
    ("functional", &["bind", "function", "invoke"]),
    ("memory", &["align"]),
    ("mutex", &["mutex"]),
    ("optional", &["optional"]),
    ("ratio", &["ratio"]),
    ("tuple", &["apply", "ignore"]),
    ("variant", &["variant", "visit"]),
];

/// A header that renames the globals that clang has found ambiguous, if g++ would not have.
pub fn header(syntax: &Syntax, errors: &str) -> Option<String> {
    let paths = syntax.all(&["preproc_include"]).map(|line| syntax.field_text(line, "path"));
    let included: Vec<_> = paths.filter_map(|it| it.strip_prefix('<')?.strip_suffix('>')).collect();
    let unasked = LEAKED
        .iter()
        .filter(|(home, _)| !included.contains(home) && !included.contains(&"bits/stdc++.h"));
    let renamings: String = unasked
        .flat_map(|(_, names)| *names)
        .filter(|name| errors.contains(&format!("reference to '{name}' is ambiguous")))
        .map(|name| format!("#define {name} {name}{SUFFIX}\n"))
        .collect();
    // The student's includes come first, so that the library itself is not renamed.
    let include = |path: &&str| format!("#if __has_include(<{path}>)\n#include <{path}>\n#endif\n");
    let includes: String = included.iter().map(include).collect();
    (!renamings.is_empty()).then(|| includes + &renamings)
}
