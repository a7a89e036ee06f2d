//! Help and argument errors, in the language and colours that the command line asks for.

mod mistake;
mod page;

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Parser};
use knightfive_words::Lang;

use crate::console::{Console, ConsoleArgs};

#[derive(Parser)]
#[command(args_override_self = true)]
struct Preferences {
    #[command(flatten)]
    console: ConsoleArgs,
}

/// The console that `--lang` and `--color` ask for, wherever they stand. Clap stops reading at
/// `--help` or a mistake, and so may never have seen them.
pub fn console() -> Console {
    let args: Vec<OsString> = std::env::args_os().take_while(|arg| arg != "--").collect();
    let mut found = vec![String::new()];
    for (place, arg) in args.iter().enumerate() {
        let mut option = arg.to_string_lossy().into_owned();
        if let Some(value) = args.get(place + 1).filter(|_| !option.contains('=')) {
            option = format!("{option}={}", value.to_string_lossy());
        }
        let is_preference = option.starts_with("--lang=") || option.starts_with("--color=");
        if is_preference && Preferences::try_parse_from(["", &option]).is_ok() {
            found.push(option);
        }
    }
    Console::new(&Preferences::parse_from(found).console)
}

/// Prints the help or the mistake that ended the parsing of `command`, and exits.
pub fn exit(error: clap::Error, mut command: Command) -> ! {
    let lang = console().lang;
    // Clap takes whatever follows its `help` command for the name of another.
    let stray = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    let stray = stray.filter(|text| text.starts_with("--lang") || text.starts_with("--color"));
    let args =
        || std::env::args_os().take_while(|arg| stray.as_deref().is_none_or(|stray| arg != stray));
    let error = command.clone().try_get_matches_from(args()).err().unwrap_or(error);
    if lang == Lang::En {
        error.exit();
    }
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            // Only clap knows whose help was asked for, so it parses again with the Chinese pages.
            command.build();
            page::translate(&mut command, &|english| {
                knightfive_words::help::chinese(english).unwrap_or(english).to_owned()
            });
            command.try_get_matches_from(args()).err().unwrap_or(error).exit()
        }
        _ => {
            let Some(text) = mistake::chinese(&error) else { error.exit() };
            crate::console::note(text);
            std::process::exit(error.exit_code())
        }
    }
}

/// Says that `option` of `command` belongs after `subcommand`, and exits.
pub fn exit_misplaced(command: &mut Command, option: &str, subcommand: &str) -> ! {
    let lang = console().lang;
    let text = lang.write_option_after(option, subcommand);
    let error = command.error(ErrorKind::ArgumentConflict, &text);
    if lang == Lang::En {
        error.exit();
    }
    crate::console::note(mistake::headline(&text));
    std::process::exit(error.exit_code())
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeSet;
    use std::error::Error;

    use clap::{Arg, CommandFactory};
    use knightfive_words::help::chinese;

    use super::*;

    #[test]
    fn every_text_of_every_page_has_chinese() {
        let (mut command, lacking) = (crate::Cli::command(), RefCell::new(BTreeSet::new()));
        command.build();
        page::translate(&mut command, &|english| {
            lacking.borrow_mut().extend(chinese(english).is_none().then(|| english.to_owned()));
            String::new()
        });
        assert_eq!(lacking.take(), BTreeSet::new());
    }

    #[test]
    fn every_refusal_of_a_value_has_chinese() {
        let mut commands = vec![crate::Cli::command()];
        while let Some(command) = commands.pop() {
            commands.extend(command.get_subcommands().cloned());
            let values = ["?", "", "0", "-1", "99999999999", "99999999999999999999999"];
            for (arg, value) in command.get_arguments().flat_map(|arg| values.map(|it| (arg, it))) {
                let alone = Arg::new("x").long("x").value_parser(arg.get_value_parser().clone());
                let parsed =
                    Command::new("").arg(alone).try_get_matches_from(["", &format!("--x={value}")]);
                let Err(error) = parsed else { continue };
                let text = mistake::chinese(&error).unwrap();
                assert!(
                    error.source().is_none_or(|english| !text.contains(&english.to_string())),
                    "{text}"
                );
            }
        }
    }
}
