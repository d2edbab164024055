/** Rejoins the soft line breaks of format=flowed (RFC 3676). A quoted line never swallows the new text below it. */
export function unflow(text: string, deleteSpace: boolean): string {
  const lines: string[] = [];
  let openMarks: string | undefined;
  for (const raw of text.split(/\r?\n/)) {
    const marks = /^>*/.exec(raw)?.[0] ?? '';
    const content = raw.slice(marks.length).replace(/^ /, '');
    const isSignatureMark = content === '-- ';
    const isSoft = content.endsWith(' ') && !isSignatureMark;
    const piece = isSoft && deleteSpace ? content.slice(0, -1) : content;
    // A blank line is kept apart, so that the lines keep their numbers.
    if (marks === openMarks && !isSignatureMark && content !== '') lines.push(`${lines.pop()}${piece}`);
    else lines.push(marks === '' ? piece : `${marks} ${piece}`);
    openMarks = isSoft ? marks : undefined;
  }
  return lines.join('\n');
}
