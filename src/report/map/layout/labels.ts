/** Gives the spaces of a view their labels, of which none covers another. */

import { distinct, sum } from '../../../base/collections.ts';
import { boxAround, centreOf, nearestInBox } from '../boxes.ts';
import { project } from '../geography/earth.ts';
import { between, distance } from '../geometry.ts';
import type { Sign } from '../pieces.ts';
import { hasSign, type Place, type Scene } from '../scene.ts';
import { nearestCopy } from '../seam.ts';
import { type Anchor, type Landmark, landmarkAt } from './anchors.ts';
import { type Content, captionOf } from './captions.ts';
import { isSketched } from './frames.ts';
import { type Label, type Leeway, Placing, strayShare } from './placing.ts';
import type { View } from './view.ts';

/** At a third of its size, on a phone, the first is 8 px high. Smaller type is for where the larger has no room. */
const SIZES = [24, 21, 18];
const OVERVIEW_SIZES = [20, 18, 16];
const ECHO_SIZE = 18;
const RINGS = [0, 14, 34, 60];
const FAR_RINGS = Array.from({ length: 40 }, (_, ring) => 80 + ring * 16);
const LAST_RESORT: Leeway = { sizes: [12], rings: [...RINGS, ...FAR_RINGS] };
/** A label that costs more than this, with others this near its heart, gets first choice among them. */
const POOR_PLACE = 60;
const CROWDING = 45;
const MOST_RETRIES = 8;
const ARROW_WORTH = 20;

/** Every subject of the view gets a label, the tightest first. Any other space gets one if it fits. */
export function placeLabels(view: View, scene: Scene): Label[] {
  const { subjects } = view.frame;
  const placeOf = (space: number): Place => scene.places[space] as Place;
  const room = (space: number): number => view.samples.get(space)?.length ?? 0;
  const interest = (space: number): number => placeOf(space).signs.length + 2 * placeOf(space).forces.length;
  const others = [...view.anchors.keys()].filter((space) => !subjects.includes(space));

  const labeller = new Labeller(view, scene);
  for (const space of subjects.toSorted((a, b) => room(a) - room(b) || interest(b) - interest(a)))
    labeller.place(space);
  const poor = labeller.labels.filter(({ cost }) => cost > POOR_PLACE).sort((a, b) => b.cost - a.cost);
  for (const { space } of poor.slice(0, MOST_RETRIES)) labeller.retry(space);
  for (const space of others.sort((a, b) => interest(b) - interest(a))) labeller.placeIfRoom(space);
  for (const { space } of [...labeller.labels]) labeller.echo(space);
  return labeller.labels;
}

/** A site on a map of areas. Its name is set apart from theirs. */
export function isCity({ sites, samples }: View, space: number): boolean {
  return samples.size > 0 && sites.includes(space);
}

/** A space of a point-to-point board. */
export function isStation({ sites, samples }: View, space: number): boolean {
  return samples.size === 0 && sites.includes(space);
}

/** These are drawn on a station itself, and leave its caption more room. */
export function isOnStation({ kind, figure }: Sign): boolean {
  return (kind === 'objective' || kind === 'closed') && figure === undefined;
}

class Labeller {
  labels: Label[] = [];
  private readonly sizes: readonly number[];
  private readonly arrows: readonly Landmark[];

  constructor(
    private readonly view: View,
    private readonly scene: Scene,
  ) {
    this.sizes = view.frame.isOverview ? OVERVIEW_SIZES : SIZES;
    this.arrows = scene.steps.flatMap(({ from, to }) => {
      const [start, end] = [view.anchors.get(from)?.heart, view.anchors.get(to)?.heart];
      if (!start || !end) return [];
      return [0.4, 0.6].map((share) =>
        landmarkAt(between(start, nearestCopy(end, start, view.girth), share), ARROW_WORTH),
      );
    });
  }

  place(space: number): void {
    const sizes = isCity(this.view, space) ? this.sizes.slice(1) : this.sizesFor(space);
    const label =
      this.find(space, { sizes, rings: RINGS }) ??
      this.find(space, { sizes: sizes.slice(-1), rings: FAR_RINGS }) ??
      this.find(space, LAST_RESORT);
    if (label) this.labels.push(label);
  }

  /** Lifts the labels round a space and lays them again after its own, and keeps the result if it is better. */
  retry(space: number): void {
    const before = this.labels;
    const { heart } = this.view.anchors.get(space) as Anchor;
    const crowd = before.filter(
      (label) => label.space !== space && distance(heart, nearestInBox(heart, label.box)) < CROWDING,
    );
    if (crowd.length === 0) return;
    this.labels = before.filter((label) => label.space !== space && !crowd.includes(label));
    for (const next of [space, ...crowd.map((label) => label.space)]) this.place(next);
    if (this.labels.length < before.length || badnessOf(this.labels) >= badnessOf(before)) this.labels = before;
  }

  placeIfRoom(space: number): void {
    const { frame, sites } = this.view;
    const place = this.scene.places[space] as Place;
    // An overview of a point-to-point board is read for its fronts, which names would bury.
    const isClutter = frame.isOverview && isStation(this.view, space);
    if (isClutter && !hasSign(place, 'capital') && !hasSign(place, 'battle')) return;
    const isSite = sites.includes(space);
    const sizes = this.sizes.slice(1);
    // On a close view a force matters more than a tidy label.
    const isUrgent = place.forces.length > 0 && !frame.isOverview;
    const ifTidy = (content: Content): Label | undefined => {
      const label = this.find(space, { sizes, rings: isSite ? [0] : [] }, content);
      const isOnIt = label && !label.tether && this.view.ownerAt(centreOf(label.box)) === space;
      const isTidy = isOnIt && strayShare(this.view, space, label.box) < (isUrgent ? 0.5 : 0.15);
      return isSite || isTidy ? label : undefined;
    };
    let label = frame.isOverview ? undefined : ifTidy(this.contentOf(space));
    if (isSketched(frame, space)) {
      label ??= isUrgent ? this.find(space, { sizes, rings: RINGS }, sketchOf(place)) : ifTidy(sketchOf(place));
    }
    if (label) this.labels.push(label);
  }

  /** Repeats a bare name where the drawing asks for it, in the far parts of a straggling area. */
  echo(space: number): void {
    const { geography, frame, girth, toPixels } = this.view;
    const echoes = geography.drawing.spaces[geography.board.spaces[space]?.id ?? '']?.echoes ?? [];
    for (const echo of frame.isOverview ? [] : echoes) {
      const caption = captionOf({ ...this.contentOf(space), signs: [], forces: [] }, ECHO_SIZE, 7);
      const spot = nearestCopy(toPixels(project(geography.plane, echo)), centreOf(this.view.box), girth);
      const box = boxAround(spot, caption.width, caption.height);
      if (new Placing(this.view, space, this.labels, []).isFree(box))
        this.labels.push({ space, caption, box, cost: 0 });
    }
  }

  private sizesFor(space: number): number[] {
    const [usual = 0] = this.sizes;
    const largest = Math.round(usual * (this.view.frame.enlargements?.[space] ?? 1));
    return distinct([largest, Math.round((largest + usual) / 2), ...this.sizes]);
  }

  private find(space: number, leeway: Leeway, content = this.contentOf(space)): Label | undefined {
    return new Placing(this.view, space, this.labels, this.arrows).find(content, leeway);
  }

  private contentOf(space: number): Content {
    const { name, signs, forces } = this.scene.places[space] as Place;
    const written = isStation(this.view, space) ? signs.filter((sign) => !isOnStation(sign)) : signs;
    return { name, signs: written, forces: forces.map(({ pieces }) => pieces) };
  }
}

function sketchOf({ name, signs, forces }: Place): Content {
  const chief = signs.filter(({ kind }) => kind === 'capital' || kind === 'battle');
  return { name, signs: chief, forces: forces.map(({ size }) => [size]) };
}

/** One very bad label is worse than two fair ones. */
function badnessOf(labels: readonly Label[]): number {
  return sum(labels.map(({ cost }) => cost ** 2));
}
