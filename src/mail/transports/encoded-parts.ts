/** A turn's readers get the same maps, which are nearly all of each mail, so an attachment is encoded once. */

import { LRUCache } from 'lru-cache';
import MimeNode from 'nodemailer/lib/mime-node';
import type { Attachment } from '../post.ts';

/** The maps of one turn, in every language. */
const recent = new LRUCache<string, { content: Buffer | string; part: Buffer }>({
  maxSize: 4_000_000,
  sizeCalculation: ({ part }) => part.length,
});

/** An attachment as a whole MIME part, with its headers. */
export async function encodedPart({ filename, contentType, content, cid }: Attachment): Promise<Buffer> {
  const key = JSON.stringify([filename, contentType, cid, content.length]);
  const known = recent.get(key);
  // Readers who see different things get different maps under one name.
  if (known?.content === content) return known.part;

  // As a child, it gets none of a whole mail's headers.
  const node = new MimeNode('multipart/mixed').createChild(contentType, { filename, newline: 'windows' });
  if (cid) node.setHeader('Content-Id', `<${cid}>`);
  node.setHeader('Content-Transfer-Encoding', 'base64');
  node.setHeader('Content-Disposition', cid ? 'inline' : 'attachment');
  const built = await node.setContent(content).build();
  // The last line break belongs to the boundary that follows.
  const part = content.length > 0 ? built.subarray(0, -'\r\n'.length) : built;
  recent.set(key, { content, part });
  return part;
}
