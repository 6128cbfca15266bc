//! `completions` and `man`, both made from the same definitions as `--help`.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use crate::failure::Result;
use crate::output;

pub fn completions(mut cli: clap::Command, shell: Shell) -> Result<()> {
    // Collected first, because the generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "lastmove", &mut script);
    print(&script)
}

/// One page, with a section for each command.
pub fn man(cli: &clap::Command, summary: &'static str) -> Result<()> {
    let top = Man::new(cli.clone().about(summary));
    let mut page = section(|out| {
        top.render_title(out)?;
        top.render_name_section(out)?;
        top.render_synopsis_section(out)
    })?;
    page += &format!(".SH DESCRIPTION\n{}", description(cli));
    page += &section(|out| top.render_options_section(out))?;
    for command in cli.get_subcommands() {
        let options = section(|out| {
            Man::new(command.clone().disable_help_flag(true)).render_options_section(out)
        })?;
        page += &format!(".SH \"LASTMOVE {}\"\n", command.get_name().to_uppercase());
        page += &(description(command) + &options.replace(".SH ", ".SS "));
    }
    page += ".SH \"EXIT STATUS\"\n0 answered; 1 a file or stream failed; 2 bad input; 3 past a stated limit; \
        4 check or --claim found a difference; 130 interrupted.\n";
    print(ascii_only(&page).as_bytes())
}

fn section(render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<String> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// Unfilled, so that each example keeps its line.
fn description(command: &clap::Command) -> String {
    let about = command
        .get_long_about()
        .or(command.get_about())
        .map(ToString::to_string)
        .unwrap_or_default();
    format!(".nf\n{}\n.fi\n", about.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq"))
}

/// Not every `man` reads UTF-8, but all read these escapes.
fn ascii_only(page: &str) -> String {
    page.chars()
        .map(|c| if c.is_ascii() { c.into() } else { format!(r"\[u{:04X}]", u32::from(c)) })
        .collect()
}

fn print(bytes: &[u8]) -> Result<()> {
    let mut out = output::stdout();
    out.write_all(bytes)?;
    Ok(out.flush()?)
}
