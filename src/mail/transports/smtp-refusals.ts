/** Whose fault a failed send is: the network's, our account's, the recipient's or the mail's. */

import { type Dispatch, MailboxFault } from '../post.ts';

/** The fields that nodemailer sets on its errors. */
export interface SmtpError extends Error {
  readonly code?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

const SERVICE_CLOSING = 421;
const TOO_BIG = 552;
const LOGIN_WANTED = [530, 534, 535, 538];

/** Gmail's and Microsoft's quotas, Yandex's block, and a server that won't send for us or under our address. */
const OUR_ACCOUNT =
  /\b5\.(?:4\.5|1\.8|1\.90|7\.60|2\.25[12])\b|(?:sending|daily|submission) ?(?:limit|quota)|rate ?limit|suspicion of spam|SendAsDenied|sender (?:address )?(?:rejected|denied|verify)|relay(?:ing)? (?:access )?(?:denied|not (?:permitted|allowed))|unable to relay|authentication required/i;
const NO_SUCH_ADDRESS =
  /\b5\.(?:1\.[0-36]|1\.10|2\.1)\b|(?:unknown|no such|invalid) (?:user|mailbox|recipient)|user (?:unknown|not found)/i;
/** A full mailbox or a filter: the address may serve again. */
const ADDRESS_LIVES = /\b5\.(?:2\.[23]|[37]\.\d+)\b|quota|full|spam|blocked|policy/i;

export function dispatchOf(error: SmtpError, reason: string): Dispatch {
  if (error instanceof MailboxFault) return { is: error.needsHost ? 'account-fault' : 'unreachable', reason };
  const { code, responseCode } = error;
  const aboutThisMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  if (responseCode === undefined) {
    // nodemailer itself refuses a mail above the size that the server announced.
    if (aboutThisMail) return { is: 'rejected', reason, deadAddress: false };
    return { is: code === 'EAUTH' ? 'account-fault' : 'unreachable', reason };
  }
  if (responseCode < 500) {
    return { is: aboutThisMail && responseCode !== SERVICE_CLOSING ? 'deferred' : 'unreachable', reason };
  }
  if (!aboutThisMail || blamesOurAccount(error, responseCode)) return { is: 'account-fault', reason };
  return { is: 'rejected', reason, deadAddress: blamesAddress(error, responseCode) };
}

function blamesOurAccount({ command, response = '' }: SmtpError, responseCode: number): boolean {
  if (LOGIN_WANTED.includes(responseCode) || OUR_ACCOUNT.test(response)) return true;
  return command === 'MAIL FROM' && responseCode !== TOO_BIG;
}

function blamesAddress({ command, response = '' }: SmtpError, responseCode: number): boolean {
  if (NO_SUCH_ADDRESS.test(response)) return true;
  return command === 'RCPT TO' && responseCode !== TOO_BIG && !ADDRESS_LIVES.test(response);
}
