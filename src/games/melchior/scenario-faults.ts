import type { Fault } from '../../kit/faults.ts';
import { Faults } from './faults.ts';
import { NATIVES } from './position.ts';
import type { MapSpace } from './scenario.ts';
import type { World } from './world.ts';

/** What the files' schemas can't see: ids that name nothing, and a map that doesn't hang together. */
export function scenarioFaults(world: World): Fault[] {
  const faults = new Faults();
  checkStates(world, faults);
  for (const [id, space] of Object.entries(world.map.spaces)) {
    checkBorders(world, faults, id, space);
    checkSpace(world, faults, id, space);
  }
  checkCrossings(world, faults);
  checkReach(world, faults);
  checkUnits(world, faults);
  checkTables(world, faults);
  return faults.found;
}

function checkStates({ map, seats, places }: World, faults: Faults): void {
  faults.require(seats.length >= 2, ['map', 'nations'], 'a game needs at least two nations');
  for (const list of ['nations', 'aiStates'] as const) {
    for (const [id, { home }] of Object.entries(map[list])) {
      faults.known([home], places, 'place', ['map', list, id, 'home']);
      faults.require(id !== NATIVES, ['map', list, id], `"${NATIVES}" is kept for the natives of grey provinces`);
    }
  }
  for (const id of seats) {
    faults.require(!map.aiStates[id], ['map', 'aiStates', id], `${id} is both a nation and an AI state`);
  }
}

function checkBorders({ map, spaces }: World, faults: Faults, id: string, space: MapSpace): void {
  const path = ['map', 'spaces', id, 'adjacent'];
  faults.known(space.adjacent, spaces, 'space', path);
  for (const other of space.adjacent) {
    const neighbour = map.spaces[other];
    if (!neighbour) continue;
    faults.require(other !== id, path, `${id} borders itself`);
    const oneWay = `one-way border: ${id} lists ${other}, but ${other} doesn't list ${id}`;
    faults.require(neighbour.adjacent.includes(id), path, oneWay);
    const fitsCity = space.kind !== 'city' || neighbour.kind === 'sea' || other === space.province;
    faults.require(fitsCity, path, `a city borders only its own province and sea zones, and ${other} is neither`);
  }
}

function checkSpace(world: World, faults: Faults, id: string, space: MapSpace): void {
  const { tables, map } = world;
  const path = ['map', 'spaces', id];
  if (space.kind === 'sea') {
    faults.known([space.water], Object.keys(tables.seaWidth), 'kind of water', [...path, 'water']);
    const first = world.seas.find((sea) => world.zoneNumber(sea) === space.number);
    faults.require(first === id, [...path, 'number'], `${first} has the number ${space.number} too`);
    return;
  }
  faults.known([space.good], Object.keys(tables.goods), 'good', [...path, 'good']);
  if (space.kind === 'city') {
    const isPaired = world.provinces.includes(space.province) && world.cityOf(space.province) === id;
    faults.require(isPaired, [...path, 'province'], `${space.province} is not a province whose city is ${id}`);
    faults.require(space.adjacent.includes(space.province), [...path, 'adjacent'], `${id} must border its province`);
    return;
  }
  faults.known([space.terrain], Object.keys(tables.terrain), 'terrain', [...path, 'terrain']);
  faults.known([space.climate], Object.keys(tables.weatherFaces), 'climate', [...path, 'climate']);
  faults.known([space.natives], Object.keys(tables.natives), 'list of natives', [...path, 'natives']);
  if (space.city === undefined) return;
  const city = map.spaces[space.city];
  const isPaired = city?.kind === 'city' && city.province === id;
  faults.require(isPaired, [...path, 'city'], `${space.city} is not a city whose province is ${id}`);
}

function checkCrossings(world: World, faults: Faults): void {
  const { rivers, straits, mountains } = world.map;
  const borders = { rivers, straits: straits.map((strait) => strait.between), mountains };
  for (const [list, pairs] of Object.entries(borders)) {
    for (const [index, [a, b]] of pairs.entries()) {
      const path = ['map', list, index];
      if (!faults.known([a, b], world.provinces, 'province', path)) continue;
      if (list === 'mountains') faults.require(!world.adjoins(a, b), path, `${a} borders ${b} across mountains`);
      else faults.require(world.adjoins(a, b), path, `${a} doesn't border ${b}`);
    }
  }
  for (const [index, { sea }] of straits.entries()) {
    faults.known([sea], world.seas, 'sea zone', ['map', 'straits', index, 'sea']);
  }
}

/** Whatever lies outside the largest connected part of the map is unreachable. */
function checkReach(world: World, faults: Faults): void {
  const seen = new Set<string>();
  let mainland: string[] = [];
  for (const start of world.spaces) {
    if (seen.has(start)) continue;
    const isBorder = (from: string, to: string): boolean => world.map.spaces[to]?.adjacent.includes(from) ?? false;
    const part = [...world.routesFrom(start, isBorder).keys()];
    for (const space of part) seen.add(space);
    if (part.length > mainland.length) mainland = part;
  }
  for (const id of world.spaces) {
    const message = `unreachable ${world.space(id).kind}: no route leads to ${id} from the rest of the map`;
    faults.require(mainland.includes(id), ['map', 'spaces', id], message);
  }
}

function checkUnits({ files, tables }: World, faults: Faults): void {
  const { units, order } = files.units;
  const grounds = [...Object.keys(tables.terrain), 'city'];
  const regulars = Object.keys(units).filter((id) => units[id]?.kind === 'land' && !units[id].like);
  faults.known(order, Object.keys(units), 'unit', ['units', 'order']);
  for (const [id, unit] of Object.entries(units)) {
    const path = ['units', 'units', id];
    faults.require(order.includes(id), ['units', 'order'], `${id} is missing from the order of losses`);
    faults.known([unit.like], regulars, 'regular land unit', [...path, 'like']);
    faults.require(!unit.like || unit.kind === 'land', [...path, 'kind'], 'a mercenary is a land unit');
    faults.require(!regulars.includes(id) || unit.steps > 0, [...path, 'steps'], 'a land unit needs steps');
    faults.known(Object.keys(unit.goods), Object.keys(tables.goods), 'good', [...path, 'goods']);
    faults.known(Object.keys(unit.attack), grounds, 'terrain', [...path, 'attack']);
    faults.known(Object.keys(unit.defence), grounds, 'terrain', [...path, 'defence']);
  }
}

function checkTables({ files, tables }: World, faults: Faults): void {
  const units = Object.keys(files.units.units);
  const troops = units.filter((id) => files.units.units[id]?.kind === 'land');
  const weathers = Object.keys(tables.weather);
  for (const [id, weather] of Object.entries(tables.weather)) {
    faults.known(Object.keys(weather.units), units, 'unit', ['tables', 'weather', id, 'units']);
  }
  for (const [id, faces] of Object.entries(tables.weatherFaces)) {
    faults.known(Object.values(faces), weathers, 'weather', ['tables', 'weatherFaces', id]);
  }
  faults.known([tables.seaWeather.weather], weathers, 'weather', ['tables', 'seaWeather', 'weather']);
  for (const [id, { when, unitBonus }] of Object.entries(tables.tactics)) {
    faults.known(Object.keys({ ...when.anyOf, ...unitBonus }), units, 'unit', ['tables', 'tactics', id]);
    faults.known(when.terrain ?? [], Object.keys(tables.terrain), 'terrain', ['tables', 'tactics', id, 'when']);
  }
  for (const [id, cycle] of Object.entries(tables.natives)) {
    faults.known(cycle, troops, 'land unit', ['tables', 'natives', id]);
  }
  faults.known(tables.aiArmy, troops, 'land unit', ['tables', 'aiArmy']);
  faults.known([tables.militia], troops, 'land unit', ['tables', 'militia']);
  faults.known(Object.keys(tables.nationDefaults.limits), units, 'unit', ['tables', 'nationDefaults', 'limits']);
  const ratios = tables.losses.map((row) => row.ratioFrom);
  const rises = ratios.slice(1).every((ratio, index) => ratio > (ratios[index] ?? 0));
  faults.require(rises, ['tables', 'losses'], 'ratioFrom must rise from row to row');
}
