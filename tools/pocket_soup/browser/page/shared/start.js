// Runs a page's script, or says that the browser is too old to. So this one is not a module, and
// keeps to what such a browser can read.

(() => {
  const page = document.documentElement.dataset.page;

  /** @param {string} english */
  function say(english) {
    const code = (WORDS.named || navigator.language).split(/[- ]/)[0];
    return (WORDS.languages[code] || WORDS.languages.en).sentences[english] || english;
  }

  /** Safari 16.4 brought the last of these. Before 16, no page with a policy runs WebAssembly. */
  function isRecent() {
    const dialog = document.createElement("dialog");
    const needed = [dialog.showModal, window.structuredClone, window.DecompressionStream];
    return needed.every(Boolean) && Boolean(AbortSignal.timeout);
  }

  /** Firefox gives each double-clicked file a storage of its own, and the pages must share one. */
  function isCutOff() {
    const isFile = location.protocol === "file:" && !location.pathname.endsWith("/index.html");
    return isFile && page !== "play" && navigator.userAgent.includes("Firefox");
  }

  if (isCutOff()) {
    location.replace(`index.html?${page}`);
  } else if (isRecent()) {
    const script = document.createElement("script");
    script.src = `${page}.js`;
    document.head.appendChild(script);
  } else {
    const notice = document.createElement("p");
    notice.id = "status";
    notice.className = "too-old";
    notice.setAttribute("role", "status");
    notice.textContent = say("This browser is too old for Pocket Soup. Update it, or try another.");
    document.body.textContent = "";
    document.body.appendChild(notice);
  }
})();
