import { existsSync, writeFileSync } from 'node:fs';
import { InputError, RefusedError } from '../../files/errors.ts';
import { ID_PATTERN } from '../../files/fields.ts';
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

function gameFileText({ rules: rulesId, players: count, id, option }: Flags): string {
  if (!ID_PATTERN.test(id)) throw new InputError('--id: use up to 40 lower-case letters, digits, - and _');
  const ruleSet = findRuleSet(rulesId, '--rules');
  const chosen = gameOptions(rulesId, { option });
  const rules = loadRules(rulesId, chosen);
  const seating = rules.seating(count);
  if (!seating.ok) throw new InputError(`--players: ${plainVoice(rules).say(seating.error)}`);

  const options = Object.entries(ruleSet.options.shape).map(([key, schema]) => ({
    key,
    value: JSON.stringify(chosen[key] ?? null),
    description: schema.description ?? '',
  }));
  const seated = seating.value.flat();
  return fillFile('game.yaml', {
    id,
    rules: rulesId,
    options,
    players: seating.value.map((seats) => ({ name: seats[0], seats: seats.join(', ') })),
    bots: rules.seats.filter((seat) => !seated.includes(seat)).join(', '),
  });
}
