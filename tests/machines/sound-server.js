// A PulseAudio server of the tests' own, whose outputs are null sinks.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const STARTING_TRIES = 1000;

export class SoundServer {
  #folder = mkdtempSync(join(tmpdir(), "gemfall-sound-"));
  #recorders = [];
  /** What a program needs to play here, and nowhere else. */
  env = { PULSE_SERVER: `unix:${this.#folder}/socket`, ALSA_CONFIG_PATH: join(this.#folder, "alsa.conf") };
  #options = { env: { PATH: process.env.PATH, HOME: this.#folder, XDG_RUNTIME_DIR: this.#folder, ...this.env } };

  async start() {
    writeFileSync(this.env.ALSA_CONFIG_PATH, "pcm.default { type pulse }\n");
    this.process = spawn("pulseaudio", [
      "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no",
      `--load=module-native-protocol-unix auth-anonymous=1 socket=${this.#folder}/socket`,
      "--load=module-null-sink sink_name=speakers rate=48000",
    ], { ...this.#options, stdio: "ignore" });
    for (let tries = 0; tries < STARTING_TRIES; tries++) {
      if (spawnSync("pactl", ["get-sink-volume", "speakers"], this.#options).status === 0) return this;
      await sleep(50);
    }
    throw new Error("PulseAudio did not start");
  }

  pactl(...parameters) {
    return execFileSync("pactl", parameters, { ...this.#options, encoding: "utf8" }).trim();
  }

  /** Its `peak` is the highest level that the sink has played since it was last set to 0. Full scale is 1. */
  record(sink) {
    const recording = { peak: 0 };
    const format = ["--raw", "--format=u8", "--latency-msec=20"];
    const recorder = spawn("parec", [`--device=${sink}.monitor`, ...format], this.#options);
    recorder.stdout.on("data", (samples) => {
      for (const sample of samples) recording.peak = Math.max(recording.peak, Math.abs(sample - 128) / 128);
    });
    this.#recorders.push(recorder);
    return recording;
  }

  async stop() {
    for (const recorder of this.#recorders.splice(0)) recorder.kill();
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }
}
