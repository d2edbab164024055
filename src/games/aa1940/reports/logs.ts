/** The full working of each raid, battle and convoy loss. */

import type { BareCode, Log, LogLine, Odds, Phrase } from '../../../kit/index.ts';
import {
  diceLine,
  eventsOf,
  heading,
  holderName,
  phrase,
  placeName,
  pooled,
  seatName,
  sizeOf,
  unitName,
} from '../../../kit/index.ts';
import { Effort, volleyLine } from '../../axis-allies/index.ts';
import { landOdds } from '../odds/land-odds.ts';
import { seaOdds, TRIALS } from '../odds/sea-odds.ts';
import { Choices } from '../rules/choices.ts';
import { type BattleStep, TO_THE_END } from '../rules/combat/battle.ts';
import { LONG_SHOT, type Volley } from '../rules/combat/fire.ts';
import type { BattleEvent, EventOf, RaidEvent, Strike } from '../rules/events.ts';
import { CONVOY_HIT } from '../rules/turn/economy.ts';
import { KAMIKAZE_HIT } from '../rules/turn/kamikazes.ts';
import { targetName, troops } from '../world/names.ts';
import type { Forces } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { damageOf, type Resolved } from './resolved.ts';

const FIRE_RULES = { aa: 'C3', bombard: 'A3', surprise: 'C6', combat: 'C4', dogfight: 'R2' };
/** By the kind of fire, or else by what boosts it. */
const FIRE_REMARKS: Readonly<Record<string, BareCode>> = {
  bombard: 'aa1940.fire-bombard',
  surprise: 'aa1940.fire-surprise',
  artillery: 'aa1940.boost-artillery',
  escort: 'aa1940.boost-escort',
};
const MISHAP_RULES = {
  lost: 'C10',
  damaged: 'C5',
  drowned: 'C7',
  submerged: 'C6',
  defenceless: 'C7',
  cornered: 'C9',
  retreated: 'C9',
};

export function logsOf(resolved: Resolved): Log[] {
  return resolved.events.flatMap((event) => {
    if (event.kind === 'battle') return [battleLog(resolved, event)];
    if (event.kind === 'kamikaze') return kamikazeLog(resolved, event);
    if (event.kind === 'raid') return [raidLog(resolved, event)];
    return event.kind === 'convoy' ? [convoyLog(resolved, event)] : [];
  });
}

function fireLine(kind: keyof typeof FIRE_RULES, volley: Volley): LogLine {
  const { by, count: shots, target, hits, boost = '' } = volley;
  const remark = FIRE_REMARKS[kind] ?? FIRE_REMARKS[boost];
  const line = volleyLine(volley, [FIRE_RULES[kind]], remark ? phrase(remark) : undefined);
  if (kind !== 'aa') return line;
  // The count of an AA volley is its shots, and not its guns.
  return { ...line, text: phrase('aa1940.log-aa', { power: holderName(by), shots, target, hits }) };
}

/** "Germany: 3 infantry; Italy: 1 tank" */
function roster(world: World, forces: Forces): Phrase {
  const parts = world
    .holdersOf(forces)
    .map((holder) => phrase('aa1940.contingent', { power: holderName(holder), force: troops(forces[holder]) }));
  return parts.length > 0 ? phrase('aa1940.roster', { parts }) : phrase('orders.nothing');
}

function battleLog(resolved: Resolved, battle: BattleEvent): Log {
  const { world, mover } = resolved;
  const { place, attackers, defenders, seaborne, survivors, result, isResumed } = battle;
  const landing = { text: phrase('aa1940.log-seaborne', { force: troops(seaborne) }), rules: ['A4'] };
  const ending = result === 'open' ? 'aa1940-questions.log-so-far' : 'aa1940.log-survivors';
  const lines: LogLine[] = [
    ...(isResumed ? [{ text: phrase('aa1940-questions.log-resumed'), rules: ['Q1'] }] : []),
    { text: phrase('aa1940.log-attack', { forces: roster(world, { [mover]: attackers }) }), rules: ['C1'] },
    ...(sizeOf(seaborne) > 0 ? [landing] : []),
    { text: phrase('aa1940.log-defence', { forces: roster(world, defenders) }) },
    ...battle.steps.flatMap((step) => stepLines(resolved, step)),
    { text: phrase(ending, { forces: roster(world, survivors) }), rules: ['C8'] },
  ];
  const title = phrase('aa1940.log-title', { place: placeName(place), result: phrase(`aa1940.result-${result}`) });
  const odds = isResumed ? undefined : new Effort().onBattle((effort) => oddsOf(resolved, battle, effort));
  return { title, place, isBattle: true, odds, lines };
}

/** The odds that a battle had, if fought to the end by the defaults: they betray nobody's standing orders. */
function oddsOf({ world, mover }: Resolved, battle: BattleEvent, effort: Effort): Odds {
  const { place, attackers, defenders, bombarding } = battle;
  if (!world.isSea(place)) return landOdds(world, { attackers, defenders: pooled(defenders), bombarding }, effort).odds;
  const fight = { attackers: { [mover]: attackers }, defenders, tactics: TO_THE_END };
  return seaOdds({ world, choices: new Choices(world), place }, fight, TRIALS.report, effort);
}

function stepLines({ world }: Resolved, step: BattleStep): LogLine[] {
  if (step.kind === 'round') return [heading(phrase('aa1940.log-round', { round: step.round }))];
  if ('volleys' in step) return step.volleys.map((volley) => fireLine(step.kind, volley));
  const to = step.kind === 'retreated' && step.to ? placeName(step.to) : null;
  const text = phrase(`aa1940.log-${step.kind}`, { forces: roster(world, step.forces), to });
  return [{ text, rules: [MISHAP_RULES[step.kind]] }];
}

/** One log for each zone, at its first strike. */
function kamikazeLog({ events }: Resolved, first: EventOf<'kamikaze'>): Log[] {
  const strikes = eventsOf(events, 'kamikaze').filter(({ zone }) => zone === first.zone);
  if (strikes[0] !== first) return [];
  const lines = strikes.map(({ ship, faces, result }) => {
    const text = phrase(`aa1940-questions.log-kamikaze-${result}`, { ship: unitName(ship), target: KAMIKAZE_HIT });
    return diceLine(text, faces, { atMost: KAMIKAZE_HIT }, 'G31');
  });
  const left = phrase('aa1940-questions.log-tokens-left', { left: Math.min(...strikes.map((strike) => strike.left)) });
  const title = phrase('aa1940-questions.log-kamikaze-title', { zone: placeName(first.zone) });
  return [{ title, place: first.zone, isBattle: false, lines: [...lines, { text: left, rules: ['G32'] }] }];
}

function raidLog({ world, mover }: Resolved, raid: RaidEvent): Log {
  const { place, raiders, interceptors, dogfight, shotDown, strikes } = raid;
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
  const damage = damageOf(raid);
  return { title: phrase('aa1940.log-raid-title', { place: placeName(place), damage }), place, isBattle: false, lines };
}

function strikeLines({ target, flak, downed, bombs, bonus, damage, total }: Strike): LogLine[] {
  const flakText = phrase('aa1940.log-flak', { force: sizeOf(downed) > 0 ? troops(downed) : null });
  const bombText = phrase('aa1940.log-bombs', { bonus, damage, total });
  return [
    heading(phrase('aa1940.log-target', { target: targetName(target) })),
    diceLine(flakText, flak, { atMost: LONG_SHOT }, 'R3'),
    ...(bombs.length > 0 ? [{ text: bombText, dice: bombs.map((face) => ({ face })), rules: ['R3'] }] : []),
  ];
}

function convoyLog({ mover }: Resolved, { raids, loss }: EventOf<'convoy'>): Log {
  const lines = raids.map(({ zone, by, force, faces }) => {
    const text = phrase('aa1940.log-convoy', { zone: placeName(zone), power: seatName(by), force: troops(force) });
    return diceLine(text, faces, { atMost: CONVOY_HIT }, 'I2');
  });
  const title = phrase('aa1940.log-convoy-title', { power: seatName(mover), loss });
  return { title, isBattle: false, lines: [...lines, { text: phrase('aa1940.log-convoy-rule') }] };
}
