import { reachable } from '../../kit/board/graph.ts';
import type { Fault } from '../../kit/faults.ts';
import { unitId } from './counters.ts';
import type { Game } from './game.ts';
import { NAMED_NATIONS, NAMED_SPACES } from './landmarks.ts';
import type { Space } from './scenario.ts';

export type Kind = 'space' | 'unit' | 'nation' | 'card';

/** A fault for each id that the scenario doesn't have. */
export function unknownIds(
  game: Game,
  kind: Kind,
  path: Fault['path'],
  ids: readonly (string | null | undefined)[] = [],
): Fault[] {
  const unknown = ids.filter((id) => typeof id === 'string' && !game.has(kind, id));
  return unknown.map((id) => ({ path, message: `the scenario has no ${kind} "${id}"` }));
}

/** What zod can't see: faults between one part of a scenario and another. */
export function scenarioFaults(game: Game): Fault[] {
  const faults = [
    ...repeatedIds(game),
    ...unknownIds(game, 'space', ['spaces'], NAMED_SPACES),
    ...unknownIds(game, 'nation', ['nations'], NAMED_NATIONS),
    ...game.spaces.flatMap((space) => spaceFaults(game, space)),
    ...unitFaults(game),
    ...nationFaults(game),
    ...cardFaults(game),
  ];
  return faults.length > 0 ? faults : unreachableSpaces(game);
}

function repeatedIds(game: Game): Fault[] {
  return (['spaces', 'units', 'nations', 'cards'] as const).flatMap((file) => {
    const ids = game[file].map((each) => each.id);
    const repeats = ids.filter((id, index) => ids.indexOf(id) < index);
    return repeats.map((id) => ({ path: [file, id], message: `"${id}" is listed twice` }));
  });
}

function spaceFaults(game: Game, space: Space): Fault[] {
  const path = ['spaces', space.id];
  const neighbours = game.neighbours(space.id);
  const oneWay = neighbours.filter((id) => game.has('space', id) && !linksBack(space, game.space(id)));
  const dashedFor = Object.values(space.dashed ?? {}).flatMap((nations) => (nations === 'all' ? [] : nations));
  return [
    ...unknownIds(game, 'space', path, neighbours),
    ...unknownIds(game, 'nation', path, [space.neutral, ...dashedFor]),
    ...oneWay.map((id) => ({ path, message: `${space.id} links to ${id}, but ${id} has no such link back` })),
  ];
}

function linksBack(space: Space, other: Space): boolean {
  if (space.links.includes(other.id)) return other.links.includes(space.id);
  return String(space.dashed?.[other.id]) === String(other.dashed?.[space.id]);
}

function unitFaults(game: Game): Fault[] {
  return game.units.flatMap((unit) => {
    const path = ['units', unit.id];
    const isCorpsAnArmy = unit.corps !== undefined && game.has('unit', unit.corps) && game.isArmy(unit.corps);
    return [
      ...unknownIds(game, 'nation', path, [unit.nation]),
      ...unknownIds(game, 'unit', path, [unit.corps]),
      ...(isCorpsAnArmy ? [{ path, message: `"corps" must name a corps, and ${unit.corps} is an army` }] : []),
      ...(unit.type === 'army' && unit.count > 1 ? [{ path, message: 'an army has one counter' }] : []),
    ];
  });
}

function nationFaults(game: Game): Fault[] {
  return game.nations.flatMap(({ id, counts_as, sources, capitals, home, entry }) => {
    const path = ['nations', id];
    const placed = Object.values(entry?.spaces ?? {}).flatMap((space) => space.units ?? []);
    return [
      ...unknownIds(game, 'nation', path, [counts_as]),
      ...unknownIds(game, 'space', path, [...sources, ...capitals, ...home, ...Object.keys(entry?.spaces ?? {})]),
      ...unknownIds(game, 'unit', path, [...placed.map(unitId), ...(entry?.reserve ?? []), ...(entry?.choose ?? [])]),
    ];
  });
}

function cardFaults(game: Game): Fault[] {
  return game.cards.flatMap((card) => {
    const path = ['cards', card.id];
    const strangePools = Object.keys(card.rp).filter((pool) => game.pools.get(pool) !== card.side);
    return [
      ...unknownIds(game, 'card', path, [card.after, card.before]),
      ...unknownIds(game, 'nation', path, [card.needs, card.enters, card.reinforces]),
      ...unknownIds(game, 'nation', path, [...(card.drm?.own ?? []), ...(card.drm?.enemy ?? [])]),
      ...unknownIds(game, 'space', path, [...(card.at ?? []), ...(card.opens ?? [])]),
      ...unknownIds(game, 'unit', path, card.units),
      ...strangePools.map((pool) => ({ path, message: `no nation of ${card.side} uses the RP pool "${pool}"` })),
    ];
  });
}

function unreachableSpaces(game: Game): Fault[] {
  const reached = reachable(['paris'], (id) => game.neighbours(id));
  const cutOff = game.spaces.filter((space) => !reached.has(space.id));
  return cutOff.map(({ id }) => ({ path: ['spaces', id], message: `no chain of links joins ${id} to paris` }));
}
