/** What a mail server's refusal is about, told by its words, whether it comes at once or in a bounce. */

/** `account`: the referee may not send. `recipient`: there is no such address. `other`: the words don't say. */
export type Cause = 'account' | 'size' | 'recipient' | 'other';

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}

const TOO_LARGE = anyOf(
  /\b5\.(?:3\.4|2\.3)\b/,
  /too (?:large|big)|size (?:limit|exceed|larger)|exceeds? .{0,40}\bsize|слишком больш/,
);

const OUR_ACCOUNT = anyOf(
  // A spent quota.
  /\b5\.(?:4\.5|1\.90|7\.23[23])\b|(?:sending|daily|submission) ?(?:limit|quota)|rate ?limit|limit for sending/,
  /(?:лимит|ограничени)\S* (?:на )?отправ|(?:전송|발송|보내기) 한도|mail\/answer\/22839/,
  // A block.
  /\b5\.(?:1\.8|7\.70[58])\b|OutboundSpam|RefuseQuota|Submission\.Exception:(?:Quota|Account)/,
  /suspicion of spam|spam message rejected|sending .{0,30}(?:disabled|blocked|suspended)/,
  /your account .{0,20}(?:disabled|blocked|suspended|locked)/,
  // A server that won't send for us, or under our address.
  /\b5\.(?:1\.7|7\.60|2\.25[12])\b|SendAsDenied|sender (?:address )?(?:rejected|denied|verify)|authentication required/,
  /relay(?:ing)? (?:access )?(?:denied|not (?:permitted|allowed))|unable to relay/,
);

const NO_SUCH_ADDRESS = anyOf(
  /\b5\.(?:1\.[1236]|1\.10|4\.4)\b/,
  /(?:unknown|no such|invalid|non-?existent|unroute?able) (?:user|mailbox|recipient|address|domain)|no mailbox here/,
  /(?:user|mailbox|recipient|address|domain)(?: is)? (?:unknown|not found|does not exist|doesn't exist)/,
  /tried to reach (?:does not exist|is disabled|is inactive)|(?:пользователь|адрес|ящик) не (?:найден|существует)/,
);

/** Said of the recipient when the server is asked for them. At any other step it may be said of the sender. */
const CLOSED_MAILBOX = /\b5\.2\.1\b|mailbox (?:is )?(?:unavailable|disabled|inactive)/i;
const POLICY = /\b5\.7\.\d+\b|spam|block|policy|receiving mail (?:at a rate|too quickly)/i;
/** A server's address may hold what looks like a status code. */
const IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b/g;

export function causeOf(refusal: string, isAboutRecipient: boolean): Cause {
  const words = refusal.replace(IP_ADDRESS, '');
  if (TOO_LARGE.test(words)) return 'size';
  if (OUR_ACCOUNT.test(words)) return 'account';
  const isClosed = isAboutRecipient && CLOSED_MAILBOX.test(words) && !POLICY.test(words);
  return isClosed || NO_SUCH_ADDRESS.test(words) ? 'recipient' : 'other';
}

/** A server's words on one line, fit for a log: servers echo what they were sent. */
export function withoutSecrets(text: string, ...secrets: readonly (string | undefined)[]): string {
  let safe = text;
  for (const secret of secrets) safe = secret ? safe.replaceAll(secret, '…') : safe;
  return safe.replace(/\s+/g, ' ').trim().slice(0, 500);
}
