import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/base/phrase.ts';
import { shipped } from '../../src/files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { botGame } from '../../src/harness/simulation.ts';
import { loadRules, readCases } from '../../src/rule-sets/load.ts';

/** Every line of a game's cases, of a bots' game and of its order page's tables, with the position and seat that it is read for. */
function linesOf(id) {
  const folder = shipped('test', 'games', id, 'cases');
  const fromCases = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => readCases(`${folder}/${file}`))
    .flatMap(({ rules, trial }) => {
      const position = rules.readPosition(trial.position);
      const texts = trial.steps.flatMap((step) => Object.entries(step ?? {}));
      return texts
        .filter(([seat]) => rules.seats.includes(seat))
        .flatMap(([seat, lines]) => (lines ?? '').split('\n').map((text) => ({ rules, position, seat, text })));
    });
  const rules = loadRules(id);
  const fromBots = [...botGame(rules, 'verbs', 2)].flatMap(({ before: position, submissions }) =>
    Object.entries(submissions).flatMap(([seat, lines]) => lines.map(({ text }) => ({ rules, position, seat, text }))),
  );
  const page = readFileSync(shipped('docs', 'games', id, 'orders.md'), 'utf8');
  const fromPage = [...page.matchAll(/^\| `([^`]+)` /gm)].map(([, text]) => ({ ...fromBots[0], text }));
  return [...fromCases, ...fromBots, ...fromPage];
}

describe.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('%s', (id) => {
  test('every verb reads what it writes, in each language', () => {
    const tried = new Set();
    const misread = new Set();
    for (const { rules, position, seat, text } of linesOf(id)) {
      const { order } = rules.readLine(text, position, seat);
      if (!order) continue;
      tried.add(order.verb);
      for (const language of LANGUAGES) {
        const written = rules.writeOrder(order, position, seat, language);
        try {
          expect(rules.readLine(written, position, seat)).toEqual({ is: 'order', order });
        } catch {
          misread.add(`${text} → ${written}`);
        }
      }
    }
    expect([...misread]).toEqual([]);
    expect([...tried].sort()).toEqual(loadRules(id).verbs.toSorted());
  });
});
