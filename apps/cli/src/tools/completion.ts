// Scripts that complete commands, flags and their values in a shell.
import { oneOf, settingsIn, type Named } from '@oddsmith/kit';
import { defineTool, out, type Action } from '@oddsmith/kit/node';
import { GAME_ENDINGS } from '../own/game-file.js';

/** Stands in a path for the name of any game file. */
export const GAME_FILE = 'FILE';

const FILE_PATTERNS = GAME_ENDINGS.map((ending) => `*.${ending}`);

/** What can follow some words, such as `love solve`. */
export interface Level {
  readonly path: string;
  readonly next: readonly string[];
  readonly settings: object;
}

/** The words to offer after `path`, or after one of its flags. None means file names. */
interface Offer {
  readonly after: string;
  readonly words: readonly string[];
}

function offersOf({ path, next, settings }: Level): Offer[] {
  const all = settingsIn(settings).filter((setting) => !setting.hidden);
  const flags = all.filter((setting) => !setting.words);
  const choicesOf = ({ kind }: Named): readonly string[] => kind.choices ?? [];
  const plain = all.filter((setting) => setting.words).flatMap(choicesOf);
  return [
    ...flags
      .filter(({ kind }) => kind.placeholder)
      .map((flag) => ({ after: `${path}:--${flag.flag}`, words: choicesOf(flag) })),
    {
      after: `${path}:*`,
      words: [...next, ...plain, ...flags.map(({ flag }) => `--${flag}`), '--help'],
    },
  ];
}

/** The body that bash and zsh share. It sets `offer` from `typed`, the earlier words, and `last`. */
function shellBody(levels: readonly Level[]): string {
  const paths = levels.filter(({ path }) => path).map(({ path }) => `"${path}"`);
  const cases = levels.flatMap(offersOf).map(({ after, words }) => {
    const pattern = after.endsWith('*') ? `"${after.slice(0, -1)}"*` : `"${after}"`;
    return `    ${pattern}) offer="${words.join(' ')}" ;;`;
  });
  return `  local level="" offer="" word
  for word in "\${typed[@]}"; do
    case "$level:$word" in
      ${FILE_PATTERNS.map((pattern) => `:${pattern}`).join('|')}) word=${GAME_FILE} ;;
    esac
    case "\${level:+$level }$word" in
      ${paths.join('|')}) level="\${level:+$level }$word" ;;
    esac
  done
  case "$level:$last" in
${cases.join('\n')}
  esac`;
}

function bash(levels: readonly Level[]): string {
  return `_oddsmith() {
  local typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}") last="\${COMP_WORDS[COMP_CWORD-1]}"
${shellBody(levels)}
  local current="\${COMP_WORDS[COMP_CWORD]}" file
  COMPREPLY=($(compgen -W "$offer" -- "$current"))
  [[ $COMP_CWORD == 1 ]] || return 0
  compopt -o filenames 2> /dev/null
  while IFS= read -r file; do
    case "$file" in
      ${FILE_PATTERNS.join('|')}) COMPREPLY+=("$file") ;;
      *) [[ -n $current && -d $file ]] && COMPREPLY+=("$file") ;;
    esac
  done < <(compgen -f -- "$current")
}
complete -o default -F _oddsmith oddsmith ./oddsmith
`;
}

function zsh(levels: readonly Level[]): string {
  return `#compdef oddsmith
_oddsmith() {
  local typed=("\${(@)words[2,CURRENT-1]}") last="\${words[CURRENT-1]}"
${shellBody(levels)}
  if (( CURRENT == 2 )); then
    compadd -- \${=offer}
    _files -g '*.(${GAME_ENDINGS.join('|')})' || (( compstate[nmatches] ))
  else
    compadd -- \${=offer} || _files
  fi
}
if [[ "\${funcstack[1]}" == _oddsmith ]]; then
  _oddsmith "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _oddsmith oddsmith
fi
`;
}

function fish(levels: readonly Level[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;
  const lines = levels.flatMap(({ path, next, settings }) => {
    const start = `complete -c oddsmith -n ${quoted(`__oddsmith_at "${path}"`)}`;
    const offered = (words?: readonly string[]): string =>
      words?.length ? ` -f -a ${quoted(words.join(' '))}` : '';
    const own = settingsIn(settings).flatMap(({ flag, kind, words, about, hidden }) => {
      if (hidden || words) return kind.choices ? start + offered(kind.choices) : [];
      return `${start} -l ${flag}${kind.placeholder ? ' -r' : ''}${offered(kind.choices)} -d ${quoted(about)}`;
    });
    return [...(next.length > 0 ? [start + offered(next)] : []), ...own];
  });
  return `function __oddsmith_at
  set -l level ''
  for word in (commandline -opc)[2..-1]
    if test -z "$level"; and string match -qr '\\.(${GAME_ENDINGS.join('|')})$' -- $word
      set word ${GAME_FILE}
    end
    set -l longer (string trim -- "$level $word")
    contains -- $longer ${levels.map(({ path }) => quoted(path)).join(' ')}; and set level $longer
  end
  test "$level" = "$argv[1]"
end
complete -c oddsmith -n '__fish_is_first_arg' -F
${lines.join('\n')}
`;
}

const SCRIPTS = { bash, zsh, fish };

export function completionTool(levels: () => Level[]): Action {
  const shells = oneOf(Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[]);
  return defineTool<{ shell: keyof typeof SCRIPTS }>({
    about: 'print a script that completes these commands in a shell',
    example: 'bash',
    settings: {
      shell: {
        kind: shells,
        name: 'SHELL',
        words: 'SHELL',
        about: 'the shell',
        ifMissing: `give ${shells.allowed}.`,
      },
    },
    run: ({ shell }) => out(SCRIPTS[shell](levels())),
  });
}
