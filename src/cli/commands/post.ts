import { buffer } from 'node:stream/consumers';
import { handleWaitingMail, tick } from '../../daemon/passes.ts';
import { readBytes } from '../../files/documents.ts';
import { InputError, messageOf } from '../../files/errors.ts';
import { storeMail } from '../../referee/channels/mail/incoming/intake.ts';
import type { Home } from '../../referee/game/home.ts';
import { clockDoubt } from '../../referee/game/trusted-time.ts';
import { watchClock } from '../../referee/play/upkeep/jumps.ts';
import { EXIT, warn } from '../output.ts';
import { withHome } from '../with-home.ts';
import { sendNow, withPost } from '../with-post.ts';

const POST_FAILED =
  'The mailbox or the sending failed. Nothing is lost, and no deadline fires meanwhile. "referee doctor" says why.';

/**
 * Once a mail is stored the exit status is 0, whatever comes of it, so that a mail server neither bounces nor repeats it.
 * Any failure before that becomes 75, in bin/referee.js.
 */
export async function deliver(folder: string, files: readonly string[]): Promise<void> {
  const mails = await Promise.all((files.length > 0 ? files : ['-']).map(readSource));
  await withHome(folder, async (home) => {
    watchClock(home);
    for (const mail of mails) await storeMail(home, { ...mail, receivedAt: home.now() });
    try {
      await handleWaitingMail(home);
      await sendNow(home);
    } catch (error) {
      warn(`The mail is stored, and will be handled on the next pass (${messageOf(error)}).`);
    }
  });
}

async function readSource(file: string): Promise<{ source: Buffer; origin: string }> {
  if (file !== '-') return { source: readBytes(file), origin: file };
  const source = process.stdin.isTTY ? Buffer.alloc(0) : await buffer(process.stdin);
  if (source.length === 0) throw new InputError('No mail was given. Name a file, or pipe a mail in.');
  return { source, origin: 'standard input' };
}

export async function tickOnce(home: Home): Promise<void> {
  const isWell = await withPost(home, (post) => tick(home, post));
  const trouble = isWell ? clockDoubt(home) : POST_FAILED;
  if (trouble === undefined) return;
  warn(trouble);
  process.exitCode = EXIT.refused;
}
