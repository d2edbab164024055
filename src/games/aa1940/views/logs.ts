/** The full working of each raid, battle and convoy loss. */

import { phrase } from '../../../base/phrase.ts';
import { sizeOf } from '../../../kit/board/counts.ts';
import type { Log, LogLine } from '../../../kit/views.ts';
import { holderName, targetName, troops } from '../board/words.ts';
import type { BattleResult, BattleStep } from '../combat/battle.ts';
import { LONG_SHOT, type Volley } from '../combat/fire.ts';
import { oddsOf } from '../odds/hindsight.ts';
import { placeName, powerName, volleyLine } from '../shared/report-parts.ts';
import type { BattleEvent, EventOf, RaidEvent, Strike } from '../turn/events.ts';
import { CONVOY_HIT } from '../turn/income.ts';
import { roster, type Telling } from './telling.ts';

export const RESULT_CODES: Readonly<Record<BattleResult, string>> = {
  won: 'aa1940.result-won',
  held: 'aa1940.result-held',
  mutual: 'aa1940.result-mutual',
  retreated: 'aa1940.result-retreated',
  standoff: 'aa1940.result-standoff',
};

const FIRES = {
  aa: { rule: 'C3', remark: undefined },
  bombard: { rule: 'A3', remark: 'aa1940.fire-bombard' },
  surprise: { rule: 'C6', remark: 'aa1940.fire-surprise' },
  combat: { rule: 'C4', remark: undefined },
  dogfight: { rule: 'R2', remark: undefined },
} as const;

const BOOSTS: Readonly<Record<string, string>> = { artillery: 'aa1940.boost-artillery', escort: 'aa1940.boost-escort' };

const MISHAPS = {
  lost: { rule: 'C10', code: 'aa1940.log-lost' },
  damaged: { rule: 'C5', code: 'aa1940.log-damaged' },
  drowned: { rule: 'C7', code: 'aa1940.log-drowned' },
  submerged: { rule: 'C6', code: 'aa1940.log-submerged' },
  defenceless: { rule: 'C7', code: 'aa1940.log-defenceless' },
  cornered: { rule: 'C9', code: 'aa1940.log-cornered' },
  retreated: { rule: 'C9', code: 'aa1940.log-retreated' },
} as const;

export function logsOf(telling: Telling): Log[] {
  return telling.events.flatMap((event) => {
    if (event.kind === 'battle') return [battleLog(telling, event)];
    if (event.kind === 'raid') return [raidLog(telling, event)];
    return event.kind === 'convoy' ? [convoyLog(telling, event)] : [];
  });
}

function fireLine(kind: keyof typeof FIRES, volley: Volley): LogLine {
  const remark = FIRES[kind].remark ?? BOOSTS[volley.boost ?? ''];
  const line = volleyLine(volley, [FIRES[kind].rule], remark ? phrase(remark) : undefined);
  const values = { ...line.text.values, power: holderName(volley.by) };
  // The count of an AA volley is its shots, and not its guns.
  return {
    ...line,
    text: kind === 'aa' ? phrase('aa1940.log-aa', { ...values, shots: volley.count }) : phrase(line.text.code, values),
  };
}

function battleLog(telling: Telling, battle: BattleEvent): Log {
  const { world, mover } = telling;
  const { place, attackers, defenders, seaborne, survivors, result } = battle;
  const lines: LogLine[] = [
    { text: phrase('aa1940.log-attack', { forces: roster(world, { [mover]: attackers }) }), rules: ['C1'] },
    ...(sizeOf(seaborne) > 0
      ? [{ text: phrase('aa1940.log-seaborne', { force: troops(seaborne) }), rules: ['A4'] }]
      : []),
    { text: phrase('aa1940.log-defence', { forces: roster(world, defenders) }) },
    ...battle.steps.flatMap((step) => stepLines(telling, step)),
    { text: phrase('aa1940.log-survivors', { forces: roster(world, survivors) }), rules: ['C8'] },
  ];
  const title = phrase('aa1940.log-title', { place: placeName(place), result: phrase(RESULT_CODES[result]) });
  return { title, place, isBattle: true, odds: oddsOf(world, mover, battle), lines };
}

function stepLines({ world }: Telling, step: BattleStep): LogLine[] {
  if (step.kind === 'round') return [{ text: phrase('aa1940.log-round', { round: step.round }), heading: true }];
  if ('volleys' in step) return step.volleys.map((volley) => fireLine(step.kind, volley));
  const { code, rule } = MISHAPS[step.kind];
  const to = step.kind === 'retreated' && step.to ? placeName(step.to) : null;
  return [{ text: phrase(code, { forces: roster(world, step.forces), to }), rules: [rule] }];
}

function raidLog(
  { world, mover }: Telling,
  { place, raiders, interceptors, dogfight, shotDown, strikes }: RaidEvent,
): Log {
  const airBattle: LogLine[] = [
    { text: phrase('aa1940.log-interceptors', { forces: roster(world, interceptors) }), rules: ['R2'] },
    ...dogfight.map((volley) => fireLine('dogfight', volley)),
    { text: phrase('aa1940.log-lost', { forces: roster(world, shotDown) }) },
  ];
  const lines = [
    { text: phrase('aa1940.log-attack', { forces: roster(world, { [mover]: raiders }) }), rules: ['R1'] },
    ...(dogfight.length > 0 ? airBattle : []),
    ...strikes.flatMap(strikeLines),
  ];
  const damage = strikes.reduce((sum, strike) => sum + strike.damage, 0);
  return { title: phrase('aa1940.log-raid-title', { place: placeName(place), damage }), place, isBattle: false, lines };
}

function strikeLines({ target, flak, downed, bombs, bonus, damage, total }: Strike): LogLine[] {
  const rules = ['R3'];
  const flakDice = flak.map((face) => ({ face, hit: face <= LONG_SHOT }));
  const bombing = {
    text: phrase('aa1940.log-bombs', { bonus, damage, total }),
    dice: bombs.map((face) => ({ face })),
    rules,
  };
  return [
    { text: phrase('aa1940.log-target', { target: targetName(target) }), heading: true },
    { text: phrase('aa1940.log-flak', { force: sizeOf(downed) > 0 ? troops(downed) : null }), dice: flakDice, rules },
    ...(bombs.length > 0 ? [bombing] : []),
  ];
}

function convoyLog({ mover }: Telling, { raids, loss }: EventOf<'convoy'>): Log {
  const lines = raids.map(({ zone, by, force, faces }) => ({
    text: phrase('aa1940.log-convoy', { zone: placeName(zone), power: powerName(by), force: troops(force) }),
    dice: faces.map((face) => ({ face, hit: face <= CONVOY_HIT })),
    rules: ['I2'],
  }));
  const title = phrase('aa1940.log-convoy-title', { power: powerName(mover), loss });
  return { title, isBattle: false, lines: [...lines, { text: phrase('aa1940.log-convoy-rule') }] };
}
