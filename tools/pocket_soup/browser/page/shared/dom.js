// Finding a page's elements, and opening its dialogs.

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {Kind} */ (found);
}

/**
 * Let a button open a dialog, which a click beside it closes.
 * @param {HTMLElement} button
 * @param {HTMLDialogElement} dialog
 */
export function opens(button, dialog) {
  button.addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("click", ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
