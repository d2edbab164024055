/** Plays games through real mail servers while the daemon is killed and the post misbehaves: docs/reliability.md. */

import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Chance, seededChance } from '../../src/dice/chance.ts';
import { planGame } from '../../src/referee/commands/moderator/game-file.ts';
import { auditOf } from '../../src/referee/game/audit.ts';
import { type Home, openHome } from '../../src/referee/game/home.ts';
import { readGame } from '../../src/referee/game/transactions.ts';
import { createGame } from '../../src/referee/play/setup/create.ts';
import { startDaemon, until } from '../../test/support/command.ts';
import { type MailServers, startMailServers } from '../../test/support/mail-servers.ts';
import { Players } from './players.ts';
import { type Evidence, type Harm, harmIn } from './tally.ts';
import { Troubles, writeConfig } from './troubles.ts';

export interface Plan {
  readonly folder: string;
  readonly seed: string;
  readonly kills: number;
  readonly games: number;
  /** The mail servers restart after so many kills, and every other time with new UIDs. */
  readonly restartEvery: number;
  /** Once in so many kills, the account is blocked, large mail is refused and a poisonous mail comes. */
  readonly troubleEvery: number;
  /** Fills the home's disk after so many kills. Only for a home on a small file system of its own. */
  readonly fillEvery?: number;
  readonly onProgress?: (kills: number) => void;
}

export interface Faults {
  kills: number;
  serverRestarts: number;
  refusals: number;
  fullDisks: number;
}

export interface Outcome {
  readonly harm: Harm;
  readonly faults: Faults & Players['mischief'] & Troubles['counts'];
  /** Addresses that the referee marked as bouncing. None is bad. */
  readonly blamed: number;
  readonly turns: number;
  readonly mails: number;
  /** Mails that came twice under one Message-ID. */
  readonly repeatedMails: number;
  readonly evidence: readonly Evidence[];
}

/** A life is measured in work and not in time, so that a slow machine plays as many turns as a fast one. */
const MOST_MAILS_A_LIFE = 20;
const LONGEST_LIFE_MS = 8000;
const LONGEST_DRAWING_MS = 90_000;
const LONGEST_LAST_MOMENT_MS = 40;
const LONGEST_START_MS = 400;
const FULL_DISK_MS = 4000;
const REFUSAL_CHANCE = 0.02;

const readersOf = (game: string): string[] =>
  ['central', 'allies', 'moderator'].map((who) => `${who}.${game}@example.org`);

export async function runFaults(plan: Plan): Promise<Outcome> {
  const servers = await startMailServers();
  try {
    writeConfig(plan.folder, servers);
    // The poisoned rule set looks there for its instructions.
    process.env.REFEREE_HOME = plan.folder;
    const home = await openHome(plan.folder);
    try {
      return await play(plan, home, servers);
    } finally {
      home.store.close();
    }
  } finally {
    await servers.close();
  }
}

async function play(plan: Plan, home: Home, servers: MailServers): Promise<Outcome> {
  const ids = Array.from({ length: plan.games }, (_, index) => `g${index + 1}`);
  for (const id of ids) createTwoSidedGame(home, id);
  const players = new Players(home, servers, ids.flatMap(readersOf), seededChance(`players ${plan.seed}`));
  const troubles = new Troubles(home, servers);
  const faults = await inflict(plan, servers, players, troubles);
  await settle(home, players, troubles);

  const evidence = ids.map((id) => ({
    record: JSON.parse(JSON.stringify(readGame(home, id, auditOf))),
    orders: players.orders.filter((order) => order.game === id),
    mail: Object.fromEntries(readersOf(id).map((address) => [address, players.mailOf(address)])),
  }));
  const harm: Harm = { lostOrders: troubles.lostPoison, doubleResolutions: 0, changedDice: 0, missingReports: 0 };
  for (const found of await Promise.all(evidence.map(harmIn))) {
    for (const kind of Object.keys(harm) as (keyof Harm)[]) harm[kind] += found[kind];
  }
  const messageIds = ids.flatMap(readersOf).flatMap((address) => players.mailOf(address).map((mail) => mail.id));
  const mails = new Set(messageIds).size;
  return {
    harm,
    faults: { ...faults, ...players.mischief, ...troubles.counts },
    blamed: home.store.bounces.all().length,
    turns: players.orders.length,
    mails,
    repeatedMails: messageIds.length - mails,
    evidence,
  };
}

function createTwoSidedGame(home: Home, id: string): void {
  const [central, allies, moderator] = readersOf(id);
  const players = [
    { email: central, seats: ['austria', 'germany', 'ottoman'] },
    { email: allies, seats: ['russia', 'france', 'britain', 'italy', 'usa'] },
  ];
  createGame(home, planGame({ id, rules: 'aa1914', moderator: { email: moderator }, players }, 'the fault run'));
}

async function inflict(plan: Plan, servers: MailServers, players: Players, troubles: Troubles): Promise<Faults> {
  const chance = seededChance(`faults ${plan.seed}`);
  const faults: Faults = { kills: 0, serverRestarts: 0, refusals: 0, fullDisks: 0 };
  const refuse = refuser(seededChance(`refusals ${plan.seed}`), faults);
  servers.refuse = (stage, address) => (stage === 'data' && troubles.block) || refuse(stage, address);
  const playFor = async (milliseconds: number, isDone = (): boolean => false): Promise<void> => {
    const end = performance.now() + milliseconds;
    while (performance.now() < end && !isDone()) {
      troubles.lookIn();
      await players.lookIn();
      await setTimeout(5);
    }
  };
  const disturb = async (life: number): Promise<void> => {
    if (life % plan.restartEvery === 0) await restart(servers, faults, () => playFor(500));
    if (plan.fillEvery && life % plan.fillEvery === 0)
      await withFullDisk(plan.folder, faults, () => playFor(FULL_DISK_MS));
  };
  const letWork = async (daemon: ReturnType<typeof startDaemon>, mails: number): Promise<void> => {
    // Maps may take longer to draw than a life lasts, and a letter that never gets written is set aside.
    await playFor(LONGEST_DRAWING_MS, () => daemon.hasEnded() || !troubles.awaitsLargeMail(daemon.log));
    const done = (): number => daemon.log.match(/mail (handled|sent)/g)?.length ?? 0;
    await playFor(LONGEST_LIFE_MS, () => daemon.hasEnded() || done() >= mails);
  };

  while (faults.kills < (troubles.haveAllStruck ? plan.kills : 2 * plan.kills)) {
    const life = faults.kills + 1;
    await troubles.begin(life % plan.troubleEvery);
    const daemon = startDaemon(plan.folder);
    try {
      // One kill in ten falls in the start-up. The rest wait until the daemon is at work.
      const diesStarting = chance() < 0.1;
      if (!diesStarting) await daemon.started();
      await disturb(life);
      if (!diesStarting) await letWork(daemon, chance() * MOST_MAILS_A_LIFE);
      await setTimeout(chance() * (diesStarting ? LONGEST_START_MS : LONGEST_LAST_MOMENT_MS));
    } finally {
      if ((await daemon.stop('SIGKILL')) !== null) console.error(`The daemon had ended by itself:\n${daemon.log}`);
    }
    troubles.end(daemon.log);
    faults.kills += 1;
    plan.onProgress?.(faults.kills);
  }
  servers.refuse = () => undefined;
  troubles.limitSize(false);
  return faults;
}

function refuser(chance: Chance, faults: Faults): MailServers['refuse'] {
  return (stage) => {
    if (chance() >= REFUSAL_CHANCE) return undefined;
    faults.refusals += 1;
    return stage === 'connect' ? '421 4.3.2 going down' : '451 4.3.0 try later';
  };
}

async function restart(servers: MailServers, faults: Faults, meanwhile: () => Promise<void>): Promise<void> {
  faults.serverRestarts += 1;
  if (faults.serverRestarts % 2 === 0) return servers.renumber();
  await servers.stop();
  await meanwhile();
  return servers.start();
}

async function withFullDisk(folder: string, faults: Faults, meanwhile: () => Promise<void>): Promise<void> {
  const ballast = join(folder, 'ballast');
  const { bavail, bsize } = statfsSync(folder);
  faults.fullDisks += 1;
  try {
    writeFileSync(ballast, Buffer.alloc((bavail + 1) * bsize));
  } catch {
    // The write ends when the disk is full, which is what it is for.
  }
  await meanwhile();
  rmSync(ballast);
}

/** With the faults over and no new orders, one more daemon finishes what is owed. A loss shows as the wait running out. */
async function settle(home: Home, players: Players, troubles: Troubles): Promise<void> {
  players.isPlaying = false;
  let daemon = startDaemon(home.folder);
  const isSettled = async (): Promise<boolean> => {
    // A poisonous mail may still have lives to take.
    if (daemon.hasEnded()) daemon = startDaemon(home.folder);
    troubles.lookIn();
    await players.lookIn();
    const latest = new Map(players.orders.map(({ game, n }) => [game, n]));
    const isPlayed = [...latest].every(([game, n]) => readGame(home, game, ({ state }) => state.n > n));
    return isPlayed && !players.hasUnposted && troubles.lostPoison === 0 && home.store.outbox.countOwed() === 0;
  };
  await until(isSettled).catch(() => console.error(`The games did not settle:\n${daemon.log.slice(-2000)}`));
  await daemon.stop();
  await players.lookIn();
}
