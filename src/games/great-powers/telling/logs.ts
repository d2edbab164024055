/** Agendas, minutes, the auction and the other workings that a report folds away. */

import { sum } from '../../../base/collections.ts';
import { phrase, type Values } from '../../../base/phrase.ts';
import type { Log, LogLine } from '../../../kit/views.ts';
import { type Division, type EventOf, eventsOf, type GameEvent, type RevoltCheck } from '../events.ts';
import { agendaItem, familyName, placeName, powerName, VOTE_NAMES } from '../mentions.ts';
import { VOTES } from '../order.ts';
import { type Position, powerOf } from '../position.ts';
import { RESULT_NAMES, weightOf } from '../stages/council.ts';
import { revoltsFrom } from '../stages/revolts.ts';
import type { Tables } from '../tables.ts';
import type { World } from '../world.ts';
import { battleLog, logLine, seaBattleLog } from './battle-log.ts';

export function logsOf(world: World, after: Position, events: readonly GameEvent[]): Log[] {
  return [
    ...agendas(after),
    ...events.flatMap((event) => logOf(world.tables, event) ?? []),
    ...influenceLog(world, events),
  ];
}

function logOf(tables: Tables, event: GameEvent): Log | undefined {
  if (event.kind === 'battle') return battleLog(tables, event);
  if (event.kind === 'sea-battle') return seaBattleLog(tables, event);
  if (event.kind === 'auction' && event.bids.length > 0) return auctionLog(tables, event);
  if (event.kind === 'council') return minutes(event);
  return event.kind === 'revolt-checks' && event.checks.length > 0 ? revoltLog(tables, event) : undefined;
}

function agendas(position: Position): Log[] {
  return position.order.flatMap((power) => {
    const lines = powerOf(position, power).motions.map((motion, index) => ({ text: agendaItem(motion, index + 1) }));
    if (lines.length === 0) return [];
    return [{ title: phrase('great-powers.agenda-title', { power: powerName(power) }), isBattle: false, lines }];
  });
}

function auctionLog(tables: Tables, { bids }: EventOf<'auction'>): Log {
  const sold = bids.filter((bid) => bid.won).length;
  const lines = bids.map(({ family, ...bid }, index) => ({
    text: phrase('great-powers.auction-bid', { rank: index + 1, family: familyName(family), ...bid }),
  }));
  return {
    title: phrase('great-powers.auction-title', { sold, offered: tables.mercenaries.perTurn }),
    isBattle: false,
    lines: sold < bids.length ? [...lines, logLine('great-powers.auction-ties', ['U8'])] : lines,
  };
}

function minutes({ power, divisions }: EventOf<'council'>): Log {
  const passed = divisions.filter((division) => division.result === 'passed').length;
  return {
    title: phrase('great-powers.minutes-title', { power: powerName(power), passed, tabled: divisions.length }),
    isBattle: false,
    lines: divisions.flatMap(divisionLines),
  };
}

const RESULT_RULES = { passed: ['D2'], rejected: ['D2'], vetoed: ['A5', 'A6'], lapsed: ['D3'] } as const;

function divisionLines({ number, motion, ballots, result, remark }: Division): LogLine[] {
  const lobbies = VOTES.flatMap((vote) => {
    const voters = ballots
      .filter((ballot) => ballot.vote === vote)
      .map(({ family, weight }) => phrase('great-powers.voter', { family: familyName(family), weight }));
    return voters.length > 0 ? [phrase('great-powers.lobby', { vote: VOTE_NAMES[vote], voters })] : [];
  });
  const [yes, no] = [weightOf(ballots, 'yes'), weightOf(ballots, 'no')];
  const casting = yes === no && result === 'passed';
  return [
    { text: agendaItem(motion, number), heading: true },
    logLine('great-powers.minutes-result', RESULT_RULES[result], {
      lobbies,
      yes,
      no,
      casting,
      vetoed: result === 'vetoed',
      result: RESULT_NAMES[result],
      remark,
    }),
  ];
}

/** Each outbreak has a line, and the provinces that stayed quiet share one. */
function revoltLog(tables: Tables, { checks }: EventOf<'revolt-checks'>): Log {
  const valuesOf = ({ place, loyalty, temple, roll }: RevoltCheck): Values => ({
    place: placeName(place),
    loyalty,
    temple,
    roll,
    limit: revoltsFrom(tables, loyalty, temple) - 1,
  });
  const outbreaks = checks.filter((check) => check.revolts);
  const quiet = checks
    .filter((check) => !check.revolts)
    .map((check) => phrase('great-powers.revolt-roll', valuesOf(check)));
  const lines: LogLine[] = outbreaks.map((check) => ({
    ...logLine('great-powers.revolt-check', ['V1'], valuesOf(check)),
    dice: [{ face: check.roll }],
  }));
  if (quiet.length > 0) lines.push(logLine('great-powers.revolt-quiet', ['V1'], { provinces: quiet }));
  return { title: phrase('great-powers.revolt-title', { revolts: outbreaks.length }), isBattle: false, lines };
}

function influenceLog(world: World, events: readonly GameEvent[]): Log[] {
  const changes = eventsOf(events, 'influence');
  const lines = world.families.flatMap((family) => {
    const own = changes.filter((change) => change.family === family);
    if (own.length === 0) return [];
    const deeds = own.map(({ label, amount }) => phrase('great-powers.deed', { label, amount }));
    const total = sum(own.map((change) => change.amount));
    return [{ text: phrase('great-powers.influence-line', { family: familyName(family), sum: total, deeds }) }];
  });
  return lines.length > 0 ? [{ title: phrase('great-powers.influence-title'), isBattle: false, lines }] : [];
}
