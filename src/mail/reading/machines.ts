/** Mail that no person wrote. Answering it starts loops, and it may echo orders (RFC 3834). */

import type { Headers } from '@zone-eu/mailsplit';
import type { Envelope } from './envelope.ts';
import { valuesOf } from './message.ts';

/** X-Auto-Response-Suppress is left out: people's mail carries it too. */
const TELLING_HEADERS = ['list-id', 'x-autoreply', 'x-autorespond', 'x-autoresponder', 'x-failed-recipients'];

export const MAIL_SYSTEM = /^(?:mailer-daemon|postmaster)@/;

const AUTO_REPLY_SUBJECT =
  /^(?:auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office(?: auto ?reply)?|автоответ|автоматический ответ|자동 ?(?:회신|응답)|부재중 (?:자동 ?)?응답|automatische antwort|réponse automatique|respuesta automática|自動応答|自动回复|自动答复) ?:/i;

/** What gives the mail away, or nothing if a person wrote it. */
export function machineSign(headers: Headers, envelope: Envelope, ownAddress: string): string | undefined {
  const says = (name: string, sign: RegExp): boolean => valuesOf(headers, name).some((value) => sign.test(value));
  if (envelope.from === ownAddress) return 'from the referee itself';
  if (says('auto-submitted', /^(?!no\b)/i)) return 'Auto-Submitted';
  if (/^<\s*(?:mailer-daemon)?>$/i.test(headers.getFirst('return-path'))) return 'an empty Return-Path';
  if (/^multipart\/report\b/i.test(headers.getFirst('content-type'))) return 'multipart/report';
  if (says('precedence', /^(?:bulk|list|junk|auto[_-]reply)\b/i)) return 'Precedence';
  if (isFromMailSystem(headers, envelope)) return 'from the mail system';
  if (AUTO_REPLY_SUBJECT.test(envelope.subject)) return "an auto-reply's subject";
  // iCloud stamps ordinary mail with this header too, to say where it was filed.
  if (says('x-apple-action', /^vacation\b/i)) return 'X-Apple-Action';
  return TELLING_HEADERS.find((name) => headers.hasHeader(name));
}

export function isFromMailSystem(headers: Headers, { from }: Envelope): boolean {
  // Some systems sign with no domain, which is no address.
  if (from === '') return /mailer-daemon|postmaster/i.test(headers.getFirst('from'));
  return MAIL_SYSTEM.test(from);
}
