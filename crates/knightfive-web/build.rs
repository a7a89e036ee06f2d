//! The page is embedded, so a file that is added to it must rebuild this crate.

#![allow(clippy::print_stdout, reason = "this is how cargo is told")]

fn main() {
    println!("cargo::rerun-if-changed=page");
}
