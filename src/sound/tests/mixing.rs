//! Loading, thinning, volumes, and the promise that nothing clips.

use super::desk::*;
use crate::sound::Sound::*;
use crate::sound::cues::{self, CUES};
use crate::sound::music::TRACKS;
use crate::sound::player::Player;
use crate::sound::score::scatter;
use crate::sound::voices::{CEILING, START_SLACK_S};
use crate::sound::{Sound, Volumes};

fn starts_of(desk: &Desk, sound: Sound) -> Vec<Start> {
    let index = cues::index_of(sound).unwrap();
    let clips = cues::clip_of(index, 0)..cues::clip_of(index + 1, 0);
    desk.starts.iter().copied().filter(|start| clips.contains(&start.clip)).collect()
}

fn full_peak(sound: Sound) -> f32 {
    CUES[cues::index_of(sound).unwrap()].peak
}

#[test]
fn every_sound_alone_plays_at_its_own_level() {
    let mut player = loaded();
    #[rustfmt::skip]
    let sounds = [
        Button, Select, Swap, Refuse, Land, Match(0), Match(255), Forge, Line, Bomb, Burst, Rainbow, Combo, Ice,
        Crate, Chain, Rustle, Sprout, Key, Collect, GoalMet, Shuffle, Star(0), Star(255), Win, Lose,
    ];
    for sound in sounds {
        player.device.starts.clear();
        player.play(sound);
        step(&mut player, 5.0);
        let [start] = starts_of(&player.device, sound)[..] else { panic!("{sound:?} did not play once") };
        assert!((player.device.peak_of(&start) - full_peak(sound)).abs() < 0.001, "{sound:?}");
    }
}

#[test]
fn a_busy_turn_keeps_every_chime_and_every_kind_of_sound_and_does_not_clip() {
    let mut player = loaded();
    let script = busy_turn();
    perform(&mut player, &script, BUSY_TURN_S);
    let desk = &player.device;
    assert!((0.4..1.0).contains(&peak(&desk.mix(BUSY_TURN_S, 1, |sample| sample))));
    assert!(desk.starts.len() < script.len() / 5, "{} of {} played", desk.starts.len(), script.len());
    for (_, sound) in script {
        let loudest = starts_of(desk, sound).iter().map(|start| desk.peak_of(start)).fold(0.0, f32::max);
        assert!(loudest > 0.5 * full_peak(sound), "{sound:?} reaches only {loudest}");
    }
    let chimes = starts_of(desk, Match(0));
    assert_eq!(chimes.len(), usize::from(BUSY_TURN_STEPS));
    assert!(chimes.iter().all(|chime| desk.peak_of(chime) > 0.7 * full_peak(Match(0))));
}

#[test]
fn a_flood_cannot_clip_even_if_every_wave_lines_up() {
    const SECONDS: f32 = 8.0;
    let music: f32 = TRACKS.iter().map(|track| track.peak).sum();
    assert!(CEILING + music < 0.99);
    assert!(frames_in(START_SLACK_S) > ALSA_BUFFER);
    let mut player = loaded();
    let mut draws = (0..).map(|seed| scatter(seed).abs());
    for (chance, longest_frame_s) in [(1.0, 0.004), (1.0, 0.25), (0.1, 0.03), (0.04, 0.03)] {
        player.update(5.0, || true);
        player.device.now_s = 0.0;
        player.device.starts.clear();
        while player.device.now_s < f64::from(SECONDS) {
            for cue in CUES.iter().filter(|_| draws.next().unwrap() <= chance) {
                player.play(cue.sound);
            }
            step(&mut player, longest_frame_s * draws.next().unwrap());
        }
        for buffer in [1, ALSA_BUFFER] {
            let worst = peak(&player.device.mix(SECONDS, buffer, f32::abs));
            assert!((0.4..=CEILING).contains(&worst), "{worst} at chance {chance}, buffer {buffer}");
        }
    }
}

#[test]
fn a_hail_of_landings_is_thinned_varied_and_softened_and_leaves_room_for_a_bomb() {
    let mut player = loaded();
    let mut script: Vec<_> = (0..1000).map(|piece| (piece as f32 / 1000.0, Land)).collect();
    script.push((0.9, Bomb));
    perform(&mut player, &script, 1.0);
    let desk = &player.device;
    let landings = starts_of(desk, Land);
    assert!((10..=17).contains(&landings.len()), "{}", landings.len());
    assert!(landings.windows(2).all(|pair| pair[0].clip != pair[1].clip));
    assert!(desk.peak_of(&landings[9]) < 0.7 * desk.peak_of(&landings[0]));
    assert!(desk.peak_of(&starts_of(desk, Bomb)[0]) > 0.99 * full_peak(Bomb));
}

#[test]
fn volumes_apply_at_once_and_never_exceed_full() {
    let mut player = loaded();
    for (position, share) in [(0.25, 0.125), (0.0, 0.0), (7.0, 1.0), (-1.0, 0.0), (f32::NAN, 0.0), (1.0, 1.0)]
    {
        player.device.starts.retain(|start| start.looped);
        player.set_volumes(Volumes { effects: position, music: position });
        player.play(Bomb);
        step(&mut player, 5.0);
        let peaks = TRACKS.iter().map(|track| track.peak).chain([full_peak(Bomb)]);
        assert_eq!(player.device.starts.len(), TRACKS.len() + usize::from(share > 0.0));
        for (start, full) in player.device.starts.iter().zip(peaks) {
            assert!((player.device.peak_of(start) - share * full).abs() < 0.001, "at {position}");
        }
    }
}

#[test]
fn effects_come_first_and_music_is_made_only_when_wanted_and_loaded_only_in_a_lull() {
    let mut player = Player::new(Desk { is_slow_to_load: true, ..Desk::default() });
    player.set_volumes(Volumes { effects: 1.0, music: 0.0 });
    let mut frames = 0;
    while player.is_loading() {
        player.play(Land);
        step(&mut player, FRAME_S);
        frames += 1;
        assert!(player.device.clips.len() <= frames);
    }
    assert!(frames < 90, "the effects take {frames} frames");
    assert_eq!(player.device.clips.len(), cues::effect_clips());

    player.set_volumes(Volumes { effects: 1.0, music: 1.0 });
    for _ in 0..200 {
        player.play(Match(0));
        step(&mut player, FRAME_S);
    }
    assert_eq!(player.device.clips.len(), cues::effect_clips());
    perform(&mut player, &[], 5.0);
    assert!(!player.is_loading());
    let loops: Vec<_> = player.device.starts.iter().filter(|start| start.looped).collect();
    assert_eq!(loops.len(), TRACKS.len());
    assert!(loops.iter().all(|start| start.at_s == loops[0].at_s));
}

#[test]
fn a_clip_that_never_decodes_is_not_played_and_does_not_keep_frames_coming() {
    let mut player = Player::new(Desk { stuck_at: Some(1), ..Desk::default() });
    player.set_volumes(Volumes { effects: 1.0, music: 0.0 });
    perform(&mut player, &[(3.0, Button), (3.0, Bomb)], 4.0);
    assert_eq!(player.device.starts.len(), 1);
    assert!(player.is_loading());
    perform(&mut player, &[], 10.0);
    assert!(!player.is_loading());
}

#[test]
fn without_a_device_nothing_is_made_and_no_effect_is_kept_for_later() {
    let mut player = Player::new(Desk { is_unplugged: true, ..Desk::default() });
    player.update(FRAME_S, || true);
    assert!(!player.is_loading() && player.device.clips.is_empty());
    player.device.is_unplugged = false;
    assert!(player.is_loading());

    let mut player = loaded();
    player.device.is_unplugged = true;
    player.play(Win);
    player.device.is_unplugged = false;
    player.update(FRAME_S, || true);
    assert!(starts_of(&player.device, Win).is_empty());
}

#[test]
fn the_music_gives_way_to_another_app_and_comes_back_at_its_volume() {
    let mut player = loaded();
    let gains =
        |player: &Player<Desk>| player.device.starts.iter().map(|start| start.gain).collect::<Vec<_>>();
    let full = gains(&player);
    player.allow_music(false);
    player.set_volumes(Volumes { effects: 1.0, music: 0.25 });
    assert_eq!(gains(&player), [0.0; TRACKS.len()]);
    player.allow_music(true);
    assert_eq!(gains(&player), full.iter().map(|gain| gain / 8.0).collect::<Vec<_>>());
}

#[test]
fn heat_brings_loops_in_one_by_one_within_the_musics_headroom_and_calm_returns() {
    let mut player = loaded();
    let mut heard_at = |heat| {
        player.set_heat(heat);
        perform(&mut player, &[], 1.0);
        let peaks: Vec<_> = player.device.starts.iter().map(|start| player.device.peak_of(start)).collect();
        assert!(CEILING + peaks.iter().sum::<f32>() < 0.99, "at {heat}");
        peaks.iter().filter(|&&peak| peak > 0.0).count()
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 0].map(&mut heard_at), [3, 2, 3, 4, 5, 5, 3]);
}

#[test]
fn the_music_starts_during_unbroken_play_unless_loading_it_would_hold_up_a_frame() {
    let has_music = |is_slow_to_load| {
        let mut player = Player::new(Desk { is_slow_to_load, ..Desk::default() });
        let bombs = Vec::from_iter((0..100).map(|tenth| (0.1 * tenth as f32, Bomb)));
        perform(&mut player, &bombs, 10.0);
        player.device.starts.iter().any(|start| start.looped)
    };
    assert_eq!([false, true].map(has_music), [true, false]);
}

#[test]
fn busy_frames_make_less_but_make_the_same_clips_in_the_end() {
    let load = |has_time: bool| {
        let mut player = Player::new(Desk::default());
        player.set_volumes(Volumes { effects: 1.0, music: 0.0 });
        let mut frames = 0;
        while player.is_loading() {
            player.update(FRAME_S, || has_time);
            frames += 1;
        }
        (frames, player.device.clips)
    };
    let [(idle_frames, idle_clips), (busy_frames, busy_clips)] = [true, false].map(load);
    assert!((2 * idle_frames..=4 * idle_frames).contains(&busy_frames), "{idle_frames}, {busy_frames}");
    assert!(idle_clips == busy_clips);
}
