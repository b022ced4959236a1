//! Makes edits that pass into those that the student would have made.

use super::Bench;
use crate::edits::{Change, Draft, Edit, Tier, merged, moved};
use crate::mistake::Mistake;
use crate::workshop::Workshop;
use tromino_trial::FULL_MARKS;

/// So many other terms are tried for each site.
const MOST_RIVALS: usize = 24;
/// Among so many edits, each two are left out together.
const MOST_PAIRED: usize = 8;

impl<W: Workshop> Bench<'_, W> {
    /// A place has many terms that pass, most of them by luck, such as a hole far outside its
    /// quadrant. This takes the one that is most like the rest of the program.
    pub(super) async fn polished(&mut self, mut edits: Vec<Edit>) -> Result<Vec<Edit>, W::Error> {
        let tests = self.tests.clone();
        for at in 0..edits.len() {
            let [Change::Term(site, _)] = edits[at].changes[..] else { continue };
            let others = merged(edits[..at].iter().chain(&edits[at + 1..]));
            let draft = Draft::new(self.outline, &others);
            let mut rivals: Vec<_> =
                [Tier::Small, Tier::Wide].into_iter().flat_map(|tier| draft.edits(tier)).collect();
            let own = draft.likeness(&edits[at]);
            rivals.retain(|it| {
                matches!(it.changes[..], [Change::Term(other, _)] if other == site)
                    && draft.likeness(it) > own
            });
            rivals.sort_by_cached_key(|rival| -draft.likeness(rival));
            rivals.truncate(MOST_RIVALS);
            let with = |rival| merged(edits[..at].iter().chain([rival]).chain(&edits[at + 1..]));
            let table = self.table(&rivals.iter().map(with).collect::<Vec<_>>(), &tests).await?;
            if let Some(best) =
                table.iter().position(|marks| marks.iter().all(|&mark| mark == FULL_MARKS))
            {
                edits[at] = rivals.swap_remove(best);
            }
        }
        Ok(edits)
    }

    /// A climb may move a right variable by one, to make up for the wrong lines that read it. This
    /// moves those lines instead.
    pub(super) async fn with_variables_spared(
        &mut self,
        edits: Vec<Edit>,
    ) -> Result<Vec<Edit>, W::Error> {
        for (at, step) in (0..edits.len()).flat_map(|at| [(at, 1), (at, -1)]) {
            let [setting] = &edits[at].changes[..] else { continue };
            let mut rest = [&edits[..at], &edits[at + 1..]].concat();
            let changes = rest.iter_mut().flat_map(|edit| &mut edit.changes);
            let readers: Vec<_> = changes.filter(|it| it.reads(setting, self.outline)).collect();
            if readers.is_empty() {
                continue;
            }
            for reader in readers {
                if let Change::Term(_, term) = reader {
                    *term = moved(term, step);
                }
            }
            if self.passes(merged(&rest)).await? {
                return Ok(rest);
            }
        }
        Ok(edits)
    }

    /// `edits` without any whole one that the program passes without.
    pub(super) async fn fewest(&mut self, mut edits: Vec<Edit>) -> Result<Vec<Edit>, W::Error> {
        for at in (0..edits.len()).rev() {
            let rest = [&edits[..at], &edits[at + 1..]].concat();
            if !rest.is_empty() && self.passes(merged(&rest)).await? {
                edits = rest;
            }
        }
        Ok(edits)
    }

    async fn passes(&mut self, changes: Vec<Change>) -> Result<bool, W::Error> {
        let marks = self.table(&[changes], &self.tests.clone()).await?;
        Ok(marks[0].iter().all(|&mark| mark == FULL_MARKS))
    }

    /// `edits` without any change that the program passes without.
    pub(super) async fn tidied(&mut self, edits: Vec<Edit>) -> Result<Vec<Edit>, W::Error> {
        let mut kept = merged(&edits);
        let whole = edits.iter().filter(|_| edits.len() > 1).map(|edit| edit.changes.clone());
        let single = kept.clone().into_iter().map(|change| vec![change]);
        // Two may only undo each other, as when row and column are crossed twice.
        let few = if (3..=MOST_PAIRED).contains(&edits.len()) { &edits[..] } else { &[] };
        let pairs = few.iter().enumerate().flat_map(|(at, first)| {
            few[..at].iter().map(|second| [&first.changes[..], &second.changes].concat())
        });
        for dropped in whole.chain(pairs).chain(single) {
            let mut rest = kept.clone();
            rest.retain(|change| !dropped.contains(change) || matches!(change, Change::Copy(_)));
            if (1..kept.len()).contains(&rest.len()) && self.passes(rest.clone()).await? {
                kept = rest;
            }
        }
        let trimmed = edits.into_iter().map(|mut edit| {
            let count = edit.changes.len();
            edit.changes.retain(|change| kept.contains(change));
            // Half of an exchange is no exchange.
            if edit.changes.len() < count
                && matches!(edit.mistake, Mistake::Crossed | Mistake::Exchanged)
            {
                edit.mistake = Mistake::WrongValue;
            }
            edit
        });
        Ok(trimmed
            .filter(|edit| edit.changes.iter().any(|it| !matches!(it, Change::Copy(_))))
            .collect())
    }
}
