import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { input, password, select } from '@inquirer/prompts';
import { domainOf } from '../../files/addresses.ts';
import { RefusedError } from '../../files/errors.ts';
import { addressSchema } from '../../files/fields.ts';
import { CONFIG_FILE } from '../../referee/game/config.ts';
import { fillFile } from '../file-templates.ts';
import { print } from '../output.ts';
import { doctor } from './doctor.ts';

interface Account {
  readonly address: string;
  readonly provider?: string;
  readonly imapHost?: string;
  readonly smtpHost?: string;
  /** These three stand in the file as JSON strings, which YAML reads as they are. */
  readonly password?: string;
  readonly clientId?: string;
  readonly tenant?: string;
}

const FOLDERS: Account = { address: 'referee@example.org' };

export async function init(home: string, { yes }: { readonly yes?: boolean }): Promise<void> {
  const file = join(home, CONFIG_FILE);
  if (existsSync(file))
    throw new RefusedError(`${file} is there already, and was left as it is. Edit it, or give another --home.`);
  const isAsking = !yes && process.stdin.isTTY && process.stdout.isTTY;
  const account = isAsking ? await interview().catch(explainStop) : FOLDERS;
  writeHome(home, account);
  print(`Wrote ${file}.`);
  if (account === FOLDERS) print('Mail is read from mail/inbox/ and written to mail/sent/ beside it.');
  if (account.clientId) print('Run "referee oauth" to sign in, then "referee doctor".');
  else if (isAsking) await doctor(home, {});
  print('"referee game new" writes a file to start a game from.');
}

export function writeHome(home: string, account = FOLDERS): void {
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, CONFIG_FILE), fillFile('referee.yaml', account), { mode: 0o600 });
  if (account === FOLDERS) {
    for (const folder of ['inbox', 'sent']) mkdirSync(join(home, 'mail', folder), { recursive: true });
  }
}

function explainStop(error: Error): never {
  throw error.name === 'ExitPromptError' ? new RefusedError('Stopped. Nothing was written.') : error;
}

async function interview(): Promise<Account> {
  const provider = await select({
    message: "Where is the referee's mailbox?",
    choices: [
      { name: 'Nowhere yet: use folders, to try things out', value: 'folders' },
      { name: 'Gmail', value: 'gmail' },
      { name: 'Microsoft 365', value: 'microsoft' },
      { name: 'Outlook.com', value: 'outlook' },
      { name: 'Yandex', value: 'yandex' },
      { name: 'Mail.ru', value: 'mailru' },
      { name: 'Naver', value: 'naver' },
      { name: 'Another IMAP and SMTP server', value: 'other' },
    ],
    pageSize: 8,
  });
  if (provider === 'folders') return FOLDERS;

  const validate = (text: string): true | string =>
    addressSchema.safeParse(text).success || 'Give an address such as referee@example.org';
  const typed = await input({ message: 'Its address, which is for the referee alone:', validate });
  const address = addressSchema.parse(typed);
  if (provider === 'microsoft' || provider === 'outlook') {
    return { address, provider, ...(await askForApp(address, provider)) };
  }
  const servers = provider === 'other' ? await askForServers(address) : { provider };
  const secret = await password({ message: 'Its app password:', mask: true });
  return { address, ...servers, password: JSON.stringify(secret) };
}

async function askForApp(address: string, provider: string): Promise<Pick<Account, 'clientId' | 'tenant'>> {
  const clientId = await input({ message: 'The client id of your OAuth app (see docs/mailbox.md):', required: true });
  // Unlike "common", each default suits every app that can serve such an account.
  const tenant = await input(
    provider === 'outlook'
      ? { message: 'The tenant, which for a personal account is "consumers":', default: 'consumers' }
      : { message: "The tenant: your directory's id or domain:", default: domainOf(address) },
  );
  return { clientId: JSON.stringify(clientId.trim()), tenant: JSON.stringify(tenant.trim()) };
}

async function askForServers(address: string): Promise<Pick<Account, 'imapHost' | 'smtpHost'>> {
  const domain = domainOf(address);
  const validate = (text: string): true | string => /^[\w.-]+$/.test(text) || 'Give a host name';
  return {
    imapHost: await input({ message: 'The IMAP server:', default: `imap.${domain}`, validate }),
    smtpHost: await input({ message: 'The SMTP server:', default: `smtp.${domain}`, validate }),
  };
}
