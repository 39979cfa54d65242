package app.gemfall;

import android.media.AudioManager;

/** Keeps the game's music off a call, a podcast or the player's own music. */
class MusicFocus implements AudioManager.OnAudioFocusChangeListener {
    private final AudioManager audio;

    private static native void allowMusic(boolean isAllowed);

    MusicFocus(AudioManager audio) {
        this.audio = audio;
    }

    /** Call it before the game's own sound starts, which would count as music. Whoever is playing is left to play. */
    void take() {
        allowMusic(!audio.isMusicActive()
            && audio.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN)
                == AudioManager.AUDIOFOCUS_REQUEST_GRANTED);
    }

    void release() {
        audio.abandonAudioFocus(this);
    }

    @Override
    public void onAudioFocusChange(int change) {
        allowMusic(change == AudioManager.AUDIOFOCUS_GAIN);
    }
}
