// Lists the methods that a dex file defines. The SDK's dexdump would, but not every SDK has it.

const NATIVE = 0x100;
/** Where the header keeps each table's offset, and the bytes in one of its rows. */
const TABLES = { strings: [60, 4], types: [68, 4], prototypes: [76, 12], methods: [92, 8], classes: [100, 32] };
const CLASS_COUNT = 96;

export function methodsOf(dex) {
  const word = (offset) => dex.readUInt32LE(offset);
  const row = (table, index) => word(TABLES[table][0]) + index * TABLES[table][1];
  const numbersAt = (offset) => () => {
    let value = 0;
    for (let shift = 0, isLast = false; !isLast; shift += 7) {
      isLast = dex[offset] < 0x80;
      value |= (dex[offset++] & 0x7f) << shift;
    }
    return value;
  };
  // Every name here is shorter than 128 characters, so its length takes one byte.
  const string = (index) => {
    const start = word(row("strings", index)) + 1;
    return dex.toString("utf8", start, dex.indexOf(0, start));
  };
  const type = (index) => string(word(row("types", index)));
  const signature = (index) => {
    const list = word(row("prototypes", index) + 8);
    const parameters = Array.from({ length: list && word(list) }, (_, n) => type(dex.readUInt16LE(list + 4 + 2 * n)));
    return `(${parameters.join("")})${type(word(row("prototypes", index) + 4))}`;
  };

  const methods = [];
  for (let index = 0; index < word(CLASS_COUNT); index++) {
    const data = word(row("classes", index) + 24);
    if (!data) continue;
    const next = numbersAt(data);
    const [staticFields, fields, ...methodCounts] = [next(), next(), next(), next()];
    for (let skipped = 0; skipped < 2 * (staticFields + fields); skipped++) next();
    for (const count of methodCounts) {
      for (let n = 0, id = 0; n < count; n++) {
        const [step, flags] = [next(), next(), next()];
        const method = row("methods", (id += step));
        methods.push({
          owner: type(dex.readUInt16LE(method)),
          name: string(word(method + 4)),
          signature: signature(dex.readUInt16LE(method + 2)),
          isNative: Boolean(flags & NATIVE),
        });
      }
    }
  }
  return methods;
}
