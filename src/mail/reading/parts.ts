/** A message's MIME tree, with each part's own bytes, so that charsets and quotes can be judged part by part. */

import mailsplit, { type SplitterChunk } from '@zone-eu/mailsplit';
import { phrase } from '../../base/phrase.ts';
import { codeOf } from '../../files/errors.ts';
import { MAIL_LIMITS, Unreadable } from '../limits.ts';
import type { Message } from './message.ts';

export interface Part {
  readonly type: string;
  readonly charset?: string;
  readonly filename?: string;
  readonly contentId?: string;
  readonly attached: boolean;
  /** Set for format=flowed (RFC 3676). */
  readonly flowed?: { readonly deleteSpace: boolean };
  /** With its transfer encoding undone. */
  readonly content: Buffer;
  readonly children: readonly Part[];
}

type MimeNode = Extract<SplitterChunk, { type: 'node' }>;

interface Branch {
  readonly node: MimeNode;
  readonly depth: number;
  readonly chunks: Buffer[];
  readonly children: Branch[];
}

export async function readParts({ head, body }: Message): Promise<Part> {
  const splitter = new mailsplit.Splitter({ ignoreEmbedded: true, maxHeadSize: 2 * MAIL_LIMITS.headerBytes });
  splitter.end(Buffer.concat([head, Buffer.from(head.at(-1) === 0x0a ? '\r\n' : '\r\n\r\n'), body]));
  const branches = new Map<unknown, Branch>();
  try {
    for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
      if (chunk.type === 'node') addBranch(branches, chunk);
      else branches.get(chunk.node)?.chunks.push(chunk.value);
    }
  } catch (error) {
    throw codeOf(error) === 'EMAXLEN' ? tooIntricate() : error;
  }
  const [root] = branches.values();
  if (!root) throw new Error('this is not a mail: it has no MIME structure');
  return decodeBranch(root);
}

function addBranch(branches: Map<unknown, Branch>, node: MimeNode): void {
  const parent = branches.get(node.parentNode);
  const branch: Branch = { node, depth: (parent?.depth ?? 0) + 1, chunks: [], children: [] };
  if (branch.depth > MAIL_LIMITS.mimeDepth || branches.size >= MAIL_LIMITS.mimeParts) throw tooIntricate();
  parent?.children.push(branch);
  branches.set(node, branch);
}

function tooIntricate(): Unreadable {
  return new Unreadable(phrase('mail.too-intricate', { parts: MAIL_LIMITS.mimeParts, depth: MAIL_LIMITS.mimeDepth }));
}

async function decodeBranch({ node, chunks, children }: Branch): Promise<Part> {
  if (node.multipart && children.length === 0) throw new Unreadable(phrase('mail.damaged'));
  return {
    type: node.contentType || 'text/plain',
    charset: node.charset || undefined,
    filename: node.filename || undefined,
    contentId: node.headers ? node.headers.getFirst('content-id') : undefined,
    attached: node.disposition === 'attachment',
    flowed: node.flowed ? { deleteSpace: node.delSp } : undefined,
    content: node.multipart ? Buffer.alloc(0) : await decoded(node, Buffer.concat(chunks)),
    children: await Promise.all(children.map(decodeBranch)),
  };
}

async function decoded(node: MimeNode, content: Buffer): Promise<Buffer> {
  // Most mail has no encoding to undo, and a stream is slow to set up.
  if (node.encoding !== 'base64' && node.encoding !== 'quoted-printable') return content;
  return Buffer.concat(await node.getDecoder().end(content).toArray());
}

export function leavesOf(part: Part): Part[] {
  return part.children.length === 0 ? [part] : part.children.flatMap(leavesOf);
}
