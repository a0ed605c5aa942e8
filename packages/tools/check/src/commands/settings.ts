import { anyText, decimalOf, fileName, fileNames, mention, say } from '@oddsmith/kit';
import type { Declared, Kind, Setting } from '@oddsmith/kit';

export interface RunSettings {
  readonly run?: string;
  readonly timeLimit: number;
  /** A file of typed input, for a game whose programs read from stdin. */
  readonly input?: string;
}

export interface CheckSettings extends RunSettings {
  readonly files: readonly string[];
}

export interface MarkSettings extends RunSettings {
  readonly folder: string;
  readonly build?: string;
  readonly feedback?: string;
}

/** None of these changes a verdict's meaning, and the page has no use for them. */
const LOCAL = { field: false, terminalOnly: true } as const;
const NO_SANDBOX = 'It is no sandbox: the programs can do all that you can';

const secondsKind: Kind<number> = {
  allowed: 'a number of seconds from 0.1 to 3600',
  placeholder: 'SECONDS',
  parse: (text) => [decimalOf(text)].find((seconds) => seconds >= 0.1 && seconds <= 3600),
  write: String,
};

const TIME_LIMIT: Setting<number> = {
  ...LOCAL,
  kind: secondsKind,
  default: 10,
  about: 'how long one run of a program may take',
};

export const CHECK: Declared<Omit<CheckSettings, 'input'>> = {
  files: {
    ...LOCAL,
    kind: fileNames,
    name: 'FILE',
    words: 'FILE...',
    about: 'the outputs or their folders',
    ifMissing: 'give at least one, or - to read a pipe.',
  },
  run: {
    ...LOCAL,
    kind: {
      ...anyText('a command with {} for the file, such as "python3 {}"', 'COMMAND'),
      parse: (text) => (text.includes('{}') ? text : undefined),
    },
    about: `each FILE is a program, to run with this command, in which {} stands for it. ${NO_SANDBOX}`,
  },
  timeLimit: {
    ...TIME_LIMIT,
    validate(seconds, { settings, given, notice }) {
      if (!settings.run && given('timeLimit') !== undefined)
        notice(say`has no effect without ${mention('run')}.`);
      return seconds;
    },
  },
};

const command = anyText('a command', 'COMMAND');

export const MARK: Declared<Omit<MarkSettings, 'input'>> = {
  folder: {
    ...LOCAL,
    kind: fileName,
    name: 'FOLDER',
    words: 'FOLDER',
    about: `a file or a folder of source for each student. ${NO_SANDBOX}`,
    ifMissing: "give the folder that has the students' source.",
  },
  feedback: {
    ...LOCAL,
    kind: { ...fileName, placeholder: 'FOLDER' },
    about: 'write a file for each student into this folder',
  },
  build: {
    ...LOCAL,
    kind: command,
    about:
      'how to build, if not by a Makefile or as C, C++, Java or Python. It runs in a copy of the submission, for which {} stands',
  },
  run: { ...LOCAL, kind: command, about: 'how to run what was built, in that copy' },
  timeLimit: TIME_LIMIT,
};
