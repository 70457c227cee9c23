import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openRecord } from '../../src/play/records.ts';
import { MODES } from '../support/games.ts';

// These files stand for the records that people have saved in format 1. Never write them anew: if one fails, a change
// has broken those records, and needs a new rules revision or format that still reads the old one.

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
const eventsOf = (session) => [...session.history()].flatMap(({ events }) => events);

// A crowd draws its pairs in another way, and a user's class is replayed from its totals. A large tournament
// holds the matching library to its choices.
describe.each([...MODES.map(({ mode }) => mode), 'crowd', 'own-class', 'swiss'])('%s', (name) => {
  const finished = JSON.parse(read(`${name}.json`));
  const lines = read(`${name}.events.jsonl`).trimEnd().split('\n');
  const expected = lines.map((line) => JSON.parse(line));

  test('a finished record gives the same events, and is saved as it was', () => {
    const session = openRecord(finished);
    expect(eventsOf(session)).toEqual(expected);
    expect(session.record()).toEqual(finished);
  });

  test('an unfinished record carries on to the same end', () => {
    const text = read(`${name}.unfinished.json`);
    const session = openRecord(text);
    expect([session.outcome, session.record()]).toEqual(['unfinished', JSON.parse(text)]);
    const events = eventsOf(session);
    for (const move of finished.moves.slice(session.moves.length)) {
      events.push(...session.advance(), ...session.play(move).events);
    }
    expect([...events, ...session.advance()]).toEqual(expected);
    expect(session.record()).toEqual(finished);
  });
});
