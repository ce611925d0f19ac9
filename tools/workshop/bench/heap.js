// Replays recorded steps on the WebAssembly port, and prints the peak of the live heap as JSON.
// Its argument is a number of bytes by which to move everything along in the heap.

import { readFileSync } from "node:fs";
import "./micropython.mjs";
import { Machine } from "./page/play/machine.js";

const STRIDE_MS = 5;

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url)));
const { seed, language, steps } = read("steps.json");
const setup = { saves: {}, held: [], kept: {}, language, seed, print: () => {} };
const machine = await Machine.load(read("device.json"), setup);
const { python } = machine;

function weigh() {
  python.runPython("import gc; gc.collect()"); // It collects when the call has returned.
  python.runPython("live = gc.mem_alloc()");
  return python.globals.get("live");
}

python.runPython(`padding = bytearray(${Number(process.argv[2])})`);
const models = weigh();
let peak = 0;
machine.boot();
for (const [verb, what] of steps) {
  if (verb !== "wait") {
    machine.moveContact(what, verb === "hold");
    continue;
  }
  for (let leftMs = what; leftMs > 0; leftMs -= 250) machine.advance(Math.min(leftMs, 250), STRIDE_MS);
  peak = Math.max(peak, weigh() - models);
}
console.log(JSON.stringify({ peak, saves: machine.saves() }));
