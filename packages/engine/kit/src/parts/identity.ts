// The identity that all parts of one run share, and the checksum that detects a changed part.
import type { Tally } from '@oddsmith/montecarlo';
import { digestOf } from '../digest.js';
import type { Command } from '../game.js';
import { resultSettings } from '../settings/fields.js';
import { isDefault, valueOf, type Named } from '../settings/setting.js';
import { shardOf, type Running, type Simulated } from '../simulate/trials.js';

/** File names may differ between machines, so the result's `basis` identifies their contents. */
function sharedSettings({ verb }: Command): Named[] {
  return resultSettings(verb.settings).filter((setting) => !setting.kind.isFile);
}

function identityWith(settings: readonly Named[], command: Command, data: Simulated): object {
  return {
    game: command.game.name,
    ...Object.fromEntries(settings.map((one) => [one.name, valueOf(one, command.settings)])),
    model: data.model,
    trials: data.trialsPlanned,
    shards: data.shard?.count,
    lengths: data.lengths !== undefined,
    basis: data.basis,
  };
}

/** All that the parts of one run have in common. */
export function identityOf(command: Command, data: Simulated): object {
  return identityWith(sharedSettings(command), command, data);
}

export function checksumOf(command: Command, data: Simulated): string {
  // Settings at their defaults are left out, so that adding a setting changes no old checksum.
  const changed = sharedSettings(command).filter(
    (setting) => !isDefault(setting, command.settings),
  );
  const { shard, trials, complete, tally } = data;
  return digestOf([identityWith(changed, command, data), shard?.index, trials, complete, tally]);
}

export function asPart(command: Command, data: Simulated, tally: Tally): Simulated {
  const sorted = Object.fromEntries(Object.entries(tally).sort(([a], [b]) => (a < b ? -1 : 1)));
  const part = { ...data, shard: shardOf(command.settings as Running), tally: sorted };
  return { ...part, checksum: checksumOf(command, part) };
}
