import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkitten';
import { shipped } from '../../../files/package-root.ts';

export const FONT_FILE = shipped('assets', 'fonts', 'Pretendard-Regular.otf');

let font: Font | undefined;
const advances = new Map<string, number>();

/** Without kerning, which only ever draws this font's letters closer. */
export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const letter of text) width += advanceOf(letter);
  return width * size;
}

function advanceOf(letter: string): number {
  let advance = advances.get(letter);
  if (advance === undefined) {
    font ??= create(readFileSync(FONT_FILE)) as Font;
    advance = font.glyphForCodePoint(letter.codePointAt(0) ?? 0).advanceWidth / font.unitsPerEm;
    advances.set(letter, advance);
  }
  return advance;
}

/** Breaks after spaces and hyphens. A word that is too wide keeps a line to itself. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<=[ -])/)) {
    const longer = `${lines.at(-1) ?? ''}${word}`;
    if (lines.length > 0 && textWidth(longer.trimEnd(), size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}
