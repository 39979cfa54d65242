// What index.html, miniquad's gl.js and quad-snd's audio.js define, and what the wasm exports.

declare function showFailure(kind: "download" | "browser" | "webgl" | "graphics" | "crash"): void;
/** `key` is one of those in messages.json. */
declare function pageMessage(key: string): string;
declare function showMessage(element: HTMLElement, key: string): void;
declare function showLanguage(tag: string): void;

declare const canvas: HTMLCanvasElement;
/** gl.js adds the functions of the extension for vertex arrays. */
declare const gl: WebGLRenderingContext
  & Pick<WebGL2RenderingContext, "createVertexArray" | "bindVertexArray" | "deleteVertexArray">;
declare const importObject: { env: Record<string, Function> };
declare const plugins: unknown[];
declare function register_plugins(plugins: unknown[]): void;
/** GLFW's number for a `KeyboardEvent.code`. */
declare function into_sapp_keycode(code: string): number | undefined;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare let audio_context: AudioContext | undefined;
declare function audio_play_buffer(sound: number, volume: number, isLooped: number): number;

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  gemfall_resize(
    width: number, height: number, left: number, top: number, right: number, bottom: number, pixelRatio: number,
  ): void;
  gemfall_advance(): void;
  gemfall_think(seconds: number): number;
  gemfall_back(): void;
  gemfall_hide(): void;
  gemfall_show(): void;
  gemfall_tab(isForward: boolean): number;
  gemfall_prefer_reduced_motion(isPreferred: boolean): void;
  gemfall_paste(length: number): void;
  gemfall_type(length: number): void;
  gemfall_drop(length: number): void;
  gemfall_copied(): void;
  gemfall_pack_settled(nameLength: number): void;
  gemfall_system_language_changed(): void;
  gemfall_storage_risk(isInAnotherSite: boolean): void;
  gemfall_script(length: number): number;
}

interface Window {
  __game?: Record<string, (...parameters: unknown[]) => unknown>;
}
