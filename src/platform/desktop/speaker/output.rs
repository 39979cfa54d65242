//! Keeps a stream open on the default output, and opens another whenever that one is lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::Shared;
use crate::platform::desktop::faults;

/// A device is handed 10 ms at a time, and holds two such buffers.
const BUFFERS_A_SECOND: u32 = 100;
/// The wait between looks for a device, and the longest that an open one may go without asking for sound.
const PATIENCE: Duration = Duration::from_secs(3);
/// Lets the system choose its new default, and keeps a device that fails at once from being opened without pause.
const SETTLING_TIME: Duration = Duration::from_millis(200);
/// The effects that a device has held up for this long are not played late.
const STALL: Duration = Duration::from_millis(250);

/// How a stream's callbacks tell of its health.
#[derive(Clone)]
struct Signs {
    has_asked: Arc<AtomicBool>,
    lost: SyncSender<()>,
}

pub fn keep_playing(shared: &Arc<Shared>) -> ! {
    #[cfg(target_os = "linux")]
    silence_alsa();
    if !play_until_lost(shared) {
        faults::complain("no sound device; playing without sound");
    }
    loop {
        std::thread::sleep(SETTLING_TIME);
        if !play_until_lost(shared) {
            std::thread::sleep(PATIENCE);
        }
    }
}

/// Returns whether there was a device.
fn play_until_lost(shared: &Arc<Shared>) -> bool {
    let (lost, loss) = sync_channel(1);
    let signs = Signs { has_asked: Arc::default(), lost };
    shared.mixer().drop_effects();
    let Some(_stream) = outputs().find_map(|device| open(&device, shared, &signs)) else { return false };
    shared.is_playing.store(true, Ordering::Relaxed);
    while loss.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout)
        && signs.has_asked.swap(false, Ordering::Relaxed)
    {}
    shared.is_playing.store(false, Ordering::Relaxed);
    true
}

/// Some Linux systems run PipeWire without making it ALSA's default.
fn outputs() -> impl Iterator<Item = cpal::Device> {
    let host = cpal::default_host();
    let default = host.default_output_device();
    let pipewire = std::iter::once_with(move || host.device_by_id(&"alsa:pipewire".parse().ok()?));
    default.into_iter().chain(pipewire.flatten())
}

/// At the device's own rate, since asking for another would change it for every program on macOS.
fn open(device: &cpal::Device, shared: &Arc<Shared>, signs: &Signs) -> Option<Stream> {
    let preferred = device.default_output_config().ok()?;
    let short = BufferSize::Fixed(preferred.sample_rate() / BUFFERS_A_SECOND);
    let build = match preferred.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    [short, BufferSize::Default].into_iter().find_map(|buffer_size| {
        let config = StreamConfig { buffer_size, ..preferred.config() };
        let stream = build(device, config, Arc::clone(shared), signs.clone()).ok()?;
        stream.play().ok().map(|()| stream)
    })
}

fn build<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    shared: Arc<Shared>,
    Signs { has_asked, lost }: Signs,
) -> Result<Stream, cpal::Error> {
    let mut asked_at = Instant::now();
    let fill = move |buffer: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        has_asked.store(true, Ordering::Relaxed);
        buffer.fill(Sample::EQUILIBRIUM);
        let mut mixer = shared.mixer();
        if std::mem::replace(&mut asked_at, Instant::now()).elapsed() > STALL {
            mixer.drop_effects();
        }
        for frame in buffer.chunks_exact_mut(config.channels.into()) {
            let stereo = mixer.next_frame(config.sample_rate);
            match frame {
                [left, right, ..] => [*left, *right] = stereo.map(Sample::from_sample),
                mono => mono.fill(Sample::from_sample(0.5 * (stereo[0] + stereo[1]))),
            }
        }
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        // ALSA's plugin for PulseAudio fails like this as each stream starts, and cpal tries again without a pause.
        // If it goes on failing, the device stops asking for sound.
        ErrorKind::BackendError => std::thread::sleep(Duration::from_millis(1)),
        _ => _ = lost.try_send(()),
    };
    device.build_output_stream(config, fill, on_error, Some(PATIENCE))
}

/// ALSA prints a page about each device that is missing.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    #[link(name = "asound")]
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn say_nothing() {}
    // SAFETY: a C function may ignore its arguments.
    unsafe { snd_lib_error_set_handler(say_nothing) };
}
