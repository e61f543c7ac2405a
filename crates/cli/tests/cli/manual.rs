//! The manual's recipes, run as they are printed but on fewer deals.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;

use crate::run::{Run, example, feed, is_installed, with_fairdeal_on_path};
use crate::survey::{result, survey};

/// The script under `heading`, with shards of `size` deals.
fn recipe(heading: &str, size: u64) -> String {
    let script = example("surveys.md", heading, "sh");
    let (before, after) = script.split_once("\nsize=").expect(heading);
    format!(
        "{before}\nsize={size}\n{}",
        after.split_once('\n').unwrap().1
    )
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
    let (script, folder) = (recipe("GNU parallel", 1000), tempfile::tempdir().unwrap());
    let run = shell(&script, folder.path());
    assert_eq!(result(run), survey("british-canister --count 10000"));

    let failing = script.replace("--from {}", "--from '$(({} % 9001))'");
    let run = shell(&failing, folder.path());
    assert!(run.status != 0 && run.stdout.is_empty(), "{run:?}");
}

#[test]
fn ctrl_c_on_gnu_parallel_keeps_the_finished_ranges() {
    if !is_installed("parallel") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut sh = with_fairdeal_on_path("sh");
    sh.args(["-c", &recipe("GNU parallel", 50_000_000)]);
    sh.current_dir(&folder).env("PARALLEL_HOME", folder.path());
    // SAFETY: `signal` may be called between fork and exec. A test run in the background would
    // otherwise pass on that it ignores Ctrl-C.
    unsafe {
        sh.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut script = sh.process_group(0).spawn().unwrap();
    let notes = BufReader::new(script.stderr.take().unwrap());
    let mut notes = notes.lines().map(Result::unwrap);
    assert!(notes.any(|note| note.contains("deals/s")));
    // SAFETY: it takes no pointers. A terminal sends Ctrl-C to the whole group, as this does.
    unsafe { libc::killpg(script.id() as libc::pid_t, libc::SIGINT) };
    // The notes end when the last shard has.
    let rest: Vec<String> = notes.collect();
    assert!(!script.wait().unwrap().success(), "{rest:?}");

    let merge = |options| {
        shell(
            &format!("fairdeal merge shards.json {options}"),
            folder.path(),
        )
    };
    let kept = merge("--json").ok().json();
    assert!(kept[0]["deals"].as_u64().unwrap() > 0);
    merge("--count 500000000").refused("Missing: --from");
}

/// Slurm is not at hand, so this sets the variables that it would.
#[test]
fn a_slurm_array_gives_the_whole_result_or_none() {
    let (script, folder) = (recipe("Slurm", 1000), tempfile::tempdir().unwrap());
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
