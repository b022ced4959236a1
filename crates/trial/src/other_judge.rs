//! Notices a program that was written for another judge, whose input it reads and this one's not.

use crate::attempt::Terms;
use crate::{Attempt, Finding, Program, boards, say};
use tromino_core::Preset;
use tromino_words::Text;

/// On a smaller board, several orders and numberings give the same answer.
const TELLING_K: u32 = 3;

/// Names the first judge that takes the program's answers, if it tiles no board on these `terms`.
pub(crate) async fn note<P: Program>(
    program: &mut P,
    terms: &Terms,
    finding: &Finding,
    output_limit: u64,
) -> Result<Option<Text>, P::Error> {
    let is_lost = |attempt: &Attempt| {
        let is_valid = attempt.report().is_some_and(|report| report.valid_tiling);
        !attempt.is_tiled() && !is_valid && !attempt.run.ending.is_stopped()
    };
    let is_smallest = |attempt: &&Attempt| attempt.asked.is_some_and(|board| board.k() == 1);
    let witnesses = boards::witnesses(TELLING_K);
    if !finding.failure.as_ref().filter(is_smallest).is_some_and(is_lost)
        || !is_lost(&terms.attempt(program, witnesses[0]).await?)
    {
        return Ok(None);
    }
    'judges: for preset in Preset::all().iter().filter(|it| Some(it.format) != terms.format) {
        let theirs = Terms::of_judge(preset.format, output_limit);
        for board in witnesses {
            let attempt = theirs.attempt(program, board).await?;
            // Each further judge might cost the whole time limit too.
            if attempt.run.ending.is_timeout() {
                return Ok(None);
            }
            if attempt.fault.is_some() {
                continue 'judges;
            }
        }
        return Ok(Some(say::FITS_OTHER_JUDGE.with([&witnesses[0], &preset.judge, &preset.name])));
    }
    Ok(None)
}
