// The dialog that asks before something of the user's is discarded.

import { byId, dialog } from "../views/dom.js";

/**
 * Resolves to false if the user cancels or closes the dialog.
 * @param {string} question
 * @param {string} actionLabel The text of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmFirst(question, actionLabel) {
  const box = dialog("confirm-dialog");
  byId("confirm-question").textContent = question;
  byId("confirm-yes").textContent = actionLabel;
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true });
  });
}
