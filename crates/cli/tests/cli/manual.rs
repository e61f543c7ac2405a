//! The manual's recipes, run as they are printed but on fewer deals.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::run::{Run, example, feed, with_fairdeal_on_path};
use crate::survey::{result, survey};

fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    if !found {
        eprintln!("skipped: {program} is not installed");
    }
    found
}

fn recipe(heading: &str) -> String {
    let script = example("surveys.md", heading, "sh");
    let (before, after) = script.split_once("\nsize=").expect(heading);
    format!("{before}\nsize=1000\n{}", after.split_once('\n').unwrap().1)
}

fn shell(script: &str, folder: &Path) -> Run {
    let mut sh = with_fairdeal_on_path("sh");
    sh.args(["-c", script]).current_dir(folder);
    feed(sh.env("PARALLEL_HOME", folder), "")
}

#[test]
fn gnu_parallel_gives_the_whole_result_or_none() {
    if !is_installed("parallel") {
        return;
    }
    let (script, folder) = (recipe("GNU parallel"), tempfile::tempdir().unwrap());
    let run = shell(&script, folder.path());
    assert_eq!(result(run), survey("british-canister --count 10000"));

    let failing = script.replace("--from {}", "--from '$(({} % 9001))'");
    let run = shell(&failing, folder.path());
    assert!(run.status != 0 && run.stdout.is_empty(), "{run:?}");
}

/// Slurm is not at hand, so this sets the variables that it would.
#[test]
fn a_slurm_array_gives_the_whole_result_or_none() {
    let (script, folder) = (recipe("Slurm"), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("survey.sh"), script).unwrap();
    let task = |id: u8| {
        let variables = format!("SLURM_CPUS_PER_TASK=2 SLURM_ARRAY_TASK_ID={id}");
        shell(&format!("{variables} sh survey.sh"), folder.path())
    };
    task(0).ok();
    task(1).ok();
    let merge = || {
        shell(
            "fairdeal merge shard-*.json --count 3000 --json",
            folder.path(),
        )
    };
    merge().refused("Missing: --from 2001 --count 1000");
    task(2).ok();
    assert_eq!(result(merge()), survey("british-canister --count 3000"));
}

#[test]
fn the_python_example_prints_what_the_manual_says() {
    if !is_installed("python3") {
        return;
    }
    let block = |language| example("command-line.md", "From Python", language);
    let run = feed(&mut with_fairdeal_on_path("python3"), block("python"));
    assert_eq!(run.ok().stdout, block("text"));
}
