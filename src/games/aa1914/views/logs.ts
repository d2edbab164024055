/** The working of each battle, minefield and submarine raid, die by die. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Log, LogLine } from '../../../kit/views.ts';
import { pooled, sizeOf } from '../../axis-allies/force.ts';
import { placeName, powerName, volleyLine } from '../../axis-allies/report-parts.ts';
import type { Forces, Volley } from '../board/pieces.ts';
import { type Field, powersOf } from '../combat/sharing.ts';
import { landOdds } from '../odds/land-odds.ts';
import { seaOdds } from '../odds/sea-odds.ts';
import { Choices } from '../orders/choices.ts';
import type { EventOf, Exchange, LandBattle, Minefield, SeaBattle, SeaRound } from '../turn/events.ts';
import { resultOf, type Telling } from './telling.ts';
import { troops, wrecks } from './words.ts';

const TITLES = {
  win: 'aa1914.log-won',
  hold: 'aa1914.log-held',
  mutual: 'aa1914.log-mutual',
  undecided: 'aa1914.log-undecided',
} as const;

const BOOSTS: Readonly<Record<string, { readonly code: string; readonly rule: string }>> = {
  support: { code: 'aa1914.boost-support', rule: 'L3' },
  supremacy: { code: 'aa1914.boost-supremacy', rule: 'A2' },
};

export function logsOf(telling: Telling): Log[] {
  return telling.events.flatMap((event) => {
    if (event.kind === 'minefield') return [mineLog(telling, event)];
    if (event.kind === 'sea-battle') return [seaLog(telling, event)];
    if (event.kind === 'land-battle') return [landLog(telling, event)];
    return event.kind === 'u-boats' ? [raidLog(telling, event)] : [];
  });
}

/** A log's odds are public, so they assume that nobody has a standing order. */
function publicField({ world }: Telling, place: string): Field {
  return { world, place, choices: Choices.DEFAULTS };
}

function heading(text: Phrase, ...rules: string[]): LogLine {
  return { text, heading: true, rules };
}

/** One line for each power that has any of these forces. */
function forceLines(telling: Telling, code: string, forces: Forces, rules: string[] = [], word = troops): LogLine[] {
  return powersOf(telling, forces).map((power) => ({
    text: phrase(code, { power: powerName(power), force: word(forces[power]) }),
    rules,
  }));
}

function lossLines(telling: Telling, lost: Forces, ...rules: string[]): LogLine[] {
  const lines = forceLines(telling, 'aa1914.log-loses', lost, rules, wrecks);
  return lines.length > 0 ? lines : [{ text: phrase('aa1914.log-no-losses') }];
}

function volleyLines(volleys: readonly Volley[], rule: string): LogLine[] {
  return volleys.map((volley) => {
    const boost = BOOSTS[volley.boost ?? ''];
    return volleyLine(volley, [boost?.rule ?? rule], boost && phrase(boost.code));
  });
}

function battleTitle(telling: Telling, battle: LandBattle | SeaBattle, place: string): Phrase {
  const values = { place: placeName(place), power: powerName(telling.mover) };
  return phrase(TITLES[resultOf(battle, telling.mover)], values);
}

function survivorLines(telling: Telling, survivors: Forces): LogLine[] {
  const lines = forceLines(telling, 'aa1914.log-left', survivors);
  return [
    heading(phrase('aa1914.log-outcome')),
    ...(lines.length > 0 ? lines : [{ text: phrase('aa1914.log-nobody-left') }]),
  ];
}

function landLog(telling: Telling, battle: LandBattle): Log {
  const { place, assault, air, ground } = battle;
  const { mover } = telling;
  return {
    title: battleTitle(telling, battle, place),
    place,
    isBattle: true,
    odds: landOdds(publicField(telling, place), mover, battle),
    lines: [
      ...forceLines(telling, 'aa1914.log-attack', { [mover]: battle.attackers }),
      ...forceLines(telling, 'aa1914.log-defence', battle.defenders),
      ...(assault && assault.attack.length + assault.defence.length > 0 ? beachLines(telling, assault) : []),
      ...air.flatMap((round, index) => airLines(telling, round, index + 1)),
      ...(ground ? groundLines(telling, battle, ground) : []),
      ...survivorLines(telling, battle.survivors),
    ],
  };
}

function beachLines(telling: Telling, assault: NonNullable<LandBattle['assault']>): LogLine[] {
  return [
    heading(phrase('aa1914.log-beach')),
    { text: phrase('aa1914.log-landed', { force: troops(assault.landed) }) },
    ...volleyLines(assault.attack, 'X4'),
    ...volleyLines(assault.defence, 'X5'),
    ...lossLines(telling, assault.lost, 'X6'),
  ];
}

function airLines(telling: Telling, { attack, defence, lost }: Exchange, round: number): LogLine[] {
  return [
    heading(phrase('aa1914.log-air', { round })),
    ...volleyLines([...attack, ...defence], 'A1'),
    ...lossLines(telling, lost),
  ];
}

function groundLines(
  telling: Telling,
  { supremacy }: LandBattle,
  ground: NonNullable<LandBattle['ground']>,
): LogLine[] {
  const sky = supremacy === 'attack' ? 'aa1914.log-sky-attack' : 'aa1914.log-sky-defence';
  const absorbed = { text: phrase('aa1914.log-absorbed', { hits: ground.absorbed }), rules: ['L4'] };
  return [
    heading(phrase('aa1914.log-ground'), 'L1'),
    ...(supremacy ? [{ text: phrase(sky), rules: ['A2'] }] : []),
    ...volleyLines([...ground.attack, ...ground.defence], 'L2'),
    ...(ground.absorbed > 0 ? [absorbed] : []),
    ...lossLines(telling, ground.lost, 'D1'),
  ];
}

function seaLog(telling: Telling, battle: SeaBattle): Log {
  const { zone, rounds, tactics } = battle;
  const brokeOff = resultOf(battle, telling.mover) === 'undecided' && Object.keys(tactics).length > 0;
  return {
    title: battleTitle(telling, battle, zone),
    place: zone,
    isBattle: true,
    odds: seaOdds(publicField(telling, zone), battle)?.odds,
    lines: [
      ...forceLines(telling, 'aa1914.log-attack', battle.attackers),
      ...forceLines(telling, 'aa1914.log-defence', battle.defenders),
      ...rounds.flatMap((round, index) => seaRoundLines(telling, round, index + 1)),
      ...forceLines(telling, 'aa1914.log-helpless', battle.helpless, ['S7']),
      ...forceLines(telling, 'aa1914.log-drowned', battle.drowned, ['T1']),
      ...(brokeOff ? [{ text: phrase('aa1914.log-broke-off'), rules: ['S6'] }] : []),
      ...survivorLines(telling, battle.survivors),
    ],
  };
}

function seaRoundLines(
  telling: Telling,
  { attack, defence, attackers, defenders }: SeaRound,
  round: number,
): LogLine[] {
  const both = (part: keyof SeaRound['attackers']): Forces => ({ ...attackers[part], ...defenders[part] });
  return [
    heading(phrase('aa1914.log-round', { round })),
    ...volleyLines([...attack, ...defence], 'S2'),
    ...forceLines(telling, 'aa1914.log-damaged', both('damaged'), ['S3']),
    ...lossLines(telling, both('sunk'), 'S5'),
    ...forceLines(telling, 'aa1914.log-submerged', both('submerged'), ['S4']),
  ];
}

function mineLog(telling: Telling, { zone, by, volleys, damaged, lost }: Minefield): Log {
  const hits = volleys.reduce((sum, volley) => sum + volley.hits, 0);
  const dice = volleys.map((volley) => ({
    ...volleyLine(volley, ['M1']),
    text: phrase('aa1914.log-mine-dice', { force: troops({ [volley.unit]: volley.count }), target: volley.target }),
  }));
  const crippled = damaged > 0 ? { [telling.mover]: { battleship: damaged } } : {};
  return {
    title: phrase('aa1914.log-mines', { zone: placeName(zone), power: powerName(by), hits }),
    place: zone,
    isBattle: false,
    lines: [
      ...dice,
      ...forceLines(telling, 'aa1914.log-damaged', crippled, ['M2']),
      ...lossLines(telling, lost, ...(sizeOf(pooled(lost)) > hits - damaged ? ['M2', 'M3'] : ['M2'])),
    ],
  };
}

function raidLog({ mover }: Telling, { hunts, amount }: EventOf<'u-boats'>): Log {
  return {
    title: phrase('aa1914.log-raid', { power: powerName(mover), amount }),
    isBattle: false,
    lines: hunts.flatMap((hunt) => [
      heading(phrase('aa1914.log-zone', { zone: placeName(hunt.zone) })),
      volleyLine(hunt, ['U2']),
    ]),
  };
}
