//! Every command still prints what each release did, as recorded in `fixtures/released/`.
//!
//! Times, state counts and the particular winning line may change. Tags after a command's `#`:
//!
//! | Tag | Means |
//! |---|---|
//! | `random` | cards and deal numbers differ from run to run |
//! | `help` | words may be added |
//! | `grows` | JSON may gain keys, and text may gain words |
//! | `form` | JSON keeps its keys and their types, and text its first word; the coach or chance picks the rest |
//! | `flags` | a help text keeps its flags |
//! | `status` | only the exit status was recorded |
//! | `page`, `unix` | it needs that feature, or that system's messages |

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::Value;

use crate::run::{Run, command, feed};

/// Values that the first release refused, and that now have a meaning.
const NOW_READ: [&str; 2] = ["--memory=1Mi", "--memory=1P"];

/// The check of a bank that has gained a list, and the counts that grew with it.
const NOW_LONGER: &str = "bank check canfield --rule draw=1 --every 2000";
const BANK_COUNTS: [(&str, &str); 1] = [(r"\d+ (deals|solved|states|moves)", "$1")];

const MAY_CHANGE: [(&str, &str); 6] = [
    (r#""(seconds|states)":[-0-9.e]+"#, "$1"),
    (r"\d+\.\d+ s\)", "seconds)"),
    (r"\d+ states?(, \d+ moves)?", "states"),
    (r#""winnable","moves":\["[^\]]+\]"#, "winnable, a line"),
    (r"winnable in \d+ moves", "winnable in some moves"),
    (r"(?m)(^ *\d+\.( (\w\w-\w|draw(×\d+)?))+\n)+", "a line\n"),
];
const RANDOM: [(&str, &str); 3] = [
    (r"\b[2-9TJQKA][CDHS]\b", "card"),
    (r"Base: \w", "base"),
    (r#"(deal |"number":)\d+"#, "$1"),
];

fn masker(masks: &[(&str, &'static str)]) -> impl Fn(&str) -> String {
    let compile = |&(pattern, mask)| (Regex::new(pattern).unwrap(), mask);
    let masks: Vec<_> = masks.iter().map(compile).collect();
    move |text| {
        (masks.iter()).fold(text.into(), |text, (pattern, mask)| {
            pattern.replace_all(&text, *mask).into()
        })
    }
}

fn run_pipe(pipe: &str) -> Run {
    let stage = |before: Option<Run>, stage: &str| {
        let input = before.map(|run| run.stdout).unwrap_or_default();
        let args = shlex::split(stage).unwrap();
        Some(feed(command("").args(args).env_remove("COLUMNS"), input))
    };
    pipe.split(" | ").fold(None, stage).unwrap()
}

/// The lines of a record that bear `mark`, without it.
fn marked(record: &str, mark: char) -> String {
    let lines = record.lines().filter_map(|line| line.strip_prefix(mark));
    (lines.flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"])).collect()
}

fn keeps_every_word(old: &str, new: &str) -> bool {
    // A list of possible values may grow at its end.
    let [old, new] = [old, new].map(|text| text.replace(']', ","));
    let mut new = new.split_whitespace();
    (old.split_whitespace()).all(|word| new.any(|other| other == word))
}

fn keeps_every_flag(old: &str, new: &str) -> bool {
    let flag = Regex::new(r"--[a-z-]+").unwrap();
    let kept: Vec<&str> = flag.find_iter(new).map(|found| found.as_str()).collect();
    let mut released = flag.find_iter(old);
    released.all(|found| kept.contains(&found.as_str()))
}

/// Whether each object in `new` has every key of its line in `old`, with a value that is `alike`.
fn keeps_every_key(old: &str, new: &str, alike: fn(&Value, &Value) -> bool) -> bool {
    let parse = |line| serde_json::from_str(line).unwrap_or(Value::Null);
    let mut pairs = old.lines().zip(new.lines());
    old.lines().count() == new.lines().count()
        && pairs.all(|(old, new)| has_keys(&parse(old), &parse(new), alike))
}

fn has_keys(old: &Value, new: &Value, alike: fn(&Value, &Value) -> bool) -> bool {
    let mut released = old.as_object().expect("an object was recorded").iter();
    released.all(|(key, old)| new.get(key).is_some_and(|new| alike(old, new)))
}

fn has_same_type(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(_), _) => has_keys(old, new, has_same_type),
        (Value::Array(old), Value::Array(new)) => match old.first() {
            Some(old) => new.iter().all(|new| has_same_type(old, new)),
            None => true,
        },
        (Value::Number(old), Value::Number(new)) => old.is_f64() == new.is_f64(),
        _ => std::mem::discriminant(old) == std::mem::discriminant(new),
    }
}

/// Whether the freedom that one of `tags` gives covers the change from `old` to `new`.
fn is_allowed(tags: &str, old: &str, new: &str) -> bool {
    let is_json = old.starts_with('{');
    tags.split(' ').any(|tag| match tag {
        "status" => true,
        "flags" => keeps_every_flag(old, new),
        "grows" if is_json => keeps_every_key(old, new, Value::eq),
        "grows" | "help" => keeps_every_word(old, new),
        "form" if is_json => keeps_every_key(old, new, has_same_type),
        "form" => old.split_whitespace().next() == new.split_whitespace().next(),
        _ => false,
    })
}

/// Runs the commands of a record, and returns how many it compared.
fn compare_with(file: &str) -> usize {
    let records = std::fs::read_to_string(fairdeal_cases::path(file)).unwrap();
    let (steady, unshuffled) = (masker(&MAY_CHANGE), masker(&RANDOM));
    let uncounted = masker(&BANK_COUNTS);
    let (mut compared, mut changes) = (0, String::new());
    for record in records.split("\n$ ").skip(1) {
        let (heading, record) = record.split_once('\n').unwrap();
        let (pipe, tags) = heading.split_once(" # ").unwrap_or((heading, ""));
        // `replay --json` has gained keys since it was recorded.
        let last_stage = pipe.rsplit(" | ").next().unwrap();
        let has_grown = last_stage.starts_with("replay ") && last_stage.contains("--json");
        let has = |tag| tags.contains(tag);
        if has("page") && !cfg!(feature = "page") || has("unix") && !cfg!(unix) {
            continue;
        }
        let run = run_pipe(pipe);
        let was_refused = marked(record, '=') != "0\n";
        if was_refused && NOW_READ.iter().any(|value| pipe.ends_with(value)) {
            run.ok();
            continue;
        }
        let agree = |mark, new: &str| {
            let old = marked(record, mark);
            let new = without_progress(&new.replace("fairdeal.exe", "fairdeal"));
            old == new
                || is_allowed(tags, &old, &new)
                || has_grown && old.starts_with('{') && is_allowed("grows", &old, &new)
                || pipe == NOW_LONGER && uncounted(&old) == uncounted(&new)
                || steady(&old) == steady(&new)
                || has("random") && unshuffled(&old) == unshuffled(&new)
        };
        let status = format!("{}\n", run.status);
        if !(marked(record, '=') == status && agree('>', &run.stdout) && agree('!', &run.stderr)) {
            changes += &format!(
                "$ {heading}\n{record}now:\n{}{}= {status}\n",
                run.stdout, run.stderr
            );
        }
        compared += 1;
    }
    assert!(changes.is_empty(), "{changes}");
    compared
}

/// A command reports its progress after a second, which on a busy machine any of them may take.
fn without_progress(text: &str) -> String {
    static PROGRESS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^(\d+%: )?[\d,]+ deals, .*\n").unwrap());
    PROGRESS.replace_all(text, "").into()
}

#[test]
fn commands_print_what_df8fca6_did() {
    assert!(compare_with("released/commands.txt") > 250);
}

#[test]
fn commands_print_what_16f9bb1_did() {
    assert!(compare_with("released/16f9bb1/commands.txt") > 110);
}

#[test]
fn a_form_is_broken_by_a_lost_key_or_a_new_type() {
    let old = r#"{"moves":["draw"],"chance":0.5}"#;
    let keeps_form = |new| is_allowed("form", old, new);
    assert!(keeps_form(
        r#"{"moves":["AC-F","draw"],"chance":1.0,"goal":"win"}"#
    ));
    assert!(!keeps_form(r#"{"moves":["draw"]}"#));
    assert!(!keeps_form(r#"{"moves":[1],"chance":0.5}"#));
    assert!(!keeps_form(r#"{"moves":["draw"],"chance":"0.5"}"#));
    assert!(!keeps_form(""));
}
