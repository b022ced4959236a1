use super::chunk::Chunk;
use super::digits::Field;
use super::pattern::{BlockTile, Patterns, SIDE};
use crate::{Cell, Corner, Format, Layout, Separator, TileSource};
use core::ops::RangeInclusive;

/// Writes the lines of the first few `steps`, and returns how many; 0 when the chunk is full.
pub(super) fn write(
    chunk: &mut Chunk,
    format: &Format,
    source: &dyn TileSource,
    patterns: &Patterns,
    steps: RangeInclusive<u64>,
) -> usize {
    let (first, last) = steps.into_inner();
    let room = chunk.room_for(SIDE * SIDE, 6 * Field::MAX_LEN);
    if room == 0 {
        return 0;
    }
    if let Some((block, pattern)) = patterns.at_step(first) {
        let tiles = &pattern.tiles[(first - block.first_step()) as usize..];
        let count = (last - first + 1).min(tiles.len().min(room) as u64) as usize;
        write_tiles(chunk, format, block.area().first, SIDE, &tiles[..count]);
        return count;
    }
    if let Some(tile) = source.tile(first) {
        let alone = BlockTile::new(tile, tile.top_left, format);
        write_tiles(chunk, format, tile.top_left, 2, &[alone]);
    }
    1
}

/// Writes tiles of a square of `side` cells at `top_left`, formatting each coordinate only once.
fn write_tiles(
    chunk: &mut Chunk,
    format: &Format,
    top_left: Cell,
    side: usize,
    tiles: &[BlockTile],
) {
    let separator = if format.separator.len == 0 { Separator::SPACE } else { format.separator };
    let [mut rows, mut cols] = [[Field::default(); SIDE]; 2];
    Field::count_from(top_left.row - 1 + format.origin as u32, separator, &mut rows[..side]);
    Field::count_from(top_left.col - 1 + format.origin as u32, separator, &mut cols[..side]);
    // The remainders change nothing; they spare the bounds checks.
    let row = |tile: &BlockTile, down: u32| &rows[(usize::from(tile.down) + down as usize) % SIDE];
    let col = |tile: &BlockTile, by: u32| &cols[(usize::from(tile.right) + by as usize) % SIDE];

    let (row_len, col_len) = (rows[0].len(), cols[0].len());
    let is_even = (row_len, col_len) == (rows[side - 1].len(), cols[side - 1].len());
    if format.layout == Layout::Shapes && is_even {
        chunk.put_even(
            tiles,
            row_len + col_len + 2,
            #[inline(always)]
            |tile, line| {
                line[..16].copy_from_slice(&row(tile, 0).0);
                line[row_len..row_len + 16].copy_from_slice(&col(tile, 0).0);
                line[row_len + col_len] = tile.code;
                line[row_len + col_len + 1] = b'\n';
            },
        );
    } else if format.layout == Layout::Shapes {
        for tile in tiles {
            let ending = u16::from_le_bytes([tile.code, b'\n']);
            chunk.put([row(tile, 0), col(tile, 0)], ending.into(), 2);
        }
    } else {
        for tile in tiles {
            for corner in Corner::ALL.into_iter().filter(|&corner| corner != tile.gap) {
                chunk.put([row(tile, corner.down()), col(tile, corner.right())], 0, 0);
            }
            chunk.end_line(separator);
        }
    }
}
