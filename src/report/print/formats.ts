/** Each format's page template, and how it keeps text from being read as its markup. */

export const FORMATS = ['text', 'html', 'bbcode', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

export const PAGE_TEMPLATES: Readonly<Record<Format, string>> = {
  text: 'mail/letter.txt.hbs',
  html: 'mail/letter.html.hbs',
  bbcode: 'forum/post.bbcode.hbs',
  markdown: 'forum/post.md.hbs',
};

export const ESCAPES: Readonly<Record<Format, (text: string) => string>> = {
  text: (text) => text,
  html: escapeHtml,
  bbcode: escapeBbcode,
  markdown: escapeMarkdown,
};

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Unlike Handlebars' own, it leaves the `=` of a link alone, for mail programs that read entities badly. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);
}

/** BBCode has no escape that all forums know, so its brackets give way to their full-width twins. */
function escapeBbcode(text: string): string {
  return text
    .replaceAll('[', '［')
    .replaceAll(']', '］')
    .replace(/<(?=[a-z/!?])/gi, '＜');
}

function escapeMarkdown(text: string): string {
  const lines = text.split('\n').map((line) =>
    line
      .trim()
      .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark)
      .replace(/[\\`*_[\]|~#$]/g, '\\$&')
      .replace(/^(?:[-+](?!\d)|=)/, '\\$&')
      .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2'),
  );
  return lines.join('<br>');
}

/** A Markdown code block whose fence is longer than any inside it. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

/** Mail programs take a line that starts with `>` for a quote, and `--` for the start of a signature. */
export function withoutMailMarks(text: string): string {
  return text.replace(/^( *)>/gm, '$1›').replace(/^( *)-- *$/gm, '$1––');
}
