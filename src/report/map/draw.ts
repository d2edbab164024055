/** A game's maps, drawn from its board and from what one reader may know. */

import { LRUCache } from 'lru-cache';
import { idsOf, kept, sum } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import { sha256 } from '../../dice/protocol.ts';
import { suggest } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import type { Voice } from '../../wording/voice.ts';
import { atlasOf } from './atlas.ts';
import { cheapest } from './geometry.ts';
import { type Frame, MAP_WIDTH } from './layout/frames.ts';
import type { View } from './layout/view.ts';
import { paint } from './paint/picture.ts';
import { type Edges, pngOf } from './paint/png.ts';
import { hasSign, type Scene, type SceneSource, sceneOf } from './scene.ts';

export { checkDrawing } from './check.ts';

interface MapRequest extends SceneSource {
  readonly rules: Pick<Rules, 'board' | 'names'>;
  readonly scenario: Scenario;
  /** Every view, in the drawing's order, and not only those that suit a mail. */
  readonly all?: boolean;
  /** This view alone. An unknown id throws an InputError that lists the views. */
  readonly view?: string;
}

export interface MapPicture {
  readonly id: string;
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly svg: string;
  /** Default: soft. */
  png(edges?: Edges): Promise<Buffer>;
}

const MAPS_IN_A_MAIL = 3;
const NEWS = { battle: 10, step: 2, contested: 1 };

const pictures = new LRUCache<string, MapPicture>({ max: 24 });

/** The most useful first. Readers who see the same in the same language share one picture. */
export function drawMaps(request: MapRequest): MapPicture[] {
  if (request.rules.board.spaces.length === 0) return [];
  const atlas = atlasOf(request.rules.board, request.scenario);
  const scene = sceneOf(atlas.geography, request);
  const sceneKey = sha256(JSON.stringify(scene));
  return wantedFrames(atlas.frames, scene, request).map((frame) => {
    const title = titleOf(frame, scene, request.voice);
    const key = [atlas.key, sceneKey, frame.id, title].join(' ');
    return kept(pictures, key, () => pictureOf(atlas.view(frame), scene, title));
  });
}

function pictureOf(view: View, scene: Scene, title: string): MapPicture {
  const { svg, height } = paint(view, scene, title);
  const pngs = new Map<Edges, Promise<Buffer>>();
  const png = (edges: Edges = 'soft'): Promise<Buffer> => kept(pngs, edges, () => pngOf(svg, edges));
  return { id: view.frame.id, title, width: MAP_WIDTH, height, svg, png };
}

export function titleOf({ title, around }: Frame, scene: Scene, voice: Voice): string {
  if (title) return title[voice.language];
  const place = around === undefined ? undefined : scene.places[around];
  return voice.say(place ? phrase('map.part', { place: place.name }) : phrase('map.whole-board'));
}

function wantedFrames(frames: readonly Frame[], scene: Scene, { all, view }: MapRequest): readonly Frame[] {
  if (view === undefined) return all ? frames : framesForMail(frames, scene);
  const frame = frames.find(({ id }) => id === view);
  if (frame) return [frame];
  throw new InputError(`This map has no view "${view}"; ${suggest(view, idsOf(frames))}`);
}

/**
 * One view after another, each time the one with most news that is not yet shown.
 * The first overview has the last place, unless a third front has news and no force would be lost from sight.
 */
function framesForMail(frames: readonly Frame[], scene: Scene): Frame[] {
  const news = scene.places.map(
    (place) => (hasSign(place, 'battle') ? NEWS.battle : 0) + (place.isContested ? NEWS.contested : 0),
  );
  for (const { to } of scene.steps) news[to] = (news[to] as number) + NEWS.step;
  const newsIn = ({ subjects }: Frame): number => sum(subjects.map((space) => news[space] as number));
  const hasForces = ({ subjects }: Frame): boolean => subjects.some((space) => scene.places[space]?.forces.length);
  const overview = frames.find(({ isOverview }) => isOverview);
  const left = new Set(frames.filter((frame) => !frame.isOverview || frame === overview));
  const chosen: Frame[] = [];
  while (left.size > 0 && chosen.length < MAPS_IN_A_MAIL) {
    const busiest = cheapest(left, (frame) => -newsIn(frame)) as Frame;
    const isLastPlace = chosen.length === MAPS_IN_A_MAIL - 1;
    const isOverviewDue =
      isLastPlace && overview && left.has(overview) && (hasForces(overview) || newsIn(busiest) === 0);
    const next = isOverviewDue ? overview : busiest;
    for (const space of next.subjects) news[space] = 0;
    left.delete(next);
    chosen.push(next);
  }
  return chosen;
}
