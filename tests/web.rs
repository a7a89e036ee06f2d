//! `knightfive web` as any HTTP client meets it. The page itself is tested in `browser/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

use serde_json::Value;

use crate::support::Home;

const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                       Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

struct Server {
    child: Child,
    host: String,
    key: String,
}

impl Server {
    fn start(home: &Home) -> Self {
        Self::spawn(&mut home.command("web --port 0 --no-open --json"))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        assert_eq!(printed["schema"], 1);
        let url = printed["url"].as_str().unwrap().strip_prefix("http://").unwrap();
        let (host, key) = url.split_once("/?key=").unwrap();
        Self { host: host.to_owned(), key: key.to_owned(), child }
    }

    /// The head of the answer, and the connection, which is still open.
    fn get(&self, path: &str, headers: &str) -> (String, BufReader<TcpStream>) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n").unwrap();
        let mut reader = BufReader::new(stream);
        let lines = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        (Vec::from_iter(lines).join("\n"), reader)
    }

    fn status(&self, path: &str, headers: &str) -> String {
        self.get(path, headers).0[9..12].to_owned()
    }

    fn own(&self) -> String {
        format!("Host: {}\r\n", self.host)
    }

    fn socket(&self) -> (String, BufReader<TcpStream>) {
        self.get(&format!("/socket?key={}", self.key), &(self.own() + UPGRADE))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn only_its_own_page_is_answered() {
    let home = Home::new();
    let server = Server::start(&home);
    let (own, port) = (server.own(), server.host.strip_prefix("127.0.0.1:").unwrap());
    let (head, _) = server.get("/", &own);
    assert!(
        head.starts_with("HTTP/1.1 200")
            && head.contains("content-security-policy: default-src 'none';")
    );
    assert_eq!(server.status("/main.js", &format!("Host: localhost:{port}\r\n")), "200");
    for path in ["/../Cargo.toml", "/%2e%2e/build.rs", "//etc/passwd", "/styles"] {
        assert_eq!(server.status(path, &own), "404", "{path}");
    }
    let socket = format!("/socket?key={}", server.key);
    for foreign in [
        String::new(),
        format!("Host: example.test:{port}\r\n"),
        format!("Host: 127.0.0.1.example.test:{port}\r\n"),
        "Host: 127.0.0.1\r\n".to_owned(),
        format!("{own}Origin: http://example.test\r\n"),
        format!("{own}Origin: http://127.0.0.1:1\r\n"),
        format!("{own}Origin: null\r\n"),
    ] {
        assert_eq!(server.status("/", &foreign), "403", "{foreign}");
        assert_eq!(server.status(&socket, &(foreign + UPGRADE)), "403");
    }
    for keyless in ["/socket", "/socket?key=", &socket[..socket.len() - 1], &format!("{socket}0")] {
        assert_eq!(server.status(keyless, &(server.own() + UPGRADE)), "403", "{keyless}");
    }
    assert_eq!(
        server.status(&socket, &format!("{own}Origin: http://{}\r\n{UPGRADE}", server.host)),
        "101"
    );
}

#[test]
fn the_secret_is_the_users_own_and_outlasts_a_restart() {
    let (home, other) = (Home::new(), Home::new());
    let keys = [&home, &home, &other].map(|home| Server::start(home).key.clone());
    assert!(keys[0].len() == 32 && keys[0] == keys[1] && keys[0] != keys[2]);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = home.path(".local/state/knightfive/web/secret").metadata().unwrap();
        assert_eq!(file.permissions().mode() & 0o077, 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browsers_command_line_has_a_single_use_token_and_not_the_key() {
    let home = Home::new();
    home.write("opener", "#!/bin/sh\necho \"$@\" > arguments\n");
    let script = "cp opener xdg-open && chmod +x xdg-open && mkfifo arguments";
    assert!(home.shell(script).status().unwrap().success());
    let server = Server::spawn(home.command("web --port 0 --json").env("PATH", home.path("")));
    // Reading the named pipe blocks until the opener has run.
    let arguments = home.read("arguments");
    assert!(!arguments.contains(&server.key), "{arguments}");
    let path = arguments.trim().strip_prefix(&format!("http://{}", server.host)).unwrap();

    let get_location = |path: &str| {
        let (head, _) = server.get(path, &server.own());
        head.lines().find_map(|line| line.strip_prefix("location: ")).unwrap().to_owned()
    };
    let token_as_key = path.replace("/launch?token", "/socket?key");
    assert_eq!(server.status(&token_as_key, &(server.own() + UPGRADE)), "403");
    assert_eq!(get_location(&path[..path.len() - 1]), "/");
    assert_eq!(get_location(path), format!("/?key={}", server.key));
    assert_eq!(get_location(path), "/");
}

#[test]
fn a_page_too_many_is_refused() {
    let home = Home::new();
    let server = Server::start(&home);
    let pages = Vec::from_iter((0..17).map(|_| server.socket()));
    assert!(pages[15].0.starts_with("HTTP/1.1 101") && pages[16].0.starts_with("HTTP/1.1 503"));
}

#[test]
fn a_message_that_is_too_long_is_refused_before_it_is_read() {
    let home = Home::new();
    let server = Server::start(&home);
    let (_, mut socket) = server.socket();
    // The head of a masked binary frame of 4 GiB.
    socket.get_mut().write_all(&[0x82, 0xff, 0, 0, 0, 1, 0, 0, 0, 0, 1, 2, 3, 4]).unwrap();
    let mut answer = Vec::new();
    socket.read_to_end(&mut answer).unwrap();
    assert!(answer.ends_with(b"over 81 MiB"), "{answer:?}");
}

#[test]
fn a_port_that_is_taken_is_named() {
    let home = Home::new();
    let server = Server::start(&home);
    let port = server.host.strip_prefix("127.0.0.1:").unwrap();
    let run = home.run(&format!("web --no-open --port {port}"));
    assert!(
        run.code == 2 && run.stderr.contains(&format!("cannot listen on port {port}")),
        "{run}"
    );
}
