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
  const { palette, rows } = indexed(pixels, width, height);
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_PALETTE)]);
  const data = await promisify(deflate)(rows, { level: 3, chunkSize: 1 << 18 });
  const chunks = [chunk('IHDR', header), chunk('PLTE', palette), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([SIGNATURE, ...chunks]);
}

/** The commonest shades make the palette, and the rest take the nearest of those. */
function indexed(pixels: Buffer, width: number, height: number): { palette: Buffer; rows: Buffer } {
  const { counts, examples } = census(pixels);
  const used = [...counts.keys()]
    .filter((shade) => counts[shade] !== 0)
    .sort((a, b) => (counts[b] as number) - (counts[a] as number));
  const colourOf = (shade: number): Buffer => pixels.subarray(examples[shade], (examples[shade] as number) + 3);
  const palette = Buffer.concat(used.slice(0, COLOURS).map(colourOf));
  const entries = new Uint8Array(SHADES);
  for (const shade of used) entries[shade] = nearestEntry(palette, colourOf(shade));
  return { palette, rows: rowsOf(pixels, width, height, entries) };
}

function viewOf(pixels: Buffer): DataView {
  return new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
}

/** A shade is a colour cut to five bits a channel. */
function shadeOf(colour: number): number {
  return ((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00);
}

/** How many pixels have each shade, and where its longest run is: the inside of an area is truer than its blurred edge. */
function census(pixels: Buffer): { counts: Uint32Array; examples: Uint32Array } {
  const view = viewOf(pixels);
  const counts = new Uint32Array(SHADES);
  const longest = new Uint32Array(SHADES);
  const examples = new Uint32Array(SHADES);
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = view.getInt32(start, true);
    while (end < pixels.length && view.getInt32(end, true) === colour) end += 4;
    const shade = shadeOf(colour);
    counts[shade] = (counts[shade] as number) + (end - start) / 4;
    if (end - start <= (longest[shade] as number)) continue;
    longest[shade] = end - start;
    examples[shade] = start;
  }
  return { counts, examples };
}

/** Each row opens with a zero, which says that it is not filtered. */
function rowsOf(pixels: Buffer, width: number, height: number, entries: Uint8Array): Buffer {
  const view = viewOf(pixels);
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y += 1) {
    for (let pixel = y * width, end = pixel + width; pixel < end; pixel += 1) {
      rows[pixel + y + 1] = entries[shadeOf(view.getInt32(pixel * 4, true))] as number;
    }
  }
  return rows;
}

function nearestEntry(palette: Buffer, [red = 0, green = 0, blue = 0]: Buffer): number {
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
