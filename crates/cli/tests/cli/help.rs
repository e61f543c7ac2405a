//! Help, completions and the man page.

use crate::run::fairdeal;

fn commands() -> Vec<String> {
    let help = fairdeal("--help").ok().stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let unwrapped = listed.filter(|line| !line.starts_with("   "));
    let names = unwrapped.map_while(|line| line.split_whitespace().next());
    names
        .filter(|&name| name != "help")
        .map(String::from)
        .collect()
}

#[test]
fn every_command_has_examples_and_is_in_the_man_page() {
    let man = fairdeal("man").ok().stdout;
    assert!(man.contains(".TH fairdeal 1") && commands().len() >= 6);
    for name in commands() {
        let help = fairdeal(&format!("{name} --help")).ok().stdout;
        let (_, examples) = help.split_once("Examples:").expect(&name);
        assert!(examples.contains(&format!("fairdeal {name}")), "{name}");
        assert!(man.contains(&format!(".SH \"FAIRDEAL {}\"", name.to_uppercase())));
    }
}

#[test]
fn completions_know_the_options_and_the_games() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            fairdeal(&format!("completions {shell}"))
                .ok()
                .stdout
                .contains("difficulty")
        );
    }
    assert!(
        fairdeal("completions bash")
            .stdout
            .contains("british-canister")
    );
}

#[test]
fn a_misspelt_command_gets_a_suggestion() {
    fairdeal("slove").refused("'solve'");
}
