import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const USUAL = [
  [/^CAPABILITY/, '* CAPABILITY IMAP4rev1 SASL-IR AUTH=XOAUTH2\r\nOK'],
  [/^LIST/, '* LIST () "/" INBOX\r\nOK'],
  [/^EXAMINE/, '* 2 EXISTS\r\n* OK [UIDVALIDITY 1] v\r\n* OK [UIDNEXT 3] n\r\nOK [READ-ONLY]'],
  [/^UID SEARCH/, '* SEARCH 1 2\r\nOK'],
  [/^UID FETCH (\d).*BODY.*/, '* $1 FETCH (UID $1 BODY[] {6}\r\nmail $1)\r\nOK'],
  [/^UID FETCH (\d).*/, '* $1 FETCH (UID $1 RFC822.SIZE 6)\r\nOK'],
];

/**
 * An IMAP server with two mails, for the faults that Dovecot won't show. `script` may answer a command with
 * untagged lines and a last line to be tagged, or with null to stay silent.
 */
export async function scriptedImap(script) {
  const commands = [];
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket);
    socket.write('* OK ready\r\n');
    const lines = createInterface({ input: socket }).on('error', () => undefined);
    lines.on('line', (line) => {
      const [, tag, command] = /^(\S*) ?(.*)/.exec(line);
      commands.push(command);
      const scripted = script(command);
      if (scripted === null) return;
      const [pattern, usual] = USUAL.find(([known]) => known.test(command)) ?? [/.*/, 'OK'];
      const reply = scripted ?? pattern.exec(command)[0].replace(pattern, usual);
      socket.write(`${reply.replace(/[^\n]*$/, (last) => `${tag} ${last}`)} said\r\n`);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { commands, imap: { host: '127.0.0.1', port: server.address().port, tls: 'none', user: 'referee' } };
}
