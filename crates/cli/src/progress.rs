use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on stderr that clears itself. It draws nothing unless stderr is a terminal.
pub(crate) fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}{wide_bar} {percent:>3}% {eta:>4}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
