/** The costliest mails that we can think of, made from a game's own words. Each is within the limits of size. */

import { MAIL_LIMITS } from '../../dist/src/mail/limits.js';

export interface Material {
  readonly seats: readonly string[];
  readonly due: string;
  /** A lawful turn of the due seat. */
  readonly orders: readonly string[];
  /** Standing orders and declarations that it has given in this game. */
  readonly standing: readonly string[];
  /** Questions for `odds`: an ordinary one, and the costliest that the game answers on land and at sea. N counts up. */
  readonly odds: readonly [usual: string, costliest: string, atSea: string];
  readonly turns: number;
  /** The key of a number in the position. */
  readonly figure: string;
}

export interface CostlyMail {
  readonly what: string;
  readonly lines: readonly string[];
  readonly byModerator?: boolean;
}

const LINES = MAIL_LIMITS.lines - 60;
const COMMANDS = 45;
const LONG_LINE = 1000;

function times(count: number, make: (index: number) => string | readonly string[]): string[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

const cycled = (lines: readonly string[], count: number): string[] =>
  times(count, (index) => lines[index % lines.length] ?? []);

/** No two are the same, so that nothing can be remembered. */
const distinct = (lines: readonly string[]): string[] => lines.map((line, index) => `${line} # ${index}`);

function misspelt(line: string, index: number): string {
  const [verb, ...words] = line.split(' ');
  const ending = String.fromCharCode(97 + (index % 26), 97 + (Math.floor(index / 26) % 26));
  return [verb, ...words.map((word) => (/\p{L}{3}/u.test(word) ? `${word}q${ending}` : word)), `zq${ending}`].join(' ');
}

const unknownNames = (index: number): string[] => times(10, (each) => `Westmarch${index}x${each}`);

const lengthened = (line: string): string => `${line}, `.repeat(LONG_LINE).slice(0, LONG_LINE);

export function costlyMails({ seats, due, orders, standing, odds, turns, figure }: Material): CostlyMail[] {
  const seat = `seat ${due}`;
  const slips = cycled(orders, LINES).map(misspelt);
  const talk = slips.map((line) => lengthened(`well ${line.split(' ').slice(1).join(' ')}`));
  const objects = slips.map((line) => line.split(' ').slice(1).join(' '));
  const named = cycled(orders, LINES - orders.length).map((line) => line.split(' ').slice(1).join(' '));
  const doubtful = named.map((words, index) => `thinking of ${words} for day${index}`);
  const questions = (question: string): string[] =>
    times(COMMANDS, (index) => `odds ${question.replace('N', String(1 + index))}`);
  const doubt = 'just a draft';
  const padded = (lines: readonly string[]): string[] => [seat, ...lines, ...orders, doubt];
  return [
    { what: 'ordinary odds', lines: questions(odds[0]) },
    { what: 'the largest odds', lines: questions(odds[1]) },
    { what: 'odds at sea', lines: questions(odds[2]) },
    { what: 'the largest odds, and status', lines: ['status', ...questions(odds[1]).slice(0, 3)] },
    { what: 'the largest odds, and a check', lines: [...padded([]), ...questions(odds[1]).slice(0, 3)] },
    { what: 'every seat shown', lines: times(COMMANDS, () => `show ${seats.slice(0, 9).join(', ')}`) },
    { what: 'misspelt names shown', lines: times(COMMANDS, (index) => `show ${unknownNames(index).join(', ')}`) },
    { what: 'reports', lines: times(COMMANDS, (index) => `report ${Math.max(1, turns - index)}`) },
    { what: 'audits, and status', lines: ['status', 'audit json', 'audit csv', 'audit html'] },
    { what: 'every map', lines: ['map all'] },
    { what: 'the board as a file', lines: ['board'] },
    { what: 'a turn checked', lines: ['check', seat, ...orders] },
    { what: 'help', lines: times(COMMANDS, () => 'help') },
    { what: 'misspelt orders', lines: [seat, ...slips] },
    { what: 'long misspelt orders', lines: [seat, ...slips.map(lengthened)] },
    { what: 'misspelt orders below the end', lines: ['end', ...slips] },
    { what: 'misspelt orders in an open press', lines: ['press all', ...slips] },
    { what: 'misspelt orders with confirm', lines: ['confirm', ...talk] },
    {
      what: 'misspelt orders for each seat',
      lines: times(LINES / 20, (n) => [`seat ${seats[n % seats.length]}`, ...slips.slice(n * 19, n * 19 + 19)]),
    },
    { what: 'misspelt seats', lines: times(LINES, (index) => misspelt(`seat ${due}`, index)) },
    { what: 'talk', lines: padded(talk.slice(orders.length)) },
    { what: 'doubtful lines', lines: padded(doubtful) },
    { what: 'some doubtful lines', lines: padded(doubtful.slice(0, 300)) },
    { what: 'doubtful lines with confirm', lines: ['confirm', ...doubtful] },
    { what: 'doubtful lines in a signature', lines: [seat, ...orders, '--', ...slips.slice(orders.length)] },
    {
      what: 'many joints',
      lines: [seat, ...distinct(cycled(orders, LINES).map((line) => lengthened(line).slice(0, 980)))],
    },
    {
      what: 'many joints in talk',
      lines: padded(times(900, (n) => `${doubtful[n]}, ${objects[n]}; and `.repeat(9).slice(0, 990))),
    },
    { what: 'many headings', lines: padded(times(900, (n) => [`${objects[n]}:`, `${objects[n + 1]}`])) },
    { what: 'one heading', lines: padded([`${orders[0]?.split(' ')[0]}:`, ...objects.slice(orders.length + 2)]) },
    {
      what: 'short talk',
      lines: padded(times(LINES - orders.length, (n) => `Good luck to number ${n}, and a b c d e f g h`)),
    },
    {
      what: 'titles',
      lines: padded(times(LINES - orders.length, (n) => misspelt('Press Officer', n).replace(/q../, ''))),
    },
    { what: 'talk of passwords', lines: talk.map((line) => `my password ${line}`) },
    { what: 'orders with no verb', lines: [seat, ...distinct(named)] },
    { what: 'repeated orders', lines: [seat, ...distinct(cycled(orders, LINES))] },
    { what: 'standing orders', lines: padded(distinct(cycled(standing, LINES - orders.length))) },
    { what: 'some standing orders', lines: padded(distinct(cycled(standing, 150))) },
    { what: 'a press of 500 kB', lines: ['press all', ...talk.slice(0, 500), 'end'] },
    { what: 'a long press', lines: ['press all', ...talk, 'end'] },
    { what: 'press', lines: times(COMMANDS, () => ['press all', ...talk.slice(0, 40), 'end']) },
    { what: 'rolls', lines: times(COMMANDS, (index) => `roll 100d1000 for lot ${index}`) },
    { what: 'a turn, and status', lines: [seat, ...orders, 'status'] },
    { what: 'mod show', byModerator: true, lines: times(COMMANDS, () => 'mod show') },
    {
      what: 'mod order',
      byModerator: true,
      lines: times(COMMANDS, (n) => [`mod order ${due} because of ${n}`, ...slips.slice(n * 19, n * 19 + 19), 'end']),
    },
    {
      what: 'a long mod edit',
      byModerator: true,
      lines: ['check', 'mod edit because of a test', ...times(LINES, () => `${figure} += 1`), 'end'],
    },
    { what: 'suggested edits', lines: times(COMMANDS, () => `suggest edit ${figure} += 1 because of a test`) },
    { what: 'suggested rollbacks', lines: times(5, () => 'suggest rollback to 0 because of a test') },
    { what: 'mod edit', byModerator: true, lines: times(COMMANDS, () => `mod edit ${figure} += 1 because of a test`) },
    {
      what: 'mod rollback',
      byModerator: true,
      lines: times(Math.min(COMMANDS, turns - 1), () => 'mod rollback because of a test'),
    },
  ];
}
