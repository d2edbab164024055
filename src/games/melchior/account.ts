import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Audience, Resolution } from '../../kit/contract.ts';
import type { Account, MoneyFlow } from '../../kit/views.ts';
import { battleLog } from './battle-log.ts';
import { chronicleOf } from './chronicle.ts';
import type { Event, Setback } from './events.ts';
import type { Position } from './position.ts';
import { theNation, thePlace } from './speech.ts';
import type { World } from './world.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** What an audience may know of a turn: the public events, and its own nations' private ones (N4). */
export function accountOf(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, Event>,
  audience: Audience,
): Account {
  if (!before) {
    const text = phrase('melchior.news-opening', {
      year: world.yearOf(position.turn),
      nations: world.seats.map(theNation),
    });
    return { chronicle: [{ text, weight: 50 }], notes: [], logs: [], money: {}, fates: {}, moves: [] };
  }
  const all = <Type extends Event['type']>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const isOurs = ({ nation }: { nation: string }): boolean => audience.includes(nation);
  const battles = all('battle');

  const money: Record<string, MoneyFlow> = {};
  const fates: Record<string, { line: number; fate: Phrase }[]> = {};
  for (const seat of audience) {
    const items = all('money')
      .filter(({ nation }) => nation === seat)
      .map(({ label, amount }) => ({ label, amount }));
    if (items.length > 0)
      money[seat] = { before: before.nations[seat]?.money ?? 0, items, after: position.nations[seat]?.money ?? 0 };
    const lines = all('fate').filter(({ nation }) => nation === seat);
    fates[seat] = lines.map(({ line, setback }) => ({ line, fate: fateOf(setback) })).sort((a, b) => a.line - b.line);
  }
  const attacks = battles.flatMap(({ from, place, battle }) =>
    from ? { by: battle.attacker.lead, path: [from, place] } : [],
  );
  const marches = all('moved')
    .filter(isOurs)
    .map(({ nation, path }) => ({ by: nation, path }));
  const isDrawn = ({ by, path }: (typeof attacks)[number]): boolean =>
    marches.some(
      (march) =>
        march.by === by && march.path.some((space, index) => space === path[0] && march.path[index + 1] === path[1]),
    );
  return {
    chronicle: chronicleOf(events),
    notes: [
      ...all('turn-order').map(({ order }) => phrase('melchior.note-order', { nations: order.map(theNation) })),
      ...all('notice')
        .filter(isOurs)
        .map(({ nation, text }) => phrase('melchior.note-private', { nation: theNation(nation), text })),
    ],
    logs: battles.map((battle) => battleLog(world, battle)),
    money,
    fates,
    moves: [...marches, ...attacks.filter((attack) => !isDrawn(attack))],
  };
}

function fateOf(setback: Setback | undefined): Phrase {
  if (!setback) return phrase('melchior.fate-done');
  const { reason, rule, haltedAt } = setback;
  if (haltedAt === undefined) return phrase('melchior.fate-skipped', { reason, rule });
  return phrase('melchior.fate-halted', { reason, rule, place: thePlace(haltedAt) });
}
