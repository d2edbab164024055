import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface, type Interface } from 'node:readline';
import type { Readable } from 'node:stream';
import { InputError, messageOf, RefusedError } from '../../files/errors.ts';
import { oauthClientOf } from '../../mail/oauth/endpoint.ts';
import { tokenFile } from '../../mail/oauth/refresher.ts';
import { SignIn } from '../../mail/oauth/sign-in.ts';
import type { MailSettings } from '../../mail/settings.ts';
import { print } from '../output.ts';

type Say = (text: string) => void;

interface Terminal {
  readonly input: Readable;
  readonly say: Say;
}

const PATIENCE_MINUTES = 15;

/** Obtains the first refresh token. The browser comes back over loopback, or its last address is pasted in. */
export async function runOauth(
  settings: MailSettings,
  home: string,
  { port = 0 }: { port?: number },
  { input, say }: Terminal = { input: process.stdin, say: print },
): Promise<void> {
  const client = oauthClientOf(settings);
  if (!client) throw new InputError('referee.yaml has no oauth section. docs/mailbox.md says how to write one.');
  const server = await listen(port);
  const pasted = createInterface({ input });
  try {
    const signIn = new SignIn(client, (server.address() as AddressInfo).port);
    const answer = awaitAnswer(signIn, server, pasted, say);
    say(`Open this page, sign in as ${settings.address}, and agree:\n\n${signIn.consentUrl(settings.address)}\n`);
    say('A browser on another machine ends on a page that fails to load. Paste the address of that page here.');
    await signIn.finish(await answer, home);
  } catch (error) {
    throw new RefusedError(`Not signed in: ${messageOf(error)}`);
  } finally {
    pasted.close();
    server.close();
    server.closeAllConnections();
  }
  say(`Signed in. The token is in ${tokenFile(home)}. Try it with \`referee doctor\`.`);
}

async function listen(port: number): Promise<Server> {
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new InputError(`Can't listen on port ${port}: ${messageOf(error)}. Choose another with --port.`);
  }
  return server;
}

function awaitAnswer(signIn: SignIn, server: Server, pasted: Interface, say: Say): Promise<URLSearchParams> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`no answer came in ${PATIENCE_MINUTES} minutes. Run it again.`));
    const timer = setTimeout(giveUp, PATIENCE_MINUTES * 60_000);
    server.on('close', () => clearTimeout(timer));
    server.on('request', (request, response) => {
      const answer = signIn.answerIn(request.url ?? '');
      response.writeHead(answer ? 200 : 404, { 'content-type': 'text/plain; charset=utf-8' });
      response.end(answer ? 'The referee has your answer. Go back to the terminal.\n' : 'Not found.\n');
      if (answer) response.on('close', () => resolve(answer));
    });
    pasted.on('line', (line) => {
      const answer = signIn.answerIn(line);
      if (answer) resolve(answer);
      else if (line.trim() !== '') say('That is not the address for this sign-in. Paste it whole: it holds "state=".');
    });
  });
}
