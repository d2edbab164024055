import { flushOutbox } from '../daemon/passes.ts';
import { messageOf } from '../files/errors.ts';
import { openPost } from '../mail/open.ts';
import type { Post } from '../mail/post.ts';
import type { Home } from '../referee/game/home.ts';
import { isPassingFault } from '../store/sqlite.ts';
import { warn } from './output.ts';

export async function withPost<T>(home: Home, work: (post: Post) => Promise<T>): Promise<T> {
  const post = openPost(home.config, home.folder, home.log);
  try {
    return await work(post);
  } finally {
    await Promise.all([post.mailbox.close(), post.courier.close()]);
  }
}

/** Sends what a command left in the outbox. The command has succeeded either way, and the mail keeps. */
export async function sendNow(home: Home): Promise<void> {
  try {
    const sending = await withPost(home, ({ courier }) => flushOutbox(home, courier));
    if (sending === 'stalled') warn('The mail could not be sent yet, and is kept. See "referee outbox".');
  } catch (error) {
    if (!isPassingFault(error)) throw error;
    warn(`The mail could not be sent yet (${messageOf(error)}), and is kept.`);
  }
}
