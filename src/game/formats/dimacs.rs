//! The whole knowledge base as DIMACS CNF, for any SAT solver.

use std::fmt::Write;

use crate::{
    reasoning::knowledge::{Atom, CaveLiteral, Evidence, History, Predicate},
    world::{cave::Thing, grid::Square},
};

/// Up to this many squares, "exactly one" is written pair by pair, with no auxiliary variable.
const PAIRWISE: usize = 100;

/// Writes the explorer's knowledge base in the DIMACS CNF format, which SAT solvers read.
pub fn write(history: &History) -> String {
    let (things, size) = (history.briefing.game.things, history.size());
    let signs = [Thing::Pit, Thing::Wumpus];
    let background = history.background();
    let victims = (0..background.named_victims() as u8).map(Predicate::Victim);
    let mut atoms: Vec<Atom> =
        things.iter().copied().map(Atom::Thing).chain(signs.map(Atom::Sign)).collect();
    atoms.extend(victims.clone().map(Atom::from));
    let variable = |atom: Atom, square: Square| {
        (atoms.iter().take_while(|&&other| other != atom).count() * size.area()
            + size.index(square)
            + 1) as i32
    };
    let signed = |literal: &CaveLiteral| {
        variable(literal.symbol.what.into(), literal.symbol.square)
            * if literal.holds { 1 } else { -1 }
    };

    let named = atoms.len() * size.area();
    let mut cnf = Cnf { variables: named as i32, clauses: Vec::new() };
    for square in size.squares() {
        for of in signs {
            let (sign, sources) =
                (variable(Atom::Sign(of), square), Evidence::sources(of, square, size));
            cnf.clauses.push(std::iter::once(-sign).chain(sources.iter().map(signed)).collect());
            cnf.clauses.extend(sources.iter().map(|source| vec![sign, -signed(source)]));
        }
        let wall = CaveLiteral::yes(Thing::Wall, square);
        cnf.clauses.extend(
            wall.excludes()
                .filter(|_| things.contains(&Thing::Wall))
                .map(|excluded| vec![-signed(&wall), signed(&excluded)]),
        );
    }
    for what in things.iter().copied().map(Predicate::Has).chain(victims) {
        if let Some(count) = background.count(what) {
            cnf.exactly(
                count,
                size.squares().map(|square| variable(what.into(), square)).collect(),
            );
        }
    }
    for &evidence in &history.evidence {
        match evidence {
            Evidence::Sign { of, square, sensed } if signs.contains(&of) => cnf
                .clauses
                .push(vec![variable(Atom::Sign(of), square) * if sensed { 1 } else { -1 }]),
            _ => cnf.clauses.extend(
                evidence
                    .clauses_in(&background)
                    .iter()
                    .map(|clause| clause.iter().map(signed).collect()),
            ),
        }
    }

    let mut text =
        "c A Wumpus World knowledge base. G is where gold lay at the start.\n".to_owned();
    if background.named_victims() > 0 {
        text += "c K1_x,y says that the wumpus of the first scream lies in [x,y].\n";
    }
    for (&atom, square) in
        atoms.iter().flat_map(|atom| size.squares().map(move |square| (atom, square)))
    {
        let name = match atom {
            Atom::Victim(scream) => format!("{}{}_", atom.name(), scream + 1),
            _ => atom.name().to_owned(),
        };
        let _ = writeln!(text, "c {} {name}{},{}", variable(atom, square), square.x, square.y);
    }
    let _ = writeln!(
        text,
        "c Any variables above {named} only count.\np cnf {} {}",
        cnf.variables,
        cnf.clauses.len()
    );
    for clause in cnf.clauses {
        clause.iter().for_each(|literal| _ = write!(text, "{literal} "));
        text += "0\n";
    }
    text
}

struct Cnf {
    variables: i32,
    clauses: Vec<Vec<i32>>,
}

impl Cnf {
    fn exactly(&mut self, count: usize, mut bits: Vec<i32>) {
        if count == 0 {
            return self.clauses.extend(bits.iter().map(|bit| vec![-bit]));
        }
        if count == 1 && bits.len() <= PAIRWISE {
            for (index, first) in bits.iter().enumerate() {
                self.clauses.extend(bits[..index].iter().map(|second| vec![-second, -first]));
            }
            return self.clauses.push(bits);
        }
        // Adders sum the bits of each place into one, and carry into the next: linear in size.
        for place in 0.. {
            let mut carries = Vec::new();
            while bits.len() > 1 {
                let inputs = bits.split_off(bits.len().saturating_sub(3));
                bits.insert(0, self.define(&inputs, |ones| ones % 2 == 1));
                carries.push(self.define(&inputs, |ones| ones >= 2));
            }
            let Some(&sum) = bits.first() else { return };
            self.clauses.push(vec![if count >> place & 1 == 1 { sum } else { -sum }]);
            bits = carries;
        }
    }

    /// A new variable whose truth follows from how many of the inputs are true.
    fn define(&mut self, inputs: &[i32], truth: fn(u32) -> bool) -> i32 {
        self.variables += 1;
        for row in 0..1_u32 << inputs.len() {
            let unless = inputs
                .iter()
                .zip(0..)
                .map(|(&input, place)| if row >> place & 1 == 1 { -input } else { input });
            self.clauses.push(
                unless
                    .chain([if truth(row.count_ones()) { self.variables } else { -self.variables }])
                    .collect(),
            );
        }
        self.variables
    }
}
