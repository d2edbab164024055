import {
  type Account,
  type Audience,
  byKey,
  chronicled,
  holderName,
  mapValues,
  moneyFlows,
  type Phrase,
  phrase,
  placeName,
  type Resolution,
  stepsOf,
} from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { BattleEvent, Event, Setback } from '../rules/events.ts';
import type { Counts } from '../world/counts.ts';
import type { World } from '../world/world.ts';
import { chronicleOf } from './chronicle.ts';
import { battleLog } from './logs.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** What an audience may know of a turn: the public events, and its own nations' private ones (N4). */
export function account(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, Event>,
  audience: Audience,
): Partial<Account> {
  if (!before) {
    const values = { year: world.yearOf(position.turn), nations: world.seats.map(holderName) };
    return { chronicle: [chronicled(50, 'melchior.news-opening', values)] };
  }
  const all = <Type extends Event['type']>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const isOurs = ({ nation }: { nation: string }): boolean => audience.includes(nation);
  const treasuries = ({ nations }: Position): Counts => mapValues(nations, ({ money }) => money);
  const payments = all('money').map((event) => ({ ...event, seat: event.nation }));
  const notices = all('notice').filter(isOurs);
  const fates = all('fate').sort((a, b) => a.line - b.line);
  return {
    chronicle: chronicleOf(events),
    notes: [
      ...all('turn-order').map(({ order }) => phrase('melchior.note-order', { nations: order.map(holderName) })),
      ...notices.map(({ nation, text }) => phrase('melchior.note-private', { nation: holderName(nation), text })),
    ],
    logs: all('battle').map((battle) => battleLog(world, battle)),
    money: moneyFlows(treasuries(before), payments.filter(isOurs), treasuries(position)),
    fates: byKey(audience, (seat) =>
      fates.filter(({ nation }) => nation === seat).map(({ line, setback }) => ({ line, fate: fateOf(setback) })),
    ),
    moves: arrows(all('moved').filter(isOurs), all('battle')),
  };
}

/** The audience's own marches, and each attack that is no step of one. */
function arrows(marches: readonly EventOf<'moved'>[], battles: readonly BattleEvent[]): Account['moves'] {
  const drawn = marches.flatMap(({ nation, path }) => stepsOf(path).map((step) => `${nation} ${step}`));
  const attacks = battles.flatMap(({ from, place, battle }) =>
    from ? { by: battle.attacker.lead, path: [from, place] } : [],
  );
  const own = marches.map(({ nation, path }) => ({ by: nation, path }));
  return [...own, ...attacks.filter(({ by, path }) => !drawn.includes(`${by} ${path}`))];
}

function fateOf(setback: Setback | undefined): Phrase {
  if (!setback) return phrase('melchior.fate-done');
  const { reason, rule, haltedAt } = setback;
  if (haltedAt === undefined) return phrase('melchior.fate-skipped', { reason, rule });
  return phrase('melchior.fate-halted', { reason, rule, place: placeName(haltedAt) });
}
