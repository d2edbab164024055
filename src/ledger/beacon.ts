/** drand's quicknet: a signed random number every three seconds, which nobody can know before it is due. */

import type { ChainClient, ChainInfo } from 'drand-client';
import { z } from 'zod';
import { sha256 } from '../dice/protocol.ts';
import { codeOf, messageOf } from '../files/errors.ts';
import { type Beacon, beaconSchema } from './entries.ts';

/** Pinned, so that no relay has to be trusted. */
const QUICKNET: ChainInfo = {
  public_key:
    '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a',
  period: 3,
  genesis_time: 1692803367,
  hash: '52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971',
  groupHash: 'f477d5c89f21a17c863a7f937c6a6d15859414d2be09cd448d4279af331c5d3e',
  schemeID: 'bls-unchained-g1-rfc9380',
  metadata: { beaconID: 'quicknet' },
};

export const DEFAULT_BEACON_URLS: readonly string[] = [
  'https://api.drand.sh',
  'https://api2.drand.sh',
  'https://api3.drand.sh',
  'https://drand.cloudflare.com',
];

const TIMEOUT_MS = 10_000;
const answerSchema = z.object(beaconSchema.shape);

/** The first round that is due at or after an instant. */
export function roundAt(instant: string): number {
  const seconds = Date.parse(instant) / 1000 - QUICKNET.genesis_time;
  return Math.max(1, Math.ceil(seconds / QUICKNET.period) + 1);
}

export function roundTime(round: number): string {
  return new Date((QUICKNET.genesis_time + (round - 1) * QUICKNET.period) * 1000).toISOString();
}

/** Asks each relay in turn, until one gives the round with a true signature. */
export async function fetchBeacon(urls: readonly string[], round: number, timeoutMs = TIMEOUT_MS): Promise<Beacon> {
  const reasons: string[] = [];
  for (const url of urls) {
    try {
      return await askRelay(url, round, timeoutMs);
    } catch (error) {
      reasons.push(`${url}: ${reasonOf(error)}`);
    }
  }
  throw new Error(`drand round ${round} could not be had (${reasons.join('; ') || 'no relay is set'})`);
}

async function askRelay(url: string, round: number, timeoutMs: number): Promise<Beacon> {
  const address = `${url.replace(/\/+$/, '')}/${QUICKNET.hash}/public/${round}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(timeoutMs) });
  const body = await response.text();
  if (!response.ok) throw new Error(`it answered with status ${response.status}`);
  const beacon = answerSchema.parse(JSON.parse(body));
  if (beacon.round !== round) throw new Error(`it gave round ${beacon.round} instead`);
  if (!(await verifyBeacon(beacon))) throw new Error("the signature is not quicknet's");
  return beacon;
}

function reasonOf(error: unknown): string {
  if (error instanceof SyntaxError || error instanceof z.ZodError) return 'its answer is not a beacon';
  if (error instanceof Error && error.name === 'TimeoutError') return 'it did not answer in time';
  if (error instanceof Error && error.cause) return `no connection, ${codeOf(error.cause) ?? messageOf(error.cause)}`;
  return messageOf(error);
}

/** Checks the signature offline. */
export async function verifyBeacon(beacon: Beacon): Promise<boolean> {
  if (!/^[0-9a-f]{96}$/.test(beacon.signature)) return false;
  // The library checks this too, but prints to the console when it fails.
  if (sha256(Buffer.from(beacon.signature, 'hex')) !== beacon.randomness) return false;
  const drand = await import('drand-client');
  const offline: ChainClient = {
    options: { disableBeaconVerification: false, noCache: false },
    chain: () => ({ baseUrl: '', info: async () => QUICKNET }),
    get: async () => beacon,
    latest: async () => beacon,
  };
  return drand.fetchBeacon(offline, beacon.round).then(
    () => true,
    () => false,
  );
}
