import { expect, test } from 'vitest';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import { subjectsOf, variablesOf } from './subjects.ts';

const fighters = [
  { name: 'Ghoul', class: 'Ghoul', team: 'Ghoul' },
  { name: 'Ulf', class: 'elf', team: '1' },
  { name: 'Ulf', class: '1' },
];
const classes = { Ghoul: { drain: 0.6 }, 1: {} };

test.each([{ classes, fighters }, { classes, fighters, teams: 2, count: 5 }, { pack: 'heroes' as const }])(
  'the lab takes each subject for itself, and knows each number that is offered for it',
  (settings) => {
    const tunables = new ArenaTunables(settings);
    for (const { who, word } of subjectsOf(tunables.contenders)) {
      expect(tunables.contenders.named(word)).toEqual(who);
      for (const { path, label } of variablesOf(settings, tunables, who))
        expect(tunables.at(path).label).toEqual(label);
    }
  },
);

test("a class's abilities are offered even at 0", () => {
  const tunables = new ArenaTunables({ classes });
  const paths = variablesOf({ classes }, tunables, tunables.contenders.of('ghoul')).map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(['classes.Ghoul.hp', 'classes.Ghoul.drain', 'classes.Ghoul.thorns']));
});
