/** Whose fault a failed send is: the network's, our account's, the recipient's or the mail's. */

import { DAY, MINUTE } from '../../files/durations.ts';
import { type Dispatch, MailboxFault } from '../post.ts';
import { causeOf } from '../refusals.ts';

/** The fields that nodemailer sets on its errors. */
export interface SmtpError extends Error {
  readonly code?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

const SERVICE_CLOSING = 421;
const NO_ROOM = 552;
const LOGIN_WANTED = [530, 534, 535, 538];

/** Yandex blocks an account for 24 hours, and each attempt starts them again. */
const DAY_LONG_BLOCK = { sign: /suspicion of spam/i, ms: DAY + 10 * MINUTE };

export function dispatchOf(error: SmtpError, reason: string): Dispatch {
  if (error instanceof MailboxFault) return { is: error.needsHost ? 'account-fault' : 'unreachable', reason };
  const { code, responseCode } = error;
  const isAboutMail = code === 'EENVELOPE' || code === 'EMESSAGE';
  if (responseCode === undefined) {
    // nodemailer itself refuses a mail above the size that the server announced.
    if (isAboutMail) return { is: 'rejected', reason, cause: code === 'EMESSAGE' ? 'size' : 'other' };
    return { is: code === 'EAUTH' ? 'account-fault' : 'unreachable', reason };
  }
  if (responseCode < 500) {
    return { is: isAboutMail && responseCode !== SERVICE_CLOSING ? 'deferred' : 'unreachable', reason };
  }
  if (!isAboutMail || LOGIN_WANTED.includes(responseCode)) return { is: 'account-fault', reason };
  return refusalOfMail(error, reason);
}

function refusalOfMail({ command, response = '', responseCode }: SmtpError, reason: string): Dispatch {
  const cause = causeOf(response, command === 'RCPT TO');
  // When the server is asked for a recipient, the same code says that their mailbox is full.
  const hasNoRoom = cause === 'other' && responseCode === NO_ROOM && command !== 'RCPT TO';
  if (cause === 'size' || hasNoRoom) return { is: 'rejected', reason, cause: 'size' };
  if (cause !== 'account' && command !== 'MAIL FROM') return { is: 'rejected', reason, cause };
  const blockMs = DAY_LONG_BLOCK.sign.test(response) ? DAY_LONG_BLOCK.ms : undefined;
  return { is: 'account-fault', reason, blockMs, mayBeTheMail: command !== 'MAIL FROM' };
}
