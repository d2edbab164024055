/** Reads back the mail that the folder transport has "sent". */

import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import { type ParsedMail, simpleParser } from 'mailparser';
import { codeOf } from '../../../files/errors.ts';
import { mailFolders } from '../../../mail/transports/folders.ts';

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

export class SentFolder {
  private readonly folder: string;
  private readonly headers = new Map<string, SentMail>();
  private readonly bodies = new LRUCache<string, Promise<ParsedMail>>({ max: 4 });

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

  /** Its HTML holds the inline maps as `data:` addresses. */
  open({ file }: SentMail): Promise<ParsedMail> {
    const body = this.bodies.get(file) ?? readFile(file).then((source) => simpleParser(source));
    this.bodies.set(file, body);
    return body;
  }

  private async readHeaders(name: string): Promise<SentMail> {
    const file = join(this.folder, name);
    const opening = await buffer(createReadStream(file, { end: HEADER_BYTES }));
    const [headers] = opening.toString().split(/\r?\n\r?\n/);
    const { to, subject = '', date, messageId = '' } = await simpleParser(`${headers}\r\n\r\n`);
    return {
      serial: Number.parseInt(name, 10),
      file,
      to: [to].flat()[0]?.value[0]?.address ?? '',
      subject,
      date: (date ?? new Date(0)).toISOString(),
      messageId,
      game: /^\[([\w-]+)\]/.exec(subject)?.[1],
    };
  }
}
