import { join } from 'node:path';
import { writeDurably } from '../../files/durable.ts';
import { messageOf } from '../../files/errors.ts';
import type { Courier, Dispatch, OutgoingMail } from '../post.ts';
import type { MailSettings } from '../settings.ts';
import { composeMail, refuseRecipient } from './compose.ts';
import { mailFolders } from './folder-mailbox.ts';

/** "Sends" each mail as a file in mail/sent/. */
export class FolderCourier implements Courier {
  constructor(
    private readonly settings: MailSettings,
    private readonly home: string,
  ) {}

  async send(mail: OutgoingMail): Promise<Dispatch> {
    const refusal = refuseRecipient(mail);
    if (refusal) return refusal;
    const recipient = mail.to.replace(/[^\w@.+-]/g, '_').slice(0, 200);
    const file = join(mailFolders(this.home).sent, `${String(mail.serial).padStart(6, '0')}-${recipient}.eml`);
    const source = await composeMail(mail, this.settings);
    try {
      await writeDurably(file, source);
      return { is: 'sent' };
    } catch (error) {
      return { is: 'unreachable', reason: `can't write ${file}: ${messageOf(error)}` };
    }
  }

  async close(): Promise<void> {}
}
