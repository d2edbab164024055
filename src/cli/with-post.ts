import { flushOutbox } from '../daemon/passes.ts';
import { messageOf } from '../files/errors.ts';
import { openPost } from '../mail/open.ts';
import type { Post } from '../mail/post.ts';
import type { Office } from '../referee/office.ts';
import { isPassingFault } from '../store/sqlite.ts';
import { warn } from './output.ts';

export async function withPost<T>(office: Office, work: (post: Post) => Promise<T>): Promise<T> {
  const post = openPost(office.config, office.home, office.log);
  try {
    return await work(post);
  } finally {
    await Promise.all([post.mailbox.close(), post.courier.close()]);
  }
}

/** Sends what a command left in the outbox. The command has succeeded either way, and the mail keeps. */
export async function sendNow(office: Office): Promise<void> {
  try {
    const sending = await withPost(office, ({ courier }) => flushOutbox(office, courier));
    if (sending === 'stalled') warn('The mail could not be sent yet, and is kept. See "referee outbox".');
  } catch (error) {
    if (!isPassingFault(error)) throw error;
    warn(`The mail could not be sent yet (${messageOf(error)}), and is kept.`);
  }
}
