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
    const NUMBERS: &str = "0 1 2 3 4 5 11 12 13 30 31 60 61 99 100 101 127 255 256 999 1000 65535 999999 1000000 10101 \
        20261226 99991231 2147483647 4294967294 4294967295 999999999999 9223372036854775807 18446744073709551615 \
        -1 null true [] {} ZZ ZZZZZZZF ZZZZZZZZZZZZZZZF";
    const WORDS: &str = "zen classic cascade blitz ladder journey depths puzzle daily link challenge practice none gems \
        ladder:1000000 journey:60 puzzle:100 daily:0001-01-01 daily:9999-12-31 deleted received hinted stuck skipped";

    /// Replaces a run of digits or any one character with a number, or what lies between two quotes with a word.
    fn with_an_edge(input: &[u8], seed: usize) -> Option<Vec<u8>> {
        let (edges, is_in_run): (_, fn(&u8) -> bool) = match seed % 4 {
            0 => (WORDS, |&byte| byte != b'"'),
            1 => (NUMBERS, |_| false),
            _ => (NUMBERS, u8::is_ascii_digit),
        };
        let edges: Vec<_> = edges.split(' ').collect();
        let mut runs: Vec<_> = input.chunk_by(|a, b| is_in_run(a) && is_in_run(b)).collect();
        let places: Vec<_> =
            (0..runs.len()).filter(|&run| seed % 4 == 1 || is_in_run(&runs[run][0])).collect();
        let place = places[(seed >> 14).checked_rem(places.len())?];
        runs[place] = edges[(seed >> 2) % edges.len()].as_bytes();
        Some(runs.concat())
    }

    libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], length: usize, room: usize, seed: u32| {
        let edged = seed.is_multiple_of(3).then(|| with_an_edge(&buffer[..length], seed as usize));
        let length = match edged.flatten().filter(|input| input.len() <= room) {
            Some(input) => {
                buffer[..input.len()].copy_from_slice(&input);
                input.len()
            }
            None => libfuzzer_sys::fuzzer_mutate(buffer, length, room),
        };
        // A route opens the whole app, which would take nearly all the time if every input had one.
        buffer[0] = if seed.is_multiple_of(7) { buffer[0].max(1) } else { 0 };
        length
    });
}

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("run ./build.sh fuzz, which builds this with libFuzzer");
}
