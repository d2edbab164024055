/** An objection to a turn, and all that the moderator needs to rule on it. */

import { distinct } from '../../../base/collections.ts';
import { named, phrase } from '../../../base/phrase.ts';
import { withStandingOrders } from '../../../kit/submission/judge.ts';
import type { Log } from '../../../kit/views.ts';
import { openRolls } from '../../../ledger/record.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireModerator, requireReleased } from '../../game/guards.ts';
import { lexiconOf } from '../../game/names.ts';
import type { TurnRecord } from '../../game/turn-record.ts';
import { lastTurn, readTurn, turnStands } from '../../game/turns.ts';
import { heading, notice, paragraph, signatureOf, verbatim, verdict } from '../../notify/blocks.ts';
import { yamlFile } from '../../notify/enclosures.ts';
import { announce, tellModerator } from '../../notify/letters.ts';
import type { ModAnswer } from '../moderator/request.ts';
import { type Command, proseOf } from '../reading/parse.ts';
import { type Request, requireSeat } from '../request.ts';

const TARGET = /^(?:(?:turn|ход|턴) ?)?(\d{1,9})(?:,? (?:(?:battle|бой|전투) ?(\d+)|(?:in |at |в )?(.+)))?$/i;

/** `dispute [turn] N [battle K | PLACE]: objection`, which may run on up to `end`. */
export function dispute(request: Request, command: Command): void {
  const { game, sender, answer, isTrial } = request;
  requireSeat(request);
  requireModerator(game);
  requireReleased(game);
  const [head = '', ...inline] = command.argument.split(':');
  const [, turnNumber, battle, placeName] = TARGET.exec(head.trim()) ?? [];
  const objection = proseOf(inline.join(':'), command.text);
  if (!turnNumber || objection === '') refuse('table.how-to-dispute', { n: lastTurn(game) ?? 1 });
  const n = Number(turnNumber);
  if (n === 0 || !turnStands(game, n)) refuse('referee.no-such-turn', { n, last: lastTurn(game) ?? 0 });

  const turn = readTurn(game, n);
  const place = placeOf(request, turn, battle, placeName);
  const { state } = game;
  state.disputeCount += 1;
  const number = state.disputeCount;
  state.openDisputes.push({ number, n, seats: sender.seats, objection });
  game.record({
    type: 'dispute',
    fields: { number, n, seats: sender.seats },
    parts: { objection: { value: { text: objection }, opens: 'later' } },
  });

  const subject = phrase('table.subject-dispute', { number, n });
  const filing = { who: signatureOf(sender), number, n };
  const filed = verdict('plain', 'table.dispute-filed', { ...filing, place: place && named('place', place) });
  const { blocks, enclosures } = dossier(game, turn, place, number);
  const letter = notice(subject, filed, verbatim(objection), paragraph('mod.how-to-rule', { number }), ...blocks);
  tellModerator(game, { ...letter, enclosures });
  // The place may be one that the fog hides from the others.
  announce(game, notice(subject, verdict('plain', 'table.dispute-filed', filing)), sender, game.moderator);
  answer.say(paragraph(isTrial ? 'table.would-dispute' : 'table.dispute-sent', { number, n }), verbatim(objection));
}

function placeOf({ game, sender }: Request, turn: TurnRecord, battle?: string, name?: string): string | undefined {
  if (name !== undefined)
    return lexiconOf(game.rules, 'place').find(name) ?? refuse('table.how-to-dispute', { n: turn.n });
  if (battle === undefined) return undefined;
  const battles = game.rules.account(turn.before, turn, sender.seats).logs.filter((log) => log.isBattle);
  return (battles[Number(battle) - 1] ?? refuse('table.no-such-battle', { n: turn.n, count: battles.length })).place;
}

/** A moderator who plays gets only what their own seats may know. */
function dossier(game: Game, turn: TurnRecord, place: string | undefined, number: number): ModAnswer {
  const isImpartial = game.moderatorSeats.length === 0 || game.status === 'finished';
  const entry = game.home.store.history.entry(game.id, turn.seq);
  if (entry?.type !== 'resolution') throw new Error(`Turn ${turn.n} has no resolution in the ledger`);
  const isOpened = (seq: number | undefined): boolean => entry.opens.some((part) => part.seq === seq);
  const mayRead = (seat: string): boolean =>
    isImpartial || game.moderatorSeats.includes(seat) || isOpened(entry.fields.submissions[seat]);

  const orders = Object.entries(turn.orders).filter(([seat, lines]) => lines.length > 0 && mayRead(seat));
  const account = game.rules.account(turn.before, turn, isImpartial ? game.rules.seats : game.moderatorSeats);
  const logs = account.logs.filter((log) => place === undefined || log.place === place);
  const cites = distinct(logs.flatMap((log) => log.lines.flatMap((line) => line.rules ?? [])));
  const blocks: Block[] = [
    ...orders.flatMap(([seat, lines]): Block[] => [
      heading('table.orders-given', { seat: named('seat', seat) }),
      { type: 'lines', lines: lines.map((line) => ({ ...line, remarks: [] })) },
    ]),
    ...logs.flatMap(logBlocks),
    ...(cites.length > 0 ? [paragraph('table.rules-involved', { rules: cites })] : []),
  ];
  const isAllKnown =
    !game.rules.hasSecrets &&
    Object.keys(entry.fields.submissions).every(mayRead) &&
    entry.fields.standing.every(isOpened);
  if (!isImpartial && !isAllKnown) return { blocks: [...blocks, paragraph('mod.no-case-file')], enclosures: [] };

  const filename = `${game.id}-dispute-${number}.yaml`;
  const trial = {
    name: `${game.id}, turn ${turn.n}, dispute ${number}`,
    rules: game.rulebook.rulesId,
    cites,
    options: game.rulebook.options,
    position: withUsedStandingOrders(game, turn, entry.fields.standing),
    steps: [
      Object.fromEntries(orders.map(([seat, lines]) => [seat, `${lines.map((line) => line.text).join('\n')}\n`])),
    ],
    dice: openRolls(entry).map(({ kind, place: where, by, faces }) => ({ kind, place: where, by, faces })),
    stopAtQuestion: true,
  };
  return { blocks: [...blocks, paragraph('mod.case-file', { filename })], enclosures: [yamlFile(filename, trial)] };
}

/** The others are nobody's business, not even the moderator's. */
function withUsedStandingOrders(game: Game, turn: TurnRecord, used: readonly number[]): unknown {
  let position = game.rules.withoutStandingOrders(turn.before);
  for (const seq of used) {
    const entry = game.home.store.history.entry(game.id, seq);
    if (entry?.type === 'standing')
      position = withStandingOrders(game.rules, position, entry.fields.seat, [String(entry.parts.line?.value)]);
  }
  return position;
}

function logBlocks(log: Log): Block[] {
  const items = log.lines.map(({ text, dice = [], rules = [] }) => {
    const faces = dice.map(({ face, hit }) => (hit ? `[${face}]` : String(face))).join(' ');
    return phrase('table.log-line', { text, faces, rules: rules.join(', ') });
  });
  return [
    { type: 'heading', text: log.title },
    { type: 'list', items },
  ];
}
