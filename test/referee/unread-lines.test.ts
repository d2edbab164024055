/** No turn resolves past a line of the game's own words that was not read. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kept } from '../../src/base/collections.ts';
import { spellings } from '../../src/base/names.ts';
import { LANGUAGES } from '../../src/base/phrase.ts';
import { seededChance } from '../../src/dice/chance.ts';
import { EVERYDAY } from '../../src/kit/words/everyday.ts';
import { openEnvelope } from '../../src/referee/notify/envelope.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALPHA, AUSTRIA, Table } from '../support/table.ts';

/** For each game. Raise it for a longer search. */
const MAILS = Number(process.env.UNREAD_MAILS ?? 12);
const SMALL = 'to from with and the all no not in at в на из и с не все 1 2 3 7 12 two две'.split(' ');

const namesIn = (...kinds) => kinds.flatMap((byId = {}) => Object.entries(byId).flatMap((each) => spellings(...each)));

/** A line of nothing but small words, parts of a turn and the writer's own names is a heading or a signature. */
function wordsOf(rules, verbs, own) {
  const { seat, side, holder, ...others } = rules.names;
  const kinds = [
    verbs,
    verbs,
    SMALL,
    SMALL,
    namesIn(seat, side, holder),
    ...Object.values(others).map((each) => namesIn(each)),
  ];
  const isTelling = (text) => !SMALL.includes(text) && !own.includes(text) && text.length > 2 && !EVERYDAY.find(text);
  const word = fc.oneof(...kinds.filter((each) => each.length > 0).map((each) => fc.constantFrom(...each)));
  return fc.array(word, { minLength: 1, maxLength: 6, size: 'max' }).filter((words) => words.some(isTelling));
}

/** "Propose nothing" is read, though it gives no order. */
function saysNothingIsDone(rules, line, position, seat) {
  const reading = rules.readLine(line, position, seat);
  const { is, orders } = reading.is === 'sequel' ? reading.read([]) : reading;
  return is === 'remark' || orders?.length === 0;
}

/** The lines that the answer lists under "Not read as orders". */
function talkIn({ home }, serial) {
  const row = home.store.outbox.queuedAfter(serial).find(({ is_answer }) => is_answer);
  const { letter } = openEnvelope(home.keyring, home.store.outbox.contents(row.id));
  const blocks = letter.blocks ?? [...(letter.answer?.blocks ?? []), ...letter.preface];
  const at = blocks.findIndex(({ text }) => text?.code === 'referee.passed-over');
  const textsIn = (each) => each.flatMap(({ lines = [] }) => lines.map(({ text }) => text));
  return { talk: at < 0 ? [] : textsIn([blocks[at + 1]]), shown: textsIn(blocks).join('\n') };
}

test.each(['aa1914', 'aa1940', 'great-powers', 'melchior', 'paths-of-glory'])('%s', async (id) => {
  const rules = loadRules(id);
  const players = [{ email: AUSTRIA, seats: rules.seats, password: 'swordfish' }];
  const table = await Table.open({ ...ALPHA, rules: id, players }, { limits: { mailsAnHour: 100_000 } });
  table.flush = async () => {};
  const known = new Map();
  const dueNow = () =>
    table.look(({ state, position, silentSeats: [seat] }) => {
      const view = rules.view(position, [seat]);
      return { seat, view, orders: kept(known, `${state.n} ${seat}`, () => rules.bot(view, seat, seededChance(id))) };
    });
  const first = dueNow();
  const samples = LANGUAGES.flatMap((language) => rules.sampleOrders(first.view, first.seat, language));
  const verbs = samples.map((line) => line.split(' ')[0]);
  const own = namesIn(rules.names.seat, rules.names.side);
  const goesIn = async (seat, lines) => {
    const { turn } = table.show();
    await table.signed(AUSTRIA, [`seat ${seat}`, ...lines].join('\n'));
    return table.show().turn > turn || table.show().submitted.includes(seat);
  };

  let stopped = 0;
  for (const [words, place] of fc.sample(fc.tuple(wordsOf(rules, verbs, own), fc.nat()), {
    seed: 17,
    numRuns: MAILS,
  })) {
    const line = words.join(' ');
    const { seat, orders } = dueNow();
    const [{ position }, serial] = [table.show(), table.home.store.outbox.lastSerial()];
    const wentIn = await goesIn(seat, orders.toSpliced(place % (orders.length + 1), 0, line));
    if (!wentIn) stopped += 1;
    const { talk, shown } = talkIn(table, serial);
    expect(shown).toContain(line);
    if (wentIn && talk.includes(line)) expect.soft(saysNothingIsDone(rules, line, position, seat), line).toBe(true);
    if (table.show().status === 'finished') return;
  }

  // Without such a line the same orders go in, so it was the line that stopped them.
  expect(stopped).toBeGreaterThan(MAILS / 2);
  const { seat, orders } = dueNow();
  expect(await goesIn(seat, orders)).toBe(true);
});
