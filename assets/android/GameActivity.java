package app.gemfall;

import android.graphics.Insets;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.provider.Settings;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.Collections;
import quad_native.QuadNative;

/** Adds to miniquad's activity what a phone game needs. The other side is src/platform/android/activity.rs. */
public class GameActivity extends MainActivity implements SurfaceHolder.Callback, View.OnApplyWindowInsetsListener {
    private SurfaceView surface;
    private boolean isInFront;

    /** Physical pixels to a logical one, and how many of them are covered on each side. */
    private static native void screenChanged(float density, int left, int top, int right, int bottom);

    private static native void awaitLastFrame();

    @Override
    public void onCreate(Bundle state) {
        screenChanged(getResources().getDisplayMetrics().density, 0, 0, 0, 0);
        super.onCreate(state);
        ViewGroup layout = (ViewGroup) ((ViewGroup) findViewById(android.R.id.content)).getChildAt(0);
        surface = (SurfaceView) layout.getChildAt(0);
        // miniquad's listener pads the picture away from the bars. The game fills the screen and avoids them itself.
        layout.setOnApplyWindowInsetsListener(this);
        // Callbacks run in the order in which they were added, and this one must go first.
        surface.getHolder().removeCallback((SurfaceHolder.Callback) surface);
        surface.getHolder().addCallback(this);
        surface.getHolder().addCallback((SurfaceHolder.Callback) surface);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        // Before Android 9 the first use of the clipboard must be on this thread.
        getSystemService(CLIPBOARD_SERVICE);
        hideBars();
        if (Build.VERSION.SDK_INT >= 33) {
            getOnBackInvokedDispatcher().registerOnBackInvokedCallback(
                OnBackInvokedDispatcher.PRIORITY_DEFAULT,
                new OnBackInvokedCallback() {
                    @Override
                    public void onBackInvoked() {
                        pressBack();
                    }
                });
        }
    }

    private void pressBack() {
        QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_BACK);
        QuadNative.surfaceOnKeyUp(KeyEvent.KEYCODE_BACK);
    }

    /** Reached before Android 13, when the game's view lacks the focus. miniquad's would end the activity. */
    @Override
    public void onBackPressed() {
        pressBack();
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
        super.onWindowFocusChanged(hasFocus);
        if (hasFocus) hideBars();
    }

    /** Sticky immersive mode, in which Android does not cap the area that is kept from its gestures. */
    private void hideBars() {
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            WindowInsetsController bars = getWindow().getInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }

    @Override
    public WindowInsets onApplyWindowInsets(View view, WindowInsets insets) {
        Rect covered = new Rect(insets.getSystemWindowInsetLeft(), insets.getSystemWindowInsetTop(),
            insets.getSystemWindowInsetRight(), insets.getSystemWindowInsetBottom());
        if (Build.VERSION.SDK_INT >= 30) {
            Insets all = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            covered.set(all.left, all.top, all.right, all.bottom);
        } else if (Build.VERSION.SDK_INT >= 28 && insets.getDisplayCutout() != null) {
            DisplayCutout cutout = insets.getDisplayCutout();
            covered.set(
                Math.max(covered.left, cutout.getSafeInsetLeft()), Math.max(covered.top, cutout.getSafeInsetTop()),
                Math.max(covered.right, cutout.getSafeInsetRight()), Math.max(covered.bottom, cutout.getSafeInsetBottom()));
        }
        screenChanged(getResources().getDisplayMetrics().density, covered.left, covered.top, covered.right, covered.bottom);
        return insets;
    }

    @Override
    protected void onResume() {
        super.onResume();
        isInFront = true;
    }

    @Override
    protected void onPause() {
        isInFront = false;
        super.onPause();
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        // Undoes the pause below, where only the surface went away. The density may have changed too.
        if (isInFront) QuadNative.activityOnResume();
        surface.requestApplyInsets();
    }

    /** The surface can go before the pause comes, and miniquad spins if a frame is still wanted by then. */
    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        QuadNative.activityOnPause();
        awaitLastFrame();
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

    public boolean prefersReducedMotion() {
        return Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1f) == 0f;
    }

    public void leave() {
        moveTaskToBack(true);
    }

    /** Unlike the vibrator, this needs no permission, and follows the phone's own setting. */
    public void vibrate(final int feedback) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                surface.performHapticFeedback(feedback);
            }
        });
    }

    public void reserveForSwipes(int left, int top, int right, int bottom) {
        if (Build.VERSION.SDK_INT < 29) return;
        final Rect area = new Rect(left, top, right, bottom);
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                surface.setSystemGestureExclusionRects(Collections.singletonList(area));
            }
        });
    }
}
