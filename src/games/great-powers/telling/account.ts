import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Audience, Outcome, Resolution } from '../../../kit/contract.ts';
import type { Account, ChronicleItem, MoneyFlow } from '../../../kit/views.ts';
import { scoreOf } from '../economy.ts';
import { eventsOf, type GameEvent } from '../events.ts';
import { type Troops, withUnits } from '../forces.ts';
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
    notes: [...armyNotes(events), ...fleetNotes(events), ...turnNotes(position)],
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

const ARMY_NOTES = {
  disbanded: 'great-powers.note-disbanded',
  recalled: 'great-powers.note-recalled',
  reinforced: 'great-powers.note-reinforced',
  surplus: 'great-powers.note-surplus',
  attrition: 'great-powers.note-attrition',
} as const;

/** Changes to armies that no battle log tells, summed by army. */
function armyNotes(events: readonly GameEvent[]): Phrase[] {
  const changes = [...eventsOf(events, 'gained'), ...eventsOf(events, 'lost')];
  return Object.entries(ARMY_NOTES).flatMap(([cause, code]) => {
    const byArmy = new Map<string, Troops>();
    for (const { army, units } of changes.filter((change) => change.cause === cause)) {
      byArmy.set(army, withUnits(byArmy.get(army) ?? {}, units));
    }
    const entries = [...byArmy].map(([army, units]) =>
      phrase('great-powers.army-entry', { army: armyName(army), units: unitList(units) }),
    );
    return entries.length > 0 ? [phrase(code, { entries })] : [];
  });
}

function fleetNotes(events: readonly GameEvent[]): Phrase[] {
  const entries = eventsOf(events, 'fleet-grew').map(({ power, place, squadrons }) =>
    phrase('great-powers.fleet-entry', { power: powerName(power), place: placeName(place), count: squadrons }),
  );
  return entries.length > 0 ? [phrase('great-powers.note-fleets', { entries })] : [];
}

function turnNotes({ turn, stage, order }: Position): Phrase[] {
  return stage === 'decisions' || stage === 'actions'
    ? [phrase('great-powers.note-order', { turn, powers: order.map(powerName) })]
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
