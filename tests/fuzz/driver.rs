//! Hands the reader that `FUZZ_READER` names to libFuzzer. `./build.sh fuzz` builds and runs it.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
mod instrumented {
    use std::path::PathBuf;
    use std::sync::LazyLock;
    use std::{env, fs};

    use gemfall::fuzz::{READERS, Reader};

    static READER: LazyLock<&Reader> = LazyLock::new(|| {
        let name = env::var("FUZZ_READER").expect("FUZZ_READER is set");
        READERS.iter().find(|reader| reader.name == name).expect("FUZZ_READER names a reader")
    });

    fn write_samples() {
        let Some(corpus) = env::var_os("FUZZ_CORPUS").map(PathBuf::from) else { return };
        for (index, sample) in READER.samples().iter().enumerate() {
            fs::write(corpus.join(format!("sample-{index}")), sample).expect("the corpus can be written");
        }
    }

    libfuzzer_sys::fuzz_target!(init: write_samples(), |input: &[u8]| {
        READER.read(input);
    });

    /// Values at the edges of what a field can hold, which changing a byte at a time would take hours to reach.
    const EDGES: &str = "0 1 2 3 4 5 11 12 13 30 31 60 61 99 100 101 127 255 256 999 1000 65535 999999 1000000 10101 \
        20261226 99991231 2147483647 4294967294 4294967295 999999999999 9223372036854775807 18446744073709551615 \
        -1 null true [] {} ZZ ZZZZZZZF ZZZZZZZZZZZZZZZF";

    /// Replaces one run of digits, or any one character.
    fn with_an_edge(input: &[u8], seed: usize) -> Option<Vec<u8>> {
        let edges: Vec<_> = EDGES.split(' ').collect();
        let mut runs: Vec<_> = input.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).collect();
        let is_any_character = seed.is_multiple_of(4);
        let places: Vec<_> =
            (0..runs.len()).filter(|&run| is_any_character || runs[run][0].is_ascii_digit()).collect();
        let place = places[(seed >> 14).checked_rem(places.len())?];
        runs[place] = edges[(seed >> 2) % edges.len()].as_bytes();
        Some(runs.concat())
    }

    libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, room: usize, seed: u32| {
        let is_ours = seed.is_multiple_of(3);
        match is_ours.then(|| with_an_edge(&buffer[..length], seed as usize)).flatten() {
            Some(input) if input.len() <= room => {
                buffer[..input.len()].copy_from_slice(&input);
                input.len()
            }
            _ => libfuzzer_sys::fuzzer_mutate(buffer, length, room),
        }
    });
}

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("run ./build.sh fuzz, which builds this with libFuzzer");
}
