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
}

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("run ./build.sh fuzz, which builds this with libFuzzer");
}
