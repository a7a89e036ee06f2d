//! The release binary, run as a user's script would run it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::workspace;

pub struct Binary {
    pub path: PathBuf,
    shell: Shell,
}

impl Binary {
    pub fn build() -> anyhow::Result<Self> {
        let shell = workspace::shell()?;
        let build = cmd!(
            shell,
            "cargo build --release --quiet --package cli --bin knightfive --message-format json-render-diagnostics"
        );
        let path = json_lines(&build.read()?)?
            .iter()
            .find_map(|message| message["executable"].as_str().map(PathBuf::from));
        Ok(Self { path: path.context("cargo built no binary")?, shell })
    }

    /// The command for `args`, split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.path);
        command.args(args.split_whitespace());
        command
    }

    /// The standard output for `args`, split at spaces. Any answer will do, but no error.
    pub fn text(&self, args: &str, input: &str) -> anyhow::Result<String> {
        let output = self
            .shell
            .cmd(&self.path)
            .args(args.split_whitespace())
            .stdin(input)
            .ignore_status()
            .output()?;
        ensure!(
            matches!(output.status.code(), Some(0 | 1 | 3)),
            "{args}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    }

    /// The one object that `args` give with `--json`.
    pub fn json(&self, args: &str, input: &str) -> anyhow::Result<Value> {
        Ok(serde_json::from_str(&self.text(&format!("{args} --json"), input)?)?)
    }
}

pub fn json_lines(text: &str) -> anyhow::Result<Vec<Value>> {
    text.lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| Ok(serde_json::from_str(line)?))
        .collect()
}
