/** A map as a PNG of 256 colours, which is a third of the size of the one that resvg writes. */

import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { renderAsync } from '@resvg/resvg-js';
import { FONT_FILE } from '../layout/font.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const COLOURS = 256;
const SHADES = 1 << 15;

export async function pngOf(svg: string): Promise<Buffer> {
  const font = { loadSystemFonts: false, fontFiles: [FONT_FILE], defaultFontFamily: 'Pretendard' };
  const { pixels, width, height } = await renderAsync(svg, { font, logLevel: 'off' });
  const { palette, rows } = indexed(pixels, width, height);
  const header = Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_PALETTE)]);
  const data = await promisify(deflate)(rows, { level: 4, chunkSize: 1 << 18 });
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', palette),
    chunk('IDAT', data),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A shade is a colour cut to five bits a channel. The commonest shades make the palette, and the rest take the nearest. */
function indexed(pixels: Buffer, width: number, height: number): { palette: Buffer; rows: Buffer } {
  const shades = new Uint16Array(width * height);
  const counts = new Uint32Array(SHADES);
  const examples = new Uint32Array(SHADES);
  for (let pixel = 0; pixel < shades.length; pixel += 1) {
    const at = pixel * 4;
    const shade =
      (((pixels[at] as number) >> 3) << 10) |
      (((pixels[at + 1] as number) >> 3) << 5) |
      ((pixels[at + 2] as number) >> 3);
    shades[pixel] = shade;
    counts[shade] = (counts[shade] as number) + 1;
    // The inside of a flat area is a truer example of its shade than its blurred edge.
    if (examples[shade] === 0 || shades[pixel - 1] === shade) examples[shade] = at;
  }
  const used = [...counts.keys()]
    .filter((shade) => counts[shade] !== 0)
    .sort((a, b) => (counts[b] as number) - (counts[a] as number));
  const colourOf = (shade: number): Buffer => pixels.subarray(examples[shade], (examples[shade] as number) + 3);
  const palette = Buffer.concat(used.slice(0, COLOURS).map(colourOf));
  const entries = new Uint8Array(SHADES);
  for (const shade of used) entries[shade] = nearestEntry(palette, colourOf(shade));

  // Each row opens with a zero, which says that it is not filtered.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1)
      rows[y * (width + 1) + 1 + x] = entries[shades[y * width + x] as number] as number;
  }
  return { palette, rows };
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
