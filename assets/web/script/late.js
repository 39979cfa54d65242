// The code and data that a first board does not need. They arrive after the first frame, and fill in the wasm's table
// and memory.

const ADDRESS = new URL("late.wasm", import.meta.url);

export class LateCodeMissing extends Error {}

/** A quick build is not split, and asks for no placeholder. */
let isMissing = false;
/** @type {ArrayBuffer | null} from its download until it is linked */
let code = null;

export function hasAllCode() {
  return !isMissing;
}

/** @param {WebAssembly.Module} module */
function link(module) {
  if (isMissing) new WebAssembly.Instance(module, { early: /** @type {any} */ (wasm_exports) });
  isMissing = false;
  code = null;
}

/** The wasm cannot be left in mid-call, so a player who is quicker than the download waits for it here. */
function waitForLateCode() {
  const request = new XMLHttpRequest();
  request.open("GET", ADDRESS, false);
  // A request that blocks can only give text. This encoding keeps each byte in a character's low half.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${ADDRESS}: ${request.status}`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/**
 * @param {number} place in the wasm's table
 * @returns {Function} the late function that belongs there
 */
function lateFunction(place) {
  // Which table holds the placeholders, and under what name, depends on the version of wasm-split.
  const tables = Object.values(wasm_exports).filter((item) => item instanceof WebAssembly.Table && place < item.length);
  const before = tables.map((table) => table.get(place));
  try {
    link(new WebAssembly.Module(code ?? waitForLateCode()));
  } catch (cause) {
    throw new LateCodeMissing("the rest of the game could not be downloaded", { cause });
  }
  return tables.map((table) => table.get(place)).find((now, index) => now !== before[index]);
}

/** Stand-ins for the late functions, each named after its place. */
const placeholders = new Proxy({}, {
  get(_, place) {
    isMissing = true;
    return (/** @type {unknown[]} */ ...parameters) => lateFunction(Number(place))(...parameters);
  },
});

/**
 * @param {WebAssembly.Imports} imports
 * @returns {WebAssembly.Imports} these, and placeholders under any other name
 */
export function withPlaceholders(imports) {
  return new Proxy(imports, { get: (_, name) => imports[String(name)] ?? placeholders });
}

/** A failure is left for a placeholder to meet, by which time the network may be back. */
export async function fetchLateCode() {
  if (!isMissing || code) return;
  code = await fetch(ADDRESS).then((response) => (response.ok ? response.arrayBuffer() : null)).catch(() => null);
}

export async function linkLateCode() {
  await fetchLateCode();
  if (code) await WebAssembly.compile(code).then(link).catch(() => (code = null));
}
