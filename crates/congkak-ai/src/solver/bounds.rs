use serde::Serialize;

/// What is proved about a count of seeds: it lies from `least` to `most`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bounds {
    /// It is no less than this.
    pub least: u8,
    /// It is no more than this.
    pub most: u8,
}

impl Bounds {
    #[inline(always)]
    pub(crate) const fn up_to(most: u8) -> Bounds {
        Bounds { least: 0, most }
    }

    /// The count, if the bounds meet.
    pub fn exact(self) -> Option<u8> {
        (self.least == self.most).then_some(self.least)
    }

    /// Whether the count reaches `target`, if the bounds tell.
    pub(crate) fn reaches(self, target: u8) -> Option<bool> {
        (target <= self.least || target > self.most).then_some(target <= self.least)
    }

    /// Two proofs about one count, together.
    pub(crate) fn and(self, other: Bounds) -> Bounds {
        Bounds {
            least: self.least.max(other.least),
            most: self.most.min(other.most),
        }
    }

    /// The better of two counts.
    pub(crate) fn max(self, other: Bounds) -> Bounds {
        Bounds {
            least: self.least.max(other.least),
            most: self.most.max(other.most),
        }
    }

    #[inline(always)]
    pub(crate) fn plus(self, seeds: u8) -> Bounds {
        Bounds {
            least: self.least + seeds,
            most: self.most + seeds,
        }
    }

    /// What is left of `all` for the other side.
    #[inline(always)]
    pub(crate) fn rest_of(self, all: u8) -> Bounds {
        Bounds {
            least: all.saturating_sub(self.most),
            most: all - self.least,
        }
    }
}
