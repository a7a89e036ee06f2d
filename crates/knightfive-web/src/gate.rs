//! Who may talk to the server. Any site that the user visits can send requests to loopback, and so
//! can the machine's other users.

use std::io;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};
use knightfive_store::{StoreError, kept_secret};

const SECRET_BYTES: usize = 16;

/// What a page must show before its commands are taken.
#[derive(Clone)]
pub struct Secret(pub(crate) String);

impl Secret {
    /// A new one, from the system's randomness.
    pub fn fresh() -> io::Result<Self> {
        let mut bytes = [0; SECRET_BYTES];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self(bytes.iter().map(|byte| format!("{byte:02x}")).collect()))
    }

    /// That of earlier runs, or else this one, which is then kept for later runs.
    pub fn or_kept(&self) -> Result<Self, StoreError> {
        kept_secret(&self.0).map(Self)
    }

    /// Whether the query of `uri` is `prefix` and then this secret. Compares in constant time.
    pub(crate) fn is_in(&self, uri: &Uri, prefix: &str) -> bool {
        let given = uri.query().and_then(|query| query.strip_prefix(prefix)).unwrap_or_default();
        let differences = given.bytes().zip(self.0.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        given.len() == self.0.len() && differences == 0
    }
}

/// Whether a request names this server as its host, and comes from no other site.
pub fn is_own(headers: &HeaderMap, uri: &Uri, port: u16) -> bool {
    let is_own_host = |host: &str| {
        // Browsers leave the usual port out.
        let name = host.strip_suffix(&format!(":{port}")).or((port == 80).then_some(host));
        name.is_some_and(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
    };
    let all =
        |name| headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default());
    headers.contains_key(HOST)
        && all(HOST).all(is_own_host)
        && uri.authority().is_none_or(|authority| is_own_host(authority.as_str()))
        && all(ORIGIN).all(|origin| origin.strip_prefix("http://").is_some_and(is_own_host))
}
