/** A game's maps, drawn from its board and from what one reader may know. */

import { LRUCache } from 'lru-cache';
import { idsOf, kept } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import { sha256 } from '../../dice/protocol.ts';
import { suggest } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import type { Scenario } from '../../kit/contract.ts';
import type { Voice } from '../../wording/voice.ts';
import type { MapQuestion } from '../letter.ts';
import { framesAsked } from './asking.ts';
import { atlasOf } from './atlas.ts';
import { type Needs, neededFrames } from './choice.ts';
import { type Frame, MAP_WIDTH } from './layout/frames.ts';
import type { View } from './layout/view.ts';
import { paint } from './paint/picture.ts';
import { type Edges, pngOf } from './paint/png.ts';
import { type Scene, sceneOf } from './scene.ts';

export { checkDrawing } from './check.ts';

interface MapSource extends Needs {
  readonly scenario: Scenario;
  readonly voice: Voice;
}

interface MapRequest extends MapSource {
  /** Every view, in the drawing's order, and not only those that the reader needs. */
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

/** A view that is not yet drawn. */
export interface MapOffer {
  readonly id: string;
  readonly title: string;
  draw(): MapPicture;
}

export interface MapShelf {
  /** In the drawing's order. */
  readonly all: readonly MapOffer[];
  /** The most useful first. */
  needed(): MapOffer[];
  asked(question: MapQuestion): MapOffer[];
}

const EMPTY_SHELF: MapShelf = { all: [], needed: () => [], asked: () => [] };

const pictures = new LRUCache<string, MapPicture>({ max: 16 });
/** By what they show, since most views are the same from one turn to the next. */
const pngs = new LRUCache<string, Promise<Buffer>>({ max: 64 });

/** Readers who see the same in the same language share one picture. */
export function shelfOf(source: MapSource): MapShelf {
  if (source.rules.board.spaces.length === 0) return EMPTY_SHELF;
  const atlas = atlasOf(source.rules.board, source.scenario);
  const scene = sceneOf(atlas.geography, source);
  const sceneKey = sha256(JSON.stringify(scene));
  const views = atlas.frames.map((frame) => ({ frame, title: titleOf(frame, scene, source.voice) }));
  const all = views.map(({ frame, title }): MapOffer => {
    const key = [atlas.key, sceneKey, frame.id, title].join(' ');
    return { id: frame.id, title, draw: () => kept(pictures, key, () => pictureOf(atlas.view(frame), scene, title)) };
  });
  const offerOf = (frame: Frame): MapOffer => all[atlas.frames.indexOf(frame)] as MapOffer;
  const needed = (): Frame[] => neededFrames(atlas.frames, source, atlas.geography.plane.girth !== undefined);
  return {
    all,
    needed: () => needed().map(offerOf),
    asked: (question) => framesAsked(question, views, atlas.geography, needed).map(offerOf),
  };
}

export function drawMaps(request: MapRequest): MapPicture[] {
  const { all, needed } = shelfOf(request);
  const { view } = request;
  if (view === undefined || all.length === 0) return (request.all ? all : needed()).map((offer) => offer.draw());
  const offer = all.find(({ id }) => id === view);
  if (offer) return [offer.draw()];
  throw new InputError(`This map has no view "${view}"; ${suggest(view, idsOf(all))}`);
}

function pictureOf(view: View, scene: Scene, title: string): MapPicture {
  const { svg, height } = paint(view, scene, title);
  const png = (edges: Edges = 'soft'): Promise<Buffer> =>
    kept(pngs, `${sha256(svg)} ${edges}`, () => pngOf(svg, edges));
  return { id: view.frame.id, title, width: MAP_WIDTH, height, svg, png };
}

export function titleOf({ title, around }: Frame, scene: Scene, voice: Voice): string {
  if (title) return title[voice.language];
  const place = around === undefined ? undefined : scene.places[around];
  return voice.say(place ? phrase('map.part', { place: place.name }) : phrase('map.whole-board'));
}
