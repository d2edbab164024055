/** A seat's private sheet, the public standings, and what the map shows. */

import {
  type BareCode,
  byId,
  groupBy,
  type MapMark,
  type MapState,
  type Phrase,
  phrase,
  placeName,
  type Standings,
  seatName,
  type Table,
  type Value,
} from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { suppliedIn } from '../position/supply.ts';
import type { View } from '../position/view.ts';
import { vpToWin } from '../rules/turn/war-status.ts';
import { cardName, nationName, poolName } from '../world/names.ts';
import { BOXES, type Counter, type Duty, SIDES, type Side } from '../world/pieces.ts';
import type { Card, Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';

const VP_TRACK = 20;
const NOTHING = '—';
const FORT_MARKS = { intact: ['fort'], besieged: ['fort', 'siege'], destroyed: ['ruin'] } as const;
const COLUMNS = {
  hand: ['card', 'ops', 'rp', 'kind'],
  rp: ['pool', 'rp', 'army-steps', 'corps-steps'],
  forces: ['space', 'units', 'remarks'],
  boxes: [],
  tracks: [],
} as const;

function table(sheet: keyof typeof COLUMNS, rows: Table['rows']): Table[] {
  const columns = COLUMNS[sheet].map((column) => phrase(`paths-of-glory.column-${column}`));
  return rows.length > 0 ? [{ title: phrase(`paths-of-glory.sheet-${sheet}`), columns, rows }] : [];
}

/** As an order would name them, to be copied into one. */
function asTyped(world: World, counters: readonly Counter[]): string {
  const isArmy = (counter: Counter): number => Number(world.isArmy(counter));
  const inOrder = counters.toSorted((a, b) => isArmy(b) - isArmy(a) || world.rank(a) - world.rank(b));
  const kinds = [...groupBy(inOrder, (counter) => counter)];
  return kinds.map(([kind, { length }]) => (length > 1 ? `${length} ${kind}` : kind)).join(', ') || NOTHING;
}

/** Whether the referee knows all that a card does as an event or in a combat. */
function handling(world: World, { combat, drm, reinforces, enters, units = [], war_status: status }: Card): Phrase {
  if (combat) return phrase(drm ? 'paths-of-glory.kind-combat' : 'paths-of-glory.kind-combat-declared');
  if (reinforces) return phrase('paths-of-glory.kind-reinforcement', { status, units: asTyped(world, units) });
  return phrase(enters ? 'paths-of-glory.kind-entry' : 'paths-of-glory.kind-event', { status });
}

function cardRow(world: World, card: Card): Value[] {
  const rp = Object.entries(card.rp).map(([pool, points]) => `${pool} ${points}`);
  return [cardName(card.id), `${card.ops}/${card.sr}`, rp.join(', '), handling(world, card)];
}

function forceRow(situation: Situation, side: Side, space: string): Value[] {
  const units = situation.unitsIn(space);
  const level = situation.trenchOf(side, space);
  const remarks: Phrase[] = [];
  if (level > 0) remarks.push(phrase('paths-of-glory.remark-trench', { level }));
  if (situation.isBesieged(space)) remarks.push(phrase('paths-of-glory.remark-siege'));
  if (suppliedIn(situation, space).length < units.length) remarks.push(phrase('paths-of-glory.remark-unsupplied'));
  return [placeName(space), asTyped(situation.world, units), remarks];
}

export function balanceSheet(situation: Situation, side: Side): Table[] {
  const { world } = situation;
  const camp = situation.position[side];
  const cards = camp.hand.toSorted().map((id) => cardRow(world, world.card(id)));
  const pools = Object.entries(camp.rp).map(([pool, rp]) => [poolName(pool), rp, Math.floor(rp), rp * 2]);
  const forces = situation.spacesHeldBy(side).map((space) => forceRow(situation, side, space));
  const boxes = BOXES.map((box) => [phrase(`paths-of-glory.row-${box}`), asTyped(world, camp[box])]);
  return [...table('hand', cards), ...table('rp', pools), ...table('forces', forces), ...table('boxes', boxes)];
}

function dutyName(duty: Duty): Value {
  if (duty === 'none') return NOTHING;
  return duty === 'ah_it' ? phrase('paths-of-glory.duty-against-italy') : nationName(duty);
}

function sidesTable({ world, position }: Situation, sizes: View['sizes']): Table {
  const row = (code: BareCode, cell: (side: Side) => Value): Value[] => [phrase(code), ...SIDES.map(cell)];
  const listed = (ids: readonly string[]): string => ids.toSorted().join(', ') || NOTHING;
  const played = Object.keys(position.events);
  const sides = SIDES.map((side) => phrase('paths-of-glory.column-side', { side: seatName(side) }));
  return {
    title: phrase('paths-of-glory.sheet-sides'),
    columns: [phrase('paths-of-glory.column-item'), ...sides],
    rows: [
      row('paths-of-glory.row-war-status', (side) => position[side].war_status),
      row('paths-of-glory.row-commitment', (side) => phrase(`paths-of-glory.commitment-${position[side].commitment}`)),
      row('paths-of-glory.row-offensive', (side) => dutyName(position[side].mo)),
      row('paths-of-glory.row-hand', (side) => sizes[side].hand),
      row('paths-of-glory.row-deck', (side) => sizes[side].deck),
      row('paths-of-glory.row-face-up', (side) => listed(position[side].face_up)),
      row('paths-of-glory.row-discard', (side) => listed(position[side].discard)),
      row('paths-of-glory.row-events', (side) => listed(played.filter((id) => world.card(id).side === side))),
      row('paths-of-glory.row-reserve', (side) => asTyped(world, position[side].reserve)),
    ],
  };
}

export function standings(situation: Situation, sizes: View['sizes']): Standings {
  const { world, position } = situation;
  const russian = world.spaces.filter(({ id, vp, nation }) => vp && nation === 'ru' && situation.controls('cp', id));
  const tracks = table('tracks', [
    [phrase('paths-of-glory.row-vp'), position.vp],
    [phrase('paths-of-glory.row-vp-needed'), vpToWin(situation)],
    [phrase('paths-of-glory.row-combined-status'), position.cp.war_status + position.ap.war_status],
    [phrase('paths-of-glory.row-russian-vp'), russian.length],
    [phrase('paths-of-glory.row-at-war'), position.at_war.length > 0 ? position.at_war.map(nationName) : NOTHING],
  ]);
  const scores = { cp: position.vp, ap: VP_TRACK - position.vp };
  return { tables: [...tracks, sidesTable(situation, sizes)], measure: phrase('paths-of-glory.measure'), scores };
}

function spaceOnMap(situation: Situation, { id, vp }: Space): MapState['spaces'][string] {
  const { world } = situation;
  const { control, fort, trench, units = [] } = situation.at(id);
  const isClosed = situation.isClosed(id);
  const marks: MapMark[] = fort ? [...FORT_MARKS[fort]] : [];
  if (world.isCapital(id)) marks.push('capital');
  if (vp) marks.push('objective');
  if (trench) marks.push('trench');
  if (isClosed) marks.push('closed');
  const armies = units.filter((counter) => world.isArmy(counter)).length;
  const size = armies === units.length ? String(armies) : `${armies}+${units.length - armies}`;
  const holder = situation.occupant(id);
  return { ...(!isClosed && { owner: control }), marks, ...(holder && { forces: [{ holder, size }] }) };
}

export function mapState(situation: Situation): MapState {
  const spaces = byId(situation.world.spaces, (space) => spaceOnMap(situation, space));
  return { spaces, legend: phrase('paths-of-glory.map-legend') };
}
