//! Calls to and from the Java side, in `assets/android`.

use std::ffi::{CStr, CString};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use miniquad::native::android::ndk_sys::{JNIEnv, jboolean, jint, jmethodID, jobject, jvalue};
use miniquad::native::android::{ACTIVITY, attach_jni_env};

use super::ALARM;
use crate::app::io::LineRequest;

/// How many Java objects one call may hold: the class, two arguments and a result.
const LOCAL_REFERENCES: jint = 4;
/// The longest that Android's own thread is kept waiting. After five seconds in all, the app counts as hung.
const FIRST_FRAME_PATIENCE: Duration = Duration::from_secs(3);
const LAST_FRAME_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub struct Screen {
    /// Physical pixels to one logical pixel.
    pub density: f32,
    /// Physical pixels covered on the left, top, right and bottom.
    pub insets: [i32; 4],
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen { density: 1.0, insets: [0; 4] });
static SHARED_TEXT: Mutex<Option<String>> = Mutex::new(None);
static TYPED_LINE: Mutex<Option<String>> = Mutex::new(None);
static MAY_PLAY_MUSIC: AtomicBool = AtomicBool::new(true);

pub fn screen() -> Screen {
    *SCREEN.lock().unwrap()
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gemfall_Screen_changed(
    _env: *mut JNIEnv,
    _class: jobject,
    density: f32,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    let new = Screen { density, insets: [left, top, right, bottom] };
    let old = std::mem::replace(&mut *SCREEN.lock().unwrap(), new);
    if old != new {
        ALARM.wake();
    }
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gemfall_SurfaceGuard_awaitFirstFrame(_env: *mut JNIEnv, _class: jobject) {
    ALARM.await_start(FIRST_FRAME_PATIENCE);
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gemfall_SurfaceGuard_awaitLastFrame(_env: *mut JNIEnv, _class: jobject) -> jboolean {
    ALARM.await_parking(LAST_FRAME_PATIENCE).into()
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gemfall_MusicFocus_allowMusic(
    _env: *mut JNIEnv,
    _class: jobject,
    is_allowed: jboolean,
) {
    MAY_PLAY_MUSIC.store(is_allowed != 0, Ordering::Relaxed);
    ALARM.wake();
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gemfall_GameActivity_textShared(env: *mut JNIEnv, _class: jobject, text: jobject) {
    // SAFETY: Java passes its own environment and a string.
    *SHARED_TEXT.lock().unwrap() = unsafe { text_of(env, text) };
    ALARM.wake();
}

#[unsafe(no_mangle)]
extern "C" fn Java_app_gemfall_LineDialog_lineTyped(env: *mut JNIEnv, _class: jobject, text: jobject) {
    // SAFETY: Java passes its own environment and a string.
    *TYPED_LINE.lock().unwrap() = unsafe { text_of(env, text) };
    ALARM.wake();
}

/// Opens a dialog, whose answer [`take_typed_line`] gives.
pub fn ask_for_line(request: &LineRequest) {
    let texts = [request.question, &request.text].map(|text| CString::new(text).unwrap_or_default());
    // SAFETY: the arguments are those of the signature.
    with_method(c"askForLine", c"(Ljava/lang/String;Ljava/lang/String;IZ)V", |env, method| unsafe {
        let [question, text] =
            texts.each_ref().map(|text| jvalue { l: (**env).NewStringUTF.unwrap()(env, text.as_ptr()) });
        let arguments = [
            question,
            text,
            jvalue { i: request.most_letters as jint },
            jvalue { z: request.is_number.into() },
        ];
        (**env).CallVoidMethodA.unwrap()(env, ACTIVITY, method, arguments.as_ptr());
    });
}

pub fn take_typed_line() -> Option<String> {
    TYPED_LINE.lock().unwrap().take()
}

/// False during a call, and while another app plays.
pub fn may_play_music() -> bool {
    MAY_PLAY_MUSIC.load(Ordering::Relaxed)
}

/// What another app has shared with the game.
pub fn take_shared_text() -> Option<String> {
    SHARED_TEXT.lock().unwrap().take()
}

pub fn files_folder() -> Option<String> {
    ask_for_text(c"filesFolder")
}

/// In the player's order, with commas between them.
pub fn languages() -> String {
    ask_for_text(c"languages").unwrap_or_default()
}

pub fn clipboard() -> Option<String> {
    ask_for_text(c"getClipboardText")
}

/// Returns whether the clipboard took it.
pub fn copy(text: &str) -> bool {
    give_text(c"setClipboardText", text)
}

/// Returns whether the chooser opened.
pub fn share(text: &str) -> bool {
    give_text(c"share", text)
}

/// Returns whether the method threw nothing.
fn give_text(name: &CStr, text: &str) -> bool {
    let Ok(text) = CString::new(text) else { return false };
    // SAFETY: the argument is that of the signature.
    with_method(name, c"(Ljava/lang/String;)V", |env, method| unsafe {
        let text = jvalue { l: (**env).NewStringUTF.unwrap()(env, text.as_ptr()) };
        (**env).CallVoidMethodA.unwrap()(env, ACTIVITY, method, &text);
        (**env).ExceptionCheck.unwrap()(env) == 0
    })
}

pub fn prefers_reduced_motion() -> bool {
    // SAFETY: the method takes nothing.
    with_method(c"prefersReducedMotion", c"()Z", |env, method| unsafe {
        (**env).CallBooleanMethod.unwrap()(env, ACTIVITY, method) != 0
    })
}

/// `feedback` is one of Android's `HapticFeedbackConstants`.
pub fn vibrate(feedback: i32) {
    tell(c"vibrate", c"(I)V", [feedback]);
}

/// Physical pixels: left, top, right and bottom. All zero for none.
pub fn reserve_for_swipes(edges: [i32; 4]) {
    tell(c"reserveForSwipes", c"(IIII)V", edges);
}

pub fn keep_awake(is_wanted: bool) {
    let argument = jvalue { z: is_wanted.into() };
    // SAFETY: the argument is that of the signature.
    with_method(c"keepAwake", c"(Z)V", |env, method| unsafe {
        (**env).CallVoidMethodA.unwrap()(env, ACTIVITY, method, &argument);
    });
}

pub fn leave() {
    tell(c"leave", c"()V", []);
}

fn tell<const COUNT: usize>(name: &CStr, signature: &CStr, numbers: [i32; COUNT]) {
    let arguments = numbers.map(|i| jvalue { i });
    // SAFETY: each signature above takes just these integers.
    with_method(name, signature, |env, method| unsafe {
        (**env).CallVoidMethodA.unwrap()(env, ACTIVITY, method, arguments.as_ptr());
    });
}

fn ask_for_text(name: &CStr) -> Option<String> {
    // SAFETY: the method takes nothing, and returns a string.
    with_method(name, c"()Ljava/lang/String;", |env, method| unsafe {
        text_of(env, (**env).CallObjectMethod.unwrap()(env, ACTIVITY, method))
    })
}

/// Java's UTF-8 spells emoji in a way of its own, on which miniquad's reader panics. `string` may be null.
unsafe fn text_of(env: *mut JNIEnv, string: jobject) -> Option<String> {
    // SAFETY: the characters are copied before they are released.
    (!string.is_null()).then(|| unsafe {
        let characters = (**env).GetStringUTFChars.unwrap()(env, string, std::ptr::null_mut());
        let text = CStr::from_ptr(characters).to_string_lossy().into_owned();
        (**env).ReleaseStringUTFChars.unwrap()(env, string, characters);
        text
    })
}

/// The game's thread never returns to Java, so nothing else would free its references or clear an exception.
fn with_method<T>(name: &CStr, signature: &CStr, call: impl FnOnce(*mut JNIEnv, jmethodID) -> T) -> T {
    // SAFETY: miniquad sets the activity before the game starts, and keeps a global reference to it.
    unsafe {
        let env = attach_jni_env();
        (**env).PushLocalFrame.unwrap()(env, LOCAL_REFERENCES);
        let class = (**env).GetObjectClass.unwrap()(env, ACTIVITY);
        let method = (**env).GetMethodID.unwrap()(env, class, name.as_ptr(), signature.as_ptr());
        assert!(!method.is_null(), "the activity has no method {name:?}");
        let result = call(env, method);
        (**env).ExceptionClear.unwrap()(env);
        (**env).PopLocalFrame.unwrap()(env, std::ptr::null_mut());
        result
    }
}
