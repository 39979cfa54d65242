//! A puzzle's position as a few bytes, so that a search can tell when two lines meet.

use super::game::Game;
use super::piece::Piece;

impl Game {
    /// Appends all that decides how a puzzle can go on, but for the count of moves. Within one level, no position's
    /// bytes begin with another's.
    pub fn pack(&self, bytes: &mut Vec<u8>) {
        const _: () = assert!(Piece::SORTS <= 16);
        let level = self.level();
        let grid = self.grid();
        for cell in grid.cells() {
            let piece = grid.piece(cell);
            let detail = piece.detail();
            let layers = grid.ice_layers(cell) << 1 | u8::from(grid.chains().contains(cell));
            bytes.push(piece.sort() as u8 | layers << 4 | u8::from(detail.is_some()) << 7);
            bytes.extend(detail);
        }
        for target in level.goals.targets() {
            bytes.extend(self.state().remaining(level, target).to_le_bytes());
        }
        if let Some(goal) = level.goals.score {
            bytes.extend(self.state().score.min(goal).to_le_bytes());
        }
    }
}
