//! A game's board as a small bitmap, as the player sees it.

use wumpus::{
    Facing, Game, Square,
    game::{
        scene::{Art, Board, Certainty, Figure, Ground, Lens},
        view::View,
    },
};

/// The dots along a side of a sprite, and the pixels across a dot on a board of up to 16 squares a side.
const DOTS: usize = 8;
const USUAL_ZOOM: usize = 8;

const ROCK: Colour = [20, 23, 31];
const CHALK: Colour = [214, 220, 232];
/// Each is five rows of three dots, from the top. The last is a question mark.
const DIGITS: [u16; 11] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
    0o71202,
];

type Colour = [u8; 3];
/// A row a byte, from the top.
type Sprite = [u8; DOTS];

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

fn sprite(art: Art) -> (Sprite, Colour) {
    const BEAST: Sprite = [0x00, 0x42, 0x3c, 0x5a, 0x7e, 0x42, 0x7e, 0x00];
    match art {
        Art::Pit => ([0x00, 0x00, 0x3c, 0x7e, 0x7e, 0x3c, 0x00, 0x00], [4, 5, 8]),
        Art::Wumpus => (BEAST, [176, 84, 168]),
        Art::Supmuw => (BEAST, [240, 166, 202]),
        Art::WildSupmuw => (BEAST, [255, 110, 96]),
        Art::DeadWumpus | Art::DeadSupmuw => (BEAST, [128, 118, 132]),
        Art::Gold => ([0x00, 0x00, 0x18, 0x18, 0x00, 0x66, 0x66, 0x00], [236, 160, 0]),
        Art::Wall => ([0x00, 0x76, 0x00, 0x5e, 0x00, 0x76, 0x00, 0x00], [140, 140, 150]),
        Art::Exit => ([0x00, 0x24, 0x3c, 0x24, 0x3c, 0x24, 0x24, 0x00], [107, 74, 37]),
        Art::Breeze => ([0x00, 0x32, 0x4c, 0x00, 0x32, 0x4c, 0x00, 0x00], [29, 95, 168]),
        Art::Stench => ([0x00, 0x24, 0x48, 0x48, 0x24, 0x24, 0x48, 0x00], [76, 116, 8]),
        Art::Moo => ([0x00, 0x44, 0x6c, 0x54, 0x44, 0x44, 0x00, 0x00], [146, 47, 98]),
        Art::Safe => ([0x00, 0x02, 0x04, 0x48, 0x30, 0x00, 0x00, 0x00], [95, 208, 165]),
        Art::Hero | Art::Rival => {
            let colour = if art == Art::Hero { [214, 64, 24] } else { [24, 140, 150] };
            ([0x00, 0x18, 0x3c, 0x7e, 0x18, 0x18, 0x18, 0x00], colour)
        }
    }
}

impl Picture {
    /// Only what the player has sensed.
    pub fn of(game: &Game) -> Self {
        Self::of_board(&View::of(game, Lens::default()).board, false)
    }

    /// Also what the knowledge base has concluded, and the numbers of the columns and rows.
    pub fn for_notebook(game: &Game) -> Self {
        Self::of_board(&View::of(game, Lens { knowledge: true, ..Lens::default() }).board, true)
    }

    fn of_board(board: &Board, is_labelled: bool) -> Self {
        let size = board.size();
        let zoom = if size.width().max(size.height()) > 16 { 2 } else { USUAL_ZOOM };
        let (cell, small_dot) = (DOTS * zoom, zoom.div_ceil(3));
        let margin = if is_labelled { 10 * small_dot } else { 0 };
        let [across, down] = [size.width(), size.height()].map(|side| usize::from(side) * cell);
        let (width, height) = (across + margin, down + margin);
        let mut picture = Self { width, height, pixels: ROCK.repeat(width * height) };
        for square in size.squares() {
            let (left, top) =
                (margin + usize::from(square.x - 1) * cell, down - usize::from(square.y) * cell);
            picture.draw_square(board, square, (left, top), zoom);
            let [column, row] = [square.x, square.y].map(|place| usize::from(place - 1));
            if is_labelled && row == 0 {
                picture.number(
                    board.columns[column],
                    (left + cell / 2, down + margin / 2),
                    small_dot,
                );
            }
            if is_labelled && column == 0 {
                picture.number(board.rows[row], (margin / 2, top + cell / 2), small_dot);
            }
        }
        picture
    }

    fn draw_square(
        &mut self,
        board: &Board,
        square: Square,
        (left, top): (usize, usize),
        zoom: usize,
    ) {
        let (tile, cell) = (board.tile(square), DOTS * zoom);
        let is_concluded =
            |figure: &Figure| matches!(figure.certainty, Certainty::Proved | Certainty::Suspected);
        let ground = match tile.ground {
            // A black pit would not show on the darkest ground.
            Ground::Dark if !tile.figures.iter().any(is_concluded) => [35, 41, 56],
            Ground::Dark | Ground::Uncovered => [62, 72, 96],
            Ground::Lit => [226, 203, 156],
        };
        self.fill((left + 1, top + 1), cell - 2, ground);
        let pieces = board.pieces.iter().filter(|piece| piece.square == square);
        let pieces = pieces.map(|piece| (piece.art, piece.facing, Certainty::Seen));
        let figures = tile.figures.iter().map(|figure| (figure.art, None, figure.certainty));
        let all: Vec<_> = pieces.chain(figures).take(4).collect();
        // Several things on one square take a quarter each.
        let dot = if all.len() == 1 { zoom } else { zoom / 2 };
        for (place, &(art, facing, certainty)) in all.iter().enumerate() {
            let (left, top) = (left + place % 2 * cell / 2, top + place / 2 * cell / 2);
            self.draw(art, facing.unwrap_or(Facing::North), (left, top), dot);
            if certainty == Certainty::Suspected {
                self.digit(DIGITS[10], (left + 4 * dot, top + 4 * dot), dot.div_ceil(2));
            }
        }
    }

    fn number(&mut self, number: u8, (x, y): (usize, usize), dot: usize) {
        let digits = number.to_string();
        for (place, digit) in digits.bytes().enumerate() {
            let middle = x + 4 * place * dot - 2 * (digits.len() - 1) * dot;
            self.digit(DIGITS[usize::from(digit - b'0')], (middle, y), dot);
        }
    }

    /// It is drawn round this middle.
    fn digit(&mut self, dots: u16, (x, y): (usize, usize), dot: usize) {
        let (left, top) = (x - 3 * dot / 2, y - 5 * dot / 2);
        for place in (0..15).filter(|place| dots >> (14 - place) & 1 == 1) {
            self.fill((left + place % 3 * dot, top + place / 3 * dot), dot, CHALK);
        }
    }

    fn draw(&mut self, art: Art, facing: Facing, (left, top): (usize, usize), dot: usize) {
        let ((rows, colour), last) = (sprite(art), DOTS - 1);
        for (y, x) in (0..DOTS).flat_map(|y| (0..DOTS).map(move |x| (y, x))) {
            let (column, row) = match facing {
                Facing::North => (x, y),
                Facing::East => (y, last - x),
                Facing::South => (x, last - y),
                Facing::West => (y, x),
            };
            if rows[row] >> (last - column) & 1 == 1 {
                self.fill((left + x * dot, top + y * dot), dot, colour);
            }
        }
    }

    fn fill(&mut self, (left, top): (usize, usize), side: usize, colour: Colour) {
        for y in top..top + side {
            let row = &mut self.pixels[(y * self.width + left) * 3..][..side * 3];
            row.chunks_mut(3).for_each(|pixel| pixel.copy_from_slice(&colour));
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}
