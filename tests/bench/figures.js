// What the benchmark's parts share.

import { execFileSync } from "node:child_process";

/** A row of a Markdown table that also reads well as it is. */
export function row(figure, measured, target = "") {
  console.log(`| ${figure.replace(/^ +/, "… ").padEnd(54)} | ${String(measured).padEnd(26)} | ${target} |`);
}

/** The `figure: NAME = NUMBER` lines of the crate's measuring tests that have `filter` in their names. */
export function nativeFigures(filter, env = {}) {
  const parameters = ["test", "--locked", "--quiet", "--release", "--lib", filter, "--", "--ignored", "--nocapture"];
  const text = execFileSync("cargo", [...parameters, "--test-threads=1"], {
    encoding: "utf8", env: { ...process.env, ...env },
  });
  const figures = new Map([...text.matchAll(/figure: (\w+) = (\S+)/g)].map(([, name, value]) => [name, Number(value)]));
  return (name) => {
    if (!figures.has(name)) throw new Error(`no test printed the figure ${name}`);
    return figures.get(name);
  };
}
