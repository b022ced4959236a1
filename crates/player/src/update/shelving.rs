//! Work goes on the shelf as it is done, and comes off when its exercise comes back.

use super::work;
use crate::codec::Work;
use crate::model::Model;

/// Follows something that the reader did to the work that was on show `before`.
pub(super) fn keep_up(model: &mut Model, before: Work) {
    let now = model.activity().work();
    if now.exercise != before.exercise {
        // A link or the page may have given it.
        let is_shelved = model.shelf.find(&before.exercise).is_some();
        if !before.exercise.is_empty() && before.has_effort() && !is_shelved {
            model.shelf.put(before);
        }
        take_up(model);
    } else if !now.exercise.is_empty() && !now.has_progress_of(&before) {
        model.shelf.put(now);
    }
}

/// Takes up the work on the exercise that shows, if it goes on from what is there.
pub(super) fn take_up(model: &mut Model) {
    let now = model.activity().work();
    let shelved = model.shelf.find(&now.exercise).filter(|work| work.goes_on_from(&now));
    if let Some(shelved) = shelved.filter(|work| work.has_effort()).cloned() {
        work::at_desk(model, |desk| desk.activity.resume(&shelved));
    }
}
