package app.gemfall;

import android.content.Intent;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.BadParcelableException;
import android.os.Build;
import android.os.Bundle;
import android.os.LocaleList;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.SurfaceView;
import android.view.ViewGroup;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.Collections;
import quad_native.QuadNative;

/** Adds to miniquad's activity what a phone game needs. The other side is src/platform/android/activity.rs. */
public class GameActivity extends MainActivity {
    private SurfaceView surface;
    private SurfaceGuard guard;
    private MusicFocus music;

    private static native void textShared(String text);

    @Override
    public void onCreate(Bundle state) {
        Screen.changed(getResources().getDisplayMetrics().density, 0, 0, 0, 0);
        super.onCreate(state);
        ViewGroup layout = (ViewGroup) ((ViewGroup) findViewById(android.R.id.content)).getChildAt(0);
        // miniquad's listener pads the picture away from the bars. The game fills the screen and avoids them itself.
        layout.setOnApplyWindowInsetsListener(new Screen());
        Screen.hideBars(getWindow());
        surface = (SurfaceView) layout.getChildAt(0);
        guard = new SurfaceGuard(surface);
        music = new MusicFocus((AudioManager) getSystemService(AUDIO_SERVICE));
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        // Before Android 9 the first use of the clipboard must be on this thread.
        getSystemService(CLIPBOARD_SERVICE);
        if (Build.VERSION.SDK_INT >= 33) {
            getOnBackInvokedDispatcher().registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT,
                new OnBackInvokedCallback() { public void onBackInvoked() { onBackPressed(); } });
        }
        // A task that is brought back is given its first intent again.
        if (state == null && (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            onNewIntent(getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        try {
            CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
            if (text != null) textShared(text.toString());
        } catch (BadParcelableException unknownClass) {
            // Before Android 13, reading one extra unpacks them all, and the sender may have added objects of its own.
        }
    }

    /** miniquad's would end the activity. */
    @Override
    public void onBackPressed() {
        QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_BACK);
        QuadNative.surfaceOnKeyUp(KeyEvent.KEYCODE_BACK);
    }

    /** miniquad swallows every key, and the system acts only on those that come back unhandled. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int code = event.getKeyCode();
        boolean isVolume = code == KeyEvent.KEYCODE_VOLUME_UP || code == KeyEvent.KEYCODE_VOLUME_DOWN
            || code == KeyEvent.KEYCODE_VOLUME_MUTE;
        return !isVolume && super.dispatchKeyEvent(event);
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        if (hasFocus) Screen.hideBars(getWindow());
    }

    @Override
    protected void onResume() {
        music.take();
        super.onResume();
        guard.isInFront = true;
    }

    @Override
    protected void onPause() {
        guard.isInFront = false;
        super.onPause();
        music.release();
    }

    /** The library cannot start twice in one process. Every move is saved as it is made. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        android.os.Process.killProcess(android.os.Process.myPid());
    }

    // The game's thread calls the rest.

    public String filesFolder() {
        return getFilesDir().getPath();
    }

    /** In the player's order, such as "de-AT,en-GB". */
    public String languages() {
        return LocaleList.getDefault().toLanguageTags();
    }

    public boolean prefersReducedMotion() {
        return Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f;
    }

    public void leave() {
        moveTaskToBack(true);
    }

    public void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        startActivity(Intent.createChooser(send, null));
    }

    public void askForLine(String question, String text, int mostLetters, boolean isNumber) {
        runOnUiThread(new LineDialog(this, question, text, mostLetters, isNumber));
    }

    public void keepAwake(final boolean isWanted) {
        runOnUiThread(new Runnable() { public void run() { surface.setKeepScreenOn(isWanted); } });
    }

    /** Unlike the vibrator, this needs no permission, and follows the phone's own setting. */
    public void vibrate(final int feedback) {
        runOnUiThread(new Runnable() { public void run() { surface.performHapticFeedback(feedback); } });
    }

    public void reserveForSwipes(int left, int top, int right, int bottom) {
        if (Build.VERSION.SDK_INT < 29) return;
        final Rect area = new Rect(left, top, right, bottom);
        runOnUiThread(new Runnable() {
            public void run() { surface.setSystemGestureExclusionRects(Collections.singletonList(area)); }
        });
    }
}
