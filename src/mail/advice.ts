/** What a host can do about each way in which a mail server fails, told by the words of the failure. */

import { type MailSettings, type Protocol, providerOf, serverFor } from './settings.ts';

/** The result of one of the doctor's checks. */
export interface Finding {
  readonly check: string;
  readonly ok: boolean;
  readonly detail: string;
  readonly cure?: string;
}

const TLS_PORTS = { imap: '993 is implicit and 143 starttls', smtp: '465 is implicit and 587 starttls' };
const UNANSWERED = /timed? ?out|greeting|EHOSTUNREACH|ENETUNREACH/i;
const BLOCKED = /spam|disabled|blocked|suspended/i;
const OVER_QUOTA = /quota|limit|5\.4\.5/i;
const WRONG_SENDER = /sender|SendAs|relay|Mail command/i;

export function adviceFor(failure: string, protocol: Protocol, settings: MailSettings): string {
  const tlsAdvice = `Check that ${protocol}.tls suits ${protocol}.port: as a rule ${TLS_PORTS[protocol]}.`;
  const advice: readonly (readonly [RegExp, string])[] = [
    [/referee oauth/, 'Run `referee oauth`, and sign in as the referee.'],
    [/OAuth server/, 'Check oauth.token_url and the network, and try again in a while.'],
    [/the ca file/, `Point ${protocol}.ca at a PEM certificate. The path starts from the home folder.`],
    [/altnames|does not match/i, `Set ${protocol}.host to the name on the server's certificate.`],
    [/certificate (?:has expired|is not yet valid)/i, "Check this machine's clock, or have the certificate renewed."],
    [/certificate/i, `For a private server, name its authority's PEM file in ${protocol}.ca.`],
    [/ENOTFOUND|EAI_AGAIN|getaddrinfo|ENODATA/, `Check the spelling of ${protocol}.host, and this machine's DNS.`],
    [/ECONNREFUSED/, `Nothing listens there. Check ${protocol}.host and ${protocol}.port, and that the server runs.`],
    [/STARTTLS|SSL|wrong version/i, tlsAdvice],
    [UNANSWERED, `${tlsAdvice} If it does, look for a firewall that blocks the port.`],
    [/no folder/, 'Create that folder in the mailbox, or correct imap.folder.'],
    [/not connected/, 'This often passes. If it stays, check that IMAP is on, and that imap.user owns the mailbox.'],
    [/suspicion of spam/i, 'The account is blocked for 24 hours, and each attempt starts them again. Send nothing.'],
    [BLOCKED, 'The provider has blocked the account. Sign in on its web site, and follow its steps.'],
    [/login|authenticat|\b53[045]\b/i, loginAdvice(protocol, settings)],
    [OVER_QUOTA, 'The account has sent too much. Wait a day, and keep the daily limit below that of the provider.'],
    [WRONG_SENDER, `The server won't send as ${settings.address}. Log in as that address's owner.`],
    [/recipient/i, `The server doesn't know ${settings.address}. Correct the address key.`],
  ];
  const found = advice.find(([sign]) => sign.test(failure));
  return found?.[1] ?? "Try again in a while. If it stays so, show the server's words to whoever runs it.";
}

function loginAdvice(protocol: Protocol, settings: MailSettings): string {
  const server = serverFor(settings, protocol);
  if (server?.user === undefined) return `The server wants a login. Give ${protocol}.user and ${protocol}.password.`;
  if (server.password === undefined) {
    return `Run \`referee oauth\` and sign in as ${server.user}. The mailbox must allow ${protocol.toUpperCase()}.`;
  }
  return `Check ${protocol}.user and ${protocol}.password. ${providerOf(settings)?.loginAdvice ?? ''}`.trim();
}
