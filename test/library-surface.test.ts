import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from './support/command.ts';

const FIRST_RELEASE = {
  index: {
    values: `Elf Paladin Person Random Session Thing TiltyardError Warrior arena arenaOdds computerPick draft
      draftHint dragon duelCoach duelOdds fight lifeboat nameIn openRecord readScenario reviewDuel
      simulateArena simulateDuel sweep tune worth writeScenario`,
    types: `AnySession ArenaEstimates ArenaOdds ArenaSettings ArenaState ArenaTypes BattleEvent ClassId DraftEvent
      DraftMove DraftSettings DraftState DraftTypes DuelCoach DuelEstimates DuelEvent DuelMove DuelOdds
      DuelReview DuelSettings DuelState DuelTypes ErrorCode Estimate FightResult FighterSettings Game
      GameRecord GameTypes Language LifeboatEvent LifeboatMove LifeboatSettings LifeboatState LifeboatTypes
      Line Localized Match Name Narrator PersonClass Played Point Policy Scenario ScenarioSource Side Status
      Study Sweep SweepOptions ThingSettings Tone TuneOptions Tuning Turn Worth`,
  },
  node: {
    values: 'loadRecord saveRecord simulateArenaInParallel simulateDuelInParallel',
    types: 'ParallelOptions SimulationProgress',
  },
};

const built = (file: string) => join(root, 'dist/lib', file);
// Only names are looked up, so the standard library and Node's types are left unread.
const program = ts.createProgram([built('index.d.ts'), built('node.d.ts')], {
  module: ts.ModuleKind.NodeNext,
  noLib: true,
  types: [],
});
const checker = program.getTypeChecker();
const exportsOf = (entry: string) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(built(`${entry}.d.ts`))));
const original = (symbol: ts.Symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

test.each(Object.entries(FIRST_RELEASE))('%s keeps every name of the first release', async (entry, first) => {
  const [values, types] = [first.values.split(/\s+/), first.types.split(/\s+/)];
  const declared = exportsOf(entry).map(({ name }) => name);
  const made = await import(built(`${entry}.js`));
  expect([...values, ...types].filter((name) => !declared.includes(name))).toEqual([]);
  expect(values.filter((name) => !(name in made))).toEqual([]);
});

test('every type that a public signature names, however deep, is exported', () => {
  const exported = new Set([...exportsOf('index'), ...exportsOf('node')].map(original));
  const reached = new Set(exported);
  const visit = (node: ts.Node) => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol) reached.add(original(symbol));
    ts.forEachChild(node, visit);
  };
  const ownDeclarations = (symbol: ts.Symbol) =>
    (symbol.declarations ?? []).filter((node) => !program.isSourceFileFromExternalLibrary(node.getSourceFile()));
  // A set's loop also takes in what is added on the way.
  for (const symbol of reached) ownDeclarations(symbol).forEach(visit);

  const { Class, Enum, Interface, TypeAlias } = ts.SymbolFlags;
  const types = [...reached].filter(
    (symbol) => symbol.flags & (Class | Enum | Interface | TypeAlias) && ownDeclarations(symbol).length > 0,
  );
  expect(types.map(({ name }) => name)).toContain('DuelSetup');
  expect(types.filter((symbol) => !exported.has(symbol)).map(({ name }) => name)).toEqual([]);
});
