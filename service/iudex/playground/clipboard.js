/**
 * Browsers keep the clipboard from pages that are neither local nor HTTPS.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is there.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
