//! Each part of the crate uses only those that docs/architecture.md has above it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 14] = [
    "attribute",
    "order",
    "problem",
    "text",
    "share",
    "siteswap",
    "routine",
    "formats",
    "puzzles",
    "scene",
    "teaching",
    "render",
    "wording",
    "wasm",
];

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_in(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn imports_go_one_way() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let folder = Path::new("src").join(layer);
        let files = files_in(if folder.is_dir() { folder } else { folder.with_extension("rs") });
        for file in files.iter().filter(|file| !file.ends_with("tests.rs")) {
            let code = fs::read_to_string(file).unwrap();
            let later = LAYERS[place + 1..].iter().find(|later| code.contains(&format!("crate::{later}")));
            assert_eq!(later, None, "{}", file.display());
        }
    }
}
