// Bytes, and the data that the site carries as scripts because a page on file:// cannot fetch.

/**
 * Return what `data_script` wrote under this name.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function loadData(name) {
  globalThis.SITE_DATA ??= {};
  if (!(name in SITE_DATA)) {
    const script = Object.assign(document.createElement("script"), { src: `${name}.js` });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  if (!(name in SITE_DATA)) throw new Error(`${name}.js`);
  return SITE_DATA[name];
}

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * The checksum of zlib and of the firmware.
 * @param {Uint8Array} bytes
 */
export function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * The number that the firmware knows a name by.
 * @param {string} name
 */
export function fingerprint(name) {
  return crc32(new TextEncoder().encode(name)) & 0x3fffffff || 1;
}
