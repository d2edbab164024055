import MailComposer from 'nodemailer/lib/mail-composer';
import { isAddress } from '../../files/addresses.ts';
import type { Dispatch, OutgoingMail } from '../post.ts';
import type { MailSettings } from '../settings.ts';
import { encodedPart } from './encoded-parts.ts';

/** The refusal for a recipient that is not one plain address. */
export function refuseRecipient({ to }: OutgoingMail): Dispatch | undefined {
  if (isAddress(to)) return undefined;
  return { is: 'rejected', reason: `${JSON.stringify(to)} is not a mail address`, cause: 'recipient' };
}

export async function composeMail(mail: OutgoingMail, settings: MailSettings): Promise<Buffer> {
  // This id was written by the player's client, so it goes back only if it is nothing but an id.
  const inReplyTo = /^<[!-;=?-~]{1,500}>$/.test(mail.inReplyTo ?? '') ? mail.inReplyTo : undefined;
  const attachments = await Promise.all(
    mail.attachments.map(async (attachment) => ({
      cid: attachment.cid,
      raw: await encodedPart({ ...attachment, filename: oneLine(attachment.filename) }),
    })),
  );
  const composer = new MailComposer({
    from: { name: oneLine(settings.name ?? 'Referee'), address: settings.address },
    to: { name: '', address: mail.to },
    subject: oneLine(mail.subject),
    date: new Date(mail.date),
    messageId: oneLine(mail.messageId),
    inReplyTo,
    // Microsoft replaces the Message-ID, which holds the reader's token, and leaves this header alone.
    references: [...(inReplyTo ? [inReplyTo] : []), oneLine(mail.messageId)],
    headers: mail.isPersonal ? {} : machineMarks(mail),
    text: mail.text,
    html: mail.html,
    attachments,
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return composer.compile().build();
}

/** So that no auto-responder answers it (RFC 3834). */
function machineMarks({ isReply }: OutgoingMail): Record<string, string> {
  return { 'Auto-Submitted': isReply ? 'auto-replied' : 'auto-generated', 'X-Auto-Response-Suppress': 'All' };
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
}
