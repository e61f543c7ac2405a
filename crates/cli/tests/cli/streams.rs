//! Pipes, signals, colour and memory.

use crate::run::{Running, command, fairdeal, feed, sample};

#[test]
fn a_broken_pipe_is_silent() {
    for args in [
        "deal canfield 1 --count 1000000",
        "moves moves.txt",
        "solve verdicts-british-canister.txt",
        "man",
        "completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = feed(command(args).stdout(writer), "").ok();
        assert!(
            !run.stderr.contains("rror") && !run.stderr.contains("panic"),
            "{run:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [
        "deal canfield 1",
        "moves input/british.txt",
        "solve input/british.txt",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        feed(command(args).stdout(full), "").refused("No space left");
    }
}

#[test]
#[cfg(unix)]
fn answers_stream_out_until_ctrl_c() {
    for args in ["moves - --json", "solve - --json"] {
        let mut running = Running::start(&mut command(args));
        running.send(&sample("british.txt").repeat(2));
        assert!(running.line().contains("\"moves\""));
        assert_eq!(running.interrupt(), Some(130));
    }
}

#[test]
fn red_suits_are_red_unless_colour_is_off() {
    let args = "moves input/british.txt";
    let plain = fairdeal(args).ok().stdout;
    let mut coloured = command(args);
    let text = feed(coloured.env("CLICOLOR_FORCE", "1"), "").stdout;
    assert!(
        text.contains("AC-F") && text.contains("\x1b[31mAD\x1b[0m-F"),
        "{text:?}"
    );
    assert_eq!(text.replace("\x1b[31m", "").replace("\x1b[0m", ""), plain);
    assert_eq!(feed(coloured.env("NO_COLOR", "1"), "").stdout, plain);
}
