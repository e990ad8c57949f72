//! A game's board as a small bitmap, as the player sees it.

use wumpus::{
    Facing, Game, Square,
    scene::{Art, Ground, Lens},
    view::View,
};

/// The dots along a side of a sprite, and the pixels across a dot on a board of up to 16 squares a side.
const DOTS: usize = 8;
const USUAL_ZOOM: usize = 8;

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
    pub fn of(game: &Game) -> Self {
        let board = View::of(game, Lens::default()).board;
        let size = board.size();
        let zoom = if size.width().max(size.height()) > 16 { 2 } else { USUAL_ZOOM };
        let cell = DOTS * zoom;
        let [width, height] = [size.width(), size.height()].map(|side| usize::from(side) * cell);
        let mut picture = Self { width, height, pixels: [20, 23, 31].repeat(width * height) };
        let corner = |at: Square| (usize::from(at.x - 1) * cell, height - usize::from(at.y) * cell);
        for square in size.squares() {
            let (tile, (left, top)) = (board.tile(square), corner(square));
            let ground = match tile.ground {
                Ground::Dark => [35, 41, 56],
                Ground::Uncovered => [62, 72, 96],
                Ground::Lit => [226, 203, 156],
            };
            picture.fill((left + 1, top + 1), cell - 2, ground);
            let figures = tile.figures.iter().map(|figure| (figure.art, None));
            let pieces = board.pieces.iter().filter(|piece| piece.square == square);
            let all: Vec<_> =
                pieces.map(|piece| (piece.art, piece.facing)).chain(figures).take(4).collect();
            // Several things on one square take a quarter each.
            let dot = if all.len() == 1 { zoom } else { zoom / 2 };
            for (place, &(art, facing)) in all.iter().enumerate() {
                let origin = (left + place % 2 * cell / 2, top + place / 2 * cell / 2);
                picture.draw(art, facing.unwrap_or(Facing::North), origin, dot);
            }
        }
        picture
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
