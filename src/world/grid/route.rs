use std::collections::VecDeque;

use super::{Motion, Pose, Square, SquareSet};

/// Holds the motions that lead from one pose to another, and the squares on the way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub motions: Vec<Motion>,
    /// The squares entered, in order.
    pub squares: Vec<Square>,
    pub end: Pose,
}

impl Route {
    /// Finds the route over `ground` with the fewest actions, turns included, to any goal square.
    pub fn shortest(from: Pose, ground: &SquareSet, goal: impl Fn(Square) -> bool) -> Option<Self> {
        let mut search = BreadthFirst::new(from, ground);
        let (end, _) = search.find(|(pose, _)| goal(pose.square))?;
        Some(search.route_to(end))
    }
}

/// Searches breadth first, and yields each reachable pose with its path cost, nearest first.
pub struct BreadthFirst<'a> {
    ground: &'a SquareSet,
    from: Pose,
    /// The motion that first reached each pose.
    arrivals: Vec<Option<Motion>>,
    queue: VecDeque<(Pose, usize)>,
}

impl<'a> BreadthFirst<'a> {
    /// Starts a search from this pose, which may enter only the squares of `ground`.
    pub fn new(from: Pose, ground: &'a SquareSet) -> Self {
        let mut arrivals = vec![None; ground.size().area() * 4];
        arrivals[from.index(ground.size())] = Some(Motion::Forward);
        let mut queue = VecDeque::with_capacity(32);
        queue.push_back((from, 0));
        Self { ground, from, arrivals, queue }
    }

    /// Returns the route to a pose that the search has yielded.
    pub fn route_to(&self, end: Pose) -> Route {
        let size = self.ground.size();
        let (mut motions, mut squares, mut pose) = (Vec::new(), Vec::new(), end);
        while pose != self.from {
            let motion = self.arrivals[pose.index(size)].expect("the search has been here");
            motions.push(motion);
            match motion {
                Motion::Left => pose.facing = pose.facing.right(),
                Motion::Right => pose.facing = pose.facing.left(),
                Motion::Forward => {
                    squares.push(pose.square);
                    let backwards = Pose::new(pose.square, pose.facing.left().left());
                    pose.square = backwards.after(Motion::Forward, size).square;
                }
            }
        }
        motions.reverse();
        squares.reverse();
        Route { motions, squares, end }
    }
}

impl Iterator for BreadthFirst<'_> {
    type Item = (Pose, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let size = self.ground.size();
        let (pose, cost) = self.queue.pop_front()?;
        for motion in [Motion::Forward, Motion::Left, Motion::Right] {
            let next = pose.after(motion, size);
            let arrival = &mut self.arrivals[next.index(size)];
            if arrival.is_none()
                && (next.square == pose.square || self.ground.contains(next.square))
            {
                *arrival = Some(motion);
                self.queue.push_back((next, cost + 1));
            }
        }
        Some((pose, cost))
    }
}
