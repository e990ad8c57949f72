//! A square board whose exit is on its diagonal looks the same in a mirror laid along it.

use super::{
    board::{POSES, PoseIndex, Squares, index, members, only, pose, square_of},
    state::{Gold, State},
};
use crate::world::grid::{Facing, Pose, Size, Square};

pub struct Mirror {
    /// The image of a set's low byte, and of its high one.
    bytes: [[Squares; 256]; 2],
    poses: [u8; POSES],
}

impl Mirror {
    pub fn of(size: Size, exit: Square) -> Option<Self> {
        if size.width() != size.height() || exit.x != exit.y {
            return None;
        }
        let image = |place: PoseIndex| {
            let Pose { square, facing } = pose(place, size);
            let facing =
                [Facing::North, Facing::East, Facing::South, Facing::West][facing as usize];
            if square_of(place) < size.area() {
                index(Pose::new(Square::new(square.y, square.x), facing), size) as u8
            } else {
                0
            }
        };
        let poses: [u8; POSES] = std::array::from_fn(image);
        let set = |squares: usize| {
            members(squares as u64)
                .fold(0, |set, square| set | only(square_of(poses[square].into())))
        };
        Some(Self {
            bytes: [0, 8].map(|shift| std::array::from_fn(|byte| set(byte << shift))),
            poses,
        })
    }

    /// Chooses between a position and its mirror image by comparing their sets of squares, so that
    /// both lead to one entry in the memo. A symmetric state, or one in which gold was seen and
    /// left lying, is returned as it is.
    pub fn first(&self, state: State, pose: PoseIndex) -> (State, PoseIndex) {
        let image = |set: Squares| {
            self.bytes[0][usize::from(set & 0xff)] | self.bytes[1][usize::from(set >> 8)]
        };
        let own = [state.visited, state.breezy, state.lairs];
        let [visited, breezy, lairs] = own.map(image);
        if [visited, breezy, lairs] >= own || matches!(state.gold, Gold::Lying(_)) {
            return (state, pose);
        }
        (State { visited, breezy, lairs, ..state }, self.pose(pose))
    }

    pub fn pose(&self, pose: PoseIndex) -> PoseIndex {
        self.poses[pose].into()
    }
}
