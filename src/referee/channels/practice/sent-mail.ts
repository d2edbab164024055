/** Reads back the mail that the folder transport has "sent". */

import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import { kept } from '../../../base/collections.ts';
import { codeOf } from '../../../files/errors.ts';
import { addressesIn, readEnvelope } from '../../../mail/reading/envelope.ts';
import { splitMessage } from '../../../mail/reading/message.ts';
import { leavesOf, type Part, readParts } from '../../../mail/reading/parts.ts';
import { mailFolders } from '../../../mail/transports/folder-mailbox.ts';

const FILE_NAME = /^(\d+)-.+\.eml$/;
const HEADER_BYTES = 8192;

export interface SentMail {
  readonly serial: number;
  readonly file: string;
  readonly to: string;
  readonly subject: string;
  readonly date: string;
  readonly messageId: string;
  /** The id in its subject's tag. */
  readonly game?: string;
}

interface SentBody {
  readonly text: string;
  /** It holds the inline maps as `data:` addresses. */
  readonly html: string;
  readonly attachments: readonly Part[];
}

export class SentFolder {
  private readonly folder: string;
  private readonly headers = new Map<string, SentMail>();
  private readonly bodies = new LRUCache<string, Promise<SentBody>>({ max: 4 });

  constructor(home: string) {
    this.folder = mailFolders(home).sent;
  }

  /** Newest first. Each file's headers are read once. */
  async list(): Promise<SentMail[]> {
    const names = await readdir(this.folder).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return [];
    });
    const mails: SentMail[] = [];
    for (const name of names.filter((each) => FILE_NAME.test(each))) {
      const mail = this.headers.get(name) ?? (await this.readHeaders(name));
      this.headers.set(name, mail);
      mails.push(mail);
    }
    return mails.sort((a, b) => b.serial - a.serial);
  }

  open({ file }: SentMail): Promise<SentBody> {
    return kept(this.bodies, file, () => readFile(file).then(bodyOf));
  }

  private async readHeaders(name: string): Promise<SentMail> {
    const file = join(this.folder, name);
    const opening = await buffer(createReadStream(file, { end: HEADER_BYTES }));
    const { headers } = splitMessage(opening);
    const { subject, writtenAt, messageId = '' } = readEnvelope(headers, '');
    return {
      serial: Number.parseInt(name, 10),
      file,
      to: addressesIn(headers.getFirst('to'))[0] ?? '',
      subject,
      date: writtenAt ?? new Date(0).toISOString(),
      messageId,
      game: /^\[([\w-]+)\]/.exec(subject)?.[1],
    };
  }
}

async function bodyOf(source: Buffer): Promise<SentBody> {
  const parts = leavesOf(await readParts(splitMessage(source)));
  const attachments = parts.filter(({ filename }) => filename !== undefined);
  const textOf = (wanted: string): string => {
    const part = parts.find(({ type, filename }) => type === wanted && !filename);
    return part?.content.toString().replaceAll('\r\n', '\n') ?? '';
  };
  const html = textOf('text/html').replace(/cid:([^"'\s>]+)/g, (address, id) => {
    const picture = attachments.find(({ contentId }) => contentId === `<${id}>`);
    return picture ? `data:${picture.type};base64,${picture.content.toString('base64')}` : address;
  });
  return { text: textOf('text/plain'), html, attachments };
}
