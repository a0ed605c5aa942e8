import type { Table } from '@oddsmith/game';
import type { JSX } from 'preact';

const CALLS: Readonly<Record<keyof Table, readonly [given: string, about: string]>> = {
  die: ['6', 'one die, from 1 to 6'],
  dice: [
    '2, 6',
    'the total of two dice; a die may also be a list of faces, or a function that draws one',
  ],
  pool: [
    '4, 6, { highest: 3 }',
    'the faces of several dice, lowest first; here the best three of four',
  ],
  draw: ['deck, 5', 'takes five cards out of a list, or one without the count'],
  chance: ['0.3', 'true three times in ten'],
  pick: ["['a', 'b']", 'one item, each as likely as any other'],
  weighted: ["[['a', 3], ['b', 1]]", 'one item, by its weight'],
  given: ['total > 4', 'throws the game away unless this holds'],
  choose: ["'ann', ['roll', 'hold']", 'the option that ann takes'],
  score: ["'ann', 5", 'adds to the total that ann plays for'],
};

export function Calls(): JSX.Element {
  return (
    <details open>
      <summary>The table's calls: all luck and all decisions come from these</summary>
      <dl class="calls">
        {Object.entries(CALLS).map(([call, [given, about]]) => [
          <dt>{`${call}(${given})`}</dt>,
          <dd>{about}</dd>,
        ])}
      </dl>
    </details>
  );
}
