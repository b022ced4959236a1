//! Windows' `system("pause")`, which prints a line and waits for a key.

use crate::Attempt;
use tromino_core::Format;
use tromino_core::check::{Verdict, check};

/// How its line starts: in English, and in Chinese as UTF-8 and as GBK.
const PROMPTS: [&[u8]; 3] = [
    b"Press any key to continue",
    "请按任意键继续".as_bytes(),
    b"\xC7\xEB\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8",
];

/// Whether the run hung at that line, or would be accepted without it.
pub(crate) fn is_the_cause(failure: &Attempt, format: Option<&Format>) -> bool {
    let Some(answer) = before_last_prompt(&failure.run.stdout) else { return false };
    let is_right = |board| {
        check(answer, board, format).is_ok_and(|report| report.verdict == Verdict::Accepted)
    };
    failure.run.ending.is_timeout()
        || (failure.report().is_some() && failure.board.is_some_and(is_right))
}

/// The output before the prompt, if it ends in one.
fn before_last_prompt(output: &[u8]) -> Option<&[u8]> {
    let end = output.iter().rposition(|byte| !b". \r\n".contains(byte))?;
    PROMPTS.iter().find_map(|prompt| output[..=end].strip_suffix(*prompt))
}
