import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { composeMail } from '../../src/mail/transports/compose.ts';

test("a reader never gets another's map, though its name and size are the same", async () => {
  const mail = { to: 'a@example.org', subject: 'Turn 1', date: '2027-01-04', messageId: '<1@example.org>', text: 'x' };
  for (const text of ['mine', 'mine', 'ours']) {
    const attachments = [
      { filename: 'alpha-1.png', contentType: 'image/png', content: Buffer.from(text), cid: 'alpha-1@map' },
      { filename: 'alpha-1.svg', contentType: 'image/svg+xml', content: text },
    ];
    const source = await composeMail({ ...mail, html: '<p>x', attachments }, { address: 'referee@example.org' });
    const received = (await simpleParser(source)).attachments;
    expect(received.map(({ filename, content }) => `${filename} ${content}`)).toEqual([
      `alpha-1.png ${text}`,
      `alpha-1.svg ${text}`,
    ]);
  }
});
