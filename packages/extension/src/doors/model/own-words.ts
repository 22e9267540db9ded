// Copilot's clients wrap what the user typed in notes of their own, which would drown a search.

const VS_CODE_START = '<userRequest>';
const VS_CODE_END = '</userRequest>';
// Matching to the end, where a note is never closed, keeps the search linear.
const CLI_NOTE =
  /<(current_datetime|reminder|system_reminder|system_notification|tagged_files|ide_selection|skill-context)(?: name="[^"]*")?>.*?(<\/\1>|$)/gs;
// For `/name some words`, the CLI sends this sentence and then the skill, with the words at its end.
const SKILL_COMMAND = /^The user explicitly invoked the "([^"\n]+)" skill\..*$/gm;
const SKILL_ARGUMENTS = '\n\nARGUMENTS: ';

/** What the user typed of a message. It is empty for one that the client wrote, such as a loaded skill. */
export function ownWords(text: string): string {
  const start = text.lastIndexOf(VS_CODE_START);
  const end = text.lastIndexOf(VS_CODE_END);
  if (start >= 0 && end > start) return text.slice(start + VS_CODE_START.length, end).trim();

  const rest = text.replace(CLI_NOTE, typedIn);
  // A command with no words stands for its question.
  return rest.replace(SKILL_COMMAND, '').trim() || rest.replace(SKILL_COMMAND, '$1').trim();
}

/** A tag that is never closed is the user's own text. */
function typedIn(note: string, tag: string, closingTag: string): string {
  if (!closingTag) return note;
  const at = tag === 'skill-context' ? note.lastIndexOf(SKILL_ARGUMENTS) : -1;
  return at < 0 ? '' : note.slice(at + SKILL_ARGUMENTS.length, -closingTag.length);
}
