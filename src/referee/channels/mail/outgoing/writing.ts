/** Words a letter of the outbox as a mail. */

import type { OutgoingMail } from '../../../../mail/post.ts';
import type { Letter } from '../../../../report/letter.ts';
import { renderMail } from '../../../../report/render.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { paragraph } from '../../../notify/blocks.ts';
import { openEnvelope } from '../../../notify/envelope.ts';
import { readerOf } from '../../../notify/readers.ts';
import { withBoard } from './boards.ts';

export async function writeMail(home: Home, row: OutboxRow): Promise<OutgoingMail> {
  const { letter, messageId, inReplyTo, ...person } = openEnvelope(home.keyring, home.store.outbox.contents(row.id));
  const reader = readerOf(home, row.game_id ?? undefined, person);
  const onMapFault = (err: unknown): void => home.log.warn({ mail: row.id, err }, 'a report goes without its map');
  const maps = home.config.maps && row.without === null;
  const whole = await withBoard(home, withApology(letter, row), messageId, reader);
  const rendered = await renderMail(whole, reader, { maps, onMapFault });
  return {
    ...rendered,
    attachments: row.without === 'attachments' ? [] : rendered.attachments,
    serial: row.id,
    messageId,
    inReplyTo,
    to: row.recipient,
    date: row.queued_at,
    isReply: row.is_answer === 1,
  };
}

function withApology(letter: Letter, { without }: OutboxRow): Letter {
  if (without === null) return letter;
  const apology = paragraph(`mail.without-${without}`);
  if (letter.kind === 'notice') return { ...letter, blocks: [...letter.blocks, apology] };
  return { ...letter, preface: [...letter.preface, apology] };
}

/** What a mail that is too large leaves out next. Undefined where nothing is left to leave out. */
export function lightened({ without }: OutboxRow): OutboxRow['without'] | undefined {
  if (without === 'attachments') return undefined;
  return without === null ? 'pictures' : 'attachments';
}
