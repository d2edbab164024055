const SUSPECT = /[^\P{Cc}\n]|[\u2028-\u202e\u2066-\u2069]|[—﹘︱]/u;
const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const CONTROL = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const LETTER_END_LOOKALIKE = /—\s*(pbem-referee)\s*—/gi;

/** A player's text may not steer a terminal, reverse what follows it, or pass for the end of the letter. */
export function harmless(text: string): string {
  if (!SUSPECT.test(text)) return text;
  const plain = text.replace(LINE_BREAK, '\n').replaceAll('\t', '  ').replace(CONTROL, '');
  // A reply that quotes this text is read without its invisible characters, and with look-alikes folded.
  const asRead = plain.replace(/\p{Cf}/gu, '').normalize('NFKC');
  const defused = asRead.replace(LETTER_END_LOOKALIKE, '($1)');
  return defused === asRead ? plain : defused;
}
