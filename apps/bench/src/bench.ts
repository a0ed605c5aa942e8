import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { groups } from './groups.js';
import { compileBaseline } from './processes.js';
import { measure, renderRows } from './report.js';

const USAGE = `Usage: pnpm bench [GROUP...] [--runs N] [--against CHECKOUT] [--format text|json]. Groups: ${Object.keys(groups(true)).join(', ')}.`;

function readArguments(): { names: string[]; runs: number; json: boolean; against?: string } {
  try {
    const { values, positionals: names } = parseArgs({
      allowPositionals: true,
      options: {
        runs: { type: 'string', default: '7' },
        format: { type: 'string', default: 'text' },
        against: { type: 'string' },
        help: { type: 'boolean' },
      },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit();
    }
    const unknown = names.find((name) => !Object.hasOwn(groups(true), name));
    if (unknown !== undefined) throw new Error(`There is no group "${unknown}"`);
    if (!/^[1-9]\d{0,2}$/.test(values.runs))
      throw new Error(`--runs must be from 1 to 999, not "${values.runs}"`);
    if (!['text', 'json'].includes(values.format))
      throw new Error(`There is no format "${values.format}"`);
    return {
      names,
      runs: Number(values.runs),
      json: values.format === 'json',
      against: values.against,
    };
  } catch (error) {
    console.error(`${(error as Error).message.split('. ')[0]}. ${USAGE}`);
    process.exit(2);
  }
}

const { names, runs, json, against } = readArguments();
const hasCpp = compileBaseline();
if (!hasCpp) console.error('There is no g++ here, so the classes stand in as the baseline.');
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`;
const say = json ? console.error : console.log;

say(machine);
const results = Object.entries(groups(hasCpp, against))
  .filter(([name, group]) => (names.length === 0 ? !group.optional : names.includes(name)))
  .map(([name, group]) => {
    say(`\n${name}: ${group.about}`);
    const rows = measure(group, runs);
    if (!json) say(renderRows(rows).join('\n'));
    return { name, about: group.about, baseline: group.baseline, rows };
  });
if (json) console.log(JSON.stringify({ machine, groups: results }, null, 2));
