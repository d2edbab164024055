/** The full working of each combat, with the rule behind each line. */

import { distinct } from '../../../base/collections.ts';
import { named, type Phrase, type Values } from '../../../base/phrase.ts';
import type { Log, LogLine } from '../../../kit/views.ts';
import { FLANK_NEEDS, sideIn } from '../combat/engagement.ts';
import { type Aim, modifiedDie } from '../combat/fire.ts';
import { isFatal } from '../combat/payment.ts';
import type { CombatEvent, Doom, GameEvent, Ruling } from '../events.ts';
import type { Game } from '../game.ts';
import { unitsIn } from '../ground.ts';
import { oddsOf } from '../odds/exact.ts';
import { countersIn, countersOf } from '../orders/picking.ts';
import { effectsNamed } from '../orders/restate.ts';
import { type Combat, type FlankRoll, type Modifier, ROLES, type Scene } from '../position.ts';
import { enemyOf } from '../sides.ts';
import { cardName, forceName, placeName, say, sideName, unitName } from '../speech.ts';

type Of<Kind extends GameEvent['kind']> = Extract<GameEvent, { kind: Kind }>;

const RULES_BEHIND: Readonly<Record<Ruling, readonly string[]>> = {
  'first-loss': ['L2'],
  'no-defender-priority': ['L3'],
  'no-corps-first': ['L5'],
  'retreated-idle': ['L7'],
  'no-full-attacker': ['R1'],
  'no-retreat': ['X2'],
  'crossed-only': ['R5'],
  'army-follows-corps': ['R6'],
  'fort-stands': ['V2'],
  'advance-one': ['V3'],
  'advance-stopped': ['V4', 'V5'],
  'advance-full-only': ['V1'],
  'no-advance': ['R5', 'Q7'],
  'no-flank': ['C8', 'Q8'],
  dropped: ['Q8'],
};
const RULE_OF_CAUSE = { fire: 'L1', hold: 'R2', retreated: 'L7', trapped: 'R6' } as const;

function line(key: string, values: Values | undefined, ...rules: string[]): LogLine {
  return { text: say(key, values), ...(rules.length > 0 && { rules }) };
}

/** The defending space of the combat that an event belongs to. */
export function battleOf(event: GameEvent): string | undefined {
  if ('battle' in event) return event.battle;
  if (event.kind === 'asked') return event.space;
  return 'during' in event ? event.during : undefined;
}

function openingLines(game: Game, { battle, attacker, attackers, defenders, fort, trench }: Of<'opened'>): LogLine[] {
  const force = distinct(attackers.map((fighter) => fighter.space)).map((space) =>
    say('force-from', { force: forceName(countersIn(attackers, space)), place: placeName(space) }),
  );
  const defence = { side: sideName(enemyOf(attacker)), force: forceName(countersOf(defenders)), fort, trench };
  return [
    line('log-attackers', { side: sideName(attacker), force }),
    line('log-defenders', { ...defence, terrain: named('terrain', game.space(battle).terrain) }),
  ];
}

function flankLine({ pin, bonus, die }: FlankRoll): LogLine {
  const isSuccess = die + bonus >= FLANK_NEEDS;
  const values = { pin: placeName(pin), bonus, needed: Math.max(1, FLANK_NEEDS - bonus), isSuccess };
  return { ...line('log-flank', values, 'C8'), dice: [{ face: die, hit: isSuccess }] };
}

function columnName(game: Game, { table }: Aim, column: number): string {
  const from = game.tables[table][column]?.from ?? 0;
  const next = game.tables[table][column + 1]?.from;
  if (next === undefined) return `${from}+`;
  return next - from > 1 ? `${from}–${next - 1}` : String(from);
}

function modifierName(game: Game, { source, add }: Modifier): Phrase {
  return say('log-modifier', { source: game.has('card', source) ? cardName(source) : say(`source-${source}`), add });
}

function fireLines(game: Game, { side, aim, die, loss }: Of<'fired'>): LogLine[] {
  const shifts = aim.shifts.map(({ source, columns }) =>
    say('log-modifier', {
      source: source === 'trench' ? say('source-trench') : named('terrain', source),
      add: columns,
    }),
  );
  const column = {
    side: sideName(side),
    strength: aim.strength,
    isArmyTable: aim.table === 'army_fire',
    base: columnName(game, aim, aim.baseColumn),
    column: columnName(game, aim, aim.column),
    shifts,
  };
  const modifiers = aim.modifiers.map((modifier) => modifierName(game, modifier));
  const roll = line('log-fire', { die, modifiers, result: modifiedDie(aim, die), loss }, 'C7');
  return [line('log-aim', column, 'C5', ...(shifts.length > 0 ? ['C6'] : [])), { ...roll, dice: [{ face: die }] }];
}

function doomLines(unit: Values, doom: Doom | undefined): LogLine[] {
  return doom ? [line(`doom-${doom}`, unit, doom === 'trapped' ? 'R6' : 'L6')] : [];
}

function stepLines(game: Game, { step, cause, doom }: Of<'step'>): LogLine[] {
  const { before, after } = step;
  const unit = { unit: unitName(before.counter) };
  const rule = RULE_OF_CAUSE[cause];
  if (cause === 'retreated' || cause === 'trapped') return [line(`log-${cause}`, unit, rule), ...doomLines(unit, doom)];
  const isReplaced = after !== undefined && isFatal(step);
  const values = {
    ...unit,
    isDestroyed: isFatal(step),
    corps: isReplaced ? forceName([after.counter]) : null,
    paid: cause === 'fire' ? game.factors(before.counter).loss : null,
  };
  const lost = line('log-step', values, rule, ...(isReplaced ? ['L4'] : []));
  return [...(cause === 'hold' ? [line('log-hold', undefined, rule)] : []), lost, ...doomLines(unit, doom)];
}

function cardLines({ side, cards, declared }: Of<'cards'>): LogLine[] {
  const who = sideName(side);
  return [
    ...(cards.length > 0 ? [line('log-cards', { side: who, cards: cards.map(cardName) }, 'C10')] : []),
    ...declared.map((each) =>
      line('log-declared', { side: who, effects: effectsNamed(each), reason: each.reason }, 'X2'),
    ),
  ];
}

function combatLines(game: Game, event: CombatEvent): LogLine[] {
  switch (event.kind) {
    case 'opened':
      return openingLines(game, event);
    case 'flanked':
      return [flankLine(event.roll)];
    case 'cards':
      return cardLines(event);
    case 'engaged':
      return event.first ? [line('log-first', { side: sideName(event.first) }, 'C9')] : [];
    case 'fired':
      return fireLines(game, event);
    case 'silent':
      return [line('log-silent', { side: sideName(event.side) }, 'C9')];
    case 'step':
      return stepLines(game, event);
    case 'unpaid':
      return [line('log-unpaid', { side: sideName(event.side), points: event.points, isFort: event.isFort }, 'L1')];
    case 'refunded':
      return [line('log-refund', { unit: unitName(event.step.before.counter) }, 'R7')];
    case 'decided': {
      const { winner, inflicted, suffered } = event;
      return [line('log-decided', { winner: winner ? sideName(winner) : null, inflicted, suffered }, 'C7')];
    }
    case 'must-retreat':
      return [
        event.isWithdrawal
          ? line('log-withdrawal', undefined, 'R7')
          : line(`log-retreat-${event.spaces}`, undefined, 'R1'),
      ];
    case 'ruled': {
      const values = { force: forceName(event.units), place: placeName(event.place ?? event.battle) };
      return [line(`ruling-${event.ruling}`, values, ...RULES_BEHIND[event.ruling])];
    }
    case 'card-left':
      return [line(`log-card-${event.pile}`, { card: cardName(event.card) }, 'C12')];
  }
}

function linesFor(game: Game, event: GameEvent): LogLine[] {
  if ('battle' in event) return combatLines(game, event);
  if (event.kind === 'fort-fell') return [line('log-fort-fell', undefined, 'F4')];
  if (event.kind === 'asked') {
    return [line('log-asked', { side: sideName(event.side), question: say(`question-${event.question}`) }, 'Q2')];
  }
  if (event.kind !== 'went') return [];
  const values = { force: forceName(event.units), path: event.path.map(placeName) };
  return [line(`went-${event.how}`, values, event.how === 'retreat' ? 'R4' : 'V1')];
}

/** A combat that an earlier report left open: who is in it, and the dice that stand. */
function recap(before: Scene, combat: Combat): LogLine[] {
  const forces = {
    attackers: forceName(countersOf(combat.attack.fighters)),
    defenders: forceName(countersOf(combat.defend.fighters)),
  };
  const shots = ROLES.flatMap((role) => {
    const { shot } = combat[role];
    return shot ? [line('log-shot-stands', { side: sideName(sideIn(before, role)), ...shot })] : [];
  });
  const flank = combat.flank ? [line('log-flank-stands', { die: combat.flank.die, bonus: combat.flank.bonus })] : [];
  return [line('log-resumed', forces), ...flank, ...shots];
}

function titleOf(place: string, events: readonly GameEvent[], isOpen: boolean): Phrase {
  const decided = events.find((event) => event.kind === 'decided');
  const values = { place: placeName(place) };
  if (!decided) return say(isOpen ? 'battle-open' : 'battle-over', values);
  return decided.winner
    ? say('battle-won', { ...values, side: sideName(decided.winner) })
    : say('battle-drawn', values);
}

export function battleLogs(before: Scene | undefined, after: Scene, events: readonly GameEvent[]): Log[] {
  const { game } = after;
  const resumed = before?.position.action?.combat;
  const places = distinct([resumed?.space, ...events.map(battleOf)].filter((place) => place !== undefined));
  return places.map((place) => {
    const own = events.filter((event) => battleOf(event) === place);
    const engaged = own.find((event) => event.kind === 'engaged');
    const isOpen = after.position.action?.combat?.space === place;
    const left = { place: placeName(place), force: forceName(unitsIn(after, place)) };
    const lines = [
      ...(before && resumed?.space === place ? recap(before, resumed) : []),
      ...own.flatMap((event) => linesFor(game, event)),
      ...(isOpen ? [] : [line('log-left', left)]),
    ];
    const odds = engaged && oddsOf(game, engaged.engagement);
    return { title: titleOf(place, own, isOpen), place, isBattle: true, ...(odds && { odds }), lines };
  });
}
