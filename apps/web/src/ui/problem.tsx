import type { Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { changed, linkTo, type Params } from '../address.js';
import { capitalised } from '../capitalised.js';
import { fieldsOf } from '../fields.js';
import { addressOf } from '../navigation.js';
import { useScreen } from '../screen.js';
import type { Place } from '../view.js';
import { problemWords } from '../wording.js';
import { Link } from './tabs.js';

/** The view that can answer, with those of the settings for it that the address would not bring. */
function addressInstead(place: Place, { verb, texts }: NonNullable<Problem['instead']>): Params {
  const there = { ...place, verbName: verb };
  const unshared = fieldsOf(there).filter(
    ({ name }) => Object.hasOwn(texts, name) && place.views[verb].unshared?.includes(name),
  );
  return changed(
    addressOf(there),
    Object.fromEntries(unshared.map(({ name, param }) => [param, texts[name]])),
  );
}

/** A problem in the page's words, with the way round it if there is one. */
export function ProblemText({ problem }: { readonly problem: Problem }): JSX.Element {
  const { place, params } = useScreen();
  const { instead } = problem;
  const to = instead && addressInstead(place, instead);
  const strategy = instead?.texts.strategy;
  return (
    <>
      {problemWords(place, problem)}{' '}
      {to && linkTo(to) !== linkTo(params) && (
        <Link
          text={`${capitalised(instead.verb)} it${strategy ? ` with ${strategy}` : ''} instead`}
          params={to}
        />
      )}
    </>
  );
}
