//! Runs a student's program once, within limits, and leaves nothing of it running.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// How much of the end of a program's stderr is kept.
const KEPT_STDERR: usize = 1500;
/// How long a pipe may stay open after the program's group is gone.
const PIPE_GRACE: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) bytes: u64,
}

pub(crate) enum Ending {
    Finished(Vec<u8>),
    Crashed {
        status: ExitStatus,
        stderr: String,
    },
    TimedOut,
    PrintedTooMuch,
    /// We were told to stop.
    Interrupted,
}

/// The program runs in a group of its own, which Ctrl-C does not reach, so we must pass it on.
pub(crate) fn catch_interrupts() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

/// Kills the program and all that it started, however the run ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

pub(crate) fn run(command: &[OsString], input: &str, limits: Limits) -> io::Result<Ending> {
    let mut group = spawn(command)?;
    let deadline = Instant::now() + limits.time;
    // Three numbers fit in any pipe. A program that never reads them is judged by its output.
    let _ = group.0.stdin().take().map(|mut stdin| stdin.write_all(input.as_bytes()));
    let stdout = collect(group.0.stdout().take(), move |pipe, bytes| {
        pipe.take(limits.bytes + 1).read_to_end(bytes).map(drop)
    });
    let stderr = collect(group.0.stderr().take(), keep_end);

    let is_too_long = |output: &Vec<u8>| output.len() as u64 > limits.bytes;
    let (mut output, mut pause) = (None, Duration::from_micros(200));
    let status = loop {
        output = output.or_else(|| stdout.try_recv().ok());
        if output.as_ref().is_some_and(is_too_long) {
            return Ok(Ending::PrintedTooMuch);
        } else if INTERRUPTED.load(Ordering::Relaxed) {
            return Ok(Ending::Interrupted);
        } else if let Some(status) = group.0.inner_mut().try_wait()? {
            break status;
        } else if Instant::now() >= deadline {
            return Ok(Ending::TimedOut);
        }
        thread::sleep(pause);
        pause = (pause * 3 / 2).min(Duration::from_millis(10));
    };
    drop(group);
    Ok(match output.or_else(|| stdout.recv_timeout(PIPE_GRACE).ok()) {
        Some(output) if is_too_long(&output) => Ending::PrintedTooMuch,
        _ if !status.success() => {
            let stderr = stderr.recv_timeout(PIPE_GRACE).unwrap_or_default();
            Ending::Crashed { status, stderr: String::from_utf8_lossy(&stderr).into() }
        }
        Some(output) => Ending::Finished(output),
        None => Ending::TimedOut,
    })
}

fn spawn(command: &[OsString]) -> io::Result<Group> {
    let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut wrapped = CommandWrap::with_new(program, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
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
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.map(|pipe| read(pipe, &mut bytes));
        let _ = sender.send(bytes);
    });
    receiver
}

fn keep_end(mut pipe: impl Read, kept: &mut Vec<u8>) -> io::Result<()> {
    while pipe.by_ref().take(1 << 16).read_to_end(kept)? > 0 {
        kept.drain(..kept.len().saturating_sub(KEPT_STDERR));
    }
    Ok(())
}
