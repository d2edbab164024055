import type { Logger } from 'pino';
import type { Post } from './post.ts';
import type { MailSettings } from './settings.ts';
import { FolderCourier } from './transports/folder-courier.ts';
import { FolderMailbox } from './transports/folder-mailbox.ts';

export function openPost(settings: MailSettings, home: string, log: Logger): Post {
  return { mailbox: new FolderMailbox(home, log), courier: new FolderCourier(settings, home) };
}
