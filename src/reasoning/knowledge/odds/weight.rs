//! A number for weighing layouts. A product of thousands of chances is far too small for an `f64`.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Mul},
};

/// The base of the exponent. A mantissa other than 0 is kept between 1 / √BASE and √BASE, so the
/// product of two mantissas always fits in an `f64`.
const BASE: f64 = 1e120;
const LARGEST_MANTISSA: f64 = 1e60;
const SMALLEST_MANTISSA: f64 = 1e-60;
/// A share that is not zero is given as at least this, so that it never reads as impossible.
const SMALLEST_SHARE: f64 = 1e-200;

/// A number that is not negative: `mantissa × BASE ^ exponent`.
#[derive(Debug, Clone, Copy)]
pub struct Weight {
    mantissa: f64,
    exponent: i32,
}

impl Weight {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    fn scaled(mantissa: f64, exponent: i32) -> Self {
        if mantissa > LARGEST_MANTISSA {
            Self { mantissa: mantissa / BASE, exponent: exponent + 1 }
        } else if mantissa < SMALLEST_MANTISSA && mantissa > 0.0 {
            Self { mantissa: mantissa * BASE, exponent: exponent - 1 }
        } else {
            Self { mantissa, exponent }
        }
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    pub fn ln(self) -> f64 {
        self.mantissa.ln() + f64::from(self.exponent) * BASE.ln()
    }

    /// This weight divided by a total that includes it. It is 0 only if this weight is.
    pub fn share_of(self, total: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let scale = BASE.powi(self.exponent - total.exponent);
        (self.mantissa / total.mantissa * scale).max(SMALLEST_SHARE)
    }

    /// The sum of the products, pair by pair.
    pub fn dot(left: &[Self], right: &[Self]) -> Self {
        left.iter().zip(right).map(|(&left, &right)| left * right).sum()
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.exponent - other.exponent {
            0 => Self::scaled(self.mantissa + other.mantissa, self.exponent),
            _ if other.is_zero() => self,
            _ if self.is_zero() => other,
            1 => Self::scaled(self.mantissa + other.mantissa / BASE, self.exponent),
            -1 => Self::scaled(other.mantissa + self.mantissa / BASE, other.exponent),
            // The smaller is lost in the larger one's rounding.
            2.. => self,
            _ => other,
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Self::add)
    }
}
