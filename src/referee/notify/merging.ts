/** One message causes one mail to each reader, however many of its lines concern them. */

import { groupBy } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import type { Block, Letter, Notice, Report } from '../../report/letter.ts';
import type { OutboxRow } from '../../store/outbox.ts';
import type { Game } from '../game/game.ts';
import { type Envelope, openEnvelope, sealEnvelope } from './envelope.ts';
import { forcesFor } from './forces.ts';

interface Queued extends Envelope {
  readonly row: OutboxRow;
}

/** Does some work inside a transaction, and then merges the letters that it queued. */
export function withLettersMerged<T>(game: Game, work: () => T): T {
  const { home } = game;
  const { outbox } = home.store;
  const before = outbox.lastSerial();
  const result = work();
  for (const rows of groupsOf(outbox.queuedAfter(before), (row) => `${row.game_id} ${row.recipient}`)) {
    const letters = rows.map((row) => ({ row, ...openEnvelope(home.keyring, outbox.contents(row.id)) }));
    for (const group of groupsOf(letters, mailFor)) merge(game, group);
  }
  return result;
}

/** Only the groups of several. */
function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()].filter((group) => group.length > 1);
}

/** Anonymous press stays apart, since it would be signed by whatever came with it. */
function mailFor({ letter }: Queued): string {
  return letter.kind === 'notice' && letter.isAnonymous ? 'anonymous' : 'main';
}

/** The merged letter takes the first one's place in the queue, and the answer's place in the sender's thread. */
function merge(game: Game, group: readonly Queued[]): void {
  const { store, keyring } = game.home;
  const [first, ...others] = group as [Queued, ...Queued[]];
  const answer = group.find(({ row }) => row.is_answer);
  const news = group.filter((each) => each !== answer);
  const lastReport = news.findLast(({ letter }) => letter.kind === 'report');
  const letters = news.map(({ letter }) => letter);
  const letter = answer ? mergedAnswer(game, answer.letter, letters) : mergedNews(letters);

  // An answer keeps the token of its own turn, so that a correction can't land on a turn that its sender hasn't seen.
  const bearer = group.findLast((each) => !answer || each === answer || each === lastReport) ?? first;
  const { messageId, language, timezone } = bearer;
  const sealed = sealEnvelope(keyring, { messageId, inReplyTo: answer?.inReplyTo, language, timezone, letter });
  store.outbox.rewrite(first.row.id, sealed);
  store.outbox.update(first.row.id, { is_answer: answer ? 1 : 0, calls_for: lastReport?.row.calls_for ?? null });
  for (const { row } of others) store.outbox.drop(row.id);
}

function mergedAnswer(game: Game, answer: Letter, others: readonly Letter[]): Letter {
  const notices = others.filter((letter) => letter.kind === 'notice');
  const reports = others.filter((letter) => letter.kind === 'report');
  const blocks = [...(answer.kind === 'report' ? answer.preface : answer.blocks), ...notices.flatMap(blocksOf)];
  const enclosures = [answer, ...others].flatMap((letter) => letter.enclosures ?? []);
  if (reports.length > 0) return { ...reportUnder(game, answer, blocks, reports), enclosures };
  return answer.kind === 'report' ? { ...answer, preface: blocks, enclosures } : { ...answer, blocks, enclosures };
}

/** The report opens with the answer, and doesn't tell the sender again the news that the answer has. */
function reportUnder(game: Game, answer: Letter, blocks: readonly Block[], reports: readonly Report[]): Report {
  const said = new Set(blocks.map((block) => JSON.stringify(block)));
  const preface = reports.flatMap(blocksOf).filter((block) => !said.has(JSON.stringify(block)));
  if (answer.kind === 'notice') return { ...lastOf(reports), preface, answer: { subject: answer.subject, blocks } };
  // A status was asked for too, so the report is as full as one.
  const last = lastOf([answer, ...reports]);
  return { ...answer, ...last, forces: forcesFor(game, last.sheets), preface, answer: { blocks } };
}

function mergedNews(letters: readonly Letter[]): Letter {
  const blocks = letters.flatMap(blocksOf);
  const enclosures = letters.flatMap((letter) => letter.enclosures ?? []);
  const reports = letters.filter((letter) => letter.kind === 'report');
  if (reports.length > 0) return { ...lastOf(reports), preface: blocks, enclosures };
  const several = { first: (letters[0] as Notice).subject, count: letters.length - 1 };
  return { kind: 'notice', subject: phrase('table.subject-several', several), blocks, enclosures };
}

/** The last report shows the game as it stands, and takes in the turns of the rest. */
function lastOf(reports: readonly Report[]): Report {
  const chapters = new Map(reports.flatMap((report) => report.chapters.map((chapter) => [chapter.n, chapter])));
  return { ...(reports.at(-1) as Report), chapters: [...chapters.values()].sort((a, b) => a.n - b.n) };
}

function blocksOf(letter: Letter): readonly Block[] {
  if (letter.kind === 'report') return letter.preface;
  return letter.isPostscript ? letter.blocks : [{ type: 'heading', text: letter.subject }, ...letter.blocks];
}
