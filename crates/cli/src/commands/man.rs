//! `fairdeal man`

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::exit::{Outcome, Status};
use crate::output::Output;

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  fairdeal man > fairdeal.1")]
pub struct Args {}

/// Prints one page for all the commands, so that there is one file to install.
pub fn run(_: Args) -> Outcome {
    let mut root = crate::Cli::command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    describe(&root, &mut page)?;
    describe_commands(&root, &mut page)?;

    let mut out = Output::default();
    out.line(String::from_utf8(page)?.trim_end())?;
    out.flush()?;
    Ok(Status::Done)
}

fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    man.render_synopsis_section(page)?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    // The closing help is examples and tables, whose lines must not be joined.
    let mut closing = Roff::new();
    closing.control("PP", []).control("nf", []);
    for line in command
        .get_after_help()
        .unwrap_or_default()
        .to_string()
        .lines()
    {
        closing.text([roman(line)]);
    }
    closing.control("fi", []).to_writer(page)
}

fn describe_commands(parent: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|c| !c.is_hide_set()) {
        let name = command.get_bin_name().unwrap_or(command.get_name());
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        let mut part = Vec::new();
        describe(command, &mut part)?;
        let demoted = String::from_utf8_lossy(&part).replace("\n.SH ", "\n.SS ");
        page.extend(demoted.bytes());
        describe_commands(command, page)?;
    }
    Ok(())
}
