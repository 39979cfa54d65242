// Scripts that run in the page before the game does.

/** Time stands still until `clock.run(seconds)`, which plays it through at 60 frames a second, or `rate`. */
export function virtualClock() {
  let now = 0;
  let lastId = 0;
  const frames = new Map();
  const timers = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (frames.set(++lastId, callback), lastId);
  window.setTimeout = (callback, delay = 0) => (timers.set(++lastId, { callback, due: now + delay }), lastId);
  window.clearTimeout = (id) => timers.delete(id);
  window.clock = {
    run(seconds, rate = 60) {
      const count = Math.max(1, Math.round(seconds * rate));
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / rate;
        for (const [id, { callback, due }] of [...timers]) if (due <= now && timers.delete(id)) callback();
        const callbacks = [...frames.values()];
        frames.clear();
        for (const callback of callbacks) callback(now);
      }
    },
  };
}

/**
 * Counts what each frame asks of WebGL, into `probe.frames`. While `probe.isBlind`, draws to the screen are counted
 * and then dropped: a software renderer would spend most of a long test on pictures that nobody looks at.
 * `dropsArt` also drops those into textures, which are made once and would be missed in later pictures.
 */
export function frameProbe({ isBlind, dropsArt }) {
  const probe = (window.probe = { isBlind, frames: [] });
  const realNow = Performance.prototype.now.bind(performance);
  let frame = {};
  let isOffScreen = false;
  const isDropped = () => (isOffScreen ? dropsArt : probe.isBlind);
  const bindFramebuffer = WebGLRenderingContext.prototype.bindFramebuffer;
  WebGLRenderingContext.prototype.bindFramebuffer = function (target, framebuffer) {
    isOffScreen = Boolean(framebuffer);
    bindFramebuffer.call(this, target, framebuffer);
  };
  const count = (name, counter, isDrawing) => {
    const original = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...parameters) {
      frame[counter]++;
      if (!(isDrawing && isDropped())) original.apply(this, parameters);
    };
  };
  for (const name of ["drawElements", "drawArrays"]) count(name, "draws", true);
  count("clear", "clears", true);
  for (const name of ["texImage2D", "texSubImage2D", "compressedTexImage2D"]) count(name, "uploads", false);

  const getExtension = WebGLRenderingContext.prototype.getExtension;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    const counted = (call) => (...parameters) => {
      frame.draws++;
      if (!isDropped()) extension[call](...parameters);
    };
    return {
      vertexAttribDivisorANGLE: (index, divisor) => extension.vertexAttribDivisorANGLE(index, divisor),
      drawArraysInstancedANGLE: counted("drawArraysInstancedANGLE"),
      drawElementsInstancedANGLE: counted("drawElementsInstancedANGLE"),
    };
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const { exports } = (await instantiate(...parameters)).instance;
    const countedFrame = () => {
      frame = { draws: 0, clears: 0, uploads: 0 };
      const began = realNow();
      exports.frame();
      frame.ms = realNow() - began;
      probe.frames.push(frame);
    };
    return { instance: { exports: { ...exports, frame: countedFrame } } };
  };
}

/** Keeps, in `audio`, the page's audio context, the sounds being decoded, how many have started, and if music has. */
export function audioProbe() {
  const audio = (window.audio = { decodings: [], started: 0 });
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (...parameters) {
    audio.context = this;
    audio.decodings.push(decodeAudioData.apply(this, parameters));
    return audio.decodings.at(-1);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...parameters) {
    audio.started++;
    audio.hasMusic ||= this.loop;
    start.apply(this, parameters);
  };
}

/** Fresh seeds are the same in every run, so that a failure can be repeated. */
export function fixedChance() {
  crypto.getRandomValues = (numbers) => numbers.fill(1);
}

/** Headless Chromium never hides a tab, so `setHidden` plays the browser's part. */
export function hideableTab() {
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  Object.defineProperty(document, "visibilityState", { get: () => (isHidden ? "hidden" : "visible") });
  window.setHidden = (hidden) => {
    isHidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** Keeps, in `spoken`, the text that is added to any live region. */
export function screenReader() {
  window.spoken = [];
  new MutationObserver((changes) => {
    const added = changes.filter(({ target }) => target.closest?.("[aria-live]")).flatMap((c) => [...c.addedNodes]);
    window.spoken.push(...added.map((node) => node.textContent));
  }).observe(document, { childList: true, subtree: true });
}
