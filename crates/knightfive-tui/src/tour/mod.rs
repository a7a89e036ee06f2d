//! The screens of tours: the game and the animation.

mod animate;
mod mark;
mod play;
mod view;

pub use animate::Player;
pub use mark::text_board;
pub use play::Play;
pub use view::Look;
