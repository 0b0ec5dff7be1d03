//! `--help` in the user's language. clap's own words are English, so none of them is shown.

use std::sync::LazyLock;

use clap::builder::styling::Styles;
use clap::{Arg, ArgAction, Command, ValueEnum};

use crate::locale::{Lang, Msg, msg};

/// The language of help and argument errors. It is found without clap, because it is needed before
/// parsing and when parsing fails.
pub static LANG: LazyLock<Lang> = LazyLock::new(|| asked_lang().unwrap_or_else(Lang::system));

fn asked_lang() -> Option<Lang> {
    let arguments = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut options = arguments.take_while(|word| word != "--");
    let flag = options.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    let value = flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| options.next())?;
    let ignore_case = false;
    Lang::from_str(&value, ignore_case).ok()
}

pub fn translate(message: Msg) -> String {
    LANG.say(&message)
}

pub fn translate_help(mut program: Command) -> Command {
    // Building adds clap's own help flags and `help` command, which need translating too.
    program.build();
    let program = with_headings(program).subcommand_help_heading(translate(msg!("usage-commands")));
    program.mut_subcommands(|command| match command.get_name() {
        "help" => with_headings(command).about(translate(msg!("usage-help-command"))),
        _ => with_headings(command),
    })
}

fn with_headings(command: Command) -> Command {
    let style = *Styles::default().get_usage();
    let heading = translate(msg!("usage-heading"));
    let template = format!("{{about}}\n\n{style}{heading}:{style:#} {{usage}}\n\n{{all-args}}");
    command.help_template(template).mut_args(translate_argument)
}

fn translate_argument(argument: Arg) -> Arg {
    let mut sentences = vec![match argument.get_action() {
        ArgAction::Help => msg!("usage-help"),
        ArgAction::Version => msg!("usage-version"),
        _ => Msg::text(argument.get_help().cloned().unwrap_or_default()),
    }];
    let heading =
        if argument.is_positional() { msg!("usage-arguments") } else { msg!("usage-options") };
    let takes_value = argument.get_action().takes_values();
    if takes_value && let [value] = argument.get_default_values() {
        sentences.push(msg!("usage-default", value = &*value.to_string_lossy()));
    }
    let values = argument.get_possible_values();
    if takes_value && !values.is_empty() && !argument.is_hide_possible_values_set() {
        let names = values.iter().map(|value| Msg::text(value.get_name()));
        sentences.push(msg!("usage-values", values = Msg::join(names, ", ")));
    }
    // Under a heading of our own, clap would sort the positional ones by name.
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    argument
        .display_order(order)
        .help(translate(Msg::join(sentences, " ")))
        .long_help(None)
        .help_heading(translate(heading))
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}
