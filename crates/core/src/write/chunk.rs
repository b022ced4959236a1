use crate::Separator;

/// A buffer that is being filled with numbers.
///
/// Short pieces are copied at a fixed size, which is one instruction, and the length then moves by
/// what counts. Callers ask for [`Chunk::room_for`] first, which allows for that overhang.
pub(super) struct Chunk<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

/// A coordinate and the separator after it, ready to copy.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    bytes: [u8; 16],
    len: u8,
}

const OVERHANG: usize = 32;
const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const SPACES: u64 = u64::from_le_bytes(*b"        ");

/// The eight decimal digits of `value`, one in each byte, the first in the lowest.
/// Each round halves all the groups at once, dividing by multiplication.
#[inline(always)]
fn eight_digits(value: u32) -> u64 {
    let fours = u64::from(value / 10_000) | u64::from(value % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x7F_0000_007F;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | (twos - tens * 10) << 8
}

impl<'a> Chunk<'a> {
    pub(super) fn new(bytes: &'a mut [u8]) -> Self {
        Self { bytes, len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// How many more items of at most `size` bytes are sure to fit.
    pub(super) fn room_for(&self, size: usize) -> usize {
        (self.bytes.len() - self.len).saturating_sub(OVERHANG) / size
    }

    /// Runs a hot loop on a local copy, whose length can then stay in a register.
    #[inline(always)]
    pub(super) fn batch(&mut self, write: impl FnOnce(&mut Chunk)) {
        let mut local = Chunk { bytes: &mut *self.bytes, len: self.len };
        write(&mut local);
        self.len = local.len;
    }

    #[inline(always)]
    pub(super) fn put<const N: usize>(&mut self, bytes: [u8; N], counting: usize) {
        if let Some(target) = self.bytes[self.len..].first_chunk_mut() {
            *target = bytes;
        }
        self.len += counting;
    }

    #[inline(always)]
    pub(super) fn field(&mut self, field: &Field) {
        self.put(field.bytes, usize::from(field.len));
    }

    #[inline(always)]
    pub(super) fn separator(&mut self, separator: Separator) {
        self.put(separator.bytes, usize::from(separator.len));
    }

    /// Turns the separator that was written last into the end of the line.
    #[inline(always)]
    pub(super) fn end_line(&mut self, separator: Separator) {
        self.len -= usize::from(separator.len);
        self.put(*b"\n", 1);
    }

    /// Writes `value` as C's `%*d` does.
    #[inline(always)]
    pub(super) fn number(&mut self, value: i64, width: u8) {
        if (value as u64) < 100_000_000 && width <= 8 {
            let digits = eight_digits(value as u32);
            let blank_bits = (digits | 1 << 56).trailing_zeros() & !7;
            let text = digits | SPACES | ZEROS << blank_bits;
            let cut_bits = blank_bits.min(64 - 8 * u32::from(width));
            self.put((text >> cut_bits).to_le_bytes(), 8 - cut_bits as usize / 8);
        } else {
            self.len += long_number(&mut self.bytes[self.len..], value, width);
        }
    }
}

#[cold]
fn long_number(target: &mut [u8], value: i64, width: u8) -> usize {
    let mut rest = value.unsigned_abs();
    let digits = rest.checked_ilog10().unwrap_or(0) as usize + 1;
    let len = usize::from(width).max(digits + usize::from(value < 0));
    let (padding, places) = target[..len].split_at_mut(len - digits);
    padding.fill(b' ');
    if let (Some(sign), true) = (padding.last_mut(), value < 0) {
        *sign = b'-';
    }
    for place in places.iter_mut().rev() {
        *place = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    len
}

impl Field {
    /// Nine digits and three characters of separator.
    pub(super) const MAX_LEN: usize = 12;

    pub(super) fn new(coordinate: u32, separator: Separator) -> Self {
        let mut bytes = [0; 16];
        let mut chunk = Chunk::new(&mut bytes);
        chunk.number(i64::from(coordinate), 0);
        chunk.separator(separator);
        let len = chunk.len as u8;
        Self { bytes, len }
    }
}
