//! Words for what happens to files.

use board_core::text::printable;
use knightfive_store::{Cause, StoreError, Warning};

use super::{Lang, Translate};

impl Lang {
    /// The warning as a line that is safe on a terminal.
    pub fn warning(self, warning: &Warning) -> String {
        printable(&match warning {
            Warning::NotSaved(error) => self.not_saved(self.say(error)),
            Warning::BackedUp { path, copy } => self.backed_up(path.display(), copy.display()),
            Warning::ProgressNotSaved(error) => self.progress_not_kept(self.say(error)),
            Warning::ProgressReset { cause, backup_path } => {
                self.progress_reset(backup_path.display(), self.say(cause))
            }
            Warning::LeftAlone(path) => self.left_alone(path.display()),
            Warning::LeftOut(path, dropped) => {
                let dropped: Vec<String> = dropped.iter().map(|thing| self.say(thing)).collect();
                self.left_out(path.display(), dropped.join(", "))
            }
        })
    }
}

impl Translate for StoreError {
    fn chinese(&self) -> String {
        match self {
            Self::Read(path, cause) => {
                format!("{}: {}", Lang::Zh.cannot_read(path.display()), cause.chinese())
            }
            Self::Write(path, cause) => {
                format!("{}: {}", Lang::Zh.cannot_write(path.display()), cause.chinese())
            }
            Self::NoStateFolder => "找不到用于保存对局的用户目录".into(),
        }
    }
}

impl Translate for Cause {
    fn chinese(&self) -> String {
        match self {
            Self::System(error) => error.to_string(),
            Self::TooLarge { mib } => format!("超过了 {mib} MiB 的大小上限"),
            Self::UnknownFormat => {
                "文件名请以 .sgf、.psq、.json 或 .txt（落点串）结尾；图片则用 .svg、.png 或 .gif"
                    .into()
            }
            Self::OpenElsewhere => "这一局正在别处进行".into(),
            Self::Record(error) => error.chinese(),
            Self::Session(error) => error.chinese(),
        }
    }
}
