// A link as a QR code, which the server draws.
import { make } from "./dom.js";
import { t } from "./text.js";

/**
 * It hides itself if the server finds the link too long.
 * @param {string} link to this page
 */
export function makeQr(link) {
  const image = make("img", "qr");
  image.alt = t("The link as a QR code");
  image.onerror = () => (image.hidden = true);
  image.src = `qr?link=${encodeURIComponent(link)}`;
  return image;
}

/** Empty if other machines can open the page's address. */
export const localWarning = () => (/^(localhost|127\.|\[::1])/.test(location.hostname)
  ? t("This link works only on this machine. Friends need the address that the server printed.") : "");
