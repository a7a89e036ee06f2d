//! Pages of help in Chinese. Clap's own have English built in, and break lines only at spaces.

use clap::builder::StyledStr;
use clap::builder::styling::Style;
use clap::{Arg, Command};
use knightfive_tui::screen::wrap::wrap;
use knightfive_words::help;

use crate::console::terminal_width;

const HEADING: Style = Style::new().bold().underline();
const NAME: Style = Style::new().bold();
const INDENT: &str = "          ";

type Chinese<'a> = &'a dyn Fn(&str) -> String;

/// Gives `command`, which is built, and all below it their Chinese pages.
pub fn translate(command: &mut Command, chinese: Chinese) {
    command.get_subcommands_mut().for_each(|below| translate(below, chinese));
    let page = page(command, chinese);
    *command = std::mem::take(command).override_help(page);
}

fn page(command: &mut Command, chinese: Chinese) -> String {
    let usage = help::usage(&command.render_usage().to_string());
    let say = |text: Option<&StyledStr>| text.map(|text| chinese(&text.to_string()));
    let mut sections: Vec<(&str, String)> = Vec::new();
    let mut add = |heading, entry: String| match sections.iter_mut().find(|it| it.0 == heading) {
        Some(section) => section.1 += &entry,
        None => sections.push((heading, entry)),
    };
    let listed = || command.get_subcommands().filter(|below| !below.is_hide_set());
    let width = listed().map(|below| below.get_name().len()).max().unwrap_or(0);
    for below in listed() {
        let about = say(below.get_about()).unwrap_or_default();
        add("Commands", format!("\n  {NAME}{:width$}{NAME:#}  {about}", below.get_name()));
    }
    let mut args: Vec<&Arg> = command.get_arguments().filter(|arg| !arg.is_hide_set()).collect();
    args.sort_by_key(|arg| (arg.get_help_heading().is_some(), !arg.is_positional()));
    for arg in args {
        let plain = if arg.is_positional() { "Arguments" } else { "Options" };
        add(arg.get_help_heading().unwrap_or(plain), entry(arg, chinese));
    }
    let sections = sections
        .iter()
        .map(|(heading, entries)| format!("{HEADING}{}：{HEADING:#}{entries}", chinese(heading)));
    let about = say(command.get_long_about().or(command.get_about()));
    let parts =
        about.into_iter().chain([usage]).chain(sections).chain(say(command.get_after_help()));
    parts.collect::<Vec<_>>().join("\n\n")
}

/// An argument's names, and below them what it does, its default and its values.
fn entry(arg: &Arg, chinese: Chinese) -> String {
    let mut lines: Vec<String> = arg.get_help().iter().map(|it| chinese(&it.to_string())).collect();
    if arg.get_action().takes_values() {
        let default = arg.get_default_values().first().filter(|_| !arg.is_hide_default_value_set());
        lines.extend(default.map(|value| help::default_value(&value.to_string_lossy())));
        let values = arg.get_possible_values();
        let names: Vec<String> = values.iter().map(|value| value.get_name().into()).collect();
        lines.extend((!names.is_empty()).then(|| help::possible_values(&names)));
        lines.extend(values.iter().filter_map(|value| {
            Some(format!("- {}：{}", value.get_name(), chinese(&value.get_help()?.to_string())))
        }));
    }
    let short = match arg.get_short() {
        Some(letter) => format!("-{letter}, "),
        None => " ".repeat(if arg.is_positional() { 0 } else { "-h, ".len() }),
    };
    let width = terminal_width().unwrap_or(100).clamp(30, 100) as u16 - INDENT.len() as u16;
    let lines = wrap(&lines.join("\n"), width);
    lines
        .iter()
        .fold(format!("\n  {NAME}{short}{arg}{NAME:#}"), |text, line| text + "\n" + INDENT + line)
}
