import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkitten';
import { kept, once } from '../../../base/collections.ts';
import { shipped } from '../../../files/package-root.ts';

/** Measured in ems. The outline is SVG path data in thousandths of an em, with its baseline at zero. */
interface Glyph {
  readonly advance: number;
  readonly outline: string;
}

const font = once(() => create(readFileSync(shipped('assets', 'fonts', 'Pretendard-Regular.otf'))) as Font);
const glyphs = new Map<string, Glyph>();

export function glyphOf(letter: string): Glyph {
  return kept(glyphs, letter, () => {
    const { advanceWidth, path } = font().glyphForCodePoint(letter.codePointAt(0) ?? 0);
    const scale = 1000 / font().unitsPerEm;
    return { advance: advanceWidth / font().unitsPerEm, outline: path.scale(scale, -scale).toSVG() };
  });
}

export function textWidth(text: string, size: number): number {
  let width = 0;
  for (const letter of text) width += glyphOf(letter).advance;
  return width * size;
}

/** Breaks after spaces, slashes and hyphens. A word that is too wide keeps a line to itself. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<=[ /-])/)) {
    const longer = `${lines.at(-1) ?? ''}${word}`;
    if (lines.length > 0 && textWidth(longer.trimEnd(), size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}
