// Saving and restoring all that the static site keeps in the browser.

/** @import { Backups } from "./link.js" */
import { ask, client, complain } from "./client.js";
import { button, fileButton, row } from "./controls.js";
import { backups } from "./host.js";
import { withKept } from "./memory.js";
import { redraw } from "./redraw.js";
import { change, language, settings } from "./settings.js";
import { t } from "./words.js";

/** Some twenty thousand games, and as much as the app has memory to read. */
const MOST_BYTES = 32 << 20;

/**
 * @param {Backups} backups
 * @param {File | undefined} file
 */
async function restore(backups, file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return complain(t("file_too_large", MOST_BYTES >> 20));
  const restored = await backups.restore(file, language());
  if (!restored.settings) return complain(restored.text);
  change(withKept(settings, restored.settings));
  // This also lists the games anew.
  await ask({ type: "set_language", language: language() });
  client.notice = { tone: "good", text: restored.text };
  redraw();
}

export function backupButtons() {
  const host = backups;
  return (
    host &&
    row(
      button(t("save_backup"), () => host.save(settings), { icon: "download" }),
      fileButton(t("restore_backup"), ([file]) => restore(host, file)),
    )
  );
}
