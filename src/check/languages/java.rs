//! Compiles a Java solution and its harness.

use std::ffi::OsString;

use tree_sitter::Node;

use super::{Submission, command_words, toolchain};
use crate::source::Language;
use crate::source::tree::{Syntax, ancestors, blank, children};
use crate::system::interrupt::{self, StopReason};

/// In an identifier, a character that is not ASCII is written as this prefix and its code point.
const ESCAPE: &str = "_gridstep_u";
/// The hexadecimal digits of the code point that follows `ESCAPE`.
const ESCAPE_DIGITS: usize = 6;

pub fn prepare(submission: &Submission) -> Result<Vec<OsString>, StopReason> {
    let java = toolchain::java_of(&toolchain::find(Language::Java)?);
    let without_tests = without_tests(&submission.code.syntax());
    let mut source = as_one_file(&Syntax::parse(&without_tests, Language::Java));
    if submission.purpose.is_trace() {
        // The probes go after the student's lines, and so into the same package.
        source += concat!("\n", include_str!("../../../assets/harness/GridstepTrace.java"));
        source += include_str!("../../../assets/harness/GridstepValues.java");
    }
    submission.write_source(&source)?;
    let harness = include_str!("../../../assets/harness/GridstepHarness.java");
    submission.write("harness/GridstepHarness.java", harness)?;
    // Older compilers do not make their output folder.
    let classes = submission.folder.path().join("student");
    std::fs::create_dir(&classes)
        .map_err(|error| crate::system::output::write_failure(&classes, error))?;

    let javac = [
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-encoding",
        "UTF-8",
        "-nowarn",
    ];
    // Inline concatenation needs no set-up in each new class loader.
    let student = ["-XDstringConcat=inline", "-cp", "student", "-d", "student", "Solution.java"];
    // The harness is compiled apart, so that a student's `List` or `Method` is not taken for the
    // library's.
    let harness = ["-XDstringConcat=inline", "-cp", "harness", "harness/GridstepHarness.java"];
    let compile = |words: &[&str]| submission.compile(&[&javac[..], words].concat());
    let (student, harness) = interrupt::run_both(|| compile(&student), || compile(&harness));
    student?.and(harness?).map_err(|error| submission.does_not_compile(&error.output))?;
    let tuning = [
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xmx640m",
        "-Dfile.encoding=UTF-8",
    ];
    Ok(command_words(
        &[&[java.as_str()], &tuning[..], &["-cp", "harness", "GridstepHarness"]].concat(),
    ))
}

/// The source without the imports of test frameworks, the annotations that they may define on a
/// class, and the members that use them.
fn without_tests(syntax: &Syntax) -> String {
    const FRAMEWORKS: [&str; 5] =
        ["org.junit", "junit.", "org.assertj", "org.hamcrest", "org.testng"];
    const BUILT_IN_ANNOTATIONS: [&str; 5] =
        ["Override", "SuppressWarnings", "Deprecated", "FunctionalInterface", "SafeVarargs"];
    let is_of_framework = |node: &Node| FRAMEWORKS.iter().any(|it| syntax.text(*node).contains(it));
    let mut left_out: Vec<_> =
        syntax.all(&["import_declaration"]).filter(is_of_framework).collect();
    let annotations = syntax.all(&["annotation", "marker_annotation"]).filter(|it| {
        is_of_framework(it)
            || !left_out.is_empty()
                && !BUILT_IN_ANNOTATIONS.contains(&syntax.field_text(*it, "name"))
    });
    let test_of = |annotation| {
        let owner = ancestors(annotation).nth(1);
        let is_test = |owner: &Node| {
            owner.kind() == "method_declaration" && syntax.field_text(*owner, "name") != "solution"
        };
        owner.filter(is_test).unwrap_or(annotation)
    };
    let tests: Vec<_> = annotations.map(test_of).collect();
    if !left_out.is_empty() {
        // A helper or a `main` may assert too.
        let asserts = |call: &Node| syntax.field_text(*call, "name").starts_with("assert");
        let calls = syntax.all(&["method_invocation"]).filter(asserts);
        let statement_of = |call| ancestors(call).find(|it| it.kind() == "expression_statement");
        left_out.extend(calls.filter_map(statement_of));
    }
    let mut source = syntax.source.to_owned();
    for node in left_out.into_iter().chain(tests) {
        blank(&mut source, node.byte_range());
    }
    source
}

/// The source with no public class, whose name the file would have to bear, and with only ASCII
/// names, which any file system can give to a class file.
fn as_one_file(syntax: &Syntax) -> String {
    let mut source = syntax.source.to_owned();
    let modifiers = children(syntax.root()).into_iter().flat_map(children);
    for list in modifiers.filter(|node| node.kind() == "modifiers") {
        for word in list.children(&mut list.walk()).filter(|word| word.kind() == "public") {
            blank(&mut source, word.byte_range());
        }
    }
    let spell = |letter: char| {
        if letter.is_ascii() {
            letter.to_string()
        } else {
            format!("{ESCAPE}{:0ESCAPE_DIGITS$x}", u32::from(letter))
        }
    };
    let names: Vec<_> = syntax.all(&["identifier", "type_identifier"]).collect();
    for name in names.into_iter().rev().filter(|name| !syntax.text(*name).is_ascii()) {
        let spelt: String = syntax.text(name).chars().map(spell).collect();
        source.replace_range(name.byte_range(), &spelt);
    }
    source
}

/// Turns the escaped characters in a tool's output back into the student's own.
pub fn restore_names(output: &str) -> String {
    let restore = |piece: &str| {
        let (digits, rest) = piece.split_at_checked(ESCAPE_DIGITS)?;
        let character = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
        Some(format!("{character}{rest}"))
    };
    let mut pieces = output.split(ESCAPE);
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        restored += &restore(piece).unwrap_or(piece.to_owned());
    }
    restored
}
