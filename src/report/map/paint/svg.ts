/** Writes SVG. Every attribute and every text goes through here, and is escaped. */

import type { Box } from '../boxes.ts';
import type { Line, Point } from '../geometry.ts';
import { glyphOf, textWidth } from '../layout/font.ts';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** What every picture's root sets. */
export const PEN: Attributes = {
  'font-family': 'Pretendard, Roboto, Arial, sans-serif',
  'fill-rule': 'evenodd',
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
};

/** For small shapes, which need soft edges even in a PNG whose other edges are hard. */
export const SMOOTH = 'geometricPrecision';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to write a control character or half a surrogate pair. */
export function escaped(text: string): string {
  return text.replace(/[&<>"]|[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? ' ');
}

function unescaped(markup: string): string {
  return Object.entries(ENTITIES).reduceRight((text, [mark, entity]) => text.replaceAll(entity, mark), markup);
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** `children` are markup that this module wrote. */
export function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  }
  return children.length > 0 ? `<${tag}>${children.join('')}</${name}>` : `<${tag}/>`;
}

/** Its length is stated, so that it keeps to its place where a viewer has only another font. */
export function text(words: string, { x, y }: Point, size: number, fill = '#000000'): string {
  const length = { textLength: textWidth(words, size), lengthAdjust: 'spacingAndGlyphs' };
  return words === '' ? '' : element('text', { x, y, 'font-size': size, fill, ...length }, [escaped(words)]);
}

/** From the middle of its left edge. */
export function textFrom(words: string, { x, y }: Point, size: number, fill: string): string {
  return text(words, { x: Math.round(x), y: Math.round(y + size * 0.35) }, size, fill);
}

export function centredText(words: string, { x, y }: Point, size: number, fill: string): string {
  return textFrom(words, { x: x - textWidth(words, size) / 2, y }, size, fill);
}

const TEXT = /<text x="(.+?)" y="(.+?)" font-size="(.+?)" fill="(.+?)"[^>]*>([^<]*)<\/text>/g;

/** Puts the letters' outlines in place of each `text`, which resvg draws in a fifth of the time that it takes to set type. */
export function withTextOutlined(svg: string): string {
  return svg.replace(TEXT, (_, x: string, y: string, size: string, fill: string, words: string) => {
    let left = Number(x);
    const letters = [...unescaped(words)].map((letter) => {
      const { advance, outline } = glyphOf(letter);
      const transform = `translate(${Math.round(left)} ${y})scale(${Number(size) / 1000})`;
      left += advance * Number(size);
      return path(outline, { transform });
    });
    return element('g', { fill, 'fill-rule': 'nonzero', 'shape-rendering': SMOOTH }, letters);
  });
}

export function path(data: string, attributes: Attributes): string {
  return data === '' ? '' : element('path', { d: data, ...attributes });
}

export function rectangle(box: Box, attributes: Attributes): string {
  const [x, y] = [Math.round(box.left), Math.round(box.top)];
  const [width, height] = [Math.round(box.right) - x, Math.round(box.bottom) - y];
  return element('rect', { x, y, width, height, ...attributes });
}

export function circle({ x, y }: Point, radius: number, attributes: Attributes): string {
  return element('circle', { cx: x, cy: y, r: radius, ...attributes });
}

export function stroke(colour: string, width: number, dashes?: string): Attributes {
  return { fill: 'none', stroke: colour, 'stroke-width': width, 'stroke-dasharray': dashes };
}

export function lineData(lines: readonly Line[]): string {
  return lines.map(stepsOf).join('');
}

export function ringData(rings: readonly Line[]): string {
  return rings.map((ring) => `${stepsOf(ring)}z`).join('');
}

/** In steps of half a pixel, each from the one before, which is the shortest way to write them. */
function stepsOf(line: Line): string {
  let last = { x: 0, y: 0 };
  const steps = line.map((point) => {
    const from = last;
    last = { x: Math.round(point.x * 2) / 2, y: Math.round(point.y * 2) / 2 };
    return `${last.x - from.x} ${last.y - from.y}`;
  });
  return `M${steps[0]}l${steps.slice(1).join(' ') || '0 0'}`.replaceAll(' -', '-');
}
