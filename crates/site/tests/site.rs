//! The files of the site. The browser tests try them in use.

use std::collections::BTreeMap;

use fairdeal_engine::Game;
use fairdeal_site::{BaseUrl, Options, files};
use fairdeal_words::Language;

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
    for name in ["en/deck-classic.txt", "en/deck-large-print.txt"] {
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
            let mut steps: Vec<&str> = folder.split_terminator('/').collect();
            for step in link.split('/') {
                match step {
                    "." => {}
                    ".." => _ = steps.pop().expect("the link stays in the site"),
                    _ => steps.push(step),
                }
            }
            let mut target = steps.join("/");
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
    let pages = ["canfield/index.html", "rules/canfield.html"];
    let expected = Language::all().flat_map(|it| pages.map(|page| it.folder() + page));
    assert_eq!(holders, Vec::from_iter(expected));
}

#[test]
fn each_language_has_its_pages_and_they_name_one_another() {
    let base: BaseUrl = "https://example.org/".parse().unwrap();
    let site = site(Options {
        base_url: Some(&base),
        ..Options::default()
    });
    for language in Language::all() {
        let folder = language.folder();
        let page = &site[&format!("{folder}canfield/index.html")];
        assert!(page.contains(&format!(r#"<html lang="{}">"#, language.tag())));
        assert!(page.contains(&format!(r#"canonical" href="{base}{folder}canfield/""#)));
        assert!(site["sitemap.xml"].contains(&format!("<loc>{base}{folder}canfield/</loc>")));
        for other in Language::all() {
            let (id, folder) = (other.id(), other.folder());
            assert!(page.contains(&format!(
                r#"hreflang="{id}" href="{base}{folder}canfield/""#
            )));
        }
    }
}

#[test]
fn an_owners_name_stands_for_ours_and_stays_text() {
    let name = r#"<b>"Ann" & { $Bob }\"#;
    let site = site(Options {
        name,
        ..Options::default()
    });
    for (path, text) in &site {
        if path.ends_with(".html") {
            let seen = text.replace(r#"<meta name="generator" content="Fairdeal">"#, "");
            assert!(
                !seen.contains("Fairdeal") && !seen.contains("<b>\""),
                "{path}"
            );
            assert!(seen.contains(r"&#60;b&#62;&#34;Ann&#34; &#38; { $Bob }\"));
            assert!(!seen.contains("&#38;#60;"), "{path} escapes it twice");
        } else if path.ends_with(".webmanifest") {
            let manifest: serde_json::Value = serde_json::from_str(text).unwrap();
            assert_eq!(manifest["name"], name);
        } else if path.ends_with(".ftl") {
            assert!(!text.contains("Fairdeal"), "{path}");
        }
    }
}
