//! A small board as bits: a square's is its index, and a pose's is 16 × facing + square.

use crate::grid::{Facing, Pose, Size, Square, SquareSet};

pub type Squares = u16;
pub type Poses = u64;

pub fn index(pose: Pose, size: Size) -> usize {
    16 * pose.facing as usize + size.index(pose.square)
}

pub fn pose(index: usize, size: Size) -> Pose {
    Pose::new(size.square(index % 16), Facing::ALL[index / 16])
}

pub fn bits(squares: &SquareSet) -> Squares {
    squares.iter().fold(0, |bits, square| bits | 1 << squares.size().index(square))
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

pub fn poses_on(squares: Squares) -> Poses {
    Poses::from(squares) * 0x0001_0001_0001_0001
}

pub struct Board {
    pub size: Size,
    pub all: Squares,
    pub exit: Squares,
    pub beside: [Squares; 16],
    /// What an arrow from each pose flies over.
    pub line: [Squares; 64],
    /// The motions from each pose to the exit, were nothing in the way.
    pub straight_home: [u8; 64],
    /// For each facing, the poses that do not face the edge.
    can_step: [Poses; 4],
}

impl Board {
    pub fn new(size: Size, exit: Square) -> Self {
        let set = |squares: &mut dyn Iterator<Item = Square>| bits(&SquareSet::of(size, squares));
        let mut board = Self {
            size,
            all: set(&mut size.squares()),
            exit: 1 << size.index(exit),
            beside: [0; 16],
            line: [0; 64],
            straight_home: [0; 64],
            can_step: [0; 4],
        };
        for place in members(poses_on(board.all)) {
            let pose = pose(place, size);
            board.beside[place % 16] = set(&mut size.beside(pose.square));
            board.line[place] = set(&mut pose.line(size));
            board.can_step[place / 16] |= Poses::from(pose.ahead(size).is_some()) << place;
        }
        for place in members(poses_on(board.all)) {
            board.straight_home[place] = board.way_home(place, board.all).0;
        }
        board
    }

    pub fn forward(&self, poses: Poses) -> Poses {
        let ([east, north, west, south], width) = (self.can_step, self.size.width());
        (poses & east) << 1
            | (poses & north) << width
            | (poses & west) >> 1
            | (poses & south) >> width
    }

    /// The pose from which a step leads to this one.
    pub fn behind(&self, pose: usize) -> usize {
        let width = usize::from(self.size.width());
        [pose.wrapping_sub(1), pose.wrapping_sub(width), pose + 1, pose + width][pose / 16]
    }

    /// The poses at each distance in turn, walking over these squares.
    pub fn rings(&self, from: usize, ground: Squares) -> impl Iterator<Item = Poses> {
        let mut unseen = poses_on(ground) & !(1 << from);
        std::iter::successors(Some(1 << from), move |&ring: &Poses| {
            let next = (self.forward(ring) | ring.rotate_left(16) | ring.rotate_right(16)) & unseen;
            unseen &= !next;
            (next != 0).then_some(next)
        })
    }

    /// The number of motions, and the pose that they end in.
    pub fn way_home(&self, from: usize, ground: Squares) -> (u8, usize) {
        let arrivals = self.rings(from, ground).map(|ring| ring & poses_on(self.exit));
        let (ring, motions) = arrivals
            .zip(0..)
            .find(|&(ring, _)| ring != 0)
            .expect("the ground walked leads back to the start");
        (motions, ring.trailing_zeros() as usize)
    }
}
