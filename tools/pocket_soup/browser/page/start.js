// A plain script, so that it runs and can explain even where the modules cannot.

function explain(message) {
  document.getElementById("status").textContent = message;
}

if (typeof WebAssembly !== "object") {
  explain("This browser has no WebAssembly, or has it switched off. Pocket Soup needs it: try another.");
} else if (location.protocol === "file:") {
  explain("Browsers cannot run this page from a file. Put the folder on a web host, or run pocket-soup play.");
} else {
  import("./page.js")
    .then((page) => page.start(explain))
    .catch((error) => explain(`Pocket Soup could not be loaded (${error.message}). Reload to try again.`));
}
