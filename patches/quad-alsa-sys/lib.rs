//! Stands in for quad-snd's ALSA bindings, which no build uses: only the web and Android play through quad-snd.
//!
//! Cargo lets one crate in a lock file claim a C library, whatever the target, and cpal's bindings claim ALSA too.
