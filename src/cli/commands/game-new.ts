import { existsSync, writeFileSync } from 'node:fs';
import { InputError, RefusedError } from '../../files/errors.ts';
import { ID_PATTERN } from '../../files/fields.ts';
import { BIDDERS } from '../../kit/auction/bidders.ts';
import { auctionedOptions } from '../../kit/auction/sale.ts';
import type { AuctionKind } from '../../kit/auction-terms.ts';
import type { Rules } from '../../kit/contract.ts';
import { loadRules } from '../../rule-sets/load.ts';
import { findRuleSet } from '../../rule-sets/registry.ts';
import { fillFile } from '../file-templates.ts';
import { gameOptions, type OptionFlags } from '../game-options.ts';
import { print } from '../output.ts';
import { loadOwnRuleSets, plainVoice } from '../own-rule-sets.ts';

interface Flags extends OptionFlags {
  readonly rules: string;
  readonly players: number;
  readonly id: string;
  readonly auction?: AuctionKind;
}

export async function writeGameFile(home: string, file: string | undefined, flags: Flags): Promise<void> {
  await loadOwnRuleSets(home);
  const text = gameFileText(flags);
  if (file === undefined) {
    process.stdout.write(text);
    return;
  }
  if (existsSync(file)) throw new RefusedError(`${file} is there already. Name another file.`);
  writeFileSync(file, text, { mode: 0o600 });
  print(`Wrote ${file}. Put in the addresses, then run: referee game create ${file}`);
}

function gameFileText(flags: Flags): string {
  const { rules: rulesId, players: count, id, option, auction } = flags;
  if (!ID_PATTERN.test(id)) throw new InputError('--id: use up to 40 lower-case letters, digits, - and _');
  const ruleSet = findRuleSet(rulesId, '--rules');
  const chosen = gameOptions(rulesId, { option });
  const rules = loadRules(rulesId, chosen);
  const seating = rules.seating(count);
  if (!seating.ok) throw new InputError(`--players: ${plainVoice(rules).say(seating.error)}`);

  const auctioned = auction ? leftToAuction(rules, flags) : [];
  const written = Object.entries(ruleSet.options.shape).filter(([key]) => !auctioned.includes(key));
  const options = written.map(([key, schema]) => ({
    key,
    value: JSON.stringify(chosen[key] ?? null),
    description: schema.description ?? '',
  }));
  const seated = seating.value.flat();
  return fillFile('game.yaml', {
    id,
    rules: rulesId,
    options,
    auction,
    hasAuction: rules.auction !== undefined,
    players: auction
      ? BIDDERS.map((name) => ({ name }))
      : seating.value.map((seats) => ({ name: seats[0], seats: seats.join(', ') })),
    bots: rules.seats.filter((seat) => !seated.includes(seat)).join(', '),
  });
}

/** The options that the auction will settle. */
function leftToAuction({ auction: terms }: Rules, { rules, players, option }: Flags): string[] {
  if (!terms) throw new InputError(`--auction: ${rules} has no auction for sides`);
  if (players !== 2) throw new InputError('--players: an auction is between just two players');
  const keys = auctionedOptions(terms);
  const [chosen, defaults] = [gameOptions(rules, { option }), gameOptions(rules, {})];
  const set = keys.find((key) => chosen[key] !== defaults[key]);
  if (set) throw new InputError(`--option: the auction settles ${set}; leave it out`);
  return keys;
}
