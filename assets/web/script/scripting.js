// `window.__game`, for tests and for programs that play.

import { wake } from "./frames.js";
import { inGame, offer } from "./game.js";

const QUESTIONS = ["describe", "observe", "hasMove", "cellCenter"];
const COMMANDS = ["act", "setState"];

let answer = "";

/** @param {string} text */
export function receiveAnswer(text) {
  answer = text;
}

/**
 * @param {string} name
 * @param {unknown[]} parameters
 * @returns {any}
 */
function call(name, parameters) {
  const given = parameters.slice(0, parameters.findLastIndex((parameter) => parameter !== undefined) + 1);
  const length = offer(`${name} ${JSON.stringify(given)}`);
  const isResult = inGame((game) => game.gemfall_script(length));
  if (isResult === undefined) throw new Error("the game has stopped");
  if (!isResult) throw new Error(answer);
  return JSON.parse(answer);
}

export function offerScripting() {
  /** @type {NonNullable<Window["__game"]>} */
  const calls = { findMatches: () => new Set(call("findMatches", [])) };
  for (const name of QUESTIONS) calls[name] = (...parameters) => call(name, parameters);
  for (const name of COMMANDS) {
    calls[name] = (...parameters) => {
      wake();
      return call(name, parameters);
    };
  }
  window.__game = calls;
}
