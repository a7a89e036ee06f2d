//! Listening on loopback, and what each request leads to.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use gomoku_engine::Effort;
use tokio::sync::Semaphore;

use crate::gate::{Secret, is_own};
use crate::launch::{LaunchToken, is_from_other_user};
use crate::workers::Resources;
use crate::{page, socket};

/// The most pages that are connected at once.
const MAX_PAGES: usize = 16;

/// A port of 127.0.0.1 that is taken, and not served yet.
pub struct Server {
    listener: TcpListener,
    port: u16,
    secret: Secret,
    launch_token: LaunchToken,
}

struct Shared {
    port: u16,
    secret: Secret,
    launch_token: LaunchToken,
    pages: Arc<Semaphore>,
    resources: Resources,
}

impl Server {
    /// Takes `port`, or any free one if that is 0.
    pub fn bind(port: u16, secret: Secret) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let launch_token = LaunchToken::new()?;
        Ok(Self { port: listener.local_addr()?.port(), listener, secret, launch_token })
    }

    /// The address of the page, with the secret.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?key={}", self.port, self.secret.0)
    }

    /// A single-use address that leads to [`Self::url`], and is safe to put on a command line.
    pub fn launch_url(&self) -> String {
        format!("http://127.0.0.1:{}/launch?token={}", self.port, self.launch_token.secret.0)
    }

    /// Serves until the process ends. The engine spends `effort` on a move, and the searches share
    /// so much memory.
    pub fn run(self, effort: Effort, memory_bytes: u64) -> io::Result<()> {
        let Self { listener, port, secret, launch_token } = self;
        let (pages, resources) =
            (Arc::new(Semaphore::new(MAX_PAGES)), Resources::new(effort, memory_bytes));
        let shared = Arc::new(Shared { port, secret, launch_token, pages, resources });
        let router = Router::new()
            .route("/launch", get(redeem_launch_token))
            .route("/socket", get(connect))
            .fallback(get(page::file))
            .layer(from_fn_with_state(shared.clone(), guard))
            .with_state(shared);
        listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // A small message must not wait for the next one.
            let listener = tokio::net::TcpListener::from_std(listener)?
                .tap_io(|stream| drop(stream.set_nodelay(true)));
            axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>()).await
        })
    }
}

async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let mut response = if is_own(request.headers(), request.uri(), shared.port) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Knightfive answers only its own page, at 127.0.0.1.\n")
            .into_response()
    };
    response
        .headers_mut()
        .extend(page::POLICY.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Without a valid token the page still opens, and works if the browser has stored the key before.
async fn redeem_launch_token(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    uri: Uri,
) -> Redirect {
    if !is_from_other_user(client.port(), shared.port)
        && shared.launch_token.redeem(&uri, Instant::now())
    {
        Redirect::to(&format!("/?key={}", shared.secret.0))
    } else {
        Redirect::to("/")
    }
}

/// A browser does not tell a page why its socket failed, so a plain request gets the same verdict.
async fn connect(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if !shared.secret.is_in(&uri, "key=") {
        let refusal =
            "The key is missing or wrong. Open the address that knightfive web printed.\n";
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let Ok(seat) = shared.pages.clone().try_acquire_owned() else {
        let refusal = format!("{MAX_PAGES} pages are connected, which is the limit. Close one.\n");
        return (StatusCode::SERVICE_UNAVAILABLE, refusal).into_response();
    };
    let Ok(upgrade) = upgrade else { return StatusCode::NO_CONTENT.into_response() };
    let upgrade = upgrade.max_message_size(socket::MAX_BYTES).max_frame_size(socket::MAX_BYTES);
    upgrade.on_upgrade(async move |socket| {
        socket::serve(socket, shared.resources.clone()).await;
        drop(seat);
    })
}
