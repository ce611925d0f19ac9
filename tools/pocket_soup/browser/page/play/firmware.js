// Downloading all that a boot needs, so that no later one depends on the network.

import { fromBase64, loadData } from "../shared/data.js";

export async function fetchFirmware() {
  const [device, pantries, runtime] = await Promise.all([loadData("device"), loadData("pantries"), webAssembly()]);
  for (const name in pantries) device.files[`pantries/${name}.pantry`] = pantries[name];
  const wasm = new Blob([runtime], { type: "application/wasm" });
  return { ...device, wasmUrl: URL.createObjectURL(wasm) };
}

async function webAssembly() {
  if (location.protocol === "file:") return fromBase64(await loadData("micropython.wasm"));
  const response = await fetch("micropython.wasm");
  if (!response.ok) throw new Error(`micropython.wasm: ${response.status}`);
  return response.arrayBuffer();
}
