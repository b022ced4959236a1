//! Many trials in one run of the switched build, and what each of them printed.

use super::{Switched, Trial, code};
use crate::edits::Change;
use crate::outline::Site;
use crate::patch::{Patch, in_order};
use crate::term::{Term, is_operand, typed};
use crate::workshop::Workshop;
use std::collections::BTreeSet;
use tromino_trial::{Ending, Input, Language, Run};

/// The most bytes of trials in one run. `switches.h` has room for them.
const LONGEST_BATCH: usize = 1 << 19;
/// What the support code writes after a trial, and before a line that it tells of a watched one.
const END_MARK: &[u8] = b"\n\x1e";
const WATCH_MARK: &[u8] = b"\n\x1f";
/// The exit code of a trial that crashed or ran out of fuel.
const STOPPED: u8 = 113;
/// The support code tells when so much more fuel is used.
const MILESTONE: u32 = 10_000;

/// What came of a trial.
pub(crate) struct Tried {
    pub(crate) run: Run,
    /// Whether it took the whole batch down with it, which is slow.
    pub(crate) was_fatal: bool,
    /// The rest is known only of a watched trial.
    pub(crate) fuel_used: u32,
    pub(crate) lines: BTreeSet<u32>,
    pub(crate) sightings: Vec<Sighting>,
}

/// A changed term, as it was worked out once.
pub(crate) struct Sighting {
    pub(crate) site: usize,
    /// Greater in a deeper call.
    pub(crate) depth: i64,
    pub(crate) new: i64,
    pub(crate) old: i64,
    /// The values of [`Site::shown_operands`].
    pub(crate) operands: Vec<i64>,
}

impl Site {
    /// The operands of its own term, each once.
    pub(crate) fn shown_operands(&self) -> Vec<&String> {
        let is_first =
            |&(at, word): &(usize, &String)| is_operand(word) && !self.term[..at].contains(word);
        self.term.iter().enumerate().filter(is_first).map(|(_, word)| word).collect()
    }
}

/// The text before the first `mark`, the numbers of its line, and the rest.
fn split_at<'a>(text: &'a [u8], mark: &[u8]) -> Option<(&'a [u8], Vec<i64>, &'a [u8])> {
    let start = text.windows(mark.len()).position(|pair| pair == mark)?;
    let line = &text[start + mark.len()..];
    let end = line.iter().position(|&byte| byte == b'\n')?;
    let numbers = String::from_utf8_lossy(&line[..end]);
    let numbers = numbers.split_whitespace().map_while(|word| word.parse().ok()).collect();
    Some((&text[..start], numbers, &line[end + 1..]))
}

impl Switched<'_> {
    pub(crate) async fn try_all<W: Workshop>(
        &self,
        workshop: &mut W,
        trials: &[Trial<'_>],
    ) -> Result<Vec<Tried>, W::Error> {
        let is_native = matches!(self.outline.language, Language::C | Language::Cpp);
        let is_batched = !is_native || workshop.can_fork();
        let mut all = Vec::new();
        while let Some(first) = trials.get(all.len()) {
            let (mut text, mut count) = (String::new(), 0);
            for trial in trials[all.len()..]
                .iter()
                .take_while(|it| it.input.arguments == first.input.arguments)
            {
                text += &self.trial_text(trial);
                count += 1;
                if !is_batched || text.len() > LONGEST_BATCH {
                    break;
                }
            }
            let input = Input { stdin: format!("{count}\n{text}"), ..first.input.clone() };
            let run = workshop.run(&input).await?;
            if !is_batched {
                let code = if let Ending::Exited(code) = run.ending { code } else { STOPPED };
                all.push(Tried {
                    was_fatal: matches!(run.ending, Ending::TimedOut(_)),
                    ..self.tried(&run.stdout, code)
                });
                continue;
            }
            let (mut rest, goal) = (&run.stdout[..], all.len() + count);
            while let Some((printed, numbers, after)) =
                split_at(rest, END_MARK).filter(|_| all.len() < goal)
            {
                all.push(self.tried(printed, numbers.first().map_or(STOPPED, |&code| code as u8)));
                rest = after;
            }
            if all.len() < goal {
                all.push(Tried { was_fatal: true, ..self.tried(&[], STOPPED) });
                // The rest wait for another call, so that the caller can count the cost.
                break;
            }
        }
        Ok(all)
    }

    fn tried(&self, mut printed: &[u8], code: u8) -> Tried {
        let ending =
            if code == STOPPED { Ending::Crashed(String::new()) } else { Ending::Exited(code) };
        let run = Run { ending, stdout: Vec::new(), stderr: String::new(), stray: None };
        let mut tried = Tried {
            run,
            was_fatal: false,
            fuel_used: MILESTONE,
            lines: BTreeSet::new(),
            sightings: Vec::new(),
        };
        while let Some((before, numbers, after)) = split_at(printed, WATCH_MARK) {
            tried.run.stdout.extend(before);
            printed = after;
            match numbers[..] {
                [-1, _] => tried.fuel_used = tried.fuel_used.saturating_add(MILESTONE),
                [line, _] if self.outline.is_python() => tried.lines.extend([line as u32]),
                [place, _] => {
                    tried.lines.extend([self.outline.line(self.span(place as usize).start)]);
                }
                [site, depth, old, new, ref operands @ ..]
                    if (site as usize) < self.outline.sites.len() =>
                {
                    tried.sightings.push(Sighting {
                        site: site as usize,
                        depth,
                        new,
                        old,
                        operands: operands.into(),
                    });
                }
                _ => {}
            }
        }
        tried.run.stdout.extend(printed);
        tried
    }

    fn trial_text(&self, Trial { changes, watched, input, fuel }: &Trial) -> String {
        let made = changes.iter().map(|change| (change, false));
        let all = made.chain(watched.iter().flatten().map(|change| (change, true)));
        if self.outline.is_python() {
            let patches: Vec<_> =
                all.flat_map(|(it, is_watched)| self.python_patches(it, is_watched)).collect();
            let patches: Vec<_> = in_order(&patches)
                .into_iter()
                .map(|it| (it.span.start, it.span.end, &it.text))
                .collect();
            return format!(
                "{}\n",
                serde_json::json!([fuel, watched.is_some(), patches, input.stdin])
            );
        }
        let switch = |(change, is_watched)| {
            let code = self.code(change, is_watched)?;
            let words: Vec<_> = code.iter().map(u32::to_string).collect();
            Some(format!("{} {} {} ", self.place_of(change)?, code.len(), words.join(" ")))
        };
        let switches: Vec<_> = all.filter_map(switch).collect();
        let (is_watched, stdin) = (u8::from(watched.is_some()), &input.stdin);
        format!(
            "{fuel} {is_watched} {} {}{}\n{stdin}",
            switches.len(),
            switches.concat(),
            stdin.len()
        )
    }

    /// The new term. A watched run keeps to the old one, and only tells the new one and the operands.
    fn values(site: &Site, term: &Term, is_watched: bool) -> Vec<Term> {
        let operands = site.shown_operands().into_iter().map(|word| vec![word.clone()]);
        match is_watched {
            true => [site.term.clone(), term.clone()].into_iter().chain(operands).collect(),
            false => vec![term.clone()],
        }
    }

    fn code(&self, change: &Change, is_watched: bool) -> Option<Vec<u32>> {
        let of_terms = |terms: &[Term], operands| {
            terms.iter().map(|term| code::of_term(term, operands)).collect::<Option<Vec<_>>>()
        };
        Some(match change {
            Change::Term(site, term) => {
                let site = &self.outline.sites[*site];
                of_terms(&Self::values(site, term, is_watched), &site.operands)?.concat()
            }
            Change::Variant(_, index) => code::constant(*index),
            Change::Insert { gap, template, values } => [
                code::constant(*template),
                of_terms(values, &self.outline.gaps[*gap].operands)?.concat(),
            ]
            .concat(),
            Change::Copy(_) | Change::Rewrite(_) => return None,
        })
    }

    fn python_patches(&self, change: &Change, is_watched: bool) -> Vec<Patch> {
        match change {
            Change::Term(index, term) if is_watched => {
                let site = &self.outline.sites[*index];
                let values: Vec<_> =
                    Self::values(site, term, true).iter().map(|it| typed(it, true)).collect();
                vec![Patch::new(
                    site.span.clone(),
                    format!("tromino_watch({index}, {})", values.join(", ")),
                )]
            }
            _ => change.patches(self.outline),
        }
    }
}
