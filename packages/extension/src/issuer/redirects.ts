import { isLoopback, isSecure } from '../text/urls.js';

// No spaces, other scripts or backslashes, so that the consent page shows what a browser will read.
const PLAIN = /^[!-[\]-~]{1,300}$/;
const LOOPBACK_PORT = /^(http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])):\d+(?=[/?]|$)/;

/** Whether a code may ever be sent there. Cursor takes its code through a scheme of its own. */
export function isUsableRedirect(uri: string): boolean {
  const url = PLAIN.test(uri) && !uri.includes('#') ? URL.parse(uri) : null;
  if (!url || url.username || url.password || !uri.startsWith(`${url.protocol}//`)) return false;
  return isSecure(url) || url.protocol === 'cursor:';
}

/** Exactly, except for the port on loopback, which a program picks anew each time. */
export function isSameRedirect(given: string, registered: string): boolean {
  const withoutPort = (uri: string): string => uri.replace(LOOPBACK_PORT, '$1');
  return isUsableRedirect(given) && withoutPort(given) === withoutPort(registered);
}

/** The site that gets the code. It is `undefined` for a program on the user's own computer. */
export function siteOf(uri: string): string | undefined {
  const url = new URL(uri);
  return url.protocol === 'https:' && !isLoopback(url) ? url.host : undefined;
}
