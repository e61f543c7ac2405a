//! `fairdeal bank`

use std::fs;
use std::path::Path;

use crate::run::{Run, command, fairdeal, feed};

fn bank_in(dir: &Path, args: &str) -> Run {
    feed(command(&format!("bank {args} --dir")).arg(dir), "")
}

#[test]
fn extending_only_appends() {
    let dir = tempfile::tempdir().unwrap();
    let extend_to = |count| {
        bank_in(dir.path(), &format!("extend canister hard --to {count}")).ok();
        fs::read(dir.path().join("canister-hard.bin")).unwrap()
    };
    let (two, five) = (extend_to(2), extend_to(5));
    assert_eq!((two.len(), five.len()), (10, 25));
    assert!(five.starts_with(&two));
    assert_eq!(extend_to(3), five);
    let checked = bank_in(dir.path(), "check canister").ok().stdout;
    assert!(checked.contains("5 deals, 5 solved, 0 faults"), "{checked}");
}

#[test]
fn a_repeat_fails_the_check() {
    let dir = tempfile::tempdir().unwrap();
    bank_in(dir.path(), "extend canister easy --to 1").ok();
    let path = dir.path().join("canister-easy.bin");
    fs::write(&path, fs::read(&path).unwrap().repeat(2)).unwrap();
    bank_in(dir.path(), "check canister").refused("canister easy 2: it repeats");
}

#[test]
fn a_damaged_list_is_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("canfield-easy.bin");
    fs::write(&path, "odd").unwrap();
    bank_in(dir.path(), "extend canfield easy --to 1").refused("damaged at deal 1");
    assert_eq!(fs::read(&path).unwrap(), b"odd");
    fs::File::create(&path).unwrap().set_len(65 << 20).unwrap();
    bank_in(dir.path(), "check canfield").refused("over 64 MiB");
}

#[test]
fn mistakes_are_named() {
    let dir = tempfile::tempdir().unwrap();
    bank_in(dir.path(), "extend canfield daily --to 10").refused("whole weeks");
    bank_in(dir.path(), "check canfield").refused("has no list for canfield");
    fairdeal("bank check canfield --rule returns=yes").refused("no lists for canfield --rule");
    fairdeal("bank check --rule draw=1").refused("needs a game");
    bank_in(&dir.path().join("absent"), "extend canfield easy --to 1").refused("cannot write");
}

#[test]
fn draw_one_has_lists_of_its_own() {
    let dir = tempfile::tempdir().unwrap();
    bank_in(dir.path(), "extend canfield hard --rule draw=1 --to 2").ok();
    assert!(dir.path().join("canfield-draw-1-hard.bin").exists());
    let checked = bank_in(dir.path(), "check canfield --rule draw=1")
        .ok()
        .stdout;
    assert!(
        checked.starts_with("canfield-draw-1: 2 deals, 2 solved, 0 faults"),
        "{checked}"
    );
}
