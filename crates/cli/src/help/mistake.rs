//! Clap's errors in Chinese.

use std::error::Error;

use anstyle::AnsiColor;
use board_core::text::printable;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use knightfive_words::Lang;
use knightfive_words::help::{self, Mistake};

pub fn headline(text: &str) -> String {
    let red = AnsiColor::Red.on_default().bold();
    format!("{red}{}{red:#}{text}", Lang::Zh.error_label())
}

/// The whole message for `error`, if it is a mistake that this program's arguments allow.
pub fn chinese(error: &clap::Error) -> Option<String> {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::Strings(texts)) => texts.iter().map(|text| printable(text)).collect(),
        Some(ContextValue::String(text)) => vec![printable(text)],
        _ => Vec::new(),
    };
    let [option, value, prior, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| all(kind).join(", "));
    let reason = error.source().map(ToString::to_string);
    let mistake = match error.kind() {
        ErrorKind::UnknownArgument => Mistake::UnknownArgument(&option),
        ErrorKind::InvalidSubcommand => Mistake::UnknownCommand(&command),
        ErrorKind::InvalidValue if value.is_empty() => Mistake::MissingValue(&option),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Mistake::InvalidValue { option: &option, value: &value, reason: reason.as_deref() }
        }
        ErrorKind::MissingRequiredArgument => Mistake::MissingArguments(&option),
        ErrorKind::MissingSubcommand => Mistake::MissingCommand,
        ErrorKind::ArgumentConflict if option == prior => Mistake::Repeated(&option),
        ErrorKind::ArgumentConflict => Mistake::Conflict(&option, &prior),
        ErrorKind::InvalidUtf8 => Mistake::NotText,
        _ => return None,
    };
    let mut parts = vec![headline(&mistake.chinese())];
    let values = all(ContextKind::ValidValue);
    parts.extend((!values.is_empty()).then(|| format!("  {}", help::possible_values(&values))));
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue]
            .map(all)
            .concat();
    parts.extend((!similar.is_empty()).then(|| format!("  {}", help::suggestion(&similar))));
    parts.extend(error.get(ContextKind::Usage).map(|usage| help::usage(&usage.to_string())));
    parts.push(help::MORE_INFORMATION.into());
    Some(parts.join("\n\n"))
}
