/** What a failed IMAP command means: a refused login, a refused command, or a server that is unwell for now. */

import type { ImapFlowError } from 'imapflow';
import { MINUTE } from '../../files/durations.ts';
import { messageOf } from '../../files/errors.ts';
import { MailboxFault } from '../post.ts';
import { withoutSecrets } from '../refusals.ts';
import type { Server } from '../settings.ts';

/** The server turned down our user, password or token. */
export class LoginRefused extends MailboxFault {}
/** The server is up, and answered a command with no. */
export class CommandRefused extends MailboxFault {}
export class FolderMissing extends MailboxFault {}

/** The server asks for a pause, of which `restMs` is still to be waited. The connection is sound. */
export class Throttled extends MailboxFault {
  constructor(
    message: string,
    readonly restMs: number,
  ) {
    super(message, false);
  }
}

export const LONGEST_THROTTLE_MS = 5 * MINUTE;

/** These refuse for now, whatever the password: the codes of RFC 5530, and the words of servers that give none. */
const PASSING_CODES = ['UNAVAILABLE', 'INUSE', 'LIMIT', 'SERVERBUG'];
const PASSING_WORDS =
  /authenticated but not connected|too many .{0,20}connections|server unavailable|temporary .{0,20}(?:failure|problem)/i;

export function faultOf(error: unknown, server: Server, folder: string): MailboxFault {
  const facts: Partial<ImapFlowError> = error instanceof Error ? error : {};
  const said = withoutSecrets(wordsOf(facts) || messageOf(error) || (facts.code ?? ''), server.password);
  const where = `IMAP ${server.host}:${server.port}`;
  if (facts.code === 'ETHROTTLE') {
    const askedMs = Math.min(facts.throttleReset ?? 0, LONGEST_THROTTLE_MS);
    return new Throttled(`${where}: ${said}`, askedMs - (facts.throttleWaited ?? 0));
  }
  const isPassing = PASSING_CODES.includes(facts.serverResponseCode ?? '') || PASSING_WORDS.test(said);
  // Exchange's session stays broken, so a passing fault ends the connection.
  if (isPassing) return new MailboxFault(`${where}: ${said}`, false);
  if (facts.authenticationFailed) return new LoginRefused(`${where} refused the login: ${said}`, true);
  if (facts.mailboxMissing) return new FolderMissing(`${where} has no folder "${folder}"`, true);
  if (facts.responseStatus) return new CommandRefused(`${where}: ${said}`, false);
  return new MailboxFault(`${where}: ${said}`, /certificate|STARTTLS/i.test(said));
}

function wordsOf({ responseText, response }: Partial<ImapFlowError>): string | undefined {
  return responseText ?? (typeof response === 'string' ? response : undefined);
}
