import fc from 'fast-check';

const some = (values) => fc.record(values, { requiredKeys: [] });
const of = fc.constantFrom;

const anyAbilities = some({
  dodge: of(0.2, 0.7, 1),
  crit: of(0.3, 1),
  rage: of(0.5, 10),
  pierce: of(0.3333, 1),
  drain: of(0.6, 1),
  thorns: of(0.15, 1),
  poison: of(0.5, 7),
  mend: of(2.5, 1000),
  revive: of(0.01, 1),
});

/** Few abilities as often as many. */
const abilities = fc
  .tuple(anyAbilities, fc.nat(511), fc.nat(511))
  .map(([all, one, other]) => Object.fromEntries(Object.entries(all).filter((_, bit) => one & other & (1 << bit))));

const withAbilities = (own) => fc.tuple(own, abilities).map(([numbers, more]) => ({ ...numbers, ...more }));

const anyClass = withAbilities(some({ hp: of(0, 0.333, 2), attack: of(0, 1.2, 3), protection: of(0, 4, 20) }));

const anyThing = withAbilities(some({ life: of(-500, 10), attack: of(-3, 2.5), protection: of(-0.2, 0.1) })).chain(
  (thing) => of({ name: 'T', ...thing }, { name: 'Cursed', ...thing, dodge: -0.5, mend: -1 }),
);

const anyFighter = withAbilities(
  some({
    class: of('paladin', 'elf', 'A', 'b'),
    hp: of(0.01, 27, 99.99),
    attack: of(0, 6, 13.37, 1000),
    protection: of(0, 0.3333, 1),
    team: of('Ночь', 'ночь', 'День', '3'),
    things: fc.array(anyThing, { maxLength: 2 }),
  }),
).map((fighter) => ({ name: 'F', ...fighter }));

/** Settings with any abilities and teams, and with fighters who cannot hurt or be hurt. The last one fights alone. */
export const anyArena = fc
  .tuple(
    fc.record({ classes: fc.record({ A: anyClass, B: anyClass }) }),
    fc.array(anyFighter, { minLength: 1, maxLength: 5 }),
    anyFighter,
    some({ things: fc.array(anyThing, { maxLength: 6 }), teams: of(2, 3), fatigue: of(0, 3) }),
    of(0, 0, 2),
  )
  .map(([classes, fighters, last, more, rolled]) => ({
    ...classes,
    ...more,
    fighters: [...fighters, { ...last, team: undefined }],
    count: Math.max(more.teams ?? 2, fighters.length + 1 + rolled),
  }));
