//! The single-use token in the address that is passed to a browser. Other users can read command
//! lines, so that address does not contain the key: the server redirects it to the one that does.

use std::io;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::Uri;

use crate::gate::Secret;

/// How long a browser may take to start.
const LIFETIME: Duration = Duration::from_secs(120);

pub struct LaunchToken {
    pub secret: Secret,
    /// `None` once the token has been redeemed.
    deadline: Mutex<Option<Instant>>,
}

impl LaunchToken {
    pub fn new() -> io::Result<Self> {
        Ok(Self { secret: Secret::fresh()?, deadline: Mutex::new(Some(Instant::now() + LIFETIME)) })
    }

    /// Returns true for the first `uri` that contains the token, unless it has expired by `now`.
    pub fn redeem(&self, uri: &Uri, now: Instant) -> bool {
        self.secret.is_in(uri, "token=")
            && self.deadline.lock().is_ok_and(|mut it| it.take().is_some_and(|it| now < it))
    }
}

/// Whether the system reports that the connection from `client_port` to `server_port` belongs to
/// another user, who could otherwise redeem the token before the browser does. Only Linux reports it.
#[cfg(target_os = "linux")]
pub fn is_from_other_user(client_port: u16, server_port: u16) -> bool {
    use std::fs;
    use std::os::unix::fs::MetadataExt;

    let Ok(process) = fs::metadata("/proc/self") else { return false };
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].into_iter().flat_map(fs::read_to_string);
    let tables = String::from_iter(tables);
    // Root can read the key anyway, and owns the relay through which Windows reaches WSL.
    find_socket_owners(&tables, client_port, server_port)
        .any(|uid| uid != process.uid() && uid != 0)
}

#[cfg(not(target_os = "linux"))]
pub fn is_from_other_user(_client_port: u16, _server_port: u16) -> bool {
    false
}

/// The user IDs of the sockets with these ports in `table`, which has the format of `/proc/net/tcp`.
#[cfg(target_os = "linux")]
fn find_socket_owners(table: &str, local_port: u16, remote_port: u16) -> impl Iterator<Item = u32> {
    let [local_suffix, remote_suffix] =
        [local_port, remote_port].map(|port| format!(":{port:04X}"));
    table.lines().filter_map(move |line| match Vec::from_iter(line.split_whitespace())[..] {
        [_, local, remote, _, _, _, _, uid, ..]
            if local.ends_with(&local_suffix) && remote.ends_with(&remote_suffix) =>
        {
            uid.parse().ok()
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_expires() {
        for (delay, expected) in [(Duration::ZERO, true), (100 * LIFETIME, false)] {
            let (start, token) = (Instant::now(), LaunchToken::new().unwrap());
            let uri = format!("/launch?token={}", token.secret.0).parse().unwrap();
            assert_eq!(token.redeem(&uri, start + delay), expected);
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_owner_is_that_of_the_clients_end() {
        let table = "sl local_address rem_address st tx_queue rx_queue tr tm->when retrnsmt uid\n\
            0: 0100007F:1397 0100007F:C350 01 00000000:00000000 00:00000000 00000000 1000 0 7\n\
            1: 0100007F:C350 0100007F:1397 01 00000000:00000000 00:00000000 00000000 1001 0 8\n";
        assert_eq!(Vec::from_iter(find_socket_owners(table, 50_000, 5015)), [1001]);
    }
}
