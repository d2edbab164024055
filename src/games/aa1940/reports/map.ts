/** What the map shows of each space. */

import type { Board, Feature, MapMark, MapState, Passage, SpaceState, UnitFigure } from '../../../kit/index.ts';
import { byId, byKey, distinct, named, phrase, placeName, sideName } from '../../../kit/index.ts';
import { boardWithValues, holdingsIn } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { type Facility, LAND, leaningTo, SIDES, targetOf, UNITS, type Unit, WARSHIPS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';

const LEANING_SIGNS = { axis: 'pennant', allies: 'swallowtail' } as const;

export function boardOf(world: World): Board {
  const passages = world.files.map.canals.map(({ id, between, control }): Passage => {
    const meaning = phrase('map.canal', { canal: named('canal', id), places: control.map(placeName) });
    return { between, kind: 'restricted', meaning };
  });
  return { ...boardWithValues(world, byKey(UNITS, figureOf)), passages };
}

function figureOf(unit: Unit): UnitFigure {
  if (unit === 'damaged-battleship') return { silhouette: 'battleship', isDamaged: true };
  return unit === 'damaged-carrier' ? { silhouette: 'carrier', isDamaged: true } : { silhouette: unit };
}

export function mapState(now: Situation): MapState {
  const spaces = byId(now.world.spaces, (space) => spaceOnMap(now, space));
  return { spaces, legend: phrase('aa1940.map-legend'), focus: focusOf(now) };
}

/** The spaces that an open question is about (Q2). */
function focusOf({ position: { combat } }: Situation): string[] | undefined {
  const [task] = combat?.agenda ?? [];
  if (task?.task !== 'defence') return combat?.battle && [combat.battle.place];
  const { scrambleZones, raids, kamikazeZones } = task.threats;
  return distinct([...scrambleZones, ...raids, ...kamikazeZones]);
}

function spaceOnMap(now: Situation, { id, type, victory_city, convoy, kamikaze }: Space): SpaceState {
  const marks: MapMark[] = [];
  if (now.economyWithCapital(id)) marks.push('capital');
  else if (victory_city) marks.push('objective');
  const features = [
    ...now.at(id).facilities.map((facility) => facilitySign(now, id, facility)),
    ...leaningSign(now, id),
  ];
  if (convoy) features.push({ sign: 'convoy', meaning: phrase('map.convoy') });
  if (kamikaze && now.position.kamikaze) features.push({ sign: 'kamikaze', meaning: phrase('map.kamikaze') });
  return { marks, features, ...holdingsIn(now, id, UNITS, type === 'sea' ? WARSHIPS : LAND) };
}

function facilitySign(now: Situation, id: string, facility: Facility): Feature {
  const damage = now.damageOf(id, targetOf(facility));
  if (facility === 'air-base') return { sign: 'air-base', damage, meaning: phrase('map.air-base') };
  if (facility === 'naval-base') return { sign: 'base', damage, meaning: phrase('map.base') };
  return {
    sign: 'factory',
    figure: now.world.facility(facility).capacity,
    damage,
    meaning: phrase('map.factory-size'),
  };
}

/** N1, N3: with the army that it has yet to show. */
function leaningSign(now: Situation, id: string): Feature[] {
  const { neutral, attacked } = now.at(id);
  if (!neutral) return [];
  const figure = (!attacked && now.world.space(id).army) || undefined;
  const side = SIDES.find((each) => leaningTo(each) === neutral);
  if (!side) return [{ sign: 'flag', figure, meaning: phrase('map.strict-neutral') }];
  const holder = now.world.powersOf(side).at(side === 'axis' ? 0 : -1);
  return [{ sign: LEANING_SIGNS[side], figure, holder, meaning: phrase('map.leaning', { side: sideName(side) }) }];
}
