//! The files of the site. The browser tests try them in use.

use std::collections::BTreeMap;

use fairdeal_engine::Game;
use fairdeal_site::{BaseUrl, Options, files};

/// The text files, by path.
fn site(options: Options) -> BTreeMap<String, String> {
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap_or_default();
    files(options)
        .into_iter()
        .map(|file| (file.path, text(&file.bytes)))
        .collect()
}

fn asset<'a>(site: &'a BTreeMap<String, String>, name: &str) -> &'a str {
    let found = site
        .iter()
        .find(|(path, _)| path.ends_with(&format!("/{name}")));
    found.unwrap_or_else(|| panic!("there is no {name}")).1
}

#[test]
fn a_deck_is_plain_markup_with_a_different_picture_on_each_line() {
    let site = site(Options::default());
    for name in ["deck-classic.txt", "deck-large-print.txt"] {
        let lines: Vec<&str> = asset(&site, name).lines().collect();
        assert_eq!(lines.len(), 52 + 52 + 13 + 4 + 4);
        for set in [&lines[..52], &lines[52..]] {
            assert!(
                (1..set.len()).all(|index| !set[..index].contains(&set[index])),
                "{name}"
            );
        }
        for line in lines {
            assert!(line.matches("<path").count() <= 13, "{line}");
            for banned in [" id=", "<use", "<text", "style", "filter", "NaN"] {
                assert!(!line.contains(banned), "{line}");
            }
        }
    }
}

#[test]
fn every_link_and_picture_leads_to_a_file() {
    let site = site(Options::default());
    for (path, page) in site.iter().filter(|(path, _)| path.ends_with(".html")) {
        let folder = path.rfind('/').map_or("", |slash| &path[..=slash]);
        for rest in [" href=\"", " src=\""]
            .iter()
            .flat_map(|start| page.split(start).skip(1))
        {
            let link = rest.split(['"', '#']).next().unwrap();
            let mut target = match link.strip_prefix("../") {
                Some(from_root) if !folder.is_empty() => from_root.to_owned(),
                _ => format!("{folder}{}", link.trim_start_matches("./")),
            };
            if target.is_empty() || target.ends_with('/') {
                target += "index.html";
            }
            assert!(site.contains_key(&target), "{path} leads to {target}");
        }
    }
}

#[test]
fn only_a_base_url_adds_the_sitemap_and_previews() {
    let plain = site(Options::default());
    assert!(!plain.contains_key("sitemap.xml") && !plain["index.html"].contains("og:"));

    let base: BaseUrl = "https://example.org/cards&more".parse().unwrap();
    let listed = site(Options {
        base_url: Some(&base),
        ..Options::default()
    });
    let root = "https://example.org/cards&#38;more/";
    for game in Game::ALL {
        assert!(listed["sitemap.xml"].contains(&format!("<loc>{root}{game}/</loc>")));
        for path in [format!("{game}/index.html"), format!("rules/{game}.html")] {
            assert!(listed[&path].contains(&format!(r#"rel="canonical" href="{root}{game}/""#)));
            assert!(listed[&path].contains(&format!(r#"og:image" content="{root}app-"#)));
        }
    }
    assert_ne!(plain["sw.js"], listed["sw.js"]);
}

#[test]
fn a_base_url_is_taken_as_people_give_it() {
    for given in [
        "https://a.org/b",
        " https://a.org/b/ ",
        "HTTPS://a.org/b/index.html",
    ] {
        assert_eq!(
            given.parse::<BaseUrl>().unwrap().to_string(),
            "https://a.org/b/"
        );
    }
    for (given, cause) in [
        ("a.org/b", "https://"),
        ("ftp://a.org/", "https://"),
        ("", "https://"),
        ("https://a.org/#canfield", "#"),
        ("https://a.org/my games", "spaces"),
        ("https://me:secret@a.org/", "password"),
    ] {
        let error = given.parse::<BaseUrl>().unwrap_err().to_string();
        assert!(
            error.split(", as in").next().unwrap().contains(cause),
            "{given}: {error}"
        );
    }
}

#[test]
fn the_prose_of_the_pages_is_not_downloaded_with_the_game() {
    let holds = |bytes: &[u8]| bytes.windows(8).any(|word| word == b"Saratoga");
    let holders: Vec<String> = files(Options::default())
        .into_iter()
        .filter(|file| holds(&file.bytes))
        .map(|file| file.path)
        .collect();
    assert_eq!(holders, ["canfield/index.html", "rules/canfield.html"]);
}
