package app.gemfall;

import android.view.SurfaceHolder;
import android.view.SurfaceView;
import quad_native.QuadNative;

/** Stands between the surface and miniquad, which spins if it loses the surface while a frame is wanted. */
class SurfaceGuard implements SurfaceHolder.Callback {
    private final SurfaceView view;
    private final SurfaceHolder.Callback miniquad;
    boolean isInFront;

    private static native void awaitFirstFrame();

    /** Returns whether the game has parked, and wants no more frames. */
    private static native boolean awaitLastFrame();

    SurfaceGuard(SurfaceView view) {
        this.view = view;
        miniquad = (SurfaceHolder.Callback) view;
        view.getHolder().removeCallback(miniquad);
        view.getHolder().addCallback(this);
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        miniquad.surfaceCreated(holder);
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        // Undoes the pause below, where only the surface went away. The density may have changed too.
        if (isInFront) QuadNative.activityOnResume();
        view.requestApplyInsets();
        miniquad.surfaceChanged(holder, format, width, height);
    }

    /** A game that is slow to park keeps the dead surface, where its last frame fails harmlessly. */
    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        awaitFirstFrame();
        QuadNative.activityOnPause();
        if (awaitLastFrame()) miniquad.surfaceDestroyed(holder);
    }
}
