// Usage: node scripts/build.js [TARGET…]
import { build, TARGETS } from './checkout.js';

const wanted = process.argv.slice(2);
const unknown = wanted.filter((target) => !TARGETS.includes(target));
if (unknown.length > 0) {
  console.error(`Unknown target: ${unknown.join(', ')}. The targets are ${TARGETS.join(', ')}.`);
  process.exit(2);
}
build(wanted.length > 0 ? wanted : TARGETS);
