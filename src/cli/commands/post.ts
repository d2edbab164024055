import { buffer } from 'node:stream/consumers';
import { handleWaitingMail, tick } from '../../daemon/passes.ts';
import { readBytes } from '../../files/documents.ts';
import { InputError, messageOf } from '../../files/errors.ts';
import { storeMail } from '../../referee/post/intake.ts';
import { isPassingFault } from '../../store/sqlite.ts';
import { EXIT, warn } from '../output.ts';
import { withOffice } from '../with-office.ts';
import { sendNow, withPost } from '../with-post.ts';

/** Once a mail is stored the exit status is 0, whatever comes of it, so that a mail server neither bounces nor repeats it. */
export async function deliver(home: string, files: readonly string[]): Promise<void> {
  const mails = await Promise.all((files.length > 0 ? files : ['-']).map(readSource));
  await withOffice(home, async (office) => {
    for (const mail of mails) await storeMail(office, { ...mail, receivedAt: office.now() });
    try {
      await handleWaitingMail(office);
    } catch (error) {
      if (!isPassingFault(error)) throw error;
      warn(`The mail is stored, and will be handled on the next pass (${messageOf(error)}).`);
    }
    await sendNow(office);
  });
}

async function readSource(file: string): Promise<{ source: Buffer; origin: string }> {
  if (file !== '-') return { source: readBytes(file), origin: file };
  const source = process.stdin.isTTY ? Buffer.alloc(0) : await buffer(process.stdin);
  if (source.length === 0) throw new InputError('No mail was given. Name a file, or pipe a mail in.');
  return { source, origin: 'standard input' };
}

export async function tickOnce(home: string): Promise<void> {
  const isWell = await withOffice(home, (office) => withPost(office, (post) => tick(office, post)));
  if (isWell) return;
  warn(
    'The mailbox or the sending failed. Nothing is lost, and no deadline fires meanwhile. "referee doctor" says why.',
  );
  process.exitCode = EXIT.refused;
}
