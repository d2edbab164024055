/** What is wrong with a position that has the right shape. */

import { type Faults, idsOf, sumOf, tally } from '../../../kit/index.ts';
import type { StandingTest } from '../../axis-allies/index.ts';
import { checkCarriers, checkElement, checkStandingOrders, lackingIn, unitsAboard } from '../../axis-allies/index.ts';
import { fitsTransport, LAND, NEUTRAL, SHIPS, TARGETS, targetOf, UNITS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { WrittenPosition, WrittenSpace } from '../world/written-position.ts';
import { checkQuestion } from './combat-faults.ts';
import { hasMarks } from './position.ts';
import type { Situation } from './situation.ts';

const GLOBAL_KEYS = ['forfeited', 'kamikaze', 'mongolia', 'claim_pacific', 'bought_pacific'] as const;

export function checkIds(world: World, written: WrittenPosition, faults: Faults): void {
  const { powers } = world;
  const { turn, claim, wars = {}, spaces = {} } = written;
  among(faults.at('turn'), powers, [turn]);
  among(faults.at('claim', 'turn'), powers, [claim?.turn]);
  among(faults.at('wars'), world.powersOf('axis'), Object.keys(wars));
  among(faults.at('wars'), world.powersOf('allies'), Object.values(wars).flat());
  among(faults.at('claim_pacific', 'turn'), powers, [written.claim_pacific?.turn]);
  among(faults.at('treasury'), idsOf(world.economies), Object.keys(written.treasury ?? {}));
  for (const key of ['achieved', 'forfeited'] as const) {
    among(faults.at(key), idsOf(world.files.objectives.objectives), written[key] ?? []);
  }
  for (const key of world.isGlobal ? [] : GLOBAL_KEYS) {
    faults.at(key).require((written[key] ?? null) === null, 'aa1940-faults.global-only');
  }
  for (const key of ['provoked', 'declared'] as const) among(faults.at(key), powers, written[key] ?? []);
  for (const key of ['powers', 'standing'] as const) {
    among(faults.at(key), powers, Object.keys(written[key] ?? {}));
  }
  for (const [power, { capital }] of Object.entries(written.powers ?? {})) {
    const isOwn = capital === null || (world.has(capital) && world.space(capital).original === power);
    faults.at('powers', power, 'capital').require(isOwn, 'aa1940-faults.foreign-capital', { capital, power });
  }
  checkSpaceIds(world, spaces, faults);
}

function checkSpaceIds(world: World, spaces: Readonly<Record<string, WrittenSpace>>, faults: Faults): void {
  const { powers } = world;
  for (const [id, { owner, neutral, was, units, cargo, guests }] of Object.entries(spaces)) {
    const space = faults.at('spaces', id);
    const onTransports = (cargo ?? []).flatMap((load) => [load.transport, ...Object.keys(load.units)]);
    const onCarriers = (guests ?? []).flatMap((deck) => [deck.carrier, ...Object.keys(deck.units)]);
    space.require(world.has(id), 'faults.no-such-space', { id });
    space.at('neutral').require(!(owner && neutral), 'aa1940-faults.owned-neutral');
    among(space.at('owner'), [...powers, ...idsOf(world.exiles)], [owner]);
    among(space.at('was'), world.holders, [was]);
    among(space.at('units'), [...powers, NEUTRAL], Object.keys(units ?? {}));
    among(space.at('cargo'), powers, onTransports);
    among(space.at('guests'), powers, onCarriers);
  }
}

function among(faults: Faults, known: readonly string[], given: readonly (string | null | undefined)[]): void {
  for (const id of given.filter((each) => typeof each === 'string')) {
    faults.require(known.includes(id), 'aa1940-faults.not-one-of', { id, known });
  }
}

export function checkPosition(now: Situation, isStandingOrder: StandingTest<Situation>, faults: Faults): void {
  const { bought, bought_pacific, declared } = now.position;
  checkStandingOrders(now, isStandingOrder, faults);
  checkQuestion(now, faults);
  for (const { id, type } of now.world.spaces) {
    const space = faults.at('spaces', id);
    checkElement(now, id, type === 'sea' ? LAND : SHIPS, space);
    (type === 'sea' ? checkSea : checkLand)(now, id, space);
    if (hasMarks(now.at(id))) checkMarks(now, id, space);
  }
  faults.at('phase').require(!now.isBidStep || now.world.options.bid > 0, 'aa1940-bid.no-bid');
  faults.at('phase').require(hasMoved(now) || !(bought || bought_pacific || declared), 'aa1940-faults.early-purchase');
  if (now.world.isGlobal) checkGlobal(now, faults);
}

function checkGlobal(now: Situation, faults: Faults): void {
  const { world, mover } = now;
  const { bought_pacific, claim_pacific } = now.position;
  faults
    .at('bought_pacific')
    .require(!bought_pacific || world.economiesOf(mover).length > 1, 'aa1940-faults.one-economy', { power: mover });
  faults.at('claim_pacific', 'side').require(claim_pacific?.side !== 'allies', 'aa1940-faults.pacific-claim');
  for (const power of world.powersOf('axis')) {
    const bloc = world.home(power).faces_as_one;
    const enemies = bloc.filter((ally) => now.areEnemies(power, ally));
    faults.at('wars', power).require([0, bloc.length].includes(enemies.length), 'aa1940-faults.half-a-bloc', { bloc });
  }
  for (const id of now.spacesWhere(({ owner }) => world.exile(owner))) {
    const { owner } = now.at(id);
    faults
      .at('spaces', id, 'owner')
      .require(owner === world.space(id).original, 'aa1940-faults.exile-abroad', { owner });
  }
}

function checkLand(now: Situation, id: string, faults: Faults): void {
  const { cargo, units, attacked, facilities } = now.at(id);
  faults.at('cargo').require(cargo.length === 0, 'aa1940-faults.cargo-ashore');
  faults.at('units').require(!units[NEUTRAL] || attacked, 'aa1940-faults.hidden-army');
  for (const target of TARGETS) {
    const [facility, twin] = facilities.filter((each) => targetOf(each) === target);
    const most = facility ? now.world.facility(facility).max_damage : 0;
    const fault = facility ? 'aa1940-faults.too-damaged' : 'aa1940-faults.no-facility';
    faults.at('facilities').require(!twin, 'aa1940-faults.twin-facilities', { target });
    faults.at('damage', target).require(now.damageOf(id, target) <= most, fault, { most });
  }
}

function checkSea(now: Situation, id: string, faults: Faults): void {
  const { owner, damage, facilities, units, cargo } = now.at(id);
  faults.require(!owner && !damage && facilities.length === 0 && !units[NEUTRAL], 'aa1940-faults.owned-sea');
  checkCarriers(now, id, 'M12', faults);
  for (const [index, load] of cargo.entries()) {
    const aboard = unitsAboard(load.units, now.world.powers, UNITS).map(({ unit }) => unit);
    faults.at('cargo', index).require(fitsTransport(aboard), 'aa1940-faults.overloaded');
  }
}

function checkMarks(now: Situation, id: string, faults: Faults): void {
  const { spent, flying, trapped } = now.at(id);
  const marked = sumOf([spent, trapped, tally((flying ?? []).map((flight) => flight.unit))]);
  const units = lackingIn(now.forceOf(now.mover, id), marked);
  faults.require(hasMoved(now), 'aa1940-faults.early-marks');
  faults.at('units').require(units.length === 0, 'aa1940-faults.too-many-marked', { units, power: now.mover });
}

/** Whether the turn's combat move has been made. */
function hasMoved({ position: { phase, question } }: Situation): boolean {
  return phase === 'noncombat' || question !== undefined;
}
