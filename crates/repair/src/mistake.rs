//! The kinds of mistake that an edit can mend.

/// The commoner first: of two edits that pass, the earlier kind is the likelier cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mistake {
    /// `scanf` is not given an address.
    NoAddress,
    /// `==` for `=`, or the other way round.
    EqualSigns,
    /// `/n` for `\n`.
    WrongSlash,
    /// Python takes a global for a local.
    NoGlobal,
    /// Python's rows are all one list.
    SharedRows,
    /// A variable is read after the recursion has changed it.
    SharedVariable,
    /// One word is wrong.
    Slip,
    /// An assignment or a step changes the wrong variable, or the wrong way.
    WrongChange,
    /// Two values stand in each other's places.
    Crossed,
    /// A line end or a space is not printed.
    Spacing,
    NoBaseCase,
    /// A part of a sum is missing or one too many.
    WrongSum,
    /// The same variable is missing from several sums.
    LeftOut,
    /// Every quadrant is given the same hole.
    SameHole,
    /// Two branches have each other's conditions.
    Exchanged,
    /// A value has little to do with the right one.
    WrongValue,
    Missing,
    Needless,
    /// The quadrants are visited in an order that the judge does not take.
    Order,
    /// A `;` stands where a body belongs.
    EmptyBody,
    TooSmall,
    Unset,
}

impl Mistake {
    /// How far a gain in right tiles is believed, out of 10. Large edits have more ways to gain by luck.
    pub(crate) fn trust(self) -> i64 {
        match self {
            Self::WrongValue | Self::Missing => 8,
            Self::Needless => 5,
            _ => 10,
        }
    }
}
