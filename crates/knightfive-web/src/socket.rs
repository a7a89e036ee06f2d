//! One page's WebSocket: messages in to its app, and messages out.

use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use knightfive_app::limits::{MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES};

use crate::workers::{self, Input, Resources};

pub const MAX_BYTES: usize = MAX_REQUEST_BYTES + MAX_UPLOAD_BYTES;
/// An animation asks once a frame. Files are not counted: they are taken as fast as they are read.
const MAX_REQUESTS_A_SECOND: u32 = 1_000;
const PARTING_TIME: Duration = Duration::from_secs(5);

pub async fn serve(mut socket: WebSocket, resources: Resources) {
    let Ok((inputs, mut outputs)) = workers::start(resources) else { return };
    let (mut second, mut requests) = (Instant::now(), 0);
    // No more is read until the app has room for this, so a hasty page waits and nothing piles up.
    let mut waiting = None;
    let refusal = loop {
        tokio::select! {
            output = outputs.recv() => {
                let Some(bytes) = output else { break None };
                if socket.send(Message::Binary(bytes.into())).await.is_err() {
                    break None;
                }
            }
            room = inputs.reserve(), if waiting.is_some() => {
                let (Ok(room), Some(message)) = (room, waiting.take()) else { break None };
                room.send(Input::Message(message));
            }
            message = socket.recv(), if waiting.is_none() => match message {
                Some(Ok(Message::Text(text))) => {
                    if second.elapsed() >= Duration::from_secs(1) {
                        (second, requests) = (Instant::now(), 0);
                    }
                    requests += 1;
                    if requests > MAX_REQUESTS_A_SECOND {
                        let reason = format!("more than {MAX_REQUESTS_A_SECOND} requests a second");
                        break Some((close_code::POLICY, reason));
                    }
                    waiting = Some(text.into());
                }
                Some(Ok(Message::Binary(bytes))) => waiting = Some(bytes),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Close(_))) | None => break None,
                Some(Err(_)) => {
                    let reason = format!("a message is damaged, or over {} MiB", MAX_BYTES >> 20);
                    break Some((close_code::SIZE, reason));
                }
            },
        }
    };
    drop((inputs, outputs));
    let frame = refusal.map(|(code, reason)| CloseFrame { code, reason: reason.into() });
    // The page may have gone already.
    let _ = socket.send(Message::Close(frame)).await;
    // To hang up on unread messages would reset the connection, and lose the reason.
    let drain = async { while let Some(Ok(_)) = socket.recv().await {} };
    let _ = tokio::time::timeout(PARTING_TIME, drain).await;
}
