/** What a picture needs explained: all that it shows, and nothing else. */

import { type Box, centreOf } from '../boxes.ts';
import { BLANK_LAND, INK, MINOR_STATE, NEUTRAL_LAND, ROAD, SEA, tinted } from '../colours.ts';
import { between, type Point } from '../geometry.ts';
import { isOnStation, isStation } from '../layout/labels.ts';
import type { Crossing } from '../layout/passages.ts';
import type { Label } from '../layout/placing.ts';
import { type Item, tokenOf } from '../layout/tokens.ts';
import type { View } from '../layout/view.ts';
import type { Piece, Sign } from '../pieces.ts';
import type { Place, Scene } from '../scene.ts';
import { SILHOUETTES } from '../silhouettes.ts';
import type { Term } from '../terms.ts';
import { arrowPicture, stepsInView } from './arrows.ts';
import { ROAD_DASHES, restrictionPicture, restrictionWidth, riverPicture, signedCrossings } from './crossings.ts';
import { landFill, patternFill } from './fills.ts';
import { barrierPicture, linkPicture, sitePicture } from './ground.ts';
import { lineData, path, rectangle, stroke } from './svg.ts';
import { tokenPicture } from './tokens.ts';

export interface Entry {
  readonly words: string;
  readonly width: number;
  readonly height: number;
  readonly picture: (box: Box) => string;
}

const SIZE = 22;
const SWATCH = { width: 36, height: 25 };
const PLAIN_CHIP = '#e4e0d5';

/** In groups: who, which units, and all other signs. */
export function keyOf(view: View, scene: Scene, labels: readonly Label[]): Entry[][] {
  const shown = [...view.anchors.keys()].map((space) => scene.places[space] as Place);
  const items = labels.flatMap(({ caption }) => caption.rows.flat().map(({ item }) => item));
  const groups = [
    [...holderEntries(scene, shown), ...nationEntries(items)],
    unitEntries(scene, items),
    [...groundEntries(view, scene, shown), ...signEntries(view, scene, items), ...lineEntries(view, scene)],
  ];
  return groups.map((entries) => [...new Map(entries.map((entry) => [entry.words, entry])).values()]);
}

function tokenEntry(item: Sign | Piece, words: string): Entry {
  const { width, height } = tokenOf(item, SIZE);
  return { words, width, height, picture: (box) => tokenPicture(item, box, SIZE) };
}

function swatchEntry(fills: readonly string[], words: string): Entry {
  return { words, ...SWATCH, picture: (box) => fills.map((fill) => rectangle(box, { fill, stroke: INK })).join('') };
}

function stationEntry(colour: string | undefined, signs: readonly Sign[], words: string): Entry {
  return {
    words,
    width: 28,
    height: 28,
    picture: (box) => sitePicture(centreOf(box), 10, [colour ?? '#ffffff'], signs),
  };
}

function holderEntries(scene: Scene, shown: readonly Place[]): Entry[] {
  const forces = shown.flatMap((place) => place.forces);
  const masters = shown.flatMap(({ owner, occupier, patron }) => [owner, occupier, patron]);
  const present = new Set([...masters, ...forces.map(({ holder }) => holder)]);
  const tagged = new Set(forces.filter(({ isTagged }) => isTagged).map(({ holder }) => holder));
  return scene.holders
    .filter((holder) => (holder.isMinor ? tagged : present).has(holder))
    .map(({ colour, tag, name }) => tokenEntry({ type: 'chip', colour, text: tag }, name));
}

function nationEntries(items: readonly Item[]): Entry[] {
  return items.flatMap((item) => (item.type === 'counter' ? swatchEntry([item.colour], item.nation) : []));
}

function unitEntries({ terms, forcesNote }: Scene, items: readonly Item[]): Entry[] {
  const chips = items.filter((item) => item.type === 'chip');
  const counters = items.filter((item) => item.type === 'counter');
  const order = Object.keys(SILHOUETTES);
  const units = chips
    .flatMap(({ unit }) => unit ?? [])
    .sort(
      (a, b) =>
        order.indexOf(a.silhouette) - order.indexOf(b.silhouette) ||
        Number(a.isDamaged ?? 0) - Number(b.isDamaged ?? 0),
    );
  const examples: [Piece | undefined, string][] = [
    [chips.find(({ isAboard }) => isAboard), terms.aboard],
    [counters.find(({ isReduced }) => !isReduced) ?? counters[0], terms.counter],
    [counters.find(({ isReduced }) => isReduced), terms.reduced],
    [chips.find(({ number }) => number !== undefined), terms.army],
    [chips.find(({ isSize, number }) => isSize && !number) ?? chips.find(({ isSize }) => isSize), forcesNote],
  ];
  return [
    ...units.map((unit) => tokenEntry({ type: 'chip', colour: PLAIN_CHIP, text: '', unit }, unit.name)),
    ...examples.flatMap(([example, words]) => (example ? tokenEntry(example, words) : [])),
  ];
}

function groundEntries(view: View, scene: Scene, shown: readonly Place[]): Entry[] {
  const areas = (kind: string): Place[] =>
    [...view.samples.keys()]
      .filter((space) => view.geography.kinds[space] === kind)
      .map((space) => scene.places[space] as Place);
  const territories = areas('land');
  const seaPower = areas('sea').find(({ owner }) => owner)?.owner;
  const occupier = shown.find((place) => place.occupier)?.occupier;
  const patron = shown.find((place) => place.patron)?.patron;
  const swatches: [Term, false | undefined | readonly string[]][] = [
    ['minor', shown.some(({ owner }) => owner?.isMinor) && [tinted(MINOR_STATE)]],
    ['neutral', territories.some((place) => landFill(place) === NEUTRAL_LAND) && [NEUTRAL_LAND]],
    ['blank', territories.length > 0 && view.hasBlankLand && [BLANK_LAND]],
    ['contested', shown.some(({ isContested }) => isContested) && [NEUTRAL_LAND, patternFill('contested')]],
    ['occupied', occupier && [NEUTRAL_LAND, patternFill('occupied', occupier.colour)]],
    ['sphere', patron && [NEUTRAL_LAND, patternFill('sphere', patron.colour)]],
    ['controlled', seaPower && [SEA, patternFill('controlled', seaPower.colour)]],
  ];
  return swatches.flatMap(([term, fills]) => (fills ? swatchEntry(fills, scene.terms[term]) : []));
}

function signEntries(view: View, scene: Scene, items: readonly Item[]): Entry[] {
  const signs = items.filter((item) => item.type === 'sign').sort((a, b) => a.kind.localeCompare(b.kind, 'en'));
  const damaged = signs.find(({ damage }) => damage);
  const stations = view.sites.filter((site) => isStation(view, site));
  const onStations = stations.flatMap((site) => (scene.places[site] as Place).signs.filter(isOnStation));
  const manned = stations.map((site) => scene.places[site] as Place).find(({ forces }) => forces.length > 0);
  return [
    ...(manned && view.frame.isOverview ? [stationEntry(manned.owner?.colour, [], scene.terms.manned)] : []),
    ...onStations.map((sign) => stationEntry(undefined, [sign], sign.meaning)),
    ...signs.map((sign) => tokenEntry({ ...sign, damage: undefined }, sign.meaning)),
    ...(damaged ? [tokenEntry(damaged, scene.terms.damage)] : []),
  ];
}

function lineEntries(view: View, { terms, passages, ...scene }: Scene): Entry[] {
  const entry = (words: string, draw: (ends: [Point, Point]) => string, width = SWATCH.width): Entry => ({
    ...SWATCH,
    words,
    width,
    picture: (box) => draw(endsOf(box)),
  });
  const road = (ends: [Point, Point]): string => path(lineData([ends]), stroke(ROAD, 3, ROAD_DASHES));
  const restriction = ({ tag, index, link }: Crossing): Entry => {
    const draw = (ends: [Point, Point]): string =>
      (link?.isRoad ? road(ends) : '') + restrictionPicture(tag, between(...ends, 0.5));
    return entry(passages[index] as string, draw, restrictionWidth(tag) + (link?.isRoad ? 36 : 0));
  };
  const [step] = stepsInView(view, scene);
  const rivers = view.crossings.filter(({ kind }) => kind === 'river');
  const hasBareDashes =
    view.frame.isOverview && view.crossings.some(({ kind, link }) => kind === 'restricted' && link?.isRoad);
  return [
    ...(step ? [entry(terms.move, (ends) => arrowPicture(...ends, step.colour), 46)] : []),
    ...(view.links.some((link) => !link.isRoad) ? [entry(terms.link, (ends) => linkPicture(...ends))] : []),
    ...(view.barriers.length > 0 ? [entry(terms.barrier, (ends) => barrierPicture(lineData([ends])))] : []),
    ...rivers.map(({ index }) => entry(passages[index] as string, (ends) => riverPicture([ends]))),
    ...(hasBareDashes ? [entry(terms.restricted, road)] : []),
    ...signedCrossings(view).map(restriction),
  ];
}

function endsOf(box: Box): [Point, Point] {
  const { y } = centreOf(box);
  return [
    { x: box.left + 3, y },
    { x: box.right - 3, y },
  ];
}
