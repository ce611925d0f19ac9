// What the scripts that `play` writes, and MicroPython's loader, leave for the modules to find.

/** A page's own sentences in each language, and the language that `--language` named. */
declare const WORDS: {
  languages: Record<string, { name: string; sentences: Record<string, string> }>;
  named: string | null;
};

declare var SITE_DATA: Record<string, unknown>;

// biome-ignore lint/suspicious/noExplicitAny: its objects are made by Python.
declare function loadMicroPython(options: object): Promise<any>;
