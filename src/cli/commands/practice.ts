/** A first game with no mail account: the real pipeline, on the folder transport. */

import { copyFileSync, existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { tick } from '../../daemon/passes.ts';
import { InputError, RefusedError } from '../../files/errors.ts';
import { shipped } from '../../files/package-root.ts';
import { openPost } from '../../mail/open.ts';
import type { OutgoingMail, Post } from '../../mail/post.ts';
import { usesFolders } from '../../referee/channels/practice/mailboxes.ts';
import { type PracticeGame, startPracticeGame } from '../../referee/channels/practice/new-game.ts';
import { readGameFile } from '../../referee/commands/moderator/game-file.ts';
import { CONFIG_FILE, webSchema } from '../../referee/game/config.ts';
import { type Home, openHome } from '../../referee/game/home.ts';
import { entranceLink } from '../../referee/game/links.ts';
import { readGame } from '../../referee/game/transactions.ts';
import { createGame } from '../../referee/play/setup/create.ts';
import type { GameFile } from '../../referee/play/setup/game-plan.ts';
import type { Pages } from '../../web/server.ts';
import { gameOptions, type OptionFlags } from '../game-options.ts';
import { print } from '../output.ts';
import { writeHome } from './init.ts';
import { serveUntilStopped } from './serve.ts';

const SAMPLE_MAIL = shipped('config', 'practice', 'first-turn.eml');
const SPARE_PORTS = 50;

interface Flags extends OptionFlags {
  readonly rules?: string;
  readonly seat?: string;
  readonly once?: boolean;
}

interface Opened {
  readonly game: string;
  readonly post: Post;
}

export async function practise(path: string, flags: Flags): Promise<void> {
  const { rules, seat, once = false } = flags;
  if (rules === undefined && (seat || flags.option)) throw new InputError('--seat and --option need --rules as well');
  const folder = resolve(path);
  if (!existsSync(join(folder, CONFIG_FILE))) writeHome(folder);
  const home = await openHome(folder);
  if (!usesFolders(home.config)) {
    home.store.close();
    throw new RefusedError(
      `${folder} has a real mailbox, and practice needs none. Run "referee serve" there, or give another --home.`,
    );
  }
  const { game, post } =
    rules === undefined
      ? await openSample(home, once)
      : await openNew(home, { rules, seat, options: gameOptions(rules, flags) });
  if (once) home.store.close();
  else await serveUntilStopped(home, post, (wakeDaemon) => openPages(home, game, wakeDaemon));
}

async function openNew(home: Home, wanted: PracticeGame): Promise<Opened> {
  const game = startPracticeGame(home, wanted);
  const post = openPost(home.config, home.folder, home.log);
  await tick(home, post);
  print(`The game ${game} is set up in ${shown(home.folder)}, with you against bots.`);
  return { game, post };
}

async function openSample(home: Home, isExiting: boolean): Promise<Opened> {
  const { folder } = home;
  const plan = readGameFile(shipped('config', 'practice', 'game.yaml'));
  const post = showingMail(openPost(home.config, folder, home.log), home, plan.file);

  if (!home.store.games.exists(plan.file.id)) {
    createGame(home, plan);
    copyFileSync(SAMPLE_MAIL, join(folder, 'mail', 'inbox', 'first-turn.eml'));
    print(
      `A practice game is set up in ${shown(folder)}, with you against bots. A sample first turn is in its inbox.\n`,
    );
  }
  await tick(home, post);
  print(nextSteps(home, plan.file, isExiting));
  return { game: plan.file.id, post };
}

async function openPages(home: Home, game: string, wakeDaemon: () => void): Promise<Pages> {
  const { web } = home.config;
  const { startPages } = await import('../../web/server.ts');
  const pages = await startPages(home, web ?? webSchema.parse({}), { sparePorts: web ? 0 : SPARE_PORTS, wakeDaemon });
  const link = entranceLink(home.keyring, pages.web, 'post').replace('?', `?game=${game}&`);
  print(`\nOpen the board, and play by tapping the map. Its menu starts any other game.\n\n  ${link}\n`);
  return pages;
}

function shown(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') ? path : near || '.';
}

/** Prints each answer and report that the player gets. The welcome is long, and waits in the folder. */
function showingMail({ mailbox, courier }: Post, home: Home, { id, players }: GameFile): Post {
  const sent = shown(join(home.folder, 'mail', 'sent'));
  const isWelcome = (mail: OutgoingMail): boolean => mail.serial <= players.length + 1 && !mail.isReply;
  const send = async (mail: OutgoingMail): ReturnType<typeof courier.send> => {
    const dispatch = await courier.send(mail);
    if (mail.to === players[0]?.email && mail.subject.includes(`[${id}]`) && !isWelcome(mail)) {
      print(`${'─'.repeat(72)}\n${mail.text.trimEnd()}\n${'─'.repeat(72)}`);
      print(`That mail, with its HTML and any maps, is number ${mail.serial} in ${sent}.\n`);
    }
    return dispatch;
  };
  return { mailbox, courier: { send, close: () => courier.close() } };
}

function nextSteps(home: Home, { id, players: [player] }: GameFile, isExiting: boolean): string {
  const seat = player?.seats[0] ?? '';
  const turn = readGame(home, id, (game) => {
    if (!game.dueSeats.includes(seat)) return undefined;
    return { n: game.state.n, orders: game.rules.sampleOrders(game.rules.view(game.position, [seat]), seat, 'en') };
  });
  if (!turn) return `The practice game is over. Delete ${shown(home.folder)} to start another.`;
  const headers = [`From: ${player?.email}`, `Subject: [${id}] orders`];
  const mail = [...headers, '', `password ${player?.password}`, `turn ${turn.n}`, ...turn.orders];
  const file = shown(join(home.folder, 'mail', 'inbox', `turn-${turn.n}.eml`));
  return [
    'To send your next turn, save a mail in the inbox folder. In another terminal:\n',
    `cat > ${file} <<'END'\n${mail.join('\n')}\nEND\n`,
    'Add the line "check" to see the odds first, or "help" for every order.',
    isExiting
      ? 'Then run this again, and the answer is shown here.'
      : 'The referee is running, and shows its answers here. Ctrl+C stops it.',
  ].join('\n');
}
