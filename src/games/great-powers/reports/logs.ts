/** Agendas, minutes, the auction and the other workings that a report folds away. */

import type { Log, LogLine, Phrase } from '../../../kit/index.ts';
import { eventsOf, heading, holderName, phrase, placeName, seatName, sum } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Division, Event, EventOf } from '../rules/events.ts';
import { VOTES } from '../rules/order.ts';
import { weightOf } from '../rules/politics/council.ts';
import { agendaItem, agendaOf } from '../rules/politics/motions.ts';
import { revoltsFrom } from '../rules/turn/revolts.ts';
import type { Tables } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { battleLog, seaBattleLog } from './battle-log.ts';

export function logsOf(after: Situation, events: readonly Event[]): Log[] {
  const logs = [
    ...after.position.order.map((power) => agendaLog(after, power)),
    ...events.flatMap((event) => logOf(after.tables, event) ?? []),
    influenceLog(after.world, events),
  ];
  return logs.filter(({ lines }) => lines.length > 0);
}

function logOf(tables: Tables, event: Event): Log | undefined {
  if (event.kind === 'battle') return battleLog(tables, event);
  if (event.kind === 'sea-battle') return seaBattleLog(tables, event);
  if (event.kind === 'auction') return auctionLog(tables, event);
  if (event.kind === 'council') return minutes(event);
  return event.kind === 'revolt-checks' ? revoltLog(tables, event) : undefined;
}

function agendaLog(now: Situation, power: string): Log {
  const lines = agendaOf(now.power(power).motions).map((text) => ({ text }));
  return { title: phrase('great-powers.agenda-title', { power: holderName(power) }), isBattle: false, lines };
}

function auctionLog(tables: Tables, { bids }: EventOf<'auction'>): Log {
  const sold = bids.filter((bid) => bid.won).length;
  const lines: LogLine[] = bids.map(({ family, ...bid }, index) => ({
    text: phrase('great-powers.auction-bid', { rank: index + 1, family: seatName(family), ...bid }),
  }));
  if (sold < bids.length) lines.push({ text: phrase('great-powers.auction-ties'), rules: ['U8'] });
  const title = phrase('great-powers.auction-title', { sold, offered: tables.mercenaries.perTurn });
  return { title, isBattle: false, lines };
}

function minutes({ power, divisions }: EventOf<'council'>): Log {
  const passed = divisions.filter((division) => division.result === 'passed').length;
  const title = phrase('great-powers.minutes-title', { power: holderName(power), passed, tabled: divisions.length });
  return { title, isBattle: false, lines: divisions.flatMap(divisionLines) };
}

const RESULT_RULES = { passed: ['D2'], rejected: ['D2'], vetoed: ['A5', 'A6'], lapsed: ['D3'] } as const;

function divisionLines({ number, motion, ballots, result, remark }: Division): LogLine[] {
  const lobbies = VOTES.flatMap((vote) => {
    const voters = ballots
      .filter((ballot) => ballot.vote === vote)
      .map(({ family, weight }) => phrase('great-powers.voter', { family: seatName(family), weight }));
    return voters.length > 0 ? phrase('great-powers.lobby', { vote: phrase(`great-powers.vote-${vote}`), voters }) : [];
  });
  const [yes, no] = [weightOf(ballots, 'yes'), weightOf(ballots, 'no')];
  const count = { lobbies, yes, no, casting: yes === no && result === 'passed' };
  const ruling = { result: phrase(`great-powers.result-${result}`), vetoed: result === 'vetoed', remark };
  const text = phrase('great-powers.minutes-result', { ...count, ...ruling });
  return [heading(agendaItem(motion, number)), { text, rules: RESULT_RULES[result] }];
}

/** Each outbreak has a line, and the provinces that stayed quiet share one. */
function revoltLog(tables: Tables, { checks }: EventOf<'revolt-checks'>): Log {
  const lines: LogLine[] = [];
  const quiet: Phrase[] = [];
  for (const { place, loyalty, temple, roll, revolts } of checks) {
    const values = { place: placeName(place), loyalty, temple, roll, limit: revoltsFrom(tables, loyalty, temple) - 1 };
    if (revolts)
      lines.push({ text: phrase('great-powers.revolt-check', values), rules: ['V1'], dice: [{ face: roll }] });
    else quiet.push(phrase('great-powers.revolt-roll', values));
  }
  const title = phrase('great-powers.revolt-title', { revolts: lines.length });
  if (quiet.length > 0) lines.push({ text: phrase('great-powers.revolt-quiet', { provinces: quiet }), rules: ['V1'] });
  return { title, isBattle: false, lines };
}

function influenceLog(world: World, events: readonly Event[]): Log {
  const changes = eventsOf(events, 'influence');
  const lines = world.families.flatMap((family) => {
    const own = changes.filter((change) => change.family === family);
    if (own.length === 0) return [];
    const deeds = own.map(({ label, amount }) => phrase('great-powers.deed', { label, amount }));
    const total = sum(own.map((change) => change.amount));
    return [{ text: phrase('great-powers.influence-line', { family: seatName(family), sum: total, deeds }) }];
  });
  return { title: phrase('great-powers.influence-title'), isBattle: false, lines };
}
