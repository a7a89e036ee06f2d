//! What a page may ask for. Each limit is far above ordinary use.

/// A browser gives the app far less memory than the installed program has.
pub(crate) const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The most bytes of a request, without its file.
pub const MAX_REQUEST_BYTES: usize = 1 << 20;
/// The most bytes of a file that comes with a request.
pub const MAX_UPLOAD_BYTES: usize =
    if IS_IN_BROWSER { 16 << 20 } else { gomoku_records::MAX_BYTES };
/// The most files that the explorer holds.
pub(crate) const MAX_COLLECTED_FILES: usize = 20_000;
/// The most bytes of those files together.
pub(crate) const MAX_COLLECTED_BYTES: usize = MAX_UPLOAD_BYTES;
/// The most games that it takes from them.
pub(crate) const MAX_COLLECTED_GAMES: usize = if IS_IN_BROWSER { 50_000 } else { 300_000 };
/// The most puzzles in a file.
pub(crate) const MAX_OWN_PUZZLES: usize = 10_000;
/// The longest comment, in characters.
pub(crate) const MAX_COMMENT_CHARS: usize = 20_000;
/// The most cells of a tour's board.
pub(crate) const MAX_TOUR_AREA: u64 = knight_tour::Shape::MAX_AREA;
/// Its longest side. Browsers draw no longer picture in one piece.
pub(crate) const MAX_TOUR_SIDE: u32 = 4_000;
/// The longest side of a board that is played on or watched.
pub(crate) const MAX_WATCHED_SIDE: u32 = 26;
/// The most holes that are painted, all of which go into the page's address.
pub(crate) const MAX_HOLES: usize = 20_000;
/// The most tiles along each side of the visible part of a giant tour.
pub(crate) const MAX_TILES_A_SIDE: u32 = 256;
/// The most steps that the watched searches take for one request, which is a few milliseconds.
pub(crate) const MAX_STEPS_AT_ONCE: u32 = 200_000;
