//! RenLib's binary files, all of them Renju on 15x15.

pub mod library;
pub mod position;
