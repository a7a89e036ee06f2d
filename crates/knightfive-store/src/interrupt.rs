//! Ctrl-C and the signals that ask a process to end. They leave no temporary or lock file behind.

use std::io;
use std::sync::OnceLock;

use crate::transient;

static LISTENER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// From now on an interrupt calls `listener`, and does not end the process. Call it once.
pub fn listen(listener: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    LISTENER.get_or_init(|| Box::new(listener));
    watch()
}

/// From now on an interrupt that ends the process first removes its temporary and lock files.
pub(crate) fn watch() -> io::Result<()> {
    static STARTED: OnceLock<Result<(), io::ErrorKind>> = OnceLock::new();
    Ok((*STARTED.get_or_init(|| start().map_err(|error| error.kind())))?)
}

#[cfg(unix)]
fn start() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let ignored: Vec<_> =
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_ignored).collect();
    // Under `nohup` a hang-up stays ignored, also in the engines of a match.
    let hang_up = (!ignored.contains(&SIGHUP)).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    let handle = move |signal| match LISTENER.get() {
        Some(listener) => listener(),
        None if ignored.contains(&signal) => {}
        None => {
            transient::remove_all();
            // Dying of the signal tells a shell to stop its loop too. For these it cannot fail.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(move || signals.forever().for_each(handle)).map(drop)
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe interface tells how a signal is handled")]
fn is_ignored(&signal: &libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn start() -> io::Result<()> {
    /// What shells report for a process that Ctrl-C ended.
    const INTERRUPTED: i32 = 130;
    let handle = || match LISTENER.get() {
        Some(listener) => listener(),
        None => {
            transient::remove_all();
            std::process::exit(INTERRUPTED);
        }
    };
    ctrlc::set_handler(handle).map_err(io::Error::other)
}
