// What a view is. A game needs none of its own: each verb has a default one.
import type { Command, Game, Kind, Problem, Texts } from '@oddsmith/kit';
import type { JSX } from 'preact';
import type { Params } from './address.js';

export interface How {
  /** The visitor only paused, and may not have finished. */
  readonly isTyping?: boolean;
  /** What is wrong with text that the control shows, and has left out of the value. */
  readonly complaint?: string;
}

export interface ControlProps {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly kind: Kind<unknown>;
  /** The whole form, for a control whose choices depend on other fields. */
  readonly params: Params;
  readonly isWrong: boolean;
  /** The id of the hint or the error that goes with it. */
  readonly describedBy?: string;
  /** What each choice is called, where its value is not in everyday words. */
  readonly choiceNames?: Readonly<Record<string, string>>;
  readonly onChange: (value: string, how?: How) => void;
}

/** Where a field differs from what its setting declares. */
export interface FieldOptions extends Pick<ControlProps, 'choiceNames'> {
  readonly initial?: string;
  readonly label?: string;
  /** By default the setting's `about`. */
  readonly hint?: string;
  /** For a file: the name of one that the site has. */
  readonly example?: string;
  /** The settings that an edit of this one has left without meaning, given the form after and before it. They are cleared. */
  dependents?(after: Params, before: Params): readonly string[];
  /** A tighter limit than the terminal's. */
  readonly kind?: Kind<unknown>;
  /** Changing it leaves a game in progress as it is. */
  readonly midGame?: boolean;
  readonly Control?: (props: ControlProps) => JSX.Element;
}

export interface ViewProps<Settings = object> {
  readonly command: Command<Settings>;
  /** The command of another verb, or of this one with other texts. */
  readonly commandFor: (verbName: string, changes?: Texts) => Command;
  readonly params: Params;
  /** Shows a refusal that only the work itself could find, beside its field. */
  readonly blame: (problems: readonly Problem[]) => void;
}

export interface View {
  /** By the setting's name. False leaves a field out. */
  readonly fields?: Readonly<Record<string, FieldOptions | false>>;
  /** The fields that go before all others, in this order. */
  readonly leading?: readonly string[];
  /** Other verbs whose settings are fields here too. */
  readonly alsoVerbs?: readonly string[];
  /** What its tab first leads to. A link without these means what it always has. */
  readonly opening?: Params;
  /** Settings that the page sets itself. */
  readonly fixed?: Texts;
  /** The parameter that holds a game in progress. A change of this view's settings clears it. */
  readonly progress?: string;
  /** That game has the visitor's own moves, so they are told when it is cleared. */
  readonly hasMoves?: boolean;
  /** Parameters that mean something else in the game's other views, and so are not shared with them. */
  readonly unshared?: readonly string[] | 'all';
  Result(props: ViewProps): JSX.Element;
}

/** Views by verb. */
export type Views = Readonly<Record<string, View>>;

export interface Place {
  readonly game: Game;
  readonly verbName: string;
  readonly views: Views;
}
