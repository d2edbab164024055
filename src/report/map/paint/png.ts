/**
 * A map as a PNG of 256 colours, which is a third of the size of the one that resvg writes.
 * fast-png can write such a file, but compresses in JavaScript, which adds half to the cost of a map.
 */

import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { withTextOutlined } from './svg.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const COLOURS = 256;
const SHADES = 1 << 15;

export async function pngOf(svg: string): Promise<Buffer> {
  // On the main thread: each thread of the pool would keep a heap of its own, as large as a map needs.
  const { pixels, width, height } = new Resvg(withTextOutlined(svg), { font: { loadSystemFonts: false } }).render();
  const { palette, rows } = indexed(new Int32Array(pixels.buffer, pixels.byteOffset, width * height), width);
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_PALETTE)]);
  const data = await promisify(deflate)(rows, { level: 3, chunkSize: 1 << 18 });
  const chunks = [chunk('IHDR', header), chunk('PLTE', palette), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([SIGNATURE, ...chunks]);
}

/** The commonest shades make the palette, and the rest take the nearest of those. */
function indexed(pixels: Int32Array, width: number): { palette: Buffer; rows: Buffer } {
  const { used, examples } = census(pixels);
  const colourOf = (shade: number): number[] =>
    [0, 8, 16].map((shift) => ((examples[shade] as number) >> shift) & 0xff);
  const palette = Buffer.from(used.slice(0, COLOURS).flatMap(colourOf));
  const entries = new Uint8Array(SHADES);
  for (const shade of used) entries[shade] = nearestEntry(palette, colourOf(shade));
  return { palette, rows: rowsOf(pixels, width, entries) };
}

/** A shade is a colour cut to five bits a channel. Red is a pixel's lowest byte on every machine that resvg runs on. */
function shadeOf(colour: number): number {
  return ((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00);
}

/** The shades, commonest first, and the colour of each one's longest run: an area's inside is truer than its edge. */
function census(pixels: Int32Array): { used: number[]; examples: Int32Array } {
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
  return { used, examples };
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

function nearestEntry(palette: Buffer, [red = 0, green = 0, blue = 0]: readonly number[]): number {
  let nearest = 0;
  let least = Infinity;
  for (let at = 0; at < palette.length; at += 3) {
    const gap =
      ((palette[at] as number) - red) ** 2 +
      ((palette[at + 1] as number) - green) ** 2 +
      ((palette[at + 2] as number) - blue) ** 2;
    if (gap >= least) continue;
    nearest = at / 3;
    least = gap;
  }
  return nearest;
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
