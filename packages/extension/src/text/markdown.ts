/** Text from elsewhere, on one line, with nothing in it that Markdown would act on. */
export function plainText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>!&~|]/g, '\\$&');
}

export function link(title: string, url: string | undefined): string {
  if (!url) return plainText(title);
  return `[${plainText(title)}](${url.replace(/[()\\]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)})`;
}

/** A code block whose fence is longer than any run of backticks in it. */
export function fenced(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}
