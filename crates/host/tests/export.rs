//! The export to a folder, on a made-up bundle.

use std::fs;

use fairdeal_host::{Asset, ExportError, export};

const PAGE: &str = r#"<meta name="generator" content="Fairdeal"><title>Patience</title>"#;
const FILES: [(&str, &str); 5] = [
    ("index.html", PAGE),
    ("canfield/index.html", PAGE),
    ("rules/canfield.html", PAGE),
    ("robots.txt", "# generator: Fairdeal"),
    ("sw.js", "// no signature"),
];

/// The bundle of one release or another.
fn assets(release: u8) -> [Asset; 5] {
    FILES.map(|(path, text)| Asset {
        path,
        bytes: format!("{text} {release}").into_bytes().into(),
        immutable: false,
    })
}

#[test]
fn an_export_replaces_an_earlier_one_and_leaves_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("games/patience");
    export(&assets(1), &site).unwrap();
    fs::write(site.join("CNAME"), "example.org").unwrap();
    export(&assets(2), &site).unwrap();
    let permissions = |name| fs::metadata(site.join(name)).unwrap().permissions();
    for asset in assets(2) {
        assert_eq!(fs::read(site.join(asset.path)).unwrap(), *asset.bytes);
        assert_eq!(permissions(asset.path), permissions("CNAME"));
    }
    assert_eq!(fs::read_dir(&site).unwrap().count(), FILES.len() + 1);
    let onto_a_file = export(&assets(2), &site.join("CNAME"));
    assert!(matches!(onto_a_file, Err(ExportError::Io(..))));
}

#[test]
fn the_first_release_is_known_without_a_signature() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("rules")).unwrap();
    for (path, text) in [
        (
            "index.html",
            "<title>Fairdeal: British Canister and Canfield patience</title>",
        ),
        (
            "rules/canfield.html",
            "<title>Canfield: rules, strategy and odds · Fairdeal</title>",
        ),
        ("sw.js", "// older"),
    ] {
        fs::write(folder.path().join(path), text).unwrap();
    }
    export(&assets(2), folder.path()).unwrap();
    assert_eq!(
        fs::read(folder.path().join("index.html")).unwrap(),
        *assets(2)[0].bytes
    );
}

#[test]
fn nothing_is_written_if_a_file_is_someone_elses() {
    for (beside_an_export, name, text) in [
        (
            false,
            "index.html",
            "<title>My games: Fairdeal, chess and more</title>",
        ),
        (
            false,
            "index.html",
            "<title>Fairdeal</title>My generator: Fairdeal",
        ),
        (false, "sw.js", "// mine"),
        (true, "index.html", "<title>Me</title>I like Fairdeal"),
        (
            true,
            "canfield/index.html",
            "<title>Canfield, as Fairdeal plays it</title>",
        ),
        (true, "robots.txt", "Disallow: /private"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        if beside_an_export {
            export(&assets(1), folder.path()).unwrap();
        }
        let theirs = folder.path().join(name);
        fs::write(&theirs, text).unwrap();
        let contents = || FILES.map(|(path, _)| fs::read(folder.path().join(path)).ok());
        let before = contents();
        let result = export(&assets(2), folder.path());
        assert!(
            matches!(result, Err(ExportError::Foreign(path)) if path == theirs),
            "{text}"
        );
        assert_eq!(contents(), before);
    }
}
