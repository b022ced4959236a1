//! Mends a recursion all at once, by giving it the values of the nearest right one.

use super::Bench;
use super::climb::{Foothold, LEAST_GAIN};
use crate::edits::{Change, Draft, Edit, merged};
use crate::outline::Role;
use crate::workshop::Workshop;

impl<W: Workshop> Bench<'_, W> {
    /// The nearest right recursion, if that passes as it is. A program that is not blamed may be right,
    /// and only name its tiles in a way of its own, so a change to its printing proves nothing.
    pub(super) async fn solve(&mut self, is_blamed: bool) -> Result<Option<Vec<Edit>>, W::Error> {
        let Some(solved) = self.best_solution().await?.filter(Foothold::passes) else {
            return Ok(None);
        };
        // A call with only some of its values mended may pass by luck, with tiles off the board.
        let edits = self.fewest(solved.edits).await?;
        let is_more_than_printing = |change: &Change| {
            let Change::Term(site, _) = change else { return false };
            let site = &self.outline.sites[*site];
            matches!(site.role, Role::Condition | Role::Index(..))
                || self.outline.parameter(site).is_some()
        };
        let is_telling = is_blamed || merged(&edits).iter().any(is_more_than_printing);
        Ok((is_telling && self.prove(&edits).await?).then_some(edits))
    }

    pub(super) async fn best_solution(&mut self) -> Result<Option<Foothold>, W::Error> {
        let mut solutions = Draft::new(self.outline, &[]).solutions();
        for edits in &mut solutions {
            edits.retain(|edit| self.can_try(edit, &[]));
        }
        let sets: Vec<_> = solutions.iter().map(merged).collect();
        let table = self.table(&sets, &self.tests.clone()).await?;
        let ground = self.ground();
        let footholds =
            solutions.into_iter().zip(table).map(|(edits, marks)| Foothold { edits, marks });
        let best = footholds.min_by_key(|it| -ground.gain(&it.marks));
        Ok(best.filter(|it| ground.gain(&it.marks) >= LEAST_GAIN))
    }
}
