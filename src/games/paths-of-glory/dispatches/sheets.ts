/** The tables of a report: a seat's private sheet, and the public standings. */

import { distinct } from '../../../base/collections.ts';
import { named, type Value } from '../../../base/phrase.ts';
import type { Standings, Table } from '../../../kit/views.ts';
import { byId, type Counter } from '../counters.ts';
import type { Game } from '../game.ts';
import { controls, isBesieged, spacesHeldBy, trenchOf, unitsIn } from '../ground.ts';
import type { Scene } from '../position.ts';
import type { Card } from '../scenario.ts';
import { type Duty, SIDES, type Side } from '../sides.ts';
import { cardName, placeName, poolName, say, sideName } from '../speech.ts';
import { Supply } from '../supply.ts';
import { vpToWin } from '../turn/war-status.ts';
import type { View } from '../view.ts';

const VP_TRACK = 20;
const NOTHING = '—';

function table(title: string, columns: readonly string[], rows: readonly (readonly Value[])[]): Table[] {
  return rows.length > 0 ? [{ title: say(title), columns: columns.map((column) => say(column)), rows }] : [];
}

/** As an order would name them, to be copied into one. */
function asTyped(game: Game, counters: readonly Counter[]): string {
  const kinds = distinct(counters).sort(
    (a, b) => Number(game.isArmy(b)) - Number(game.isArmy(a)) || game.rank(a) - game.rank(b),
  );
  const entry = (kind: Counter): string => {
    const count = counters.filter((counter) => counter === kind).length;
    return count > 1 ? `${count} ${kind}` : kind;
  };
  return kinds.map(entry).join(', ') || NOTHING;
}

/** Whether the referee knows all that a card does as an event or in a combat. */
function handling(card: Card): string {
  if (card.combat) return card.drm ? 'kind-combat' : 'kind-combat-declared';
  if (card.reinforces) return 'kind-reinforcement';
  return card.enters ? 'kind-entry' : 'kind-event';
}

function handRows({ game, position }: Scene, side: Side): Value[][] {
  return position[side].hand.toSorted(byId).map((id) => {
    const card = game.card(id);
    const rp = Object.entries(card.rp).map(([pool, points]) => `${pool} ${points}`);
    return [
      cardName(id),
      `${card.ops}/${card.sr}`,
      rp.join(', '),
      say(handling(card), { status: card.war_status ?? 0, units: asTyped(game, card.units ?? []) }),
    ];
  });
}

function forceRows(scene: Scene, side: Side): Value[][] {
  const supply = new Supply(scene);
  return spacesHeldBy(scene, side).map((space) => {
    const units = unitsIn(scene, space);
    const level = trenchOf(scene, side, space);
    const remarks = [
      ...(level > 0 ? [say('remark-trench', { level })] : []),
      ...(isBesieged(scene, space) ? [say('remark-siege')] : []),
      ...(units.some((counter) => !supply.reaches(counter, space)) ? [say('remark-unsupplied')] : []),
    ];
    return [placeName(space), asTyped(scene.game, units), remarks];
  });
}

export function balanceSheet(game: Game, { position }: View, side: Side): Table[] {
  const scene = { game, position };
  const camp = position[side];
  const boxes = (['reserve', 'eliminated', 'removed'] as const).map((box) => [
    say(`row-${box}`),
    asTyped(game, camp[box]),
  ]);
  const pools = Object.entries(camp.rp).map(([pool, points]) => [
    poolName(pool),
    points,
    Math.floor(points),
    points * 2,
  ]);
  return [
    ...table('sheet-hand', ['column-card', 'column-ops', 'column-rp', 'column-kind'], handRows(scene, side)),
    ...table('sheet-rp', ['column-pool', 'column-rp', 'column-army-steps', 'column-corps-steps'], pools),
    ...table('sheet-forces', ['column-space', 'column-units', 'column-remarks'], forceRows(scene, side)),
    ...table('sheet-boxes', [], boxes),
  ];
}

function dutyName(duty: Duty): Value {
  if (duty === 'none') return NOTHING;
  return duty === 'ah_it' ? say('duty-against-italy') : named('nation', duty);
}

function sidesTable({ position, sizes }: View, game: Game): Table {
  const row = (key: string, cell: (side: Side) => Value): Value[] => [say(key), ...SIDES.map(cell)];
  const listed = (ids: readonly string[]): string => ids.toSorted(byId).join(', ') || NOTHING;
  return {
    title: say('sheet-sides'),
    columns: [say('column-item'), ...SIDES.map((side) => say('column-side', { side: sideName(side) }))],
    rows: [
      row('row-war-status', (side) => position[side].war_status),
      row('row-commitment', (side) => say(`commitment-${position[side].commitment}`)),
      row('row-offensive', (side) => dutyName(position[side].mo)),
      row('row-hand', (side) => sizes[side].hand),
      row('row-deck', (side) => sizes[side].deck),
      row('row-face-up', (side) => listed(position[side].face_up)),
      row('row-discard', (side) => listed(position[side].discard)),
      row('row-events', (side) => listed(Object.keys(position.events).filter((id) => game.card(id).side === side))),
      row('row-reserve', (side) => asTyped(game, position[side].reserve)),
    ],
  };
}

export function standings(game: Game, view: View): Standings {
  const { position } = view;
  const scene = { game, position };
  const russian = game.spaces.filter(({ id, vp, nation }) => vp && nation === 'ru' && controls(scene, 'cp', id));
  const tracks = [
    [say('row-vp'), position.vp],
    [say('row-vp-needed'), vpToWin(scene)],
    [say('row-combined-status'), position.cp.war_status + position.ap.war_status],
    [say('row-russian-vp'), russian.length],
    [say('row-at-war'), position.at_war.length > 0 ? position.at_war.map((id) => named('nation', id)) : NOTHING],
  ];
  return {
    tables: [...table('sheet-tracks', [], tracks), sidesTable(view, game)],
    measure: say('measure'),
    scores: { cp: position.vp, ap: VP_TRACK - position.vp },
  };
}
