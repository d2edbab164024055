import { overlaps } from '../../../src/report/map/boxes.ts';
import { mapPartOf, textsIn } from './support.ts';

const keyOf = (spaces, pair) =>
  pair
    .map((space) => spaces[space].id)
    .sort()
    .join(' & ');

/** How many cell sides each two areas share inside a box of the plane, counted from the cells and not the traced lines. */
function sharedSides({ owners, plane, board }, box) {
  const sides = new Map();
  for (let y = Math.max(0, Math.ceil(box.top)); y < Math.min(plane.height, box.bottom) - 1; y += 1) {
    for (let x = Math.max(0, Math.ceil(box.left)); x < Math.min(plane.width, box.right) - 1; x += 1) {
      const owner = owners[y * plane.width + x];
      for (const other of [owners[y * plane.width + x + 1], owners[(y + 1) * plane.width + x]]) {
        if (owner < 0 || other < 0 || owner === other) continue;
        const key = keyOf(board.spaces, [owner, other]);
        sides.set(key, (sides.get(key) ?? 0) + 1);
      }
    }
  }
  return sides;
}

/** Wherever a view would mislead a player about who neighbours whom. */
export function falsehoodsIn(atlas) {
  const { spaces } = atlas.geography.board;
  const indexOf = (id) => spaces.findIndex((space) => space.id === id);
  const neighbours = new Set(
    spaces.flatMap((space, index) => space.neighbours.map((id) => keyOf(spaces, [index, indexOf(id)]))),
  );
  const anywhere = sharedSides(atlas.geography, { left: 0, top: 0, right: Infinity, bottom: Infinity });
  return atlas.frames.flatMap((frame) => {
    const view = atlas.view(frame);
    const linked = new Set(view.links.map((link) => keyOf(spaces, link.spaces)));
    const barred = new Set(view.barriers.map((barrier) => keyOf(spaces, barrier.spaces)));
    const liesIn = (site, area) => spaces[site].kind === 'site' && view.ownerAt(view.spots[site]) === area;
    const unjoined = frame.subjects
      .flatMap((space) => spaces[space].neighbours.map((id) => [space, indexOf(id)]))
      .filter(([a, b]) => !liesIn(a, b) && !liesIn(b, a))
      .map((pair) => keyOf(spaces, pair))
      .filter((key) => !linked.has(key) && (anywhere.get(key) ?? 0) < 2);
    const unparted = [...sharedSides(atlas.geography, frame.box)].filter(
      ([key, sides]) => sides > 3 && !neighbours.has(key) && !barred.has(key),
    );
    return [
      ...unjoined.map((key) => `${frame.id}: ${key} are neighbours, and nothing shows it`),
      ...unparted.map(([key]) => `${frame.id}: ${key} touch, and are not neighbours`),
      ...[...linked].filter((key) => !neighbours.has(key)).map((key) => `${frame.id}: ${key} have a false link`),
      ...[...barred].filter((key) => neighbours.has(key)).map((key) => `${frame.id}: ${key} have a false barrier`),
    ];
  });
}

export function collisionsIn({ id, svg, width }) {
  const map = textsIn(mapPartOf(svg));
  const margins = textsIn(svg).slice(map.length);
  const among = (texts) =>
    texts.flatMap((text, index) =>
      texts
        .slice(0, index)
        .filter((other) => overlaps(text, other))
        .map((other) => `${id}: ${text.words} covers ${other.words}`),
    );
  const cutOff = [...map, ...margins].filter(({ left, right }) => left < 0 || right > width);
  return [...among(map), ...among(margins), ...cutOff.map(({ words }) => `${id}: ${words} is cut off`)];
}
