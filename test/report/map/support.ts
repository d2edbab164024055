import { inflateSync } from 'node:zlib';
import { Voice } from '../../../src/wording/voice.ts';

const name = (en) => ({ en, ru: en, ko: en });

/** `rows` are `[id, kind, longitude, latitude, neighbours]`. Each border is named once. */
export function boardOf(rows, holders = ['red', 'blue']) {
  const named = (row) => row[4].split(' ').filter(Boolean);
  const spaces = rows.map((row) => {
    const [id, kind, longitude, latitude] = row;
    const others = rows.filter((other) => named(other).includes(id)).map(([other]) => other);
    return { id, kind, lonlat: [longitude, latitude], neighbours: [...named(row), ...others] };
  });
  const namesOf = (ids) => Object.fromEntries(ids.map((id) => [id, name(id)]));
  return { board: { spaces, holders }, names: { place: namesOf(rows.map(([id]) => id)), holder: namesOf(holders) } };
}

/** Aragon and Gascony touch and are not neighbours; Valencia and Majorca are neighbours and don't touch. */
export const IBERIA = boardOf([
  ['portugal', 'land', -8, 40, 'castile andalusia ocean'],
  ['castile', 'land', -4, 41.5, 'andalusia aragon valencia ocean'],
  ['andalusia', 'land', -4.5, 37.7, 'valencia ocean mediterranean'],
  ['aragon', 'land', 0, 41.8, 'valencia mediterranean'],
  ['valencia', 'land', -1, 39.2, 'majorca mediterranean'],
  ['gascony', 'land', 0, 44, 'ocean mediterranean'],
  ['majorca', 'land', 3, 39.6, 'mediterranean'],
  ['burgos', 'site', -3.7, 42.3, 'castile'],
  ['ocean', 'sea', -10, 44, 'mediterranean'],
  ['mediterranean', 'sea', 1, 37.8, ''],
]);

export function requestFor(rules, { spaces = {}, language = 'en', ...rest } = {}) {
  const voice = new Voice({ language, names: rules.names, strict: true });
  const state = { spaces, legend: { code: 'orders.nothing' } };
  return { rules, scenario: {}, state, moves: [], battles: [], voice, ...rest };
}

/** Each text of a picture with the box that its letters fill. Those on the map lie under the title band. */
export function textsIn(svg) {
  const pattern = /<text x="(.+?)" y="(.+?)" font-size="(.+?)".*?textLength="(.+?)"[^>]*>([^<]*)</g;
  return [...svg.matchAll(pattern)].map(([, x, y, size, length, words]) => ({
    words,
    size: Number(size),
    left: Number(x),
    right: Number(x) + Number(length),
    top: y - 0.78 * size,
    bottom: Number(y) + 0.15 * size,
  }));
}

export function wordsIn(svg) {
  return textsIn(svg).map(({ words }) => words);
}

export function mapPartOf(svg) {
  return svg.slice(0, svg.lastIndexOf('<rect x="0" y="0" width="1080" height="52"'));
}

export function readPng(png) {
  const chunks = {};
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    chunks[png.toString('latin1', at + 4, at + 8)] = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
  }
  const [width, height] = [chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)];
  const rows = inflateSync(chunks.IDAT);
  const colourAt = (x, y) => {
    const entry = rows[Math.floor(y) * (width + 1) + 1 + Math.floor(x)];
    return `#${chunks.PLTE.toString('hex', entry * 3, entry * 3 + 3)}`;
  };
  return { width, height, colourAt };
}
