/** One message causes one mail to each reader, however many of its lines concern them. */

import { groupBy } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import type { Block, Letter, Notice, Report } from '../../report/letter.ts';
import type { OutboxRow } from '../../store/outbox.ts';
import type { Home } from '../game/home.ts';
import { type Envelope, openEnvelope, sealEnvelope } from './envelope.ts';

interface Queued extends Envelope {
  readonly row: OutboxRow;
}

/** Does some work inside a transaction, and then merges the letters that it queued. */
export function withLettersMerged<T>(home: Home, work: () => T): T {
  const { outbox } = home.store;
  const before = outbox.lastSerial();
  const result = work();
  for (const rows of groupsOf(outbox.queuedAfter(before), (row) => `${row.game_id} ${row.recipient}`)) {
    const letters = rows.map((row) => ({ row, ...openEnvelope(home.keyring, outbox.contents(row.id)) }));
    const isSender = rows.some((row) => row.is_answer);
    for (const group of groupsOf(letters, (each) => mailFor(each, isSender))) merge(home, group);
  }
  return result;
}

/** Only the groups of several. */
function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()].filter((group) => group.length > 1);
}

/**
 * Two things stay apart. Anonymous press would be signed by whatever came with it. And the sender's answer carries
 * the token of the turn that it is about, so that a correction sent in reply can't land on the turn that a report calls.
 */
function mailFor({ row, letter }: Queued, isSender: boolean): string {
  if (letter.kind === 'notice') return letter.isAnonymous ? 'anonymous' : 'main';
  return isSender && !row.is_answer ? 'report' : 'main';
}

/** The merged letter takes the first one's place in the queue, and the token of the answer, or else of the last. */
function merge({ store, keyring }: Home, group: readonly Queued[]): void {
  const [first, ...others] = group as [Queued, ...Queued[]];
  const answer = group.find(({ row }) => row.is_answer);
  const { messageId, inReplyTo, language, timezone } = answer ?? others.at(-1) ?? first;
  const letters = group.filter((each) => each !== answer).map(({ letter }) => letter);
  const letter = answer ? mergedAnswer(answer.letter, letters) : mergedNews(letters);
  const lastReport = group.findLast((each) => each.letter.kind === 'report');
  const sealed = sealEnvelope(keyring, { messageId, inReplyTo, language, timezone, letter });
  store.outbox.rewrite(first.row.id, sealed);
  store.outbox.update(first.row.id, { is_answer: answer ? 1 : 0, calls_for: lastReport?.row.calls_for ?? null });
  for (const { row } of others) store.outbox.drop(row.id);
}

function mergedAnswer(answer: Letter, others: readonly Letter[]): Letter {
  const blocks = others.flatMap(blocksOf);
  const enclosures = [answer, ...others].flatMap((letter) => letter.enclosures ?? []);
  return answer.kind === 'report'
    ? { ...answer, preface: [...answer.preface, ...blocks], enclosures }
    : { ...answer, blocks: [...answer.blocks, ...blocks], enclosures };
}

/** The last report shows the game as it stands, and takes in the turns and the news of the rest. */
function mergedNews(letters: readonly Letter[]): Letter {
  const blocks = letters.flatMap(blocksOf);
  const enclosures = letters.flatMap((letter) => letter.enclosures ?? []);
  const reports = letters.filter((letter): letter is Report => letter.kind === 'report');
  const last = reports.at(-1);
  const several = { first: (letters[0] as Notice).subject, count: letters.length - 1 };
  if (!last) return { kind: 'notice', subject: phrase('table.subject-several', several), blocks, enclosures };
  const chapters = new Map(reports.flatMap((report) => report.chapters.map((chapter) => [chapter.n, chapter])));
  return { ...last, preface: blocks, chapters: [...chapters.values()].sort((a, b) => a.n - b.n), enclosures };
}

function blocksOf(letter: Letter): readonly Block[] {
  return letter.kind === 'report' ? letter.preface : [{ type: 'heading', text: letter.subject }, ...letter.blocks];
}
