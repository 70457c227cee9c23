import { formatNumber } from '../../engine/format.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import type { Reply } from './repertoire.ts';
import { fromUnits, heroDamage } from './rules.ts';
import type { DuelSetup, Intent } from './types.ts';

export const USUAL_NAMES: Readonly<Record<Intent, Localized>> = {
  sleep: { ru: 'Сон', en: 'Asleep' },
  fireball: { ru: 'Огонь', en: 'Fireball' },
  claw: { ru: 'Когти', en: 'Claws' },
};

export function replyName({ name, intent }: Pick<Reply, 'name' | 'intent'>, language: Language): string {
  return nameIn(name ?? USUAL_NAMES[intent], language);
}

export interface MoveFact {
  readonly kind: 'harmless' | 'damage' | 'guarded' | 'open' | 'next';
  readonly text: string;
}

/** What a move will do against this hero, in short phrases that suit a monster of any gender. */
export function moveFacts(setup: DuelSetup, reply: Reply, language: Language): MoveFact[] {
  const figure = (units: number): string => formatNumber(fromUnits(units), language);
  const facts: MoveFact[] = [];
  const add = (kind: MoveFact['kind'], text: Localized): void => void facts.push({ kind, text: text[language] });

  const [damage, shielded] = [figure(reply.damage), figure(reply.shieldedDamage)];
  if (reply.damage === 0) add('harmless', { ru: 'без урона', en: 'no damage' });
  else
    add('damage', {
      ru: `урон ${damage} (за щитом ${shielded})`,
      en: `${damage} damage (${shielded} behind the shield)`,
    });

  const [usual, now] = [heroDamage(setup), heroDamage(setup, reply.guard)];
  const hit = figure(now);
  if (now < usual) add('guarded', { ru: `закрывается (атака нанесёт ${hit})`, en: `guarded (an attack does ${hit})` });
  if (now > usual) add('open', { ru: `открывается (атака нанесёт ${hit})`, en: `open (an attack does ${hit})` });

  const next = reply.next && replyName(reply.next, language);
  if (next) add('next', { ru: `дальше «${next}»`, en: `then "${next}"` });
  return facts;
}

export function moveSummary(setup: DuelSetup, reply: Reply, language: Language): string {
  return moveFacts(setup, reply, language)
    .map(({ text }) => text)
    .join(', ');
}
