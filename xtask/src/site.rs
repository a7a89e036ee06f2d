//! The app as static files: the page of `knightfive web`, with a Web Worker for its host.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use knightfive_store::write_whole;
use walkdir::WalkDir;
use xshell::cmd;

use crate::workspace;

const TARGET: &str = "wasm32-unknown-unknown";
/// All files but these lie in a folder that is named after its content, so versions cannot mix.
const FOLDER_PREFIX: &str = "app-";
const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
const MANIFEST: &str = "manifest.json";

/// A static host sends no policy, so the page has its own.
const HEAD: &str = r##"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'">
    <meta name="theme-color" content="#e3b971">
    <link rel="apple-touch-icon" href="icon.png">
    <title>"##;

type Files = BTreeMap<String, Vec<u8>>;

pub fn run(folder: &Path) -> anyhow::Result<()> {
    let is_site = folder.join(SERVICE_WORKER).exists() && !app_folders(folder).is_empty();
    let is_taken = [INDEX, SERVICE_WORKER, MANIFEST].iter().any(|name| folder.join(name).exists());
    ensure!(is_site || !is_taken, "{} holds another site; name a new folder", folder.display());
    fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;

    let crates = workspace::root().join("crates");
    let mut files = Files::new();
    // The site's own host.js takes the place of the server's.
    for source in
        [crates.join("knightfive-web/page"), crates.join("knightfive-wasm/site"), build_engine()?]
    {
        read_into(&mut files, &source)?;
    }
    let engine_bytes = files.get("engine_bg.wasm").context("wasm-bindgen wrote no module")?.len();
    fill(&mut files, "worker.js", "{ENGINE_BYTES}", &engine_bytes.to_string())?;
    fill(&mut files, INDEX, "<title>", HEAD)?;

    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let app = format!("{FOLDER_PREFIX}{:016x}", hasher.finish());
    let mut top = Files::from_iter(
        [INDEX, SERVICE_WORKER, MANIFEST].into_iter().filter_map(|it| files.remove_entry(it)),
    );
    for attribute in ["href", "src"] {
        fill(&mut top, INDEX, &format!(" {attribute}=\""), &format!(" {attribute}=\"{app}/"))?;
    }
    fill(
        &mut top,
        INDEX,
        "</title>",
        &format!("</title>\n    <link rel=\"manifest\" href=\"{MANIFEST}\">"),
    )?;
    fill(&mut top, MANIFEST, "{APP}", &app)?;
    fill(&mut top, SERVICE_WORKER, "{APP}", &app)?;
    fill(&mut top, SERVICE_WORKER, "{FILES}", &Vec::from_iter(files.keys().cloned()).join(" "))?;

    // In this order, a folder that is being served never names a file that it lacks.
    write(&folder.join(&app), &files)?;
    write(folder, &top)?;
    for older in app_folders(folder).into_iter().filter(|other| !other.ends_with(&app)) {
        fs::remove_dir_all(&older).with_context(|| format!("cannot remove {}", older.display()))?;
    }
    println!("The site is in {}.", folder.display());
    Ok(())
}

/// Gives the folder with the WebAssembly and its bindings.
fn build_engine() -> anyhow::Result<PathBuf> {
    let shell = workspace::shell()?;
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
    ensure!(
        Path::new(&libraries).exists(),
        "Rust's WebAssembly target is missing; install it with: rustup target add {TARGET}"
    );
    let target =
        shell.current_dir().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let (module, bindings) =
        (target.join(TARGET).join("site/knightfive_wasm.wasm"), target.join("bindings"));
    // Flags from outside would replace those of .cargo/config.toml.
    cmd!(shell, "cargo rustc --locked --package knightfive-wasm --crate-type cdylib --profile site --target {TARGET}")
        .env_remove("RUSTFLAGS")
        .run()?;
    cmd!(shell, "cargo run --locked --package bindgen-step --features run -- {module} {bindings}")
        .run()?;
    Ok(bindings)
}

fn read_into(files: &mut Files, folder: &Path) -> anyhow::Result<()> {
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if entry.file_type().is_file() && !name.ends_with(".d.ts") {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn fill(files: &mut Files, name: &str, blank: &str, text: &str) -> anyhow::Result<()> {
    let file = files.get_mut(name).with_context(|| format!("{name} is missing"))?;
    let old = str::from_utf8(file)?;
    ensure!(old.contains(blank), "{name} has no {blank}");
    *file = old.replace(blank, text).into_bytes();
    Ok(())
}

fn write(folder: &Path, files: &Files) -> anyhow::Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_whole(&path, |out| out.write_all(bytes))?;
    }
    Ok(())
}

/// Those that this command has written.
fn app_folders(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_ours = |path: &PathBuf| {
        let tag = path.file_name().and_then(|name| name.to_str()?.strip_prefix(FOLDER_PREFIX));
        tag.is_some_and(|tag| tag.len() == 16) && path.join("engine_bg.wasm").exists()
    };
    paths.filter(is_ours).collect()
}
