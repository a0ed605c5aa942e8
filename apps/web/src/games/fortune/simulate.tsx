import { shareText, type Running, type Simulated } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { briefDecimals, simulatedChart, WHISKERS } from '../../plots/shares.js';
import { together, useCommand } from '../../run.js';
import { Figure } from '../../ui/figure.js';
import { Frame, UNCOUNTED } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';
import { Lengths } from '../default/simulate.js';

/** Lengths need the slow engine, and so many are plenty for a histogram. */
const MOST_MEASURED = 32_768;

function headline({ outcomes, trials }: Simulated): string {
  const [first, last] = [outcomes[0], outcomes[outcomes.length - 1]].map(({ name, share }) => ({
    name,
    won: shareText(share, briefDecimals(trials)),
  }));
  return `In ${counted(trials, 'game')}, ${first.name} won ${first.won} and ${last.name} ${last.won}.`;
}

export function FortuneSimulate({ command, commandFor, blame }: ViewProps<Running>): JSX.Element {
  const measured = String(Math.min(MOST_MEASURED, command.settings.trials));
  const run = useCommand<Simulated>(command, blame);
  const sample = useCommand<Simulated>(
    commandFor('simulate', { trials: measured, lengths: 'yes' }),
  );
  const data = run.value;
  return (
    <Frame
      headline={data ? headline(data) : UNCOUNTED}
      progress={together([run, sample])}
      noticesOf={run}
      outputs={[run]}
    >
      {data && (
        <Figure main title="Who wins" note={WHISKERS} chart={simulatedChart('Winner', data)} />
      )}
      <Lengths
        data={sample.value}
        unit="roll"
        lead={`From ${counted(sample.value?.trials ?? 0, 'game')}. `}
      />
    </Frame>
  );
}
