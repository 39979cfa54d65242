// What the benchmark's parts share.

import { execFileSync } from "node:child_process";

export const PHONE = { width: 390, height: 844 };

/** @param {number[]} numbers @param {number} share from 0 for the least to 1 for the greatest */
export function quantile(numbers, share) {
  return [...numbers].sort((a, b) => a - b)[Math.round(share * (numbers.length - 1))];
}

/** @param {number[]} numbers */
export const median = (numbers) => quantile(numbers, 0.5);

/** @param {number} number */
export const whole = (number) => Math.round(number).toLocaleString("en");

/** @param {number[]} seconds */
export const range = (seconds) => `${Math.min(...seconds).toFixed(2)} to ${Math.max(...seconds).toFixed(2)} s`;

/** @param {...string} parameters @returns {string} what the tool prints */
export const tool = (...parameters) => execFileSync(process.env.GEMFALL_TOOL, parameters, { encoding: "utf8" });

/** A row of a Markdown table that also reads well as it is. */
export function row(figure, measured, target = "") {
  console.log(`| ${figure.replace(/^ +/, "… ").padEnd(54)} | ${String(measured).padEnd(26)} | ${target} |`);
}

/** What the crate's measuring tests print, if they have `filter` in their names. */
export function nativeOutput(filter, env = {}) {
  const parameters = ["test", "--locked", "--quiet", "--release", "--lib", filter, "--", "--ignored", "--nocapture"];
  return execFileSync("cargo", [...parameters, "--test-threads=1"], {
    encoding: "utf8", env: { ...process.env, ...env },
  });
}

/** Their `figure: NAME = NUMBER` lines. */
export function nativeFigures(filter, env = {}) {
  const text = nativeOutput(filter, env);
  const figures = new Map([...text.matchAll(/figure: (\w+) = (\S+)/g)].map(([, name, value]) => [name, Number(value)]));
  return (name) => {
    if (!figures.has(name)) throw new Error(`no test printed the figure ${name}`);
    return figures.get(name);
  };
}
