//! What Knightfive keeps on disk. It holds no wording and knows no terminal.
//!
//! This crate is internal to Knightfive: any release may change its interface.

mod autosave;
mod backup;
mod destination;
mod error;
mod file_system;
mod game_file;
pub mod interrupt;
mod keeper;
mod library;
mod lock_file;
mod permissions;
mod progress;
mod read;
mod secret;
mod shared;
mod state_folder;
mod temporary_file;
mod transient;
mod typed_path;
mod warning;
mod whole;

pub use autosave::Autosave;
pub use backup::{back_up_record, write_backup};
pub use destination::is_same_file;
pub use error::{Cause, StoreError};
pub use game_file::{GameFormat, extension, read_single_game, write_picture, write_record};
pub use keeper::{Keeper, save_as};
pub use library::{KeptGame, kept_games, read_games, today};
pub use permissions::get_output_options;
pub use progress::{read_progress, read_progress_or_default, save_progress, update_progress};
pub use read::read_limited;
pub use secret::kept_secret;
pub use shared::{SavedAs, game_id, read_game, save_game};
pub use state_folder::{create_state_directory, restrict_outputs_to_readers_of, state_folder};
pub use typed_path::{fresh_name, typed_path};
pub use warning::Warning;
pub use whole::{check_writable, write_buffered, write_new, write_whole};
