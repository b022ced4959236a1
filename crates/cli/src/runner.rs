//! Runs a student's program once, within limits, and leaves nothing of it running.

use crate::confine::{self, Caps, Launch};
use crate::processor::Meter;
use crate::{readable, say};
use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::TERM_SIGNALS;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;
use tromino_trial::{Allowance, Ending, Run};
use tromino_words::Text;

const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// Of the processor's.
    pub(crate) time: Duration,
    pub(crate) bytes: u64,
    /// How many bytes of the end of the error output are kept.
    pub(crate) kept_stderr: usize,
}

/// The program runs in a group of its own, which the terminal's signals do not reach, so we must
/// live to end it.
pub(crate) fn catch_interrupts() {
    #[cfg(unix)]
    let hang_up = signal_hook::consts::SIGHUP;
    #[cfg(windows)]
    let hang_up = signal_hook::consts::SIGBREAK;
    for &signal in TERM_SIGNALS.iter().chain([&hang_up]) {
        let _ = signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
    }
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Kills the program and all that it started, however the run ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

/// The run, or `None` if we were told to stop.
pub(crate) fn run(
    Launch { command, scratch }: Launch,
    input: &str,
    limits: Limits,
) -> io::Result<Option<Run>> {
    let stopped = |why: Text| {
        let ending = Ending::Crashed(why.render(say::lang()));
        Ok(Some(Run { ending, stdout: Vec::new(), stderr: String::new(), stray: None }))
    };
    let mut caps = match scratch.map(Caps::on).transpose() {
        Ok(caps) => caps,
        Err(why) => return stopped(why),
    };
    let mut group = spawn(command)?;
    let mut meter = Meter::start(group.0.id(), limits.time);
    // A long input fills the pipe, and the program may print before it reads on, or never read it.
    if let Some(mut stdin) = group.0.stdin().take() {
        let input = input.to_owned();
        thread::spawn(move || stdin.write_all(input.as_bytes()));
    }
    let stdout = collect(group.0.stdout().take(), move |pipe, bytes| {
        pipe.take(limits.bytes + 1).read_to_end(bytes).map(drop)
    });
    let stderr = collect(group.0.stderr().take(), move |pipe, bytes| {
        keep_end(pipe, bytes, limits.kept_stderr)
    });

    let is_too_long = |output: &Vec<u8>| output.len() as u64 > limits.bytes;
    let (mut output, mut pause) = (None, SHORTEST_PAUSE);
    let (status, exhausted) = loop {
        // A program ends just after its output does.
        if output.is_none() {
            output = stdout.recv_timeout(LONGEST_PAUSE).ok();
        } else {
            thread::sleep(pause);
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
        if is_interrupted() {
            return Ok(None);
        }
        let status = group.0.inner_mut().try_wait()?;
        let is_flooded = output.as_ref().is_some_and(is_too_long);
        let exhausted = if status.is_some() { None } else { meter.exhausted() };
        if status.is_some() || is_flooded || exhausted.is_some() {
            break (status, exhausted);
        }
        if let Some(why) = caps.as_mut().and_then(|caps| caps.exceeded(group.0.id())) {
            return stopped(why);
        }
    };
    drop(group);
    // A process that has left the group may hold the pipes open.
    let output = output.or_else(|| stdout.recv_timeout(meter.patience()).ok());
    let ending = match (status, &output) {
        (_, Some(output)) if is_too_long(output) => Ending::Flooded(limits.bytes),
        (Some(status), _) if output.is_some() || !status.success() => ending_of(status),
        _ => Ending::TimedOut(exhausted.unwrap_or(Allowance::Waiting(meter.patience()))),
    };
    let stderr = readable::for_terminal(&stderr.recv_timeout(meter.patience()).unwrap_or_default());
    let run = Run { ending, stdout: output.unwrap_or_default(), stderr, stray: None };
    caps.and_then(|_| confine::failure(&run)).map_or(Ok(Some(run)), Err)
}

/// Unix reports a crash as a signal, and Windows as a code far above 255.
fn ending_of(status: ExitStatus) -> Ending {
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map_or_else(|| Ending::Crashed(status.to_string()), Ending::Exited)
}

fn spawn(mut command: Command) -> io::Result<Group> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut wrapped = CommandWrap::from(command);
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn().map(Group)
}

/// Reads a pipe on a thread of its own, so that the program never blocks on it.
fn collect<Pipe: Read + Send + 'static>(
    pipe: Option<Pipe>,
    read: impl FnOnce(Pipe, &mut Vec<u8>) -> io::Result<()> + Send + 'static,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    // Begun here, it grows in this thread's heap. In the reader's, glibc would come to keep the
    // largest output once for each of its heaps.
    let mut bytes = Vec::with_capacity(1 << 13);
    thread::spawn(move || {
        if let Some(pipe) = pipe {
            let _ = read(pipe, &mut bytes);
        }
        let _ = sender.send(bytes);
    });
    receiver
}

fn keep_end(mut pipe: impl Read, kept: &mut Vec<u8>, most: usize) -> io::Result<()> {
    while pipe.by_ref().take(1 << 16).read_to_end(kept)? > 0 {
        let excess = kept.len().saturating_sub(most);
        if excess > 0 {
            // Half a character would hide the encoding, so the cut is at a line's end.
            let line_end = kept[excess..kept.len() - 1].iter().position(|&byte| byte == b'\n');
            kept.drain(..excess + line_end.map_or(0, |at| at + 1));
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_may_print_while_it_reads_more_than_a_pipe_holds() {
        let (input, launch) =
            ("1 2 3\n".repeat(200_000), Launch { command: Command::new("cat"), scratch: None });
        let limits = Limits { time: Duration::from_secs(60), bytes: 1 << 30, kept_stderr: 0 };
        let ran = run(launch, &input, limits).unwrap().unwrap();
        assert!(ran.stdout == input.as_bytes());
    }
}
