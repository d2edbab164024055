/** The working of each battle, minefield and submarine raid, die by die. */

import type { Odds } from '../../../kit/index.ts';
import { heading, type Log, type LogLine, type Phrase, phrase, placeName, seatName } from '../../../kit/index.ts';
import { Effort, headcount, hitsOf, volleyLine } from '../../axis-allies/index.ts';
import { landOdds } from '../odds/land-odds.ts';
import { seaOdds } from '../odds/sea-odds.ts';
import { Choices } from '../rules/choices.ts';
import type { Field } from '../rules/combat/sharing.ts';
import type { EventOf, Exchange, LandBattle, Minefield, SeaBattle, SeaRound } from '../rules/events.ts';
import { troops, wrecks } from '../world/names.ts';
import type { Forces, Volley } from '../world/pieces.ts';
import { RESULT_WORDS, type Resolved, resultOf } from './resolved.ts';

const BOOSTS: Readonly<Record<string, { readonly remark: Phrase; readonly rule: string }>> = {
  support: { remark: phrase('aa1914.boost-support'), rule: 'L3' },
  supremacy: { remark: phrase('aa1914.boost-supremacy'), rule: 'A2' },
};

export function logsOf(resolved: Resolved): Log[] {
  return resolved.events.flatMap((event) => {
    if (event.kind === 'minefield') return [mineLog(resolved, event)];
    if (event.kind === 'sea-battle') return [seaLog(resolved, event)];
    if (event.kind === 'land-battle') return [landLog(resolved, event)];
    return event.kind === 'u-boats' ? [raidLog(resolved, event)] : [];
  });
}

/** A log's odds are public, so they assume that nobody has a standing order. */
function publicField({ world }: Resolved, place: string): Field {
  return { world, place, choices: Choices.DEFAULTS };
}

type ForceNews = 'attack' | 'defence' | 'loses' | 'left' | 'helpless' | 'drowned' | 'damaged' | 'submerged';

/** One line for each power that has any of these forces. */
function forceLines(resolved: Resolved, news: ForceNews, forces: Forces, ...rules: string[]): LogLine[] {
  const word = news === 'loses' ? wrecks : troops;
  return resolved.world.holdersOf(forces).map((power) => ({
    text: phrase(`aa1914.log-${news}`, { power: seatName(power), force: word(forces[power]) }),
    rules,
  }));
}

function lossLines(resolved: Resolved, lost: Forces, ...rules: string[]): LogLine[] {
  const lines = forceLines(resolved, 'loses', lost, ...rules);
  return lines.length > 0 ? lines : [{ text: phrase('aa1914.log-no-losses') }];
}

function volleyLines(volleys: readonly Volley[], rule: string): LogLine[] {
  return volleys.map((volley) => {
    const boost = BOOSTS[volley.boost ?? ''];
    return volleyLine(volley, [boost?.rule ?? rule], boost?.remark);
  });
}

function battleTitle(resolved: Resolved, battle: LandBattle | SeaBattle, place: string): Phrase {
  const values = { place: placeName(place), power: seatName(resolved.mover) };
  return phrase(`aa1914.log-${RESULT_WORDS[resultOf(battle, resolved.mover)]}`, values);
}

function survivorLines(resolved: Resolved, survivors: Forces): LogLine[] {
  const lines = forceLines(resolved, 'left', survivors);
  if (lines.length === 0) lines.push({ text: phrase('aa1914.log-nobody-left') });
  return [heading(phrase('aa1914.log-outcome')), ...lines];
}

function landLog(resolved: Resolved, battle: LandBattle): Log {
  const { place, assault, air } = battle;
  const { mover } = resolved;
  return {
    title: battleTitle(resolved, battle, place),
    place,
    isBattle: true,
    odds: new Effort().onBattle((effort) => landOdds(publicField(resolved, place), mover, battle, effort)),
    lines: [
      ...forceLines(resolved, 'attack', { [mover]: battle.attackers }),
      ...forceLines(resolved, 'defence', battle.defenders),
      ...(assault && assault.attack.length + assault.defence.length > 0 ? beachLines(resolved, assault) : []),
      ...air.flatMap((round, index) => airLines(resolved, round, index + 1)),
      ...groundLines(resolved, battle),
      ...survivorLines(resolved, battle.survivors),
    ],
  };
}

function beachLines(resolved: Resolved, assault: NonNullable<LandBattle['assault']>): LogLine[] {
  return [
    heading(phrase('aa1914.log-beach')),
    { text: phrase('aa1914.log-landed', { force: troops(assault.landed) }) },
    ...volleyLines(assault.attack, 'X4'),
    ...volleyLines(assault.defence, 'X5'),
    ...lossLines(resolved, assault.lost, 'X6'),
  ];
}

function airLines(resolved: Resolved, { attack, defence, lost }: Exchange, round: number): LogLine[] {
  const dice = volleyLines([...attack, ...defence], 'A1');
  return [heading(phrase('aa1914.log-air', { round })), ...dice, ...lossLines(resolved, lost)];
}

function groundLines(resolved: Resolved, { supremacy, ground }: LandBattle): LogLine[] {
  if (!ground) return [];
  const absorbed = { text: phrase('aa1914.log-absorbed', { hits: ground.absorbed }), rules: ['L4'] };
  return [
    heading(phrase('aa1914.log-ground'), 'L1'),
    ...(supremacy ? [{ text: phrase(`aa1914.log-sky-${supremacy}`), rules: ['A2'] }] : []),
    ...volleyLines([...ground.attack, ...ground.defence], 'L2'),
    ...(ground.absorbed > 0 ? [absorbed] : []),
    ...lossLines(resolved, ground.lost, 'D1'),
  ];
}

function seaLog(resolved: Resolved, battle: SeaBattle): Log {
  const { zone, rounds, tactics, earlierRounds, isOpen } = battle;
  const brokeOff = !isOpen && resultOf(battle, resolved.mover) === 'undecided' && Object.keys(tactics).length > 0;
  // Q18: the attacker's limits are secret until the battle is over.
  const setting = isOpen ? { ...battle, tactics: {} } : battle;
  const oddsOf = (effort: Effort): Odds => seaOdds(publicField(resolved, zone), setting, effort).odds;
  return {
    title: isOpen ? phrase('aa1914.log-open', { place: placeName(zone) }) : battleTitle(resolved, battle, zone),
    place: zone,
    isBattle: true,
    // The step in which a battle began has told its odds.
    odds: earlierRounds === undefined ? new Effort().onBattle(oddsOf) : undefined,
    lines: [
      ...forceLines(resolved, 'attack', battle.attackers),
      ...forceLines(resolved, 'defence', battle.defenders),
      ...rounds.flatMap((round, index) => seaRoundLines(resolved, round, (earlierRounds ?? 0) + index + 1)),
      ...forceLines(resolved, 'helpless', battle.helpless, 'S7'),
      ...forceLines(resolved, 'drowned', battle.drowned, 'T1'),
      ...(brokeOff ? [{ text: phrase('aa1914.log-broke-off'), rules: ['S6'] }] : []),
      ...(isOpen ? [] : survivorLines(resolved, battle.survivors)),
    ],
  };
}

function seaRoundLines(resolved: Resolved, fought: SeaRound, round: number): LogLine[] {
  const { attack, defence, attackers, defenders } = fought;
  const both = (part: keyof SeaRound['attackers']): Forces => ({ ...attackers[part], ...defenders[part] });
  return [
    heading(phrase('aa1914.log-round', { round })),
    ...volleyLines([...attack, ...defence], 'S2'),
    ...forceLines(resolved, 'damaged', both('damaged'), 'S3'),
    ...lossLines(resolved, both('sunk'), 'S5'),
    ...forceLines(resolved, 'submerged', both('submerged'), 'S4'),
  ];
}

function mineLog(resolved: Resolved, { zone, by, volleys, damaged, lost }: Minefield): Log {
  const hits = hitsOf(volleys);
  const dice = volleys.map((volley) => ({
    ...volleyLine(volley, ['M1']),
    text: phrase('aa1914.log-mine-dice', { force: troops({ [volley.unit]: volley.count }), target: volley.target }),
  }));
  const crippled = damaged > 0 ? { [resolved.mover]: { battleship: damaged } } : {};
  const rules = headcount(lost) > hits - damaged ? ['M2', 'M3'] : ['M2'];
  return {
    title: phrase('aa1914.log-mines', { zone: placeName(zone), power: seatName(by), hits }),
    place: zone,
    isBattle: false,
    lines: [...dice, ...forceLines(resolved, 'damaged', crippled, 'M2'), ...lossLines(resolved, lost, ...rules)],
  };
}

function raidLog({ mover }: Resolved, { hunts, amount }: EventOf<'u-boats'>): Log {
  return {
    title: phrase('aa1914.log-raid', { power: seatName(mover), amount }),
    isBattle: false,
    lines: hunts.flatMap((hunt) => [
      heading(phrase('aa1914.log-zone', { zone: placeName(hunt.zone) })),
      volleyLine(hunt, ['U2']),
    ]),
  };
}
