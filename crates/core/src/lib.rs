#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod area;
mod board;
mod call;
mod cell;
#[cfg(feature = "alloc")]
pub mod check;
#[cfg(feature = "alloc")]
mod construction;
mod corner;
#[cfg(feature = "alloc")]
mod covering;
mod encoding;
#[cfg(feature = "alloc")]
mod floor;
mod format;
mod input;
mod obstacle;
mod order;
mod preset;
mod region;
mod sequence;
#[cfg(feature = "alloc")]
mod slab;
mod source;
mod tile;
mod tiles;
mod tiling;
#[cfg(feature = "alloc")]
mod ways;
mod write;

pub use area::Area;
pub use board::{Board, BoardError, MAX_K, tile_count};
pub use call::Call;
pub use cell::Cell;
#[cfg(feature = "alloc")]
pub use construction::Construction;
pub use corner::Corner;
#[cfg(feature = "alloc")]
pub use covering::{Covering, Flaw};
pub use encoding::{Encoding, decode};
pub use format::{
    Accepts, Anchor, Axes, Format, InputShape, Layout, Numbering, Origin, Separator, ShapeCodes,
    Size,
};
pub use input::{Axis, Excerpt, InputError};
pub use obstacle::Obstacle;
pub use order::{Centre, Order};
pub use preset::Preset;
pub use region::{Region, RegionError};
pub use sequence::{Sequence, Walk};
pub use source::TileSource;
pub use tile::Tile;
pub use tiles::Tiles;
pub use tiling::Tiling;
pub use write::Writer;
