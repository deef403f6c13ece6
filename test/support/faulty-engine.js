// A GTP engine that answers `genmove` in the way that its first argument names.
import { createInterface } from 'node:readline';

const [fault, name = 'faulty'] = process.argv.slice(2);
const answer = (text) => process.stdout.write(`${text}\r\n\r\n`);

const FAULTS = {
  crash() {
    process.stderr.write('out of memory\n', () => process.exit(3));
  },
  hang() {},
  chatter: () => setInterval(() => console.log('thinking'), 5),
  flood() {
    process.stdout.write('x'.repeat(2 ** 20), FAULTS.flood);
  },
  illegal: () => answer('= A1'),
  pass: () => answer('= pass'),
  refuse: () => answer('? not today'),
  resign: () => answer('= resign'),
};

for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith('genmove')) FAULTS[fault]();
  else answer(line === 'name' ? `= ${name}` : '=');
}
