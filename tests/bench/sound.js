// Prints the desktop sound's rows of docs/performance.md. `./build.sh bench sound` builds what this needs.

import { SoundServer } from "../machines/sound-server.js";
import { nativeFigures, row } from "./figures.js";

const server = await new SoundServer().start();
try {
  const native = nativeFigures("cue_to_device", { ...server.env, GEMFALL_NULL_SINK: "yes" });
  const time = (name) => `${native(name).toFixed(1)} ms`;
  const delays = ["median", "longest"].map((part) => time(`sound_delay_ms_${part}`));
  row("Desktop sound, from cue to device: median, longest", delays.join(", "), "40 ms");
  row("  the most that making it adds to a frame", time("sound_update_ms_longest"));
} finally {
  await server.remove();
}
