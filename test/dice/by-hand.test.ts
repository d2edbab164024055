import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commitmentTo, digestOf, seededDice, seedOf } from '../../src/dice/protocol.ts';
import { shipped } from '../../src/files/package-root.ts';

const page = readFileSync(shipped('docs', 'dice.md'), 'utf8');
const [, script, printed] = /```sh\n(secret=.*?)```\s*```text\n(.*?)```/s.exec(page);

test('the openssl example prints what docs/dice.md says', () => {
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(printed);
});

test('and that is what the referee throws', () => {
  const [, secret] = /^secret=(\w+)/.exec(script);
  const digest = digestOf(['buy 6 inf, 2 art', 'move 12 inf, 2 art from Budapest to Serbia']);
  const seed = seedOf({ secret, game: 'alpha', n: 1, beacon: '', digests: { austria: digest } });
  const faces = seededDice(seed).roll({ kind: 'land', place: 'serbia', by: 'austria', sides: 6, count: 10 });
  expect(printed).toBe(
    `commitment ${commitmentTo(secret)}\ndigest ${digest}\nseed ${seed}\nfaces ${faces.join(' ')}\n`,
  );
});
