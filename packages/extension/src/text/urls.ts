/** The parsed URL, if it is a whole http or https one. */
export function parseWebURL(url = ''): URL | undefined {
  return (/^https?:\/\//i.test(url) && URL.parse(url)) || undefined;
}

/** The same, as text in its normal form. */
export function webURL(url?: string): string | undefined {
  return parseWebURL(url)?.href;
}

/** Whether a secret may be sent there: over https, or to this machine. */
export function isSecure(url: URL): boolean {
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(127\.0\.0\.1|localhost|\[::1\])$/.test(hostname);
}

/** Takes out of a query what says where a reader came from, and selects no content. */
export function removeTracking(url: URL): void {
  const pairs = url.search.slice(1).split('&');
  url.search = pairs
    .filter((pair) => !/^(?:utm_\w+|gclid|fbclid|highlight)=/i.test(pair))
    .join('&');
}

/** A parenthesis would end the target of a Markdown link. */
export function encodeParentheses(url: string): string {
  return url.replaceAll('(', '%28').replaceAll(')', '%29');
}
