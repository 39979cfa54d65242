//! A sound written down as partials: sines and bands of noise, each with its own time, pitch and envelope.

pub struct Score {
    pub partials: Vec<Partial>,
    pub seconds: f32,
    /// The time that the room's echo takes to fall by 60 dB.
    pub room_s: f32,
    /// How loud the room is beside the direct sound.
    pub wet: f32,
    /// Above 0, rounds off the peaks: the sound gains density and overtones at the same peak level.
    pub drive: f32,
    /// 2, or 1 for the mean of both sides.
    pub channels: usize,
    /// The most of its end that is faded to silence.
    pub longest_fade_s: f32,
}

#[derive(Clone, Copy)]
pub struct Partial {
    pub start_s: f32,
    pub hz: f32,
    pub gain: f32,
    pub attack_s: f32,
    /// The time to fall by 60 dB after the attack.
    pub ring_s: f32,
    pub glide_octaves: f32,
    pub glide_s: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// The width of a band of noise, as a share of `hz`; 0 for a sine.
    pub width: f32,
}

/// An instrument: its attack, and each overtone's frequency, gain and ring as shares of the note's.
pub struct Timbre {
    pub attack_s: f32,
    pub overtones: &'static [[f32; 3]],
}

/// A twin just off pitch shimmers; the inharmonic overtones are those of a free bar, and die first.
pub const GLASS: Timbre = Timbre {
    attack_s: 0.003,
    overtones: &[[1.0, 1.0, 1.0], [1.003, 0.25, 0.9], [2.76, 0.14, 0.3], [5.4, 0.03, 0.12]],
};
pub const BELL: Timbre = Timbre {
    attack_s: 0.005,
    overtones: &[[1.0, 1.0, 1.0], [2.002, 0.28, 0.6], [3.0, 0.07, 0.35], [4.01, 0.05, 0.18]],
};
/// Rich in low harmonics, so that a small speaker implies the fundamental that it cannot play.
pub const FELT: Timbre = Timbre {
    attack_s: 0.009,
    overtones: &[[1.0, 1.0, 1.0], [2.0, 0.5, 0.7], [3.0, 0.22, 0.45], [4.0, 0.08, 0.3]],
};
pub const WOOD: Timbre = Timbre {
    attack_s: 0.002,
    overtones: &[[1.0, 1.0, 1.0], [1.58, 0.8, 0.8], [2.31, 0.6, 0.6], [3.47, 0.3, 0.4]],
};
/// Close pairs of overtones beat against each other, as in a struck link.
pub const METAL: Timbre = Timbre {
    attack_s: 0.002,
    overtones: &[[1.0, 1.0, 1.0], [1.04, 0.6, 0.8], [1.51, 0.7, 0.7], [2.14, 0.5, 0.6], [2.23, 0.4, 0.5]],
};

/// Overtones above this only add glare.
const HIGHEST_HZ: f32 = 11_000.0;

/// The frequency of a MIDI note: 60 is middle C.
pub fn hz(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

/// The MIDI note so many steps above middle C in C major pentatonic, the scale of all tunes and chimes.
/// It has no semitones, so whichever of its notes meet, they agree.
pub fn scale(step: u8) -> u8 {
    60 + 12 * (step / 5) + [0, 2, 4, 7, 9][usize::from(step % 5)]
}

impl Score {
    /// An empty score in a small room.
    pub fn new(seconds: f32) -> Self {
        Self {
            partials: Vec::new(),
            seconds,
            room_s: seconds.min(1.2),
            wet: 0.5,
            drive: 0.0,
            channels: 2,
            longest_fade_s: 1.0,
        }
    }

    pub fn sine(&mut self, start_s: f32, hz: f32, gain: f32, ring_s: f32) -> &mut Partial {
        let index = self.partials.len();
        self.partials.push(Partial {
            start_s,
            hz,
            gain,
            attack_s: 0.003,
            ring_s,
            glide_octaves: 0.0,
            glide_s: 1.0,
            pan: 0.0,
            width: 0.0,
        });
        &mut self.partials[index]
    }

    pub fn noise(&mut self, start_s: f32, hz: f32, gain: f32, ring_s: f32) -> &mut Partial {
        let partial = self.sine(start_s, hz, gain, ring_s);
        partial.width = 0.7;
        partial
    }

    /// One note. Neighbouring notes stand a little apart, left and right, so that runs sparkle.
    pub fn strike(&mut self, timbre: &Timbre, start_s: f32, hz: f32, gain: f32, ring_s: f32) {
        let pan = scatter(hz as u32) * (hz / 3000.0).min(0.4);
        for &[ratio, gain_share, ring_share] in timbre.overtones {
            if hz * ratio < HIGHEST_HZ {
                let partial = self.sine(start_s, hz * ratio, gain * gain_share, ring_s * ring_share);
                partial.attack(timbre.attack_s).pan(pan);
            }
        }
    }

    /// MIDI notes one after another, `gap_s` apart.
    pub fn run(&mut self, timbre: &Timbre, start_s: f32, gap_s: f32, notes: &[u8], gain: f32, ring_s: f32) {
        for (index, &note) in notes.iter().enumerate() {
            self.strike(timbre, start_s + gap_s * index as f32, hz(note), gain, ring_s);
        }
    }

    /// A chord that swells and ebbs. Each note has a fainter twin a few cents away, and the two beat slowly.
    pub fn pad(&mut self, start_s: f32, notes: &[u8], gain: f32, attack_s: f32, ring_s: f32) {
        for &note in notes {
            for (detune, share, side) in [(1.0, 1.4, -0.2), (1.002, 0.6, 0.5)] {
                self.sine(start_s, hz(note) * detune, gain * share, ring_s).attack(attack_s).pan(side);
            }
        }
    }
}

impl Partial {
    pub fn attack(&mut self, seconds: f32) -> &mut Self {
        self.attack_s = seconds;
        self
    }

    pub fn glide(&mut self, octaves: f32, seconds: f32) -> &mut Self {
        self.glide_octaves = octaves;
        self.glide_s = seconds;
        self
    }

    pub fn pan(&mut self, pan: f32) -> &mut Self {
        self.pan = pan;
        self
    }
}

/// A fixed, random-looking number from -1 to 1 for each seed: the sounds are the same at every launch.
pub fn scatter(seed: u32) -> f32 {
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    bits as i32 as f32 / i32::MAX as f32
}
