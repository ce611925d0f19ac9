// Replays recorded steps on the WebAssembly port, and prints the peak of the live heap as JSON.
// Its argument is a number of bytes by which to move everything along in the heap.

import { readFileSync } from "node:fs";
import "./micropython.mjs";
import { Machine } from "./page/play/machine.js";

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url)));
const { seed, language, steps } = read("steps.json");
const setup = { saves: {}, pantries: [], kept: {}, language, seed, print() {}, paint() {} };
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
machine.boot(false);
for (const [verb, what] of steps) {
  if (verb !== "wait") {
    machine.moveContact(what, verb === "hold");
    continue;
  }
  // In short steps, as a long one is crossed in strides.
  for (let leftMs = what; leftMs > 0; leftMs -= 500) machine.passTime(Math.min(leftMs, 500));
  machine.look(); // Or the sentences that wait for the page to speak them would pile up.
  peak = Math.max(peak, weigh() - models);
}
console.log(JSON.stringify({ peak, saves: machine.saves() }));
