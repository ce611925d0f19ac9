// Handing a file to the person, from the page's own memory.

const LINK_LIFE_MS = 60_000; // Safari reads the file only once its question has been answered.

/** @param {Uint8Array} bytes @param {string} name */
export function fileOf(bytes, name) {
  // Without this type, browsers add an ending of their own to the name.
  return new File([bytes.slice()], name, { type: "application/octet-stream" });
}

/** @param {Uint8Array} bytes @param {string} name */
export function saveFile(bytes, name) {
  const href = URL.createObjectURL(fileOf(bytes, name));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
