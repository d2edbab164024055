/** What the files' schemas can't see: ids that name nothing, and a map that doesn't hang together. */

import { checkMap, type Faults } from '../../../kit/index.ts';
import { NATIVES } from './pieces.ts';
import type { MapSpace, UnitType } from './scenario.ts';
import type { World } from './world.ts';

export function checkScenario(world: World, faults: Faults): void {
  const spaces = Object.entries(world.map.spaces);
  const at = (id: string): Faults => faults.at('map', 'spaces', id);
  const listed = spaces.map(([id, { adjacent }]) => ({ id, neighbours: adjacent, faults: at(id) }));
  checkStates(world, faults.at('map'));
  checkMap(listed, 'adjacent');
  for (const [id, space] of spaces) checkSpace(world, id, space, at(id));
  checkCrossings(world, faults.at('map'));
  checkUnits(world, faults.at('units'));
  checkTables(world, faults.at('tables'));
}

function checkStates({ map, seats, places }: World, faults: Faults): void {
  faults.at('nations').require(seats.length >= 2, 'melchior-faults.too-few-nations');
  for (const list of ['nations', 'aiStates'] as const) {
    for (const [id, { home }] of Object.entries(map[list])) {
      faults.at(list, id, 'home').known([home], places, 'melchior-faults.a-place');
      faults.at(list, id).require(id !== NATIVES, 'melchior-faults.kept-for-natives', { id });
    }
  }
  for (const id of seats)
    faults.at('aiStates', id).require(!map.aiStates[id], 'melchior-faults.nation-and-state', { id });
}

function checkSpace(world: World, id: string, space: MapSpace, faults: Faults): void {
  const { tables, map } = world;
  if (space.kind === 'sea') {
    const { water, number } = space;
    const first = world.seas.find((sea) => world.zoneNumber(sea) === number) ?? id;
    faults.at('water').known([water], Object.keys(tables.seaWidth), 'melchior-faults.a-water');
    faults.at('number').require(first === id, 'melchior-faults.twin-zones', { first, number });
    return;
  }
  faults.at('good').known([space.good], Object.keys(tables.goods), 'melchior-faults.a-good');
  if (space.kind === 'city') {
    const { province, adjacent } = space;
    const isPaired = world.provinces.includes(province) && world.cityOf(province) === id;
    const inland = adjacent.filter((other) => other !== province && world.places.includes(other));
    for (const other of inland) faults.at('adjacent').add('melchior-faults.city-border', { other });
    faults.at('province').require(isPaired, 'melchior-faults.not-its-province', { province, id });
    faults.at('adjacent').require(adjacent.includes(province), 'melchior-faults.city-apart', { id });
    return;
  }
  faults.at('terrain').known([space.terrain], Object.keys(tables.terrain), 'melchior-faults.a-terrain');
  faults.at('climate').known([space.climate], Object.keys(tables.weatherFaces), 'melchior-faults.a-climate');
  faults.at('natives').known([space.natives], Object.keys(tables.natives), 'melchior-faults.a-native-list');
  if (space.city === undefined) return;
  const city = map.spaces[space.city];
  const isPaired = city?.kind === 'city' && city.province === id;
  faults.at('city').require(isPaired, 'melchior-faults.not-its-city', { city: space.city, id });
}

function checkCrossings(world: World, faults: Faults): void {
  const { rivers, straits, mountains } = world.map;
  const borders = { rivers, straits: straits.map((strait) => strait.between), mountains };
  for (const [list, pairs] of Object.entries(borders)) {
    for (const [index, [one, other]] of pairs.entries()) {
      const border = faults.at(list, index);
      if (!border.known([one, other], world.provinces, 'melchior-faults.a-province')) continue;
      if (list === 'mountains')
        border.require(!world.adjoins(one, other), 'melchior-faults.over-mountains', { one, other });
      else border.require(world.adjoins(one, other), 'melchior-faults.no-border', { one, other });
    }
  }
  for (const [index, { sea }] of straits.entries()) {
    faults.at('straits', index, 'sea').known([sea], world.seas, 'melchior-faults.a-sea-zone');
  }
}

function checkUnits({ files, tables }: World, faults: Faults): void {
  const { units, order } = files.units;
  const grounds = [...Object.keys(tables.terrain), 'city'];
  const regulars = Object.keys(units).filter((id) => units[id]?.kind === 'land' && !units[id].like);
  faults.at('order').known(order, Object.keys(units), 'faults.a-unit');
  for (const [id, unit] of Object.entries(units)) {
    const at = (key: keyof UnitType): Faults => faults.at('units', id, key);
    faults.at('order').require(order.includes(id), 'melchior-faults.not-in-order', { id });
    at('like').known([unit.like], regulars, 'melchior-faults.a-regular');
    at('kind').require(!unit.like || unit.kind === 'land', 'melchior-faults.mercenary-afloat');
    at('steps').require(!regulars.includes(id) || unit.steps > 0, 'melchior-faults.no-steps');
    at('goods').known(Object.keys(unit.goods), Object.keys(tables.goods), 'melchior-faults.a-good');
    at('attack').known(Object.keys(unit.attack), grounds, 'melchior-faults.a-terrain');
    at('defence').known(Object.keys(unit.defence), grounds, 'melchior-faults.a-terrain');
  }
}

function checkTables({ files, tables }: World, faults: Faults): void {
  const units = Object.keys(files.units.units);
  const troops = units.filter((id) => files.units.units[id]?.kind === 'land');
  const weathers = Object.keys(tables.weather);
  const terrains = Object.keys(tables.terrain);
  for (const [id, weather] of Object.entries(tables.weather)) {
    faults.at('weather', id, 'units').known(Object.keys(weather.units), units, 'faults.a-unit');
  }
  for (const [id, faces] of Object.entries(tables.weatherFaces)) {
    faults.at('weatherFaces', id).known(Object.values(faces), weathers, 'melchior-faults.a-weather');
  }
  faults.at('seaWeather', 'weather').known([tables.seaWeather.weather], weathers, 'melchior-faults.a-weather');
  for (const [id, { when, unitBonus }] of Object.entries(tables.tactics)) {
    faults.at('tactics', id).known(Object.keys({ ...when.anyOf, ...unitBonus }), units, 'faults.a-unit');
    faults.at('tactics', id, 'when').known(when.terrain ?? [], terrains, 'melchior-faults.a-terrain');
  }
  for (const [id, cycle] of Object.entries(tables.natives)) {
    faults.at('natives', id).known(cycle, troops, 'melchior-faults.a-land-unit');
  }
  faults.at('aiArmy').known(tables.aiArmy, troops, 'melchior-faults.a-land-unit');
  faults.at('militia').known([tables.militia], troops, 'melchior-faults.a-land-unit');
  faults.at('nationDefaults', 'limits').known(Object.keys(tables.nationDefaults.limits), units, 'faults.a-unit');
  const ratios = tables.losses.map((row) => row.ratioFrom);
  const rises = ratios.slice(1).every((ratio, index) => ratio > (ratios[index] ?? 0));
  faults.at('losses').require(rises, 'melchior-faults.ratios-fall');
}
