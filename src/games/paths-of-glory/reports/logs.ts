/** The full working of each combat, trench and siege, with the rule behind each line. */

import type { Code, Log, LogLine, Named, Phrase, Value, WithValues } from '../../../kit/index.ts';
import { byKey, diceLine, distinct, eventsOf, named, phrase, placeName, seatName } from '../../../kit/index.ts';
import { oddsOf } from '../odds/exact.ts';
import { type Combat, countersIn, countersOf, type Modifier, ROLES, spacesOf } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { combatRulesOf } from '../rules/cards/combat/index.ts';
import { battleOf, type Event, type EventOf, RULES_BEHIND, subjectsOf } from '../rules/events.ts';
import { type Aim, flankNeeds, modifiedDie } from '../rules/fire/fire.ts';
import { isFatal } from '../rules/fire/payment.ts';
import { cardName, counterName, effectNames, forceFrom, forceName } from '../world/phrases.ts';
import { enemyOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { journeyNote, questionNote } from './notes.ts';

const RULE_OF_CAUSE = { fire: 'L1', hold: 'R2', retreated: 'L7', trapped: 'R6' } as const;

function line<C extends Code>(rules: readonly string[], code: C, ...values: WithValues<C>): LogLine {
  return { text: phrase(code, ...values), rules };
}

function openingLines(world: World, event: EventOf<'opened'>): LogLine[] {
  const { battle, attacker, attackers, defenders, fort, trench } = event;
  const force = spacesOf(attackers).map((space) => forceFrom(countersIn(attackers, space), space));
  const defence = { side: seatName(enemyOf(attacker)), force: forceName(countersOf(defenders)), fort, trench };
  return [
    line([], 'paths-of-glory.log-attackers', { side: seatName(attacker), force }),
    line([], 'paths-of-glory.log-defenders', { ...defence, terrain: named('terrain', world.space(battle).terrain) }),
  ];
}

function flankLine({ roll }: EventOf<'flanked'>): LogLine {
  const { pin, bonus, die } = roll;
  const needed = flankNeeds(bonus);
  const text = phrase('paths-of-glory.log-flank', { pin: placeName(pin), bonus, needed, isSuccess: die >= needed });
  return diceLine(text, [die], { atLeast: needed }, 'C8');
}

function columnName(world: World, { table }: Aim, column: number): string {
  const from = world.tables[table][column]?.from ?? 0;
  const next = world.tables[table][column + 1]?.from;
  if (next === undefined) return `${from}+`;
  return next - from > 1 ? `${from}–${next - 1}` : String(from);
}

function modifierName(world: World, { source, add }: Modifier): Phrase {
  const isOther = source === 'sinai' || source === 'declared' || source === 'trench';
  const name = world.has('card', source) ? cardName(source) : named('terrain', source);
  const other = isOther ? phrase(`paths-of-glory.source-${source}`) : undefined;
  return phrase('paths-of-glory.log-modifier', { source: other ?? name, add });
}

function fireLines(world: World, { side, aim, die, loss }: EventOf<'fired'>): LogLine[] {
  const shifts = aim.shifts.map(({ source, columns }) => modifierName(world, { source, add: columns }));
  const modifiers = aim.modifiers.map((modifier) => modifierName(world, modifier));
  const [base, column] = [columnName(world, aim, aim.baseColumn), columnName(world, aim, aim.column)];
  const fire = { side: seatName(side), strength: aim.strength, isArmyTable: aim.table === 'army_fire' };
  const rules = shifts.length > 0 ? ['C5', 'C6'] : ['C5'];
  const aimed = line(rules, 'paths-of-glory.log-aim', { ...fire, base, column, shifts });
  const fired = line(['C7'], 'paths-of-glory.log-fire', { modifiers, result: modifiedDie(aim, die), loss });
  return [aimed, { ...fired, dice: [{ face: die }] }];
}

function stepLines(world: World, { step, cause, doom }: EventOf<'step'>): LogLine[] {
  const unit = counterName(step.before.counter);
  const rule = RULE_OF_CAUSE[cause];
  const doomed = doom ? [line([doom === 'trapped' ? 'R6' : 'L6'], `paths-of-glory.doom-${doom}`, { unit })] : [];
  if (cause === 'retreated' || cause === 'trapped')
    return [line([rule], `paths-of-glory.log-${cause}`, { unit }), ...doomed];
  const isDestroyed = isFatal(step);
  const corps = isDestroyed && step.after ? forceName([step.after.counter]) : null;
  const paid = cause === 'fire' ? world.factors(step.before.counter).loss : null;
  const lost = line(corps ? [rule, 'L4'] : [rule], 'paths-of-glory.log-step', { unit, isDestroyed, corps, paid });
  return [...(cause === 'hold' ? [line([rule], 'paths-of-glory.log-hold')] : []), lost, ...doomed];
}

function cardLines(side: Value, { cards, declared = [] }: EventOf<'cards'>): LogLine[] {
  const used = line(['C10'], 'paths-of-glory.log-cards', { side, cards: cards.map(cardName) });
  const effects = declared.map(({ reason, ...each }) =>
    line(['K1'], 'paths-of-glory.log-declared', { side, effects: effectNames(each), reason }),
  );
  return cards.length > 0 ? [used, ...effects] : effects;
}

function linesFor(world: World, event: Event): LogLine | LogLine[] {
  const { side } = subjectsOf(event);
  switch (event.kind) {
    case 'opened':
      return openingLines(world, event);
    case 'flanked':
      return flankLine(event);
    case 'cards':
      return cardLines(side, event);
    case 'card-effects': {
      const values = { card: cardName(event.card), effects: effectNames({ effects: event.effects, drm: 0 }) };
      return line([combatRulesOf(world.card(event.card)).rule], 'paths-of-glory-combat.log-card-effects', values);
    }
    case 'evaded':
      return line(['P27'], 'paths-of-glory-combat.log-evaded', { force: forceName(event.units) });
    case 'unfought':
      if (event.why === 'evaded') return line(['P27'], 'paths-of-glory-combat.log-nobody-left');
      return line(['Z64'], 'paths-of-glory-combat.log-cancelled', { cards: event.returned.map(cardName) });
    case 'engaged':
      return event.first ? line(['C9'], 'paths-of-glory.log-first', { side: seatName(event.first) }) : [];
    case 'fired':
      return fireLines(world, event);
    case 'silent':
      return line(['C9'], 'paths-of-glory.log-silent', { side });
    case 'step':
      return stepLines(world, event);
    case 'unpaid':
      return line(['L1'], 'paths-of-glory.log-unpaid', { side, points: event.points, isFort: event.isFort });
    case 'refunded':
      return line(['R7'], 'paths-of-glory.log-refund', { unit: counterName(event.step.before.counter) });
    case 'decided': {
      const { winner, inflicted, suffered } = event;
      return line(['C7'], 'paths-of-glory.log-decided', { winner: winner && seatName(winner), inflicted, suffered });
    }
    case 'must-retreat':
      if (event.isWithdrawal) return line(['R7'], 'paths-of-glory.log-withdrawal');
      return line(['R1'], `paths-of-glory.log-retreat-${event.spaces === 1 ? 1 : 2}`);
    case 'ruled': {
      const values = { force: forceName(event.units), place: placeName(event.place ?? event.battle) };
      return line(RULES_BEHIND[event.ruling], `paths-of-glory.ruling-${event.ruling}`, values);
    }
    case 'card-left':
      return line(['C12'], `paths-of-glory.log-card-${event.pile}`, { card: cardName(event.card) });
    case 'fort-fell':
      return line(['F4'], 'paths-of-glory.log-fort-fell');
    case 'asked':
      return { text: questionNote(event), rules: ['Q2'] };
    case 'went':
      return { text: journeyNote(event), rules: [event.how === 'retreat' ? 'R4' : 'V1'] };
    default:
      return [];
  }
}

/** A combat that an earlier report left open: who is in it, and the dice that stand. */
function recap(before: Situation, combat: Combat): LogLine[] {
  const { attack, defend } = byKey(ROLES, (role) => forceName(countersOf(combat[role].fighters)));
  const shots = ROLES.flatMap((role) => {
    const { shot } = combat[role];
    return shot ? line([], 'paths-of-glory.log-shot-stands', { side: seatName(before.sideIn(role)), ...shot }) : [];
  });
  const flank = combat.flank ? [line([], 'paths-of-glory.log-flank-stands', combat.flank)] : [];
  return [line([], 'paths-of-glory.log-resumed', { attackers: attack, defenders: defend }), ...flank, ...shots];
}

function titleOf(place: Named, events: readonly Event[], isOpen: boolean): Phrase {
  const [decided] = eventsOf(events, 'decided');
  if (eventsOf(events, 'unfought').length > 0) return phrase('paths-of-glory-combat.battle-unfought', { place });
  if (!decided) return phrase(`paths-of-glory.battle-${isOpen ? 'open' : 'over'}`, { place });
  if (!decided.winner) return phrase('paths-of-glory.battle-drawn', { place });
  return phrase('paths-of-glory.battle-won', { place, side: seatName(decided.winner) });
}

export function battleLogs(before: Situation | undefined, after: Situation, events: readonly Event[]): Log[] {
  const { world } = after;
  const resumed = before?.position.action?.combat;
  const places = distinct([resumed?.space, ...events.map(battleOf)].filter((place) => place !== undefined));
  return places.map((place) => {
    const own = events.filter((event) => battleOf(event) === place);
    const [engaged] = eventsOf(own, 'engaged');
    const isOpen = after.position.action?.combat?.space === place;
    const lines = own.flatMap((event) => linesFor(world, event));
    if (before && resumed?.space === place) lines.unshift(...recap(before, resumed));
    const force = forceName(after.unitsIn(place));
    if (!isOpen) lines.push(line([], 'paths-of-glory.log-left', { place: placeName(place), force }));
    const odds = engaged && oddsOf(world, engaged.engagement);
    return { title: titleOf(placeName(place), own, isOpen), place, isBattle: true, odds, lines };
  });
}

export function trenchLog(events: readonly Event[]): Log[] {
  const lines = eventsOf(events, 'dug').map(({ army, space, die, needed, level }) => {
    const text = phrase('paths-of-glory.log-dug', { unit: counterName(army), place: placeName(space), needed, level });
    return diceLine(text, [die], { atMost: needed }, 'M5');
  });
  return lines.length > 0 ? [{ title: phrase('paths-of-glory.title-trenches'), isBattle: false, lines }] : [];
}

export function siegeLog(events: readonly Event[]): Log[] {
  const lines = eventsOf(events, 'siege').map(({ space, die, needed }) => {
    const text = phrase('paths-of-glory.log-siege', { place: placeName(space), needed, hasFallen: die >= needed });
    return diceLine(text, [die], { atLeast: needed }, 'E3');
  });
  return lines.length > 0 ? [{ title: phrase('paths-of-glory.title-sieges'), isBattle: false, lines }] : [];
}

export function peaceLog(events: readonly Event[]): Log[] {
  const lines = eventsOf(events, 'peace-die').map(({ side, die, needed, change }) => {
    const text = phrase('paths-of-glory-events.log-peace', { side: seatName(side), needed, change });
    return diceLine(text, [die], { atMost: needed }, 'O3');
  });
  return lines.length > 0 ? [{ title: phrase('paths-of-glory-events.title-peace'), isBattle: false, lines }] : [];
}
