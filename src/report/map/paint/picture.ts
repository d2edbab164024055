/** Puts a whole map together: its title, the map itself, and the legend. */

import { INK, PAPER } from '../colours.ts';
import { textWidth } from '../layout/font.ts';
import { isSketched, MAP_WIDTH } from '../layout/frames.ts';
import { placeLabels } from '../layout/labels.ts';
import type { View } from '../layout/view.ts';
import type { Scene } from '../scene.ts';
import { arrows } from './arrows.ts';
import { withDefinitions } from './definitions.ts';
import { ground, sites, specks } from './ground.ts';
import { keyOf } from './key.ts';
import { legend, MARGIN } from './legend.ts';
import { captionPicture, tethers } from './lettering.ts';
import { element, escaped, PEN, path, rectangle, stroke, text } from './svg.ts';

const TITLE_HEIGHT = 52;
const TITLE_SIZE = 32;

export function paint(view: View, scene: Scene, title: string): { svg: string; height: number } {
  const labels = placeLabels(view, scene);
  const foot = TITLE_HEIGHT + view.box.bottom;
  const isPartial = [...view.anchors.keys()].some((space) => isSketched(view.frame, space));
  const notes = isPartial ? [{ words: scene.terms.closer, width: 0, height: 0, picture: () => '' }] : [];
  const key = legend([...keyOf(view, scene, labels), notes], foot);
  const height = key.bottom;
  const map = [
    ...ground(view, scene),
    ...tethers(view, scene, labels),
    ...specks(view, scene),
    ...sites(view, scene),
    ...arrows(view, scene, labels),
    ...labels.map((label) => captionPicture(view, scene, label)),
  ];
  const titleSize = Math.min(TITLE_SIZE, (MAP_WIDTH - 2 * MARGIN) / textWidth(title, 1));
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: MAP_WIDTH,
    height,
    viewBox: `0 0 ${MAP_WIDTH} ${height}`,
    role: 'img',
    lang: scene.language,
    ...PEN,
  };
  const body = withDefinitions([
    element('g', { transform: `translate(0 ${TITLE_HEIGHT})` }, map),
    // The bands cover whatever runs over the map's edge.
    rectangle({ left: 0, top: 0, right: MAP_WIDTH, bottom: TITLE_HEIGHT }, { fill: PAPER }),
    rectangle({ left: 0, top: foot, right: MAP_WIDTH, bottom: height }, { fill: PAPER }),
    path(`M0 ${TITLE_HEIGHT}h${MAP_WIDTH}M0 ${foot}h${MAP_WIDTH}`, stroke(INK, 2)),
    text(title, { x: MARGIN, y: 37 }, titleSize),
    ...key.markup,
  ]);
  return { svg: element('svg', attributes, [element('title', {}, [escaped(title)]), ...body]), height };
}
