/** Makes the browser's Back close the dialog that is open, and not leave the table. */

/** The state of a spare entry in the history, which Back uses up in place of the page's own. */
const SPARE = "dialog";
let hash: string | undefined;

export function catchBack(): void {
  hash = location.hash;
  if (history.state !== SPARE) history.pushState(SPARE, "");
}

addEventListener("popstate", () => {
  if (location.hash !== hash || history.state === SPARE) return;
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  if (dialog) catchBack();
  else history.back();
  dialog?.dispatchEvent(new Event("cancel", { cancelable: true }));
});
