//! Splits the frontier into parts that share no square.

use smallvec::SmallVec;

use crate::world::grid::{Size, Square, SquareSet};

/// A clause that puts a thing on at least one of these squares, as a breeze does with a pit.
pub type OneOf = SmallVec<[Square; 4]>;

/// Clauses that share no square with the rest of the frontier.
#[derive(Debug, Clone)]
pub struct Part {
    /// In an order that keeps the squares of each clause close together.
    pub squares: Vec<Square>,
    /// Each names its squares by their places in `squares`.
    pub clauses: Vec<SmallVec<[usize; 4]>>,
}

impl Part {
    /// The independent parts of these clauses, none of which may be empty.
    pub fn all(clauses: &[OneOf], size: Size) -> Vec<Self> {
        let links = Links::new(clauses, size);
        let (mut parts, mut done) = (Vec::new(), SquareSet::empty(size));
        let mut places = vec![0; size.area()];
        for start in clauses.iter().map(|clause| clause[0]) {
            if done.contains(start) {
                continue;
            }
            // A search from the far end runs along the frontier, and not out from its middle.
            let far_end = links.breadth_first(start).pop().unwrap_or(start);
            let squares = links.breadth_first(far_end);
            done.extend(squares.iter().copied());
            for (place, &square) in squares.iter().enumerate() {
                places[size.index(square)] = place;
            }
            let starting_at = |&square: &Square| {
                links.clauses_with(square).filter(move |clause| clause[0] == square)
            };
            let by_place =
                |clause: &OneOf| clause.iter().map(|&square| places[size.index(square)]).collect();
            let clauses = squares.iter().flat_map(starting_at).map(by_place).collect();
            parts.push(Self { squares, clauses });
        }
        parts
    }
}

/// Two squares are linked if one clause holds both.
struct Links<'a> {
    size: Size,
    clauses: &'a [OneOf],
    /// The index of each square of each clause with that clause's index, sorted.
    occurrences: Vec<(usize, usize)>,
}

impl<'a> Links<'a> {
    fn new(clauses: &'a [OneOf], size: Size) -> Self {
        let mut occurrences = Vec::new();
        for (index, clause) in clauses.iter().enumerate() {
            occurrences.extend(clause.iter().map(|&square| (size.index(square), index)));
        }
        occurrences.sort_unstable();
        Self { size, clauses, occurrences }
    }

    fn clauses_with(&self, square: Square) -> impl Iterator<Item = &'a OneOf> {
        let square = self.size.index(square);
        let first = self.occurrences.partition_point(|&(other, _)| other < square);
        let own = self.occurrences[first..].iter().take_while(move |&&(other, _)| other == square);
        own.map(|&(_, index)| &self.clauses[index])
    }

    /// The squares that links lead to from this one, the nearest first.
    fn breadth_first(&self, start: Square) -> Vec<Square> {
        let (mut order, mut reached) = (vec![start], SquareSet::of(self.size, [start]));
        let mut expanded = 0;
        while let Some(&square) = order.get(expanded) {
            let linked = self.clauses_with(square).flatten();
            order.extend(linked.filter(|&&linked| reached.insert(linked)));
            expanded += 1;
        }
        order
    }
}
