//! One question from the command line, answered on standard output.

use std::io::Write;

use lastmove::question::{Detail, Solver};
use lastmove::report::Format;

use crate::args::OutputArgs;
use crate::ask::Ask;
use crate::failure::{Failure, Result, Status};
use crate::{input, output, saving};

pub fn run(ask: Ask, args: &OutputArgs, solver: &Solver) -> Result<()> {
    if saving::has_checkpoint(&ask.fields) {
        saving::run(|| answer(ask, args, solver))
    } else {
        answer(ask, args, solver)
    }
}

fn answer(ask: Ask, args: &OutputArgs, solver: &Solver) -> Result<()> {
    let (format, offset) = (args.format.unwrap_or_default(), args.offset()?);
    let detail =
        Detail { explanation: args.explain, picture: args.svg.is_some(), ..Detail::of(format) };
    let fields = ask.fields.with_files(input::files(true));
    let answer = solver.ask(ask.command, &fields, detail)?;
    if args.svg.as_ref().is_some_and(|path| input::is_input(path, &fields)) {
        let problem = "the picture would overwrite the input; name another file";
        return Err(Failure::invalid("--svg", problem));
    }
    let explanation = args.explain.then(|| answer.explain()).transpose()?;
    let picture = detail.picture.then(|| answer.draw()).transpose()?;
    let refutes = answer.refutes();
    let mut report = answer.report(format)?;
    if let Some((path, picture)) = args.svg.as_ref().zip(picture) {
        output::write_file(path, picture.svg().as_bytes())?;
    }
    match explanation {
        Some(explanation) if matches!(format, Format::Text | Format::Json) => {
            report = report.with_explanation(&explanation);
        }
        // Standard output stays the bare answer.
        Some(explanation) => output::aside(&explanation.to_string()),
        None => {}
    }
    if let Some(offset) = offset {
        report = report.offset(offset);
    }
    let mut out = output::stdout();
    let written = report.write(&mut out).and_then(|()| Ok(out.flush()?)).map_err(Failure::from);
    match written {
        Err(failure) if failure.status != Status::Closed => Err(failure),
        _ if refutes => Err(Failure::new(Status::Difference, "")),
        written => written,
    }
}
