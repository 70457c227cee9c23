// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatPercent } from '../../../engine/format.ts';
import type { Localized } from '../../../engine/language.ts';
import { cleanText, type Name, nameIn } from '../../../engine/names.ts';
import { isNameText, isTextUpTo, NAME_ALLOWED } from '../../../engine/schema.ts';
import { allMoves, MONSTER_LIMITS, MOVE_FIELDS, moveNamed, TEXT_ALLOWED } from '../../../games/dragon/monster.ts';
import { moveSummary } from '../../../games/dragon/move-words.ts';
import { repertoireOf } from '../../../games/dragon/repertoire.ts';
import type { DuelSetup, MonsterMove } from '../../../games/dragon/types.ts';
import { useLanguage } from '../../../views/language.ts';
import { Button, Tick } from '../../kit/controls.tsx';
import { NumberField, Select, TextField } from '../fields.tsx';
import { Slider } from '../sliders.tsx';

const WORDS = {
  name: { ru: 'название', en: 'name' },
  fire: { ru: 'огонь: сквозь защиту, но не сквозь щит', en: 'fire: through defence, but not the shield' },
  then: { ru: 'следующий ход', en: 'the next move' },
  drawn: { ru: 'по жребию', en: 'drawn by chance' },
  text: { ru: 'строка для летописи', en: 'a line for the log' },
  taken: { ru: 'ход с таким названием уже есть.', en: 'another move has this name.' },
  never: { ru: 'никогда не случится', en: 'can never happen' },
  stranded: {
    ru: 'этот ход никогда не случится. Дайте ему шанс или сделайте его следующим после другого хода.',
    en: 'this move can never happen. Give it a chance, or make it the next move of another.',
  },
};

function expected(allowed: Localized): Localized {
  return { ru: `ожидается ${allowed.ru}.`, en: `expected ${allowed.en}.` };
}

export function nameFault(text: string): Localized | undefined {
  return isNameText(text) ? undefined : expected(NAME_ALLOWED);
}

interface LogLineProps {
  readonly owner: string;
  readonly text: Name | undefined;
  readonly onChange: (text: string | undefined) => void;
}

export function LogLine({ owner, text, onChange }: LogLineProps): VNode {
  const { language, say } = useLanguage();
  const fits = (typed: string): boolean => !cleanText(typed) || isTextUpTo(typed, MONSTER_LIMITS.textLength);
  return (
    <TextField
      label={say(WORDS.text)}
      fullLabel={`${owner}: ${say(WORDS.text)}`}
      blank={{ ru: 'необязательно', en: 'optional' }}
      value={nameIn(text ?? '', language)}
      faultIn={(typed) => (fits(typed) ? undefined : expected(TEXT_ALLOWED))}
      onChange={(typed) => onChange(typed || undefined)}
    />
  );
}

interface MoveCardProps {
  readonly setup: DuelSetup;
  readonly move: MonsterMove;
  /** The only move of its list has all the chance, and cannot go. */
  readonly isAlone: boolean;
  /** A move that has just been added asks for its name. */
  readonly isNew: boolean;
  readonly isStranded: boolean;
  /** What is wrong with the name that it has. */
  readonly fault: Localized | undefined;
  readonly onChange: (change: Partial<MonsterMove>) => void;
  readonly onChance: (chance: number) => void;
  readonly onRemove: () => void;
}

/** What a move does against this hero, and under that its fields. */
export function MoveCard(props: MoveCardProps): VNode {
  const { setup, move, isAlone, isNew, isStranded, fault, onChange, onChance, onRemove } = props;
  const { language, say } = useLanguage();
  const box = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (!isNew || !box.current) return;
    box.current.open = true;
    box.current.querySelector('input')?.focus();
    box.current.querySelector('input')?.select();
  }, [isNew]);
  const all = allMoves(setup.dragon);
  const others = all.filter((other) => other !== move);
  const name = nameIn(move.name, language);
  const labels = (label: Localized): { label: string; fullLabel: string } => ({
    label: say(label),
    fullLabel: `${name}: ${say(label)}`,
  });
  return (
    <details ref={box} class="move-card">
      <summary>
        <span class="name">{name}</span> <span class="share">{formatPercent(move.chance ?? 0, language, 2)}</span>{' '}
        <small class="name">
          {isStranded && <strong>{say(WORDS.never)}: </strong>}
          {moveSummary(setup, repertoireOf(setup).named(move.name), language)}
        </small>
      </summary>
      <div class="stack">
        <TextField
          {...labels(WORDS.name)}
          value={name}
          fault={fault}
          faultIn={(text) => nameFault(text) ?? (moveNamed(others, cleanText(text)) && WORDS.taken)}
          onChange={(text) => onChange({ name: text })}
        />
        {!isAlone && (
          <Slider
            {...labels(MOVE_FIELDS.chance.label)}
            field={MOVE_FIELDS.chance}
            reach={{ max: 1, step: 0.01 }}
            value={move.chance ?? 0}
            fault={isStranded ? WORDS.stranded : undefined}
            onChange={onChance}
          >
            {say(MOVE_FIELDS.chance.label)}
          </Slider>
        )}
        <div class="pair">
          {(['damage', 'guard'] as const).map((key) => (
            <NumberField
              key={key}
              {...labels(MOVE_FIELDS[key].label)}
              field={MOVE_FIELDS[key]}
              value={move[key]}
              blank={{ ru: '0', en: '0' }}
              onChange={(value) => onChange({ [key]: value })}
              onClear={() => onChange({ [key]: 0 })}
            />
          ))}
        </div>
        <Tick isOn={Boolean(move.fire)} onChange={(fire) => onChange({ fire })}>
          <span class="visually-hidden">{name}: </span>
          {say(WORDS.fire)}
        </Tick>
        <Select
          {...labels(WORDS.then)}
          options={[null, ...all]}
          value={(move.then && moveNamed(all, move.then)) || null}
          textOf={(next) => (next ? nameIn(next.name, language) : say(WORDS.drawn))}
          onChange={(next) => onChange({ then: next?.name })}
        />
        <LogLine owner={name} text={move.text} onChange={(text) => onChange({ text })} />
        {!isAlone && (
          <Button kind="quiet" onClick={onRemove}>
            {say({ ru: 'Убрать ход', en: 'Remove the move' })} <span class="visually-hidden">{name}</span>
          </Button>
        )}
      </div>
    </details>
  );
}
