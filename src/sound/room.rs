//! Reverberation: eight delay lines that feed each other, and lose their treble on the way round.

use super::synth::{BLOCK, Block, fall_per};

const LINES: usize = 8;
/// In frames. Primes, so that echoes never line up.
const DELAYS: [usize; LINES] = [601, 797, 1009, 1277, 1549, 1877, 2269, 2753];
const LINE_FRAMES: usize = 4096;
/// How far each line's low-pass filter follows its input in a frame: it cuts from about 5 kHz.
const BRIGHTNESS: f32 = 0.5;

pub struct Room {
    history: Vec<[f32; LINES]>,
    now: usize,
    dulled: [f32; LINES],
    feedback: [f32; LINES],
    wet: f32,
}

impl Room {
    pub fn new(ring_s: f32, wet: f32) -> Self {
        // Mixing the lines multiplies their level by the root of their number.
        let feedback = DELAYS.map(|frames| fall_per(frames, ring_s) / (LINES as f32).sqrt());
        Self { history: vec![[0.0; LINES]; LINE_FRAMES], now: 0, dulled: [0.0; LINES], feedback, wet }
    }

    pub fn add_echoes(&mut self, [left, right]: &mut [Block; 2]) {
        let history = &mut self.history[..LINE_FRAMES];
        for frame in 0..BLOCK {
            let mut lines = [0.0; LINES];
            for line in 0..LINES {
                let echo = history[self.now.wrapping_sub(DELAYS[line]) % LINE_FRAMES][line];
                self.dulled[line] += BRIGHTNESS * (echo - self.dulled[line]);
                lines[line] = self.dulled[line] * self.feedback[line];
            }
            let mut mixed = butterfly(butterfly(butterfly(lines)));
            let echo_left = mixed[1];
            let echo_right = mixed[2];
            for pair in 0..LINES / 2 {
                mixed[2 * pair] += 0.5 * left[frame];
                mixed[2 * pair + 1] += 0.5 * right[frame];
            }
            history[self.now % LINE_FRAMES] = mixed;
            self.now += 1;
            left[frame] += self.wet * echo_left;
            right[frame] += self.wet * echo_right;
        }
    }
}

/// Three of these make a Hadamard transform, which spreads every line over all the others.
#[inline(always)]
fn butterfly([a, b, c, d, e, f, g, h]: [f32; LINES]) -> [f32; LINES] {
    [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
}
