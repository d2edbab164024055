/**
 * A map as a PNG of a few dozen colours, which is a fifth of the size of the one that resvg writes.
 * fast-png can write such a file, but compresses in JavaScript, which adds half to the cost of a map.
 */

import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { cheapest } from '../geometry.ts';
import { SMOOTH, withTextOutlined } from './svg.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const COLOURS = 256;
const SHADES = 1 << 15;
const CRISP_EDGES = 1;
/** In pixels: a shade that never runs this far is only the blur of an edge. */
const FLAT_RUN = 5;
/** Shades this near each other count as one, unless the second too has a run as long as a swatch of the legend. */
const ALIKE = 18;
const LONG_RUN = 30;

type Colour = readonly [red: number, green: number, blue: number];

interface Shade {
  readonly shade: number;
  readonly colour: Colour;
  readonly longest: number;
}

/** Soft edges take about a third of a picture's bytes. Hard ones show only when it is enlarged. */
export type Edges = 'soft' | 'hard';

export async function pngOf(svg: string, edges: Edges): Promise<Buffer> {
  const outlined = withTextOutlined(svg);
  const source = edges === 'soft' ? outlined : outlined.replaceAll(` shape-rendering="${SMOOTH}"`, '');
  // On the main thread: each thread of the pool would keep a heap of its own, as large as a map needs.
  const { pixels, width, height } = new Resvg(source, {
    font: { loadSystemFonts: false },
    shapeRendering: CRISP_EDGES,
  }).render();
  const { palette, rows } = indexed(new Int32Array(pixels.buffer, pixels.byteOffset, width * height), width);
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_PALETTE)]);
  const data = await promisify(deflate)(rows, { level: 6, chunkSize: 1 << 18 });
  const chunks = [chunk('IHDR', header), chunk('PLTE', palette), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([SIGNATURE, ...chunks]);
}

/** The flat colours make the palette, and the blur between them takes the nearest of those. */
function indexed(pixels: Int32Array, width: number): { palette: Buffer; rows: Buffer } {
  const shades = census(pixels);
  const palette: Colour[] = [];
  for (const { colour, longest } of shades) {
    if (longest < FLAT_RUN || palette.length === COLOURS) continue;
    if (longest >= LONG_RUN || palette.every((other) => gapBetween(colour, other) > ALIKE)) palette.push(colour);
  }
  const entries = new Uint8Array(SHADES);
  for (const { shade, colour } of shades) {
    entries[shade] = cheapest(palette.keys(), (entry) => gapBetween(colour, palette[entry] as Colour)) ?? 0;
  }
  return { palette: Buffer.from(palette.flat()), rows: rowsOf(pixels, width, entries) };
}

function gapBetween(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/** A shade is a colour cut to five bits a channel. Red is a pixel's lowest byte on every machine that resvg runs on. */
function shadeOf(colour: number): number {
  return ((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00);
}

/** The shades, commonest first, and the colour of each one's longest run: an area's inside is truer than its edge. */
function census(pixels: Int32Array): Shade[] {
  const used: number[] = [];
  const counts = new Uint32Array(SHADES);
  const longest = new Uint32Array(SHADES);
  const examples = new Int32Array(SHADES);
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start] as number;
    while (end < pixels.length && pixels[end] === colour) end += 1;
    const shade = shadeOf(colour);
    if (counts[shade] === 0) used.push(shade);
    counts[shade] = (counts[shade] as number) + end - start;
    if (end - start <= (longest[shade] as number)) continue;
    longest[shade] = end - start;
    examples[shade] = colour;
  }
  used.sort((a, b) => (counts[b] as number) - (counts[a] as number) || a - b);
  return used.map((shade) => {
    const example = examples[shade] as number;
    const colour: Colour = [example & 0xff, (example >> 8) & 0xff, (example >> 16) & 0xff];
    return { shade, colour, longest: longest[shade] as number };
  });
}

/** Each row opens with a zero, which says that it is not filtered. */
function rowsOf(pixels: Int32Array, width: number, entries: Uint8Array): Buffer {
  const height = pixels.length / width;
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y += 1) {
    for (let pixel = y * width, end = pixel + width; pixel < end; pixel += 1) {
      rows[pixel + y + 1] = entries[shadeOf(pixels[pixel] as number)] as number;
    }
  }
  return rows;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type, 'latin1'), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
