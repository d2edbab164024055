import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LETTER_END } from '../../src/base/lines.ts';
import { shipped } from '../../src/files/package-root.ts';
import { rawMail, read, verdict } from './support.ts';

const RUNS = { seed: 1914, numRuns: 300 };
const KINDS = ['letter', 'unreadable', 'machine', 'bounce'];
const folder = shipped('test', 'mail', 'corpus');
const corpus = readdirSync(folder)
  .filter((file) => file.endsWith('.eml'))
  .map((file) => readFileSync(`${folder}/${file}`));

const ATTRIBUTION = 'On 12 Oct 2026, Referee <referee@example.org> wrote:';
const HEADERS = 'From: referee@example.org\nSent: today\nSubject: Hi';
const PIECES = [ATTRIBUTION, HEADERS, LETTER_END, '[alpha] Round 1', '--', '>', '\n', '\n\n', ' ', ':', '<blockquote>'];

test('a corpus mail with bytes changed, cut or doubled below its first header is still read', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(40), fc.uint8Array({ maxLength: 6 }));
  const property = fc.asyncProperty(
    fc.constantFrom(...corpus),
    fc.array(edit, { maxLength: 6 }),
    async (mail, edits) => {
      let source = mail;
      for (const [place, shift, bytes] of edits) {
        const at = 40 + (place % (source.length - 40));
        source = Buffer.concat([source.subarray(0, at), bytes, source.subarray(at + shift - 20)]);
      }
      expect(KINDS).toContain((await read(source)).content.is);
    },
  );
  await fc.assert(property, RUNS);
});

test('any jumble of quote signs is read or refused', async () => {
  const text = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary' })), { maxLength: 30 });
  const type = fc.constantFrom('text/plain', 'text/plain; format=flowed', 'text/html');
  const property = fc.asyncProperty(text, type, async (pieces, contentType) => {
    const { content } = await read(rawMail(pieces.join(''), { 'Content-Type': contentType }));
    expect(['letter', 'unreadable']).toContain(content.is);
  });
  await fc.assert(property, RUNS);
});

test('however a reply interleaves, each new line keeps its place and no quoted line does', async () => {
  const fresh = fc.constantFrom('buy 6 inf', 'Привет!', '', '----', 'Note: 18:00', 'anna@example.org');
  const quoted = fc.constantFrom('> pass', '>> --', `> ${ATTRIBUTION}`, '>', `> ${LETTER_END}`);
  const property = fc.asyncProperty(fc.array(fc.oneof(fresh, quoted), { maxLength: 25 }), async (lines) => {
    const kept = lines.map((line) => (line.startsWith('>') ? '' : line));
    expect(await verdict(rawMail(lines.join('\n')))).toBe(kept.join('\n').trimEnd());
  });
  await fc.assert(property, RUNS);
});

// Nothing is timed here: at this size a quadratic step would stall the run.
test.each([
  ' ',
  '\n',
  'a',
  'a@',
  '-',
  '\u0301\u0323',
  'from: nobody\n',
  '<meta ',
  '</b>',
  `${ATTRIBUTION}\n`,
  `${HEADERS}\n`,
])('half a megabyte of %j is read as text, as HTML and as a bounce', async (piece) => {
  const body = `x${piece.repeat(500_000 / Buffer.byteLength(piece))}x`;
  for (const headers of [{}, { 'Content-Type': 'text/html' }, { From: 'mailer-daemon@example.org' }]) {
    expect(KINDS).toContain((await read(rawMail(body, headers))).content.is);
  }
});
