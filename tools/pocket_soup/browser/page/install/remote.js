// The page's side of the installer: sending it, calling it, and wording its refusals.

import { fromBase64, toBase64 } from "../shared/data.js";
import { N_ } from "../shared/language.js";
import { joinBytes } from "../shared/pantry.js";
import { CATALOGUE } from "./catalogue.js";
import { Lost } from "./link.js";
import { Failure, showProgress } from "./status.js";

/** @import { Files, Profile } from "./catalogue.js" */
/** @import { Link } from "./link.js" */

/**
 * @typedef {object} Survey
 * @property {string | null} chip
 * @property {string} serial_number
 * @property {boolean} installed
 * @property {Profile | null} profile
 * @property {Record<string, string>} pantries Their digests, by path.
 * @property {string[]} other_programs
 */

const PIECE_BYTES = 4096;
const FULL = N_("The board is too full. Remove a pantry from it, or choose fewer.");
/** @type {Record<string, string>} */
const REFUSALS = {
  uiflow: N_("The board has its maker’s own MicroPython, UIFlow 2, which cannot run Pocket Soup."),
  "other python": N_("The board has {python}, which cannot run Pocket Soup."),
  "no filesystem": N_("The board’s filesystem is damaged."),
  "too old": N_("This is MicroPython {has}, and Pocket Soup needs {needs} or later."),
  "lacks pins": N_("This build of MicroPython lacks pins that the board needs: {pins}."),
  "name taken": N_(
    "The board has something of its own called {path}, and the game needs that name.",
  ),
  "no room": FULL,
  full: FULL,
  damaged: N_("{path} arrived damaged. Try another cable."),
};

export class Refusal extends Failure {
  /** @param {string} cause As the installer names it. @param {Record<string, string>} details */
  constructor(cause, details) {
    super([REFUSALS[cause], details]);
  }
}

/** A board that runs the installer. */
export class Remote {
  survey = /** @type {Survey} */ ({});

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /** @param {Link} link */
  static async meet(link) {
    const remote = new Remote(link);
    await link.takeOver();
    const python = (await link.ask(CATALOGUE.otherPython)).trim();
    if (python) throw new Refusal("other python", { python });
    for (const part of CATALOGUE.installer) await link.run(part);
    remote.survey = await remote.call("survey");
    return remote;
  }

  /** @param {unknown[]} call A method of the installer, and its arguments. */
  async call(...call) {
    const printed = await this.link.run(`answer(${JSON.stringify(JSON.stringify(call))})`);
    let reply;
    try {
      reply = JSON.parse(printed.split("\n@soup ")[1]);
    } catch {
      throw new Lost();
    }
    if (reply.refusal) throw new Refusal(reply.refusal[0], reply.refusal[1]);
    return reply.result;
  }

  /** @param {string} path */
  async indexLine(path) {
    return fromBase64(await this.call("index", path));
  }

  /** Return the saves, the pantries and the choice of language. */
  async keepsakes() {
    /** @type {Files} */
    const files = {};
    const digests = Object.entries(await this.call("keepsakes"));
    for (const [done, [path, expected]] of digests.entries()) {
      let content = new Uint8Array();
      for (;;) {
        const piece = await this.call("read", path, content.length);
        if (!piece) break;
        content = joinBytes([content, fromBase64(piece)]);
      }
      if ((await digestOf(content)) !== expected) throw new Refusal("damaged", { path });
      files[path] = content;
      showProgress((done + 1) / digests.length);
    }
    return files;
  }

  /** Send the contents that the plan asked for, and have them moved into place. @param {Uint8Array[]} writes */
  async carryOut(writes) {
    const total = writes.reduce((sum, content) => sum + content.length, 1);
    let sent = 0;
    try {
      await this.call("begin");
      for (const [number, content] of writes.entries()) {
        for (let at = 0; at < (content.length || 1); at += PIECE_BYTES) {
          const piece = content.slice(at, at + PIECE_BYTES);
          await this.call("put", number, at, toBase64(await deflated(piece)));
          sent += piece.length;
          showProgress(sent / total);
        }
      }
      await this.call("commit");
    } catch (error) {
      if (!(error instanceof Lost)) await this.call("discard").catch(() => {});
      throw error;
    }
  }
}

/** Return the SHA-256, in hex. @param {Uint8Array} bytes */
export async function digestOf(bytes) {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.slice())));
}

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function deflated(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
