import { countLine, lengthsSummary, meansLines, shareText, type Simulated } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { capitalised } from '../../capitalised.js';
import { lengthsChart } from '../../plots/lengths.js';
import { briefDecimals, simulatedChart, WHISKERS } from '../../plots/shares.js';
import { useCommand } from '../../run.js';
import { Figure } from '../../ui/figure.js';
import { Frame, UNCOUNTED } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';

export function simulatedHeadline(data: Simulated, noun?: string): string {
  const { name, share } = data.outcomes.reduce((best, one) =>
    one.count > best.count ? one : best,
  );
  return `In ${countLine(data, noun)}, the commonest result was ${name}: ${shareText(share, briefDecimals(data.trials))}.`;
}

export function Lengths({
  data,
  unit,
  lead = '',
}: {
  readonly data?: Simulated;
  readonly unit: string;
  readonly lead?: string;
}): JSX.Element | null {
  if (!data?.lengths) return null;
  return (
    <Figure
      title="The length of games"
      note={`${lead}${capitalised(lengthsSummary(data.lengths, unit))}.`}
      chart={lengthsChart(data.lengths, `${capitalised(unit)}s`)}
    />
  );
}

export function DefaultSimulate({ command, blame }: ViewProps): JSX.Element {
  const run = useCommand<Simulated>(command, blame);
  const { trials } = command.verb;
  const data = run.value;
  return (
    <Frame
      headline={data ? simulatedHeadline(data, trials?.noun) : UNCOUNTED}
      progress={run}
      outputs={[run]}
    >
      {data && (
        <Figure
          main
          title="How games end"
          note={[WHISKERS, ...meansLines(data.means, 2, trials ?? {})].join(' ')}
          chart={simulatedChart(trials?.outcome ?? 'Result', data, trials)}
        />
      )}
      <Lengths data={data} unit={trials?.lengthUnit ?? 'step'} />
    </Frame>
  );
}
