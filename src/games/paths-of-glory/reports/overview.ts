/** What everyone sees: the standings. */

import type { BareCode, Standings, Table, Value } from '../../../kit/index.ts';
import { phrase, seatName } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { View } from '../position/view.ts';
import { russianCount } from '../rules/cards/tracks.ts';
import { owedDuty } from '../rules/mandate.ts';
import { nationName } from '../world/phrases.ts';
import { SIDES, type Side } from '../world/pieces.ts';
import { eventTables } from './cards.ts';
import { asTyped, NOTHING, table } from './tables.ts';

const VP_TRACK = 20;

function dutyName(situation: Situation, side: Side): Value {
  const duty = owedDuty(situation, side);
  if (duty !== situation.position[side].mo) return phrase('paths-of-glory-events.duty-mutiny');
  if (duty === 'none') return NOTHING;
  return duty === 'ah_it' ? phrase('paths-of-glory.duty-against-italy') : nationName(duty);
}

function sidesTable(situation: Situation, sizes: View['sizes']): Table {
  const { world, position } = situation;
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
      row('paths-of-glory.row-offensive', (side) => dutyName(situation, side)),
      row('paths-of-glory.row-hand', (side) => sizes[side].hand),
      row('paths-of-glory.row-deck', (side) => sizes[side].deck),
      row('paths-of-glory.row-face-up', (side) => listed(position[side].face_up)),
      row('paths-of-glory.row-discard', (side) => listed(position[side].discard)),
      row('paths-of-glory.row-events', (side) => listed(played.filter((id) => world.card(id).side === side))),
      row('paths-of-glory.row-reserve', (side) => asTyped(world, position[side].reserve)),
    ],
  };
}

export function standings(situation: Situation, { sizes, isPublic }: View): Standings {
  const { position } = situation;
  const tracks = table('tracks', [
    [phrase('paths-of-glory.row-vp'), position.vp],
    [phrase('paths-of-glory.row-vp-needed'), situation.vpToWin()],
    [phrase('paths-of-glory.row-combined-status'), situation.combinedStatus],
    [phrase('paths-of-glory.row-russian-vp'), russianCount(situation)],
    [phrase('paths-of-glory.row-at-war'), position.at_war.length > 0 ? position.at_war.map(nationName) : NOTHING],
  ]);
  // A player has these on their sheet.
  const events = isPublic ? eventTables(situation) : [];
  const scores = { cp: position.vp, ap: VP_TRACK - position.vp };
  return {
    tables: [...tracks, ...events, sidesTable(situation, sizes)],
    measure: phrase('paths-of-glory.measure'),
    scores,
  };
}
