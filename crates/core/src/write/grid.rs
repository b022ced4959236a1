use super::chunk::Chunk;
use super::pattern::Patterns;
use crate::tiling::place_in_row;
use crate::{Cell, Format, Numbering, TileSource};

/// The 16 digits of the largest step, with one to spare.
const LONGEST_NUMBER: usize = 17;

/// Writes a few cells of one row, each with a separator after it, and returns how many; 0 when
/// the chunk is full.
pub(super) fn write(
    chunk: &mut Chunk,
    format: &Format,
    source: &dyn TileSource,
    patterns: &Patterns,
    from: Cell,
) -> usize {
    let Format { width, separator, .. } = *format;
    let room = chunk.room_for(usize::from(width).max(LONGEST_NUMBER) + usize::from(separator.len));
    if room == 0 {
        return 0;
    }
    let (Some((block, pattern)), Some(tiling)) = (patterns.at_cell(from), source.as_tiling())
    else {
        chunk.number(format.grid_value(source, from), width);
        chunk.separator(separator);
        return 1;
    };

    let corner = block.area().first;
    let row = &pattern.steps[(from.row - corner.row) as usize][(from.col - corner.col) as usize..];
    let row = &row[..row.len().min(room)];
    let before_first = i64::from(format.first_number) - 1;
    let hole_value = if row.contains(&0) { format.grid_value(source, block.hole()) } else { 0 };

    match format.numbering {
        Numbering::Steps => {
            let before_block = before_first + block.first_step() as i64 - 1;
            write_row(chunk, format, row, hole_value, |step| before_block + i64::from(step));
        }
        Numbering::Reading => {
            // A cell's box starts in its own row or the one above.
            let above = [from.row, from.row - 1].map(|row| tiling.boxes_above(row) as i64);
            write_row(chunk, format, row, hole_value, |step| {
                let tile = pattern.tiles[usize::from(step) - 1];
                let top_left = corner.moved(tile.down.into(), tile.right.into());
                let above = above[usize::from(top_left.row != from.row)];
                before_first + above + place_in_row(top_left) as i64
            });
        }
    }
    row.len()
}

#[inline(always)]
fn write_row(
    chunk: &mut Chunk,
    format: &Format,
    steps: &[u16],
    hole_value: i64,
    number: impl Fn(u16) -> i64,
) {
    let Format { width, separator, .. } = *format;
    chunk.batch(|chunk| {
        for &step in steps {
            chunk.number(if step == 0 { hole_value } else { number(step) }, width);
            chunk.separator(separator);
        }
    });
}
