//! A small board as bits, so that a set of squares or of poses is one number.
//!
//! A square's bit is its index. A set of poses is four sets of squares side by side, one for each
//! facing. So shifting it moves every pose a step, and rotating it turns every pose.

use crate::{
    reasoning::solver::LARGEST_SOLVED,
    world::grid::{Facing, Pose, Size, Square, SquareSet},
};

/// A set of squares.
pub type Squares = u16;
/// A set of poses.
pub type Poses = u64;

/// As [`Size::index`] gives it.
pub type SquareIndex = usize;
/// `SQUARES` × facing + square.
pub type PoseIndex = usize;

/// The most squares that a `Squares` can hold.
pub const SQUARES: usize = Squares::BITS as usize;
pub const POSES: usize = Poses::BITS as usize;
const FACINGS: usize = POSES / SQUARES;

const _: () = assert!(LARGEST_SOLVED <= SQUARES);

pub fn square_of(pose: PoseIndex) -> SquareIndex {
    pose % SQUARES
}

fn facing_of(pose: PoseIndex) -> usize {
    pose / SQUARES
}

/// The set of just this square.
pub fn only(square: SquareIndex) -> Squares {
    1 << square
}

pub fn index(pose: Pose, size: Size) -> PoseIndex {
    SQUARES * pose.facing as usize + size.index(pose.square)
}

pub fn pose(index: PoseIndex, size: Size) -> Pose {
    Pose::new(size.square(square_of(index)), Facing::ALL[facing_of(index)])
}

pub fn bits(squares: &SquareSet) -> Squares {
    squares.iter().fold(0, |bits, square| bits | only(squares.size().index(square)))
}

/// The indexes of the bits that are set.
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}

/// The squares, with each of the four facings.
pub fn poses_on(squares: Squares) -> Poses {
    const ONCE_FOR_EACH_FACING: Poses = 0x0001_0001_0001_0001;
    Poses::from(squares) * ONCE_FOR_EACH_FACING
}

/// Where a turn to the left or to the right leads from these poses.
fn turned(poses: Poses) -> Poses {
    poses.rotate_left(Squares::BITS) | poses.rotate_right(Squares::BITS)
}

pub struct WayHome {
    /// Steps and turns.
    pub motions: u8,
    /// The pose in which it reaches the exit.
    pub end: PoseIndex,
}

pub struct Geometry {
    pub size: Size,
    pub all: Squares,
    pub exit: SquareIndex,
    pub beside: [Squares; SQUARES],
    /// What an arrow from each pose flies over.
    pub line: [Squares; POSES],
    /// The motions from each pose to the exit, were nothing in the way.
    pub straight_home: [u8; POSES],
    /// For each facing, the poses that do not face the edge.
    can_step: [Poses; FACINGS],
}

impl Geometry {
    pub fn new(size: Size, exit: Square) -> Self {
        let set = |squares: &mut dyn Iterator<Item = Square>| bits(&SquareSet::of(size, squares));
        let mut board = Self {
            size,
            all: set(&mut size.squares()),
            exit: size.index(exit),
            beside: [0; SQUARES],
            line: [0; POSES],
            straight_home: [0; POSES],
            can_step: [0; FACINGS],
        };
        for place in members(poses_on(board.all)) {
            let pose = pose(place, size);
            board.beside[square_of(place)] = set(&mut size.beside(pose.square));
            board.line[place] = set(&mut pose.line(size));
            board.can_step[facing_of(place)] |= Poses::from(pose.ahead(size).is_some()) << place;
        }
        for place in members(poses_on(board.all)) {
            board.straight_home[place] = board.way_home(place, board.all).motions;
        }
        board
    }

    /// Where a step leads from these poses. Those that face the edge drop out.
    pub fn forward(&self, poses: Poses) -> Poses {
        let ([east, north, west, south], width) = (self.can_step, self.size.width());
        (poses & east) << 1
            | (poses & north) << width
            | (poses & west) >> 1
            | (poses & south) >> width
    }

    /// The pose from which a step leads to this one.
    pub fn before(&self, pose: PoseIndex) -> PoseIndex {
        let width = usize::from(self.size.width());
        [pose.wrapping_sub(1), pose.wrapping_sub(width), pose + 1, pose + width][facing_of(pose)]
    }

    /// Breadth-first search: the poses at each distance in turn, walking over these squares.
    pub fn rings(&self, from: PoseIndex, ground: Squares) -> impl Iterator<Item = Poses> {
        let mut unseen = poses_on(ground) & !(1 << from);
        std::iter::successors(Some(1 << from), move |&ring: &Poses| {
            let next = (self.forward(ring) | turned(ring)) & unseen;
            unseen &= !next;
            (next != 0).then_some(next)
        })
    }

    /// The shortest way to the exit that stays on the squares of `ground`.
    pub fn way_home(&self, from: PoseIndex, ground: Squares) -> WayHome {
        let arrivals = self.rings(from, ground).map(|ring| ring & poses_on(only(self.exit)));
        let (ring, motions) = arrivals
            .zip(0..)
            .find(|&(ring, _)| ring != 0)
            .expect("the ground walked leads back to the start");
        WayHome { motions, end: ring.trailing_zeros() as usize }
    }
}
