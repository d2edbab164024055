import { type Phrase, phrase } from '../../../orders/phrase.ts';
import type { Audience, Outcome, Resolution } from '../../contract.ts';
import type { Account, ChronicleItem, MoneyFlow } from '../../views.ts';
import { scoreOf } from '../economy.ts';
import { eventsOf, type GameEvent } from '../events.ts';
import { armyName, familyName, placeName, powerName, unitList } from '../mentions.ts';
import { familyOf, flagOf, type Position, powerOf } from '../position.ts';
import { allegianceOf, type World } from '../world.ts';
import { chronicleOf } from './chronicle.ts';
import { logsOf } from './logs.ts';

export function outcomeOf(world: World, position: Position): Outcome | undefined {
  if (position.stage !== 'over') return undefined;
  const { winners } = position;
  const [first] = winners;
  if (first === undefined) return { winners, credit: [], verdict: phrase('great-powers.verdict-none') };
  const credit = [...new Set(winners.map((family) => allegianceOf(world, family)))];
  const values = {
    families: winners.map(familyName),
    powers: credit.map(powerName),
    score: scoreOf(world, position, first),
  };
  return { winners, credit, verdict: phrase('great-powers.verdict', values) };
}

export function accountOf(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, GameEvent>,
  audience: Audience,
): Account {
  const fatesOf = (family: string): Account['fates'][string] =>
    eventsOf(events, 'fate')
      .filter((event) => event.family === family)
      .map(({ line, fate }) => ({ line, fate }))
      .sort((a, b) => a.line - b.line);
  return {
    chronicle: before ? chronicleAfter(world, before, position, events) : [opening(position)],
    notes: [...armyNotes(events), ...turnNotes(position)],
    logs: logsOf(world, position, events),
    money: before ? moneyFlows(world, before, position, events) : {},
    fates: Object.fromEntries(audience.map((family) => [family, fatesOf(family)])),
    moves: eventsOf(events, 'marched').map(({ army, path }) => ({ by: flagOf(army), path })),
  };
}

function opening(position: Position): ChronicleItem {
  return { text: phrase('great-powers.news-opening', { powers: position.order.map(powerName) }), weight: 50 };
}

function chronicleAfter(
  world: World,
  before: Position,
  after: Position,
  events: readonly GameEvent[],
): ChronicleItem[] {
  const items = chronicleOf(world, before, events);
  const outcome = outcomeOf(world, after);
  if (outcome) items.push({ text: phrase('great-powers.news-end', { verdict: outcome.verdict }), weight: 100 });
  const summoned = after.order.filter((power) => powerOf(after, power).motions.length > 0).map(powerName);
  if (summoned.length > 0) items.push({ text: phrase('great-powers.news-councils', { powers: summoned }), weight: 10 });
  return items.length > 0 ? items : [{ text: phrase('great-powers.news-quiet'), weight: 10 }];
}

const LOSS_NOTES = {
  disbanded: 'great-powers.note-disbanded',
  recalled: 'great-powers.note-recalled',
  surplus: 'great-powers.note-surplus',
  attrition: 'great-powers.note-attrition',
} as const;

/** Changes to armies and fleets that no battle log tells. */
function armyNotes(events: readonly GameEvent[]): Phrase[] {
  const entry = ({ army, units }: Extract<GameEvent, { kind: 'gained' | 'lost' }>): Phrase =>
    phrase('great-powers.army-entry', { army: armyName(army), units: unitList(units) });
  const lists: [code: string, entries: Phrase[]][] = [
    [
      'great-powers.note-reinforced',
      eventsOf(events, 'gained')
        .filter(({ cause }) => cause === 'reinforced')
        .map(entry),
    ],
    ...Object.entries(LOSS_NOTES).map(([cause, code]): [string, Phrase[]] => [
      code,
      eventsOf(events, 'lost')
        .filter((event) => event.cause === cause)
        .map(entry),
    ]),
    [
      'great-powers.note-fleets',
      eventsOf(events, 'fleet-grew').map(({ power, place, squadrons }) =>
        phrase('great-powers.fleet-entry', { power: powerName(power), place: placeName(place), count: squadrons }),
      ),
    ],
  ];
  return lists.filter(([, entries]) => entries.length > 0).map(([code, entries]) => phrase(code, { entries }));
}

function turnNotes({ stage, order }: Position): Phrase[] {
  return stage === 'decisions' || stage === 'actions'
    ? [phrase('great-powers.note-order', { powers: order.map(powerName) })]
    : [];
}

/** Treasuries are part of the position, so every family's books are open (T1). */
function moneyFlows(
  world: World,
  before: Position,
  after: Position,
  events: readonly GameEvent[],
): Record<string, MoneyFlow> {
  const flows: Record<string, MoneyFlow> = {};
  for (const family of world.families) {
    const items = eventsOf(events, 'money')
      .filter((event) => event.family === family)
      .map(({ label, amount }) => ({ label, amount }));
    if (items.length > 0)
      flows[family] = { before: familyOf(before, family).treasury, items, after: familyOf(after, family).treasury };
  }
  return flows;
}
